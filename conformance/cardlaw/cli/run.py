"""The `run` command."""

from pathlib import Path

import click

from cardlaw.checks.baseline.holding import Project
from cardlaw.checks.scenarios.run import Ran, run_suite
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
    if paths:
        result.left_out.append("the shipped scenarios, since files were named")
    reporter.rerun = lambda each: (
        [*options.run_again(), "--id", each.place] if each.scenario else ()
    )
    ran = Ran(result, Project(settings.scenarios, is_whole=not paths))
    baselines.finish(reporter, ran, baseline, update_baseline)
