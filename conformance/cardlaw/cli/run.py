import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from cardlaw import reports
from cardlaw.checks.baseline import Baseline, Project, held_to, run_under_pins, updated
from cardlaw.checks.run import Run, run_scenarios
from cardlaw.cli import INTERRUPTED, baselines, options, output, reporting
from cardlaw.cli.outputs import Attempts, signals_deferred
from cardlaw.engines.engine import Engine
from cardlaw.errors import CardlawError
from cardlaw.reports import causes
from cardlaw.reports.terminal import Terminal
from cardlaw.settings import Settings
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.filters import Filters

_REPEATED = "engine", "rulings", "defaults", "source_only", "timeout", "no_config", "baseline_path"
_WHATEVER_THE_SHARD = "games or seat counts", "not offered"


@click.command("run", cls=reporting.Command)
@click.argument("paths", nargs=-1, type=options.PATH)
@options.engine
@options.filters
@baselines.option
@baselines.update
@reporting.option
@options.show("failures")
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
    old = baselines.opened(baseline_path or settings.baseline, update_baseline)
    reporting.check(report_paths, [old.path, *loader.scenario_files(paths or settings.scenarios)])

    def run_under(recorded: Options) -> Run:
        return _run(settings, paths, filters, settings.pins(recorded), update_baseline)

    raw = run_under_pins(old, run_under, update_baseline)

    project, attempts = Project(settings.scenarios, is_whole=not paths), Attempts()

    def update(baseline: Baseline) -> Baseline:
        return baselines.with_own_flags(updated(baseline, raw, project))

    def reported(baseline: Baseline) -> Run:
        run = held_to(raw, baseline, project)
        reporting.write(report_paths, partial(reports.render, run=run), attempts)
        return run

    with signals_deferred() as signals:
        is_updating = update_baseline and raw.has_checked and not (raw.interrupted or raw.error)
        run = reported(new := update(old) if is_updating else old)
        if signals:
            raw.interrupted = True
        is_updated = (
            is_updating and not raw.interrupted and attempts.make(lambda: old.amend(update))
        )
        if signals or is_updated != is_updating:
            run = reported(new if is_updated else old)

        output.say(Terminal(run, verbose, show).lines())
        for warning in run.warnings[len(raw.warnings) :]:
            output.warn(warning)
        if is_updated and raw.causes:
            output.say(causes.recorded_lines(raw.causes))
        if update_baseline:
            baselines.tell_of_update(old, new if is_updated else None)
    attempts.raise_errors()
    if run.error and not run.interrupted:
        raise CardlawError(run.error)
    sys.exit(INTERRUPTED if run.interrupted else 0 if run.ok else 1)


def _run(
    settings: Settings, paths: tuple[Path, ...], filters: Filters, pins: Options, is_recorded: bool
) -> Run:
    """A run to report, whenever an interrupt comes."""
    engine = Engine.from_settings(settings, output.warn)
    run = Run(engine.description, ())
    try:
        with engine:  # It starts up while the scenarios load.
            suite = loader.suite(paths, settings.scenarios)
            chosen = filters.choose(suite)
            with output.progress("Checking", len(chosen)) as advance:
                run = run_scenarios(engine, suite, chosen, pins, advance, is_recorded)
            if run.hello and not run.interrupted:
                run.error = _unmet_request(run, filters)
                options.warn_of_idle_rulings({s.game for s in chosen} & run.hello.games.keys())
    except KeyboardInterrupt:
        run.interrupted = True
    # Only now has all of the engine's log been read.
    return replace(run, stderr=engine.stderr(), command=options.repeated(*_REPEATED))


def _unmet_request(run: Run, filters: Filters) -> str | None:
    if run.summary["skipped"] == len(run.verdicts):
        return f"nothing to run: every scenario was skipped ({next(iter(run.skips))})"
    ran = {each.scenario: each for each in run.verdicts}
    for flag, value, meant in filters.requests(list(ran)):
        verdicts = [ran[each] for each in meant]
        # A shard may hold, by chance, only what is written for other readings.
        is_sure = filters.shard == (1, 1) or all(v.skip in _WHATEVER_THE_SHARD for v in verdicts)
        if verdicts and is_sure and all(each.status == "skipped" for each in verdicts):
            return f"nothing ran for {flag} {value}: {verdicts[0].message}"
    return None
