"""The `fuzz` command."""

from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from cardlaw.checks.baseline.file import Baseline
from cardlaw.checks.fuzz.campaign import FuzzOptions
from cardlaw.checks.fuzz.run import run_fuzz
from cardlaw.checks.saving import check_folder, save
from cardlaw.cli import baselines, options, output
from cardlaw.cli.reporting import CheckCommand, Reporter, report_options
from cardlaw.engines.engine import Engine
from cardlaw.errors import CardlawError, Gap
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result
from cardlaw.settings import Settings
from cardlaw.shell import as_argument
from cardlaw.suite.writer import scenario_file
from cardlaw.text import one_line, without_password

STEPS = 50_000


@click.command("fuzz", cls=CheckCommand)
@options.engine
@click.option(
    "--against",
    multiple=True,
    callback=options.only_one,
    metavar="ENGINE",
    help="Compare with this engine, not the reference.",
)
@options.game
@options.players
@options.steps(help=f"Stop after this many steps. Default: {STEPS:,}, unless --seconds is given.")
@click.option(
    "--seconds", type=float, metavar="SECONDS", callback=options.seconds, help="Stop after so long."
)
@options.seed
@click.option(
    "--out",
    type=options.PATH,
    default="fuzz-findings",
    metavar="DIR",
    help="Save a scenario file for each new fault here. Default: fuzz-findings.",
)
@baselines.option
@baselines.update
@report_options
def command(
    settings: Settings,
    against: str | None,
    games: tuple[str, ...],
    players: tuple[int, ...],
    steps: int | None,
    seconds: float | None,
    seed: int,
    out: Path,
    baseline_path: Path | None,
    update_baseline: bool,
    reporter: Reporter,
) -> None:
    """Compare an engine with the reference, or with another engine, in generated play.

    Each distinct fault that the baseline does not know is shrunk to a small scenario file.
    """
    check_folder(out)
    steps = steps or (None if seconds else STEPS)
    baseline, gaps = _read_baseline(settings, baseline_path, update_baseline, against)
    reporter.check_paths([baseline.path])

    with ExitStack() as stack:
        engine, rival = stack.enter_context(Engine.from_settings(settings, reporter.warn)), None
        if against is not None:
            theirs = replace(settings, engine=against, folder=None)
            rival = stack.enter_context(Engine.from_settings(theirs, reporter.warn))
        advance = stack.enter_context(output.progress("Fuzzing", steps))
        on_finding = partial(save_at_once, reporter, out)
        wanted = FuzzOptions(steps, seed, seconds, games, players, on_finding, advance)
        fuzzed = run_fuzz(engine, settings, wanted, baseline, update_baseline, rival=rival)

    fuzzed.played.gaps += gaps
    reporter.rerun = partial(_rerun, fuzzed.played, against)
    baselines.finish(reporter, fuzzed, baseline, update_baseline)


def _read_baseline(
    settings: Settings, path: Path | None, is_update: bool, against: str | None
) -> tuple[Baseline, list[Gap]]:
    """Read the baseline that fuzzing is held to, with a gap if it is missing.

    Beside a second engine there is none.
    """
    if against is not None:
        if path or is_update:
            raise CardlawError("a baseline is of one engine, so it does not go with --against")
        return Baseline(), []
    if path or is_update:
        return baselines.opened(path or settings.baseline, is_update), []
    return Baseline.if_made(settings.baseline)


def save_at_once(reporter: Reporter, folder: Path, finding: Finding) -> None:
    """Save a finding as soon as it is shrunk and say where, or print its file if that fails."""
    assert finding.entry
    if reporter.attempts.make(partial(save, folder, finding)):
        output.say([f"Found something in {finding.rule}, and saved {one_line(str(finding.saved))}"])
    else:
        text = scenario_file(finding.line.game.name, [finding.entry])
        output.say([f"Found something in {finding.rule}, which could not be saved:", text])


def _rerun(played: Result, against: str | None, finding: Finding) -> list[str]:
    """Return the `cardlaw run` command on which a finding's saved file fails, if it has one."""
    if not (finding.saved and finding.scenario):
        return []
    words = options.run_again()
    if finding.side == "--against" and against:
        words = [*options.run_again("engine"), "--engine", without_password(against)]
    # The file would be skipped if it names an open ruling, or sides with the other engine.
    for name, option in finding.scenario.rulings.items():
        is_unplayable = played.readings.why_unplayable(finding.line.game, {name: option})
        if is_unplayable and finding.side != "--against":
            words += ["--ruling", f"{name}={option}"]
    return [*words, as_argument(finding.saved)]
