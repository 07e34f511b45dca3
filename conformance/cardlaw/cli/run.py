"""The `run` command."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from cardlaw.checks.baseline.holding import Project, hold_to_baseline
from cardlaw.checks.baseline.updating import record_result, run_under_pins
from cardlaw.checks.scenarios.run import run_scenarios
from cardlaw.cli import baselines, options, output
from cardlaw.cli.reporting import CheckCommand, Reporter, report_options, unmet_filters
from cardlaw.engines.engine import Engine
from cardlaw.results.result import EngineInfo, Result
from cardlaw.settings import Settings
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.filters import Filters


@click.command("run", cls=CheckCommand)
@click.argument("paths", nargs=-1, type=options.PATH)
@options.engine
@options.filters
@baselines.option
@baselines.update
@report_options
@click.option("-v", "--verbose", is_flag=True, help="Add the raw request and answer to a failure.")
def command(
    paths: tuple[Path, ...],
    settings: Settings,
    filters: Filters,
    baseline_path: Path | None,
    update_baseline: bool,
    reporter: Reporter,
    verbose: bool,
) -> None:
    """Check an engine against the shipped scenarios, or against the files and folders given."""
    baseline = baselines.opened(baseline_path or settings.baseline, update_baseline)
    reporter.verbose = verbose
    reporter.check_paths([baseline.path, *loader.scenario_files(paths or settings.scenarios)])

    def run_under(recorded: Options) -> Result:
        """Run the scenarios under these pins of the baseline. Ctrl-C still gives a result."""
        engine, pins = Engine.from_settings(settings, reporter.warn), settings.pins(recorded)
        result = Result("run", EngineInfo(engine.description))
        try:
            with engine:  # It starts up while the scenarios load.
                suite = loader.suite(paths, settings.scenarios)
                chosen = filters.choose(suite)
                with output.progress("Checking", len(chosen)) as advance:
                    result = run_scenarios(
                        engine, suite, chosen, pins, advance, update_baseline, baseline.answers
                    )
        except KeyboardInterrupt:
            result.interrupted = True
        # Only now has all of the engine's log been read.
        return replace(result, stderr=engine.stderr())

    result = run_under_pins(baseline, run_under, update_baseline).under(settings)
    result.gaps += unmet_filters(result, filters)
    if paths:
        result.not_checked.append("the shipped scenarios, since files were named")
    result.command, unfiltered = options.repeated(), options.repeated(*options.FILTERS)
    result.rerun = lambda f: [*unfiltered, "--id", f.place] if f.scenario else result.command
    project = Project(settings.scenarios, is_whole=not paths)
    held_to = partial(hold_to_baseline, result, project=project)
    if not update_baseline:
        reporter.finish(held_to(baseline))
    is_fit = result.has_checked and not (result.interrupted or result.gaps)
    record = partial(record_result, result=result, project=project) if is_fit else None
    baselines.update_and_finish(reporter, baseline, record, held_to)
