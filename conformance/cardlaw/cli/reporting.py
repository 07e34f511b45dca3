"""`--report`: files that tell of the latest run, even of one that could not be made."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import click

from cardlaw import reports
from cardlaw.checks.run import Run
from cardlaw.cli import options
from cardlaw.cli.outputs import Attempts
from cardlaw.errors import CardlawError
from cardlaw.files import atomic

option = click.option(
    "--report",
    "report_paths",
    type=options.PATH,
    multiple=True,
    is_eager=True,
    metavar="FILE",
    help="Write a report: .json, .xml (JUnit), .md or .html. Repeatable.",
)


class Command(click.Command):
    """Reports its own failure, so that no earlier pass is left standing."""

    def failure(self, path: Path, message: str) -> str:
        return reports.render(path, Run("", (), error=message))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            self._report_failure(ctx, error.format_message())
            raise

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CardlawError as error:
            self._report_failure(ctx, str(error))
            raise

    def _report_failure(self, context: click.Context, message: str) -> None:
        paths = () if "reported" in context.meta else context.params.get("report_paths", ())
        for path in paths:
            with suppress(CardlawError):  # The first error is the one to tell.
                if os.path.isfile(path):
                    check([path], ())
                    atomic.write(path, self.failure(path, message))


def check(paths: Iterable[Path], inputs: Iterable[Path | None]) -> None:
    """Fails now, rather than after the work, if a report may not be written."""
    read = {os.path.realpath(each) for each in inputs if each}
    for path in paths:
        mark = reports.mark(path)
        if os.path.realpath(path) in read:
            raise CardlawError(f"{path}: the report would overwrite a file that this run reads")
        atomic.check_writable(path)
        atomic.check_ours(path, mark, "a report")


def write(paths: Iterable[Path], render: Callable[[Path], str], attempts: Attempts) -> None:
    click.get_current_context().meta["reported"] = True
    for path in paths:
        attempts.make(partial(atomic.write, path, render(path)))
