"""Writing to the terminal. A pipe, or NO_COLOR, gets plain text."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

import click

from cardlaw.text import printable

_LONG_RUN = 0.7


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
    started, done, update = monotonic(), 0, None
    wanted = sys.stdout.isatty() and sys.stderr.isatty() and not is_plain()

    def advance(amount: int = 1) -> None:
        nonlocal done, update
        done += amount
        if update:
            update(done)
        elif wanted and monotonic() - started > _LONG_RUN:
            update = _show_bar(stack, label, total, done)

    with ExitStack() as stack:
        yield advance


def _show_bar(stack: ExitStack, label: str, total: int | None, done: int) -> Callable[[int], None]:
    from rich.console import Console
    from rich.progress import Progress

    bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
    task = bar.add_task(label, total=total, completed=done)
    return lambda completed: bar.update(task, completed=completed)
