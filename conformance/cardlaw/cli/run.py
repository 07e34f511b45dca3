"""The `run` command."""

from functools import partial
from pathlib import Path

import click

from cardlaw.checks.baseline.holding import Project, hold_to_baseline
from cardlaw.checks.baseline.updating import record_result
from cardlaw.checks.scenarios.run import run_suite
from cardlaw.cli import baselines, options, output
from cardlaw.cli.reporting import CheckCommand, Reporter, report_options
from cardlaw.engines.engine import Engine
from cardlaw.results.result import EngineInfo, Result
from cardlaw.settings import Settings
from cardlaw.suite import loader
from cardlaw.suite.filters import Filters


@click.command("run", cls=CheckCommand)
@click.argument("paths", nargs=-1, type=options.PATH)
@options.engine
@options.filters
@baselines.option
@baselines.update
@report_options
def command(
    paths: tuple[Path, ...],
    settings: Settings,
    filters: Filters,
    baseline_path: Path | None,
    update_baseline: bool,
    reporter: Reporter,
) -> None:
    """Check an engine against the shipped scenarios, or against the files and folders given."""
    baseline = baselines.opened(baseline_path or settings.baseline, update_baseline)
    reporter.check_paths([baseline.path, *loader.scenario_files(paths or settings.scenarios)])
    engine = Engine.from_settings(settings, reporter.warn)
    result = Result("run", EngineInfo(engine.description))
    try:
        with engine:  # It starts up while the scenarios load.
            suite = loader.suite(paths, settings.scenarios)
            result = run_suite(
                engine, settings, baseline, suite, filters, update_baseline, output.progress
            )
    except KeyboardInterrupt:
        result.interrupted = True
    result.stderr = engine.stderr()  # Only now has all of the engine's log been read.
    if paths:
        result.left_out.append("the shipped scenarios, since files were named")
    result.command, unfiltered = options.repeated(), options.repeated(*options.FILTERS)
    result.rerun = lambda f: [*unfiltered, "--id", f.place] if f.scenario else result.command
    project = Project(settings.scenarios, is_whole=not paths)
    held_to = partial(hold_to_baseline, result, project=project)
    if not update_baseline:
        reporter.finish(held_to(baseline))
    is_fit = result.has_checked and not (result.interrupted or result.gaps)
    record = partial(record_result, result=result, project=project) if is_fit else None
    baselines.update_and_finish(reporter, baseline, record, held_to)
