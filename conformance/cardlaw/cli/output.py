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

_BAR_DELAY = 0.7
"""The seconds of work after which a progress bar appears."""
_READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class _PipeWriter(io.FileIO):
    """A file that drops what is written to it once its reader has gone."""

    def write(self, data: Any, /) -> int:
        """Write the bytes, or only count them as written if the pipe is broken."""
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in _READER_GONE:
                raise
            return len(data)


def lenient_stream(stream: TextIO | None) -> TextIO:
    """Return a standard stream that escapes what it cannot encode, and ignores a broken pipe.

    So a reader such as `head` changes neither a command's exit status nor the files it writes.
    """
    if stream is None:
        return open(os.devnull, "w", errors="backslashreplace")
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    if stream.isatty():
        stream.reconfigure(errors="backslashreplace")
        return stream
    outlet = io.BufferedWriter(_PipeWriter(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(outlet, stream.encoding, "backslashreplace", line_buffering=True)


def is_plain() -> bool:
    """Say whether the environment asks for output without colours or other styles."""
    return bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"


def say(lines: Iterable[str]) -> None:
    """Print lines that may be styled. Text from users or engines must be `printable` already."""
    click.echo("\n".join(lines), color=False if is_plain() else None)


def warn(warning: str) -> None:
    """Print a warning on standard error."""
    click.echo(f"warning: {printable(warning)}", err=True)


@contextmanager
def progress(label: str, total: int | None) -> Iterator[Callable[..., None]]:
    """Yield a function to call as work is done. A terminal shows a bar once the work is long."""
    started, done, bar = monotonic(), 0, None
    wanted = sys.stdout.isatty() and sys.stderr.isatty() and not is_plain()

    def advance(amount: int = 1) -> None:
        """Count more work as done, and update or start the bar."""
        nonlocal done, bar
        done += amount
        if bar:
            bar.update(bar.task_ids[0], completed=done)
        elif wanted and monotonic() - started > _BAR_DELAY:
            from rich.console import Console
            from rich.progress import Progress

            bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
            bar.add_task(label, total=total, completed=done)

    with ExitStack() as stack:
        yield advance
