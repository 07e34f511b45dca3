"""The `audit` command."""

from functools import partial
from pathlib import Path

import click

from cardlaw.checks.audit.audit import audit_logs
from cardlaw.checks.audit.examples import save_example
from cardlaw.checks.audit.logs.files import log_files
from cardlaw.checks.baseline.file import Baseline
from cardlaw.checks.saving import check_folder
from cardlaw.cli import options, output
from cardlaw.cli.outputs import signals_deferred
from cardlaw.cli.reporting import CheckCommand, Reporter, report_options
from cardlaw.reports.causes import title
from cardlaw.results.result import Result
from cardlaw.spec import Options


@click.command("audit", cls=CheckCommand)
@click.argument("paths", nargs=-1, required=True, type=options.PATH)
@options.ruling
@options.defaults
@options.source_only
@options.strict
@click.option("--seeded", is_flag=True, help="The deals are fixed on purpose: do not test them.")
@click.option("--allow-unfinished", is_flag=True, help="Games may stop before their end.")
@click.option("--out", type=options.PATH, metavar="DIR", help="Save each cause as a scenario file.")
@report_options
@options.no_config
def command(
    paths: tuple[Path, ...],
    rulings: Options,
    defaults: bool,
    source_only: bool,
    strict: bool,
    seeded: bool,
    allow_unfinished: bool,
    out: Path | None,
    reporter: Reporter,
    no_config: bool,
) -> None:
    """Check the games logged in these files and folders; `-` is standard input."""
    found = options.project_settings(no_config)
    settings = found.with_rulings(rulings, defaults, source_only, strict)
    baseline, gaps = Baseline.if_made(settings.baseline)
    pins = settings.pins(baseline.rulings)
    reporter.check_paths([settings.baseline, *log_files(paths)])
    if out:
        check_folder(out)
    allow_unfinished = allow_unfinished or settings.allow_unfinished
    result = audit_logs(paths, pins, seeded, allow_unfinished, output.progress).under(settings)
    result.gaps += gaps
    result.command = options.repeated()
    with signals_deferred():
        if out:
            reporter.attempts.make(partial(_save_examples, out, result))
        reporter.finish(result)


def _save_examples(folder: Path, result: Result) -> None:
    """Save a scenario file for each cause, with a warning for any that no scenario can show."""
    for cause in result.causes:
        if not save_example(folder, cause):
            result.warnings.append(f"not saved, since no scenario can show it: {title(cause)}")
