import os
import sys
from pathlib import Path

import click

from cardlaw import reports
from cardlaw.checks.baseline import Baseline
from cardlaw.checks.run import Run, run_scenarios
from cardlaw.cli import INTERRUPTED, options, output
from cardlaw.engines.engine import Engine
from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.reports.terminal import Terminal
from cardlaw.settings import Settings
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.filters import Filters
from cardlaw.text import printable


@click.command("run")
@click.argument("paths", nargs=-1, type=options.PATH)
@options.engine
@options.filters
@click.option(
    "--baseline",
    "baseline_path",
    type=options.PATH,
    metavar="FILE",
    help="Known failures and pinned readings.",
)
@click.option("--update-baseline", is_flag=True, help="Write this run's failures to the baseline.")
@click.option(
    "--report",
    "report_paths",
    type=options.PATH,
    multiple=True,
    metavar="FILE",
    help="Write a report: .json, .xml (JUnit), .md or .html. Repeatable.",
)
@click.option(
    "--show",
    type=click.IntRange(min=0),
    default=3,
    metavar="N",
    help="Show this many failures in full. Default: 3.",
)
@click.option("-v", "--verbose", is_flag=True, help="Add the raw request and answer to a failure.")
def command(
    paths: tuple[Path, ...],
    settings: Settings,
    filters: Filters,
    baseline_path: Path | None,
    update_baseline: bool,
    report_paths: tuple[Path, ...],
    show: int,
    verbose: bool,
) -> None:
    """Check an engine against the shipped scenarios, or against the files and folders given."""
    baseline_path = baseline_path or settings.baseline
    baseline = _baseline(baseline_path, update_baseline)
    renderers = {path: reports.renderer(path) for path in report_paths}
    inputs = [baseline_path, *loader.scenario_files(paths or settings.scenarios)]
    for path in report_paths:
        atomic.check_writable(path)
        if os.path.realpath(path) in (os.path.realpath(each) for each in inputs if each):
            raise CardlawError(f"{path}: the report would overwrite a file that this run reads")

    pins = baseline.lasting_pins() if update_baseline else baseline.rulings
    run = _run(settings, paths, filters, settings.pins(pins))
    if update_baseline and not run.interrupted and baseline.lasting_pins(run) != pins:
        # The failures must be recorded under the pins that the next run will have.
        run = _run(settings, paths, filters, settings.pins(baseline.lasting_pins(run)))

    is_updated = update_baseline and not run.interrupted and run.has_checked
    if baseline_path and is_updated:
        old_pins, baseline = baseline.rulings, baseline.updated(run, settings.scenarios)
        baseline.write(baseline_path)
        for name, option in old_pins.items():
            if (now := baseline.rulings.get(name)) != option:
                output.warn(f"the baseline pinned {name}={option}, and now pins {now or 'nothing'}")
    if baseline_path and run.verdicts:
        baseline.excuse(run, settings.scenarios)
    for path, render in renderers.items():
        atomic.write(path, render(run))

    rerun = options.repeated(
        "engine", "rulings", "defaults", "source_only", "timeout", "no_config", "baseline_path"
    )
    output.say(Terminal(run, rerun, verbose, show).lines())
    for doubt in baseline.doubted_pins(run):
        output.warn(doubt)
    if update_baseline:
        outcome = "Wrote" if is_updated else "Too little was checked to update"
        click.echo(f"{outcome} the baseline {printable(str(baseline_path))}")
    sys.exit(_exit_status(run))


def _baseline(path: Path | None, update: bool) -> Baseline:
    if path is None:
        if update:
            raise CardlawError(
                "--update-baseline needs --baseline FILE, or `baseline` in the settings"
            )
        return Baseline()
    if update:
        atomic.check_writable(path)
    if os.path.exists(path):
        return Baseline.read(path)
    if not update:
        raise CardlawError(f"{path}: no such baseline; make it with --update-baseline")
    return Baseline()


def _run(settings: Settings, paths: tuple[Path, ...], filters: Filters, pins: Options) -> Run:
    """A run to report, whenever an interrupt comes."""
    engine = Engine.from_settings(settings, output.warn)
    run = Run(engine.description, ())
    try:
        with engine:  # It starts up while the scenarios load.
            suite = loader.suite(paths, settings.scenarios)
            chosen = filters.choose(suite)
            with output.progress("Checking", len(chosen)) as advance:
                run = run_scenarios(engine, suite, chosen, pins, advance)
    except KeyboardInterrupt:
        run.interrupted = True
    run.stderr = engine.stderr()  # Only now has all of it been read.
    return run


def _exit_status(run: Run) -> int:
    if run.interrupted:
        return INTERRUPTED
    if run.summary["skipped"] == len(run.verdicts):
        raise CardlawError(f"nothing to run: every scenario was skipped ({next(iter(run.skips))})")
    return 0 if run.ok else 1
