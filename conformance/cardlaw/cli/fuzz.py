import sys
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import click

from cardlaw.checks.baseline import Baseline
from cardlaw.checks.fuzz.campaign import Campaign
from cardlaw.checks.fuzz.contest import contests
from cardlaw.checks.fuzz.record import Record
from cardlaw.checks.fuzz.symptoms import Side
from cardlaw.checks.fuzz.triage import Finding
from cardlaw.checks.session import Session
from cardlaw.cli import INTERRUPTED, baselines, options, output
from cardlaw.cli.outputs import Attempts, signals_deferred
from cardlaw.engines.engine import Engine
from cardlaw.errors import CardlawError
from cardlaw.reports import fuzz as report
from cardlaw.settings import Settings
from cardlaw.suite import findings
from cardlaw.text import without_password

STEPS = 50_000


@click.command("fuzz")
@options.engine
@click.option("--against", metavar="ENGINE", help="Compare with this engine, not the reference.")
@options.game
@options.players
@click.option(
    "--steps",
    type=click.IntRange(1, 10**15),
    metavar="N",
    help=f"Stop after this many steps. Default: {STEPS:,}, unless --seconds is given.",
)
@click.option(
    "--seconds",
    type=float,
    metavar="SECONDS",
    callback=options.seconds,
    help="Stop after this long.",
)
@click.option("--seed", type=int, default=1, metavar="N", help="Chooses the play. Default: 1.")
@click.option(
    "--out",
    type=options.PATH,
    default="fuzz-findings",
    metavar="DIR",
    help="Save a scenario file for each new fault here. Default: fuzz-findings.",
)
@baselines.option
@baselines.update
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
) -> None:
    """Compare an engine with the reference, or with another engine, in generated play.

    Each distinct fault that the baseline does not know is shrunk to a small scenario file.
    """
    findings.check_folder(out)
    steps = steps or (None if seconds else STEPS)
    baseline = _baseline(settings, baseline_path, update_baseline, against)
    reruns = {"--engine": _rerun("engine", "baseline_path")}
    if against is not None:
        reruns["--against"] = [*_rerun(), "--engine", without_password(against)]
    attempts = Attempts()

    def on_finding(finding: Finding) -> None:
        saved: list[Path] = []
        game = finding.symptom.trial.line.game.name
        attempts.make(lambda: saved.append(findings.save(out, game, finding.entry)))
        output.say(report.finding_lines(finding, next(iter(saved), None), reruns))

    with ExitStack() as stack:
        engine = stack.enter_context(Engine.from_settings(settings, output.warn))
        others = [
            stack.enter_context(Engine.from_settings(each, output.warn))
            for each in [replace(settings, engine=against, folder=None)] * (against is not None)
        ]
        record = Record(engine, settings, baseline, games, players, update_baseline)
        sides = [Side("--engine", record.session)]
        sides += [Side("--against", Session(each, settings.pins(), games)) for each in others]
        planned, left_out = contests(sides, games, players)
        options.warn_of_idle_rulings([each.game.name for each in planned])
        output.say(report.opening(planned, left_out, seed))
        with output.progress("Fuzzing", steps) as advance:
            campaign = Campaign(
                planned, seed, steps, seconds, on_finding, advance, record.attribute
            )
            campaign.run()
        is_updating = update_baseline and campaign.is_complete
        unrecorded = record.add(campaign.findings) if is_updating else campaign.findings

    def update(old: Baseline) -> Baseline:
        return baselines.with_own_flags(record.update(old))

    with signals_deferred():
        is_updated = is_updating and attempts.make(lambda: baseline.amend(update))
        changes = [] if is_updated else list(report.changes(record))
        is_clean = campaign.is_complete and not (changes or unrecorded)
        output.say(report.closing(campaign, out, changes, is_clean))
        if update_baseline:
            baselines.tell_of_update(baseline, update(baseline) if is_updated else None)
    attempts.raise_errors()
    sys.exit(_exit_status(campaign, [*changes, *unrecorded]))


def _baseline(settings: Settings, path: Path | None, update: bool, against: str | None) -> Baseline:
    if against is None:
        return (
            baselines.opened(path or settings.baseline, update)
            if update
            else baselines.found(path, settings)
        )
    if path or update:
        raise CardlawError("a baseline is of one engine, so it does not go with --against")
    if settings.baseline:
        output.warn("the baseline of the settings is not used with --against")
    return Baseline()


def _rerun(*names: str) -> list[str]:
    words = options.repeated(*names, "rulings", "defaults", "source_only", "timeout", "no_config")
    words[words.index("fuzz")] = "run"
    return words


def _exit_status(campaign: Campaign, faults: Sequence[object]) -> int:
    if campaign.interrupted:
        return INTERRUPTED
    if faults or any(tally.stopped for tally in campaign.tallies):
        return 1
    for tally in campaign.tallies:
        if not tally.compared:
            raise CardlawError(
                f"nothing of {tally.game.name} was compared; give it more steps or time"
            )
    return 0
