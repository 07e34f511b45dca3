"""`--baseline` and `--update-baseline`."""

import os
from dataclasses import replace
from pathlib import Path

import click

from cardlaw import spec
from cardlaw.checks.baseline import Baseline
from cardlaw.cli import options, output
from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.settings import Settings
from cardlaw.text import printable

option = click.option(
    "--baseline",
    "baseline_path",
    type=options.PATH,
    metavar="FILE",
    help="What the engine is known to do: its failures, readings and coverage.",
)
update = click.option("--update-baseline", is_flag=True, help="Record this run in the baseline.")


def opened(path: Path | None, is_to_be_updated: bool) -> Baseline:
    if is_to_be_updated:
        if path is None:
            raise CardlawError(
                "--update-baseline needs --baseline FILE, or `baseline` in the settings"
            )
        atomic.check_writable(path)
    return Baseline.read(path, may_be_new=is_to_be_updated)


def found(path: Path | None, settings: Settings) -> Baseline:
    """For a command that has always worked before the settings' baseline is made."""
    if path is None and settings.baseline and not os.path.exists(settings.baseline):
        output.warn(f"{settings.baseline}: no such baseline yet, so none is used")
        return Baseline()
    baseline = Baseline.read(path or settings.baseline)
    if baseline.notice:
        output.warn(baseline.notice)
    return baseline


def with_own_flags(baseline: Baseline) -> Baseline:
    """An answer of the engine's own cannot be learnt, so the next run must be told of it."""
    flags = click.get_current_context().params["rulings"]
    own = {name: each for name, each in flags.items() if each == spec.all_rulings()[name].own}
    return replace(baseline, rulings=baseline.rulings | own)


def tell_of_update(old: Baseline, new: Baseline | None) -> None:
    """Whatever the engine is no longer held to is worth a warning."""
    if new:
        for verb, was, now in (
            ("pinned", old.rulings, new.rulings),
            ("covered", old.covered, new.covered),
        ):
            for name in (name for name in was if now.get(name) != was[name]):
                output.warn(
                    f"the baseline {verb} {name}: {was[name]}; now: {now.get(name, 'nothing')}"
                )
    output.say([f"{'Wrote' if new else 'Did not update'} the baseline {printable(str(old.path))}"])
