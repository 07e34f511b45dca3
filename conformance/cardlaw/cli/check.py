"""The `check` command."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from cardlaw.checks.check import STEPS, Checked, check
from cardlaw.checks.fuzz.campaign import FuzzOptions
from cardlaw.checks.saving import check_folder, save
from cardlaw.cli import baselines, options, output
from cardlaw.cli.audit import log_options, save_examples
from cardlaw.cli.reporting import CheckCommand, Reporter, report_options
from cardlaw.cli.writing import signals_deferred
from cardlaw.engines.engine import Engine
from cardlaw.errors import CardlawError
from cardlaw.results.finding import Finding
from cardlaw.settings import Settings
from cardlaw.suite import loader
from cardlaw.text import Json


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
@options.steps(default=STEPS, help=f"Fuzz for this many steps. Default: {STEPS:,}.")
@options.seed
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
    with signals_deferred():
        if out and checked.fuzzed:
            for finding in checked.fuzzed.mistakes:
                reporter.attempts.make(partial(save, out, finding))
        if out and checked.audited is not None:
            reporter.attempts.make(partial(save_examples, out, checked.audited))
    reporter.rerun = partial(_rerun, checked)
    baselines.finish(reporter, checked, baseline, update_baseline)


def _rerun(checked: Checked, finding: Finding) -> list[str]:
    """Return the command that runs a finding's scenario alone, if it is one of the suite."""
    is_of_suite = checked.ran and finding.scenario in checked.ran.result.suite
    return [*options.run_again(), "--id", finding.place] if is_of_suite else []
