"""The `check` command."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from cardlaw.checks.baseline.file import Baseline
from cardlaw.checks.check import STEPS, check
from cardlaw.checks.fuzz.campaign import FuzzOptions
from cardlaw.checks.saving import check_folder, save
from cardlaw.cli import baselines, options, output
from cardlaw.cli.audit import log_options, save_examples
from cardlaw.cli.outputs import signals_deferred
from cardlaw.cli.reporting import CheckCommand, Reporter, report_options
from cardlaw.engines.engine import Engine
from cardlaw.errors import CardlawError
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result
from cardlaw.settings import Settings
from cardlaw.suite import loader
from cardlaw.text import Json

_NOT_OF_RUN = "logs", "steps", "seed", "seeded", "allow_unfinished", "group_by", "games"


@click.command("check", cls=CheckCommand)
@options.engine
@click.option(
    "--logs",
    type=options.PATH,
    multiple=True,
    metavar="PATH",
    help="Audit this log or folder of logs; - is standard input. Repeatable.",
)
@options.game
@click.option(
    "--steps",
    type=click.IntRange(1, 10**15),
    default=STEPS,
    metavar="N",
    help=f"Fuzz for this many steps. Default: {STEPS:,}.",
)
@click.option("--seed", type=int, default=1, metavar="N", help="Chooses the play. Default: 1.")
@log_options
@click.option(
    "--out", type=options.PATH, metavar="DIR", help="Save what fuzzing and logs show as scenarios."
)
@baselines.option
@baselines.update
@report_options
def command(
    settings: Settings,
    logs: tuple[Path, ...],
    games: tuple[str, ...],
    steps: int,
    seed: int,
    log_settings: Json,
    out: Path | None,
    baseline_path: Path | None,
    update_baseline: bool,
    reporter: Reporter,
) -> None:
    """Check an engine by scenarios and fuzzing (--engine), by its logs (--logs), or both."""
    path = baseline_path or settings.baseline
    settings = replace(settings, logs=logs or settings.logs, baseline=path, **log_settings)
    if update_baseline and settings.engine is None:
        raise CardlawError("--update-baseline needs --engine, or `engine` in the settings")
    baseline = baselines.opened(path, update_baseline)
    reporter.check_paths([path, *settings.logs, *loader.scenario_files(settings.scenarios)])
    if out:
        check_folder(out)
    engine = None if settings.engine is None else Engine.from_settings(settings, reporter.warn)
    wanted = FuzzOptions(steps, seed, games=games)
    checked = check(engine, settings, baseline, wanted, update_baseline, output.progress)

    def held_to(baseline: Baseline) -> Result:
        """Return the result under a baseline, with the commands that repeat it."""
        result = checked.held_to(baseline)
        result.command, result.rerun = options.repeated(), partial(_rerun, result)
        return result

    with signals_deferred():
        if out and checked.fuzzed:
            for finding in checked.fuzzed.played.findings:
                reporter.attempts.make(partial(save, out, finding))
        if out and checked.audited:
            reporter.attempts.make(partial(save_examples, out, checked.audited))
    if not update_baseline:
        reporter.finish(held_to(baseline))
    record = checked.record if checked.is_fit_to_record else None
    baselines.update_and_finish(reporter, baseline, record, held_to)


def _rerun(result: Result, finding: Finding) -> list[str]:
    """Return the command that shows a finding again: for a scenario, `cardlaw run` on it alone."""
    ran = result.parts.get("scenarios")
    if not (ran and finding.scenario in ran.suite):
        return list(result.command)
    words = options.repeated(*_NOT_OF_RUN)
    words[words.index("check")] = "run"
    return [*words, "--id", finding.place]
