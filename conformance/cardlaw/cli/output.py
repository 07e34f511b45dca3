"""Writing to the terminal. A pipe, or NO_COLOR, gets plain text."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import Any, TextIO

import click

from cardlaw.text import printable

_LONG_RUN = 0.7
_READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class _Outlet(io.FileIO):
    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in _READER_GONE:
                raise
            return len(data)


def forgiving(stream: TextIO | None) -> TextIO:
    """A standard stream that takes any character, and drops what nobody is left to read.

    So a reader such as `head` changes neither a command's exit status nor the files it writes.
    """
    if stream is None:
        return open(os.devnull, "w", errors="backslashreplace")
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    if stream.isatty():
        stream.reconfigure(errors="backslashreplace")
        return stream
    outlet = io.BufferedWriter(_Outlet(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(outlet, stream.encoding, "backslashreplace", line_buffering=True)


def is_plain() -> bool:
    return bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"


def say(lines: Iterable[str]) -> None:
    """Prints lines that may be styled. Text from users or engines must be `printable` already."""
    click.echo("\n".join(lines), color=False if is_plain() else None)


def warn(warning: str) -> None:
    click.echo(f"warning: {printable(warning)}", err=True)


@contextmanager
def progress(label: str, total: int | None) -> Iterator[Callable[..., None]]:
    """Gives a function to call as work is done. A bar appears once the work has proved long."""
    started, done, bar = monotonic(), 0, None
    wanted = sys.stdout.isatty() and sys.stderr.isatty() and not is_plain()

    def advance(amount: int = 1) -> None:
        nonlocal done, bar
        done += amount
        if bar:
            bar.update(bar.task_ids[0], completed=done)
        elif wanted and monotonic() - started > _LONG_RUN:
            from rich.console import Console
            from rich.progress import Progress

            bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
            bar.add_task(label, total=total, completed=done)

    with ExitStack() as stack:
        yield advance
