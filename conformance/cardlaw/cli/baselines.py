"""`--baseline` and `--update-baseline`, for the commands that take them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NoReturn, Protocol

import click

from cardlaw import spec
from cardlaw.checks.baseline.file import Baseline
from cardlaw.checks.baseline.updating import own_pins
from cardlaw.cli import options, output
from cardlaw.cli.reporting import Reporter
from cardlaw.cli.writing import signals_deferred
from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.reports.causes import title
from cardlaw.results.result import Result
from cardlaw.text import printable

option = click.option(
    "--baseline",
    "baseline_path",
    type=options.PATH,
    multiple=True,
    callback=options.only_one,
    metavar="FILE",
    help="What the engine is known to do: its failures, readings and coverage.",
)
update = click.option("--update-baseline", is_flag=True, help="Record this run in the baseline.")


def opened(path: Path | None, is_update: bool) -> Baseline:
    """Read a baseline. One that is to be updated may be new, but must be named and writable."""
    if is_update:
        if path is None:
            message = "--update-baseline needs --baseline FILE, or `baseline` in the settings"
            raise CardlawError(message)
        atomic.check_writable(path)
    return Baseline.read(path, may_be_new=is_update)


class Recordable(Protocol):
    """What came of a check that a baseline can record."""

    @property
    def is_fit_to_record(self) -> bool:
        """Whether the check went to its end, with no gap."""

    def record(self, baseline: Baseline) -> Baseline:
        """Return the baseline with the check recorded in it."""

    def held_to(self, baseline: Baseline) -> Result:
        """Return the check's result under a baseline."""


def finish(reporter: Reporter, checked: Recordable, old: Baseline, is_update: bool) -> NoReturn:
    """Report a check as held to its baseline, after any update of that, and end the command.

    The reports are written before the baseline, so that a signal meanwhile leaves it as it was.
    """
    if not is_update:
        reporter.finish(checked.held_to(old))
    # An answer of the engine's own cannot be learnt, so the next run must be told of it.
    own = own_pins(click.get_current_context().params["rulings"])

    def change(baseline: Baseline) -> Baseline:
        """Return a baseline with the check and its `own` flags recorded in it."""
        new = checked.record(baseline)
        return replace(new, rulings=new.rulings | own)

    with signals_deferred() as signals:
        before, is_updated = checked.held_to(old), False
        if checked.is_fit_to_record:
            reporter.write_files(result := checked.held_to(new := change(old)))
            with suppress(KeyboardInterrupt):
                amend = partial(old.amend, change, is_interrupted=lambda: bool(signals))
                is_updated = reporter.attempts.make(amend)
        if not is_updated:
            result = replace(before, interrupted=before.interrupted or bool(signals))
            reporter.write_files(result)
        reporter.show(result)
        if is_updated:
            output.say(_recorded_lines(before, old, new))
        else:
            output.say([f"Did not update the baseline {printable(str(old.path))}"])
    reporter.exit(result)


def _recorded_lines(before: Result, old: Baseline, new: Baseline) -> Iterator[str]:
    """Yield what an update has recorded, and warn of what it no longer holds the engine to."""
    for verb, was, now in (
        ("pinned", old.rulings, new.rulings),
        ("covered", old.covered, new.covered),
    ):
        for name in (name for name in was if now.get(name) != was[name]):
            output.warn(f"the baseline {verb} {name}: {was[name]}; now: {now.get(name, 'nothing')}")
    listed = new.failed | new.errored
    recorded = [c for c in before.causes if any(each.place in listed for each in c.findings)]
    if recorded:
        yield "Recorded as known:"
    for cause in recorded:
        yield f"  {title(cause)}"
        # A fair answer is better accepted than recorded as a bug.
        if cause.kind == "unlisted" and cause.ruling:
            own = spec.all_rulings()[cause.ruling].own
            yield f"    If that is a house rule, update again with --ruling {cause.ruling}={own}"
    yield f"Wrote the baseline {printable(str(old.path))}"
