"""Starting an engine's process, and ending it with all that it started."""

import errno
import os
import re
import shlex
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardlaw.errors import CardlawError
from cardlaw.text import without_password

_PIPE_SIZE = 1024 * 1024
_SHELL_WORDS = {"&&", "||", "|", ";", ">", "<", "2>", "2>&1"}


def split_command(command: str, folder: Path | None) -> list[str]:
    """Splits as a shell would, but takes the path of a program whole even if it has spaces."""
    if " " in command and os.path.isfile(path := Path(folder or "", command)):
        return [os.path.abspath(path)]
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise CardlawError(f"the engine's command cannot be split: {error}") from None
    if not words or "\0" in command:
        raise CardlawError("the engine's command is empty, or has a NUL in it")
    return words


def launch(words: list[str], folder: Path | None) -> "subprocess.Popen[bytes]":
    pipe = subprocess.PIPE
    try:
        # A session of its own lets us end its children, and keeps Ctrl-C from looking like a crash.
        process = subprocess.Popen(
            words, 0, stdin=pipe, stdout=pipe, stderr=pipe, cwd=folder, start_new_session=True
        )
    except OSError as error:
        name = without_password(words[0])
        cause = _cause(error, [name, *words[1:]], Path(folder or "", name))
        raise CardlawError(f"the engine cannot be started: {name} {cause}") from None
    if sys.platform == "linux" and process.stdout:
        import fcntl

        # A roomy pipe lets the engine work ahead. The system may refuse, at no cost but speed.
        with suppress(OSError):
            fcntl.fcntl(process.stdout, fcntl.F_SETPIPE_SZ, _PIPE_SIZE)
    return process


def _cause(error: OSError, words: list[str], program: Path) -> str:
    if error.errno == errno.ENOEXEC:
        return "is not a program and has no #! line; add one, or name its interpreter"
    if error.errno == errno.EACCES:
        if os.path.isdir(program):
            return "is a folder"
        return "is not executable; use chmod +x, or name its interpreter"
    if error.errno != errno.ENOENT:
        return f"failed: {error.strerror}"
    if os.path.isfile(program) and os.sep not in words[0]:
        return f"is not on the PATH; write ./{words[0]}, or name its interpreter"
    if os.path.isfile(program):
        return "has a #! line that names no interpreter here (or that ends in CRLF)"
    if re.match(r"[\w.-]+:\d+(/|$)", words[0]):
        return "was not found; begin a URL with http://"
    if words[0].startswith("~") or "$" in words[0]:
        return "was not found; the command runs without a shell, so write the path in full"
    if _SHELL_WORDS.intersection(words) or "=" in words[0]:
        return "was not found; the command runs without a shell, so wrap it in sh -c '...'"
    return "was not found" + (
        "; quote a path that has spaces" if os.sep in words[0] and words[1:] else ""
    )


@contextmanager
def ended_afterwards(process: "subprocess.Popen[bytes]", patience: float) -> Iterator[None]:
    """Gives the process so many seconds to exit after the block, then kills what is left of it."""
    import psutil

    descendants = []
    if process.returncode is None:
        with suppress(psutil.Error):  # Once it has gone, they can no longer be traced to it.
            descendants = psutil.Process(process.pid).children(recursive=True)
    try:
        yield
        with suppress(subprocess.TimeoutExpired):
            process.wait(patience)
    finally:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        for descendant in descendants:
            with suppress(psutil.Error):
                descendant.kill()
        process.wait()


def ending(status: int) -> str:
    """How a process ended, in words."""
    if status >= 0:
        return f"exited with status {status}"
    return f"was killed by signal {-status} ({signal.strsignal(-status)})"
