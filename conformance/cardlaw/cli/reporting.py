"""How every check ends: its report files, its lines in the terminal, and its exit status."""

import os
import sys
import traceback
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial, wraps
from pathlib import Path
from typing import Any, NoReturn, cast

import click

from cardlaw import reports, spec
from cardlaw.cli import INTERRUPTED, options, output
from cardlaw.cli.writing import Attempts, signals_deferred
from cardlaw.errors import CardlawError, Gap
from cardlaw.files import atomic
from cardlaw.reports.terminal import Terminal
from cardlaw.results.finding import Finding
from cardlaw.results.result import Check, Result
from cardlaw.text import printable, without_password

_EXIT_STATUSES = {"passed": 0, "failed": 1, "incomplete": 2}


class Reporter:
    """Tells the user of a check's result, in the terminal and in the files of `--report`."""

    def __init__(
        self, paths: Sequence[Path], show: int | None = None, verbose: bool = False
    ) -> None:
        self.attempts = Attempts()
        self.rerun: Callable[[Finding], Sequence[str]] = lambda finding: ()
        """Gives a command that shows just one finding again, if there is one."""
        self._paths, self._show, self._verbose = paths, show, verbose
        self._warned: set[str] = set()

    def check_paths(self, inputs: Iterable[Path | None] = ()) -> None:
        """Make each report's folder, and raise `CardlawError` before the work if one is unwritable.

        `inputs` are the files that the command reads, which no report may overwrite.
        """
        read = {os.path.realpath(each) for each in inputs if each}
        meta = click.get_current_context().meta
        meta["reports"] = [each for each in self._paths if os.path.realpath(each) not in read]
        for path in self._paths:
            if os.path.realpath(path) in read:
                raise CardlawError(f"{path}: the report would overwrite a file that this run reads")
            atomic.prepare(path, reports.writer_for(path).MARK, "a report")

    def warn(self, warning: str) -> None:
        """Print a warning, unless it has been printed already."""
        if warning not in self._warned:
            self._warned.add(warning)
            output.warn(warning)

    def write_files(self, result: Result) -> None:
        """Write each report file. A file that cannot be written is told of after the verdict."""
        result.command, result.rerun = options.repeated(), self.rerun
        result.is_verbose = self._verbose
        for path in self._paths:
            self.attempts.make(partial(atomic.write, path, reports.writer_for(path).render(result)))
        click.get_current_context().meta["reports"] = []

    def show(self, result: Result) -> None:
        """Print the result and its warnings, with one for each `--ruling` that had no effect."""
        for warning in result.warnings:
            self.warn(warning)
        checked = [each.game.name for each in result.coverage]
        for name in click.get_current_context().params["rulings"]:
            if checked and (game := spec.all_rulings()[name].game) not in checked:
                self.warn(f"--ruling {name} had no effect, since {game} was not checked")
        for gap in result.gaps:
            click.echo(f"gap: {printable(without_password(str(gap)))}", err=True)
        output.say([Terminal(result, self._show).text()])

    def exit(self, result: Result) -> NoReturn:
        """End the command with the result's exit status, or with whatever error has been kept."""
        self.attempts.raise_errors()
        sys.exit(INTERRUPTED if result.interrupted else _EXIT_STATUSES[result.outcome])

    def finish(self, result: Result) -> NoReturn:
        """Write the report files, print the result, and end the command."""
        with signals_deferred():
            self.write_files(result)
            self.show(result)
        self.exit(result)


def report_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add `--report`, `--show` and `-v` to a command, which is then given a `reporter`."""

    @click.option(
        "--report",
        "report_paths",
        type=options.PATH,
        multiple=True,
        metavar="FILE",
        help="Write a report: .json, .xml (JUnit), .md or .html. Repeatable.",
    )
    @click.option(
        "--show",
        type=click.IntRange(min=0),
        metavar="N",
        help="Show this many failures in full. Default: one for each of the first 3 causes.",
    )
    @click.option(
        "-v", "--verbose", is_flag=True, help="Add skips, pins, coverage, and raw answers."
    )
    @wraps(command)
    def with_reporter(
        report_paths: tuple[Path, ...], show: int | None, verbose: bool, **others: Any
    ) -> None:
        command(reporter=Reporter(report_paths, show, verbose), **others)

    return with_reporter


class CheckCommand(click.Command):
    """A command that puts any error of its own in its report files, so that no old pass stays."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Parse the arguments, and report a usage error in the report files too."""
        # A misspelt flag ends the parsing before any value is read, so `--report` is read first.
        finder = click.Command("", params=[click.Option(["--report"], multiple=True)])
        lenient: dict[str, Any] = {
            "ignore_unknown_options": True,
            "allow_extra_args": True,
            "help_option_names": [],
        }
        found = finder.make_context("", list(args), None, resilient_parsing=True, **lenient)
        ctx.meta["reports"] = [Path(name) for name in found.params["report"] or ()]
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            self._report_no_verdict(ctx, error.format_message())
            raise

    def invoke(self, ctx: click.Context) -> Any:
        """Run the command, and put in the report files any error that keeps it from a verdict."""
        try:
            return super().invoke(ctx)
        except (CardlawError, OSError, KeyboardInterrupt) as error:
            self._report_no_verdict(ctx, str(error) or "it was interrupted")
            raise
        except Exception as error:
            self._report_no_verdict(ctx, f"it broke down with {error!r}")
            traceback.print_exc()
            raise CardlawError("that is a bug in cardlaw, so there is no verdict") from None

    def _report_no_verdict(self, context: click.Context, message: str) -> None:
        """Write each report file that is still due, with only this error as a gap in it."""
        gap = Gap(f"cardlaw {self.name}", without_password(message), "mend that, and check again")
        result = Result(cast(Check, self.name), gaps=[gap])
        for path in context.meta["reports"]:
            with suppress(Exception):  # The first error is the one to tell.
                writer = reports.writer_for(path)
                atomic.prepare(path, writer.MARK, "a report")
                atomic.write(path, writer.render(result))
