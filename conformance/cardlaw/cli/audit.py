"""The `audit` command."""

from dataclasses import replace
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from cardlaw.checks.audit.audit import audit_logs
from cardlaw.checks.audit.examples import save_example
from cardlaw.checks.saving import check_folder
from cardlaw.cli import options, output
from cardlaw.cli.reporting import CheckCommand, Reporter, report_options
from cardlaw.cli.writing import signals_deferred
from cardlaw.reports.causes import title
from cardlaw.results.result import Result
from cardlaw.spec import Options
from cardlaw.text import Json


def log_options(command: options.Command) -> options.Command:
    """Add the flags on how to read logs to a command, which is then given `log_settings`.

    That holds the flags which were given, to lay over the settings by `dataclasses.replace`.
    """

    @click.option(
        "--seeded", is_flag=True, help="The deals are fixed on purpose: do not test them."
    )
    @click.option("--allow-unfinished", is_flag=True, help="Games may stop before their end.")
    @click.option(
        "--group-by", metavar="KEY", help="The key that says which game a record belongs to."
    )
    @wraps(command)
    def with_log_settings(**given: Any) -> None:
        flags = {name: given.pop(name) for name in ("seeded", "allow_unfinished", "group_by")}
        command(log_settings={name: value for name, value in flags.items() if value}, **given)

    return with_log_settings


@click.command("audit", cls=CheckCommand)
@click.argument("paths", nargs=-1, required=True, type=options.PATH)
@options.ruling
@options.defaults
@options.source_only
@options.strict
@log_options
@click.option("--out", type=options.PATH, metavar="DIR", help="Save each cause as a scenario file.")
@report_options
@options.no_config
def command(
    paths: tuple[Path, ...],
    rulings: Options,
    defaults: bool,
    source_only: bool,
    strict: bool,
    log_settings: Json,
    out: Path | None,
    reporter: Reporter,
    no_config: bool,
) -> None:
    """Check the games logged in these files and folders; `-` is standard input."""
    found = replace(options.project_settings(no_config), **log_settings)
    settings = found.with_rulings(rulings, defaults, source_only, strict)
    reporter.check_paths([settings.baseline, *paths])
    if out:
        check_folder(out)
    result = audit_logs(paths, settings, output.progress)
    with signals_deferred():
        if out:
            reporter.attempts.make(partial(save_examples, out, result))
        reporter.finish(result)


def save_examples(folder: Path, result: Result) -> None:
    """Save a scenario file for each cause, with a warning for any that no scenario can show."""
    for cause in result.causes:
        if not save_example(folder, cause):
            result.warnings.append(f"not saved, since no scenario can show it: {title(cause)}")
