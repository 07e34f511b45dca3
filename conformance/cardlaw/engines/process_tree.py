"""Starting an engine's process, and ending it with all that it started.

Nothing here is imported late: a signal during an import would leave a started engine running.
"""

import errno
import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import psutil

from cardlaw import shell
from cardlaw.engines import windows
from cardlaw.errors import CardlawError
from cardlaw.text import without_password

_SHELL_WORDS = {"&&", "||", "|", ";", ">", "<", "2>", "2>&1"}


class ProcessTree(subprocess.Popen[bytes]):
    """An engine's process, with three pipes, at the head of a process group of its own.

    The group lets its children be ended with it, and keeps Ctrl-C from looking like a crash.
    """

    def __init__(self, words: list[str], folder: Path | None) -> None:
        pipe = subprocess.PIPE
        start = partial(
            super().__init__, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, cwd=folder
        )
        if sys.platform == "win32":
            words = [windows.find(words[0], os.path.abspath(folder or "")), *words[1:]]
            # A batch file is always run by cmd.exe, which would act on a bare & or ^.
            is_batch = windows.is_batch(words[0]) and os.path.isfile(words[0])
            command = shell.for_cmd(words) if is_batch else words
            start(command, shell=is_batch, creationflags=subprocess.CREATE_NEW_PROCESS_GROUP)
            self._job = windows.Job(self.pid)
        else:
            start(words, start_new_session=True)

    @contextmanager
    def ending(self, patience: float) -> Iterator[None]:
        """Kill the process and all that it started, at most `patience` seconds after the block.

        The block is where the process is asked to exit by itself.
        """
        descendants = []
        try:
            if self.returncode is None:
                with suppress(psutil.Error):  # Once it has gone, they cannot be traced to it.
                    descendants = psutil.Process(self.pid).children(recursive=True)
            yield
            with suppress(subprocess.TimeoutExpired):
                self.wait(patience)
        finally:
            if sys.platform == "win32":
                self._job.kill()
            else:
                with suppress(OSError):
                    os.killpg(self.pid, signal.SIGKILL)
            self.kill()
            for descendant in descendants:
                with suppress(psutil.Error):
                    descendant.kill()
            self.wait()


def command_words(command: str, folder: Path | None) -> list[str]:
    """Return the words that start an engine, given its command or `python:MODULE:NAME`.

    A command is split as a shell would, but a program's path is taken whole even if it has spaces.
    """
    if command.startswith("python:"):
        name = command.removeprefix("python:")
        if name.count(":") == 1 and "/" not in name and ".py:" not in name:
            return [sys.executable, "-P", "-m", "cardlaw.engines.host", name, *sys.path]
        form = "python:MODULE:NAME, with the module named as `import` takes it"
        raise CardlawError(f"a Python engine is written {form}, not {without_password(command)}")
    if " " in command and os.path.isfile(path := Path(folder or "", command)):
        return [os.path.abspath(path)]
    try:
        words = shell.split(command)
    except ValueError as error:
        raise CardlawError(f"the engine's command cannot be split: {error}") from None
    if not words or "\0" in command:
        raise CardlawError("the engine's command is empty, or has a NUL in it")
    return words


def launch(words: list[str], folder: Path | None) -> ProcessTree:
    """Start a command in a folder, or raise a `CardlawError` that says why it cannot start."""
    try:
        return ProcessTree(words, folder)
    except OSError as error:
        name = without_password(words[0])
        cause = _why_not_started(error, [name, *words[1:]], Path(folder or "", name))
        raise CardlawError(f"the engine cannot be started: {name} {cause}") from None


def _why_not_started(error: OSError, words: list[str], program: Path) -> str:
    """Say why a program could not be started, and how to mend that, in words to follow its name."""
    if shell.WINDOWS and os.path.isfile(program):
        return "cannot be run by Windows; name its interpreter"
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
        wrapper = 'cmd /c "..."' if shell.WINDOWS else "sh -c '...'"
        return f"was not found; the command runs without a shell, so wrap it in {wrapper}"
    if os.path.dirname(words[0]) and len(words) > 1:
        return "was not found; quote a path that has spaces"
    return "was not found"


def describe_exit(status: int) -> str:
    """Say in words how a process ended, given its return code."""
    if status >= 0:
        return f"exited with status {status}"
    return f"was killed by signal {-status} ({signal.strsignal(-status)})"
