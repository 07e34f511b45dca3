import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import click

from cardlaw.checks.fuzz import finding_files
from cardlaw.checks.fuzz.campaign import Campaign
from cardlaw.checks.fuzz.contest import contests
from cardlaw.checks.fuzz.symptoms import Side
from cardlaw.checks.fuzz.triage import Finding
from cardlaw.checks.session import Session
from cardlaw.cli import INTERRUPTED, options, output
from cardlaw.engines.engine import Engine
from cardlaw.errors import CardlawError
from cardlaw.reports import fuzz as report
from cardlaw.settings import Settings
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
    help="Save a scenario file for each fault here. Default: fuzz-findings.",
)
def command(
    settings: Settings,
    against: str | None,
    games: tuple[str, ...],
    players: tuple[int, ...],
    steps: int | None,
    seconds: float | None,
    seed: int,
    out: Path,
) -> None:
    """Compare an engine with the reference, or with another engine, in generated play.

    Each distinct fault is shrunk to a small scenario file.
    """
    finding_files.check_folder(out)
    steps = steps or (None if seconds else STEPS)
    chosen = {"--engine": settings}
    reruns = {"--engine": _rerun("engine")}
    if against is not None:
        chosen["--against"] = replace(settings, engine=against, folder=None)
        reruns["--against"] = [*_rerun(), "--engine", without_password(against)]

    def on_finding(finding: Finding) -> None:
        path = finding_files.save(out, finding.symptom.trial.line.game.name, finding.entry)
        output.say(report.finding_lines(finding, path, reruns))

    with ExitStack() as stack:
        engines = {
            option: stack.enter_context(Engine.from_settings(own, output.warn))
            for option, own in chosen.items()
        }
        sides = [Side(option, Session(each, settings.pins())) for option, each in engines.items()]
        planned, left_out = contests(sides, games, players)
        output.say(report.opening(planned, left_out, seed))
        with output.progress("Fuzzing", steps) as advance:
            campaign = Campaign(planned, seed, steps, seconds, on_finding, advance)
            campaign.run()
    output.say(report.closing(campaign, out))
    sys.exit(_exit_status(campaign))


def _rerun(*names: str) -> list[str]:
    words = options.repeated(*names, "rulings", "defaults", "source_only", "timeout", "no_config")
    words[words.index("fuzz")] = "run"
    return words


def _exit_status(campaign: Campaign) -> int:
    if campaign.interrupted:
        return INTERRUPTED
    if campaign.findings or any(tally.stopped for tally in campaign.tallies):
        return 1
    if not campaign.compared:
        raise CardlawError("nothing was compared in the time given")
    return 0
