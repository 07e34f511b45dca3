import sys
from functools import partial
from pathlib import Path

import click

from cardlaw.checks.audit.audit import Audit, audit_logs
from cardlaw.checks.audit.logs.sources import log_files
from cardlaw.cli import INTERRUPTED, baselines, options, output, reporting
from cardlaw.cli.outputs import Attempts, signals_deferred
from cardlaw.errors import CardlawError
from cardlaw.reports.audit import terminal, words
from cardlaw.spec import Options
from cardlaw.suite import findings


def _report(path: Path, audit: Audit) -> str:
    from cardlaw.reports.audit.files import render

    return render(path, audit)


class _Command(reporting.Command):
    def failure(self, path: Path, message: str) -> str:
        return _report(path, Audit(error=message))


@click.command("audit", cls=_Command)
@click.argument("paths", nargs=-1, required=True, type=options.PATH)
@options.ruling
@options.defaults
@options.source_only
@click.option("--seeded", is_flag=True, help="The deals are fixed on purpose: do not test them.")
@click.option("--out", type=options.PATH, metavar="DIR", help="Save each cause as a scenario file.")
@reporting.option
@options.show("causes")
@options.no_config
def command(
    paths: tuple[Path, ...],
    rulings: Options,
    defaults: bool,
    source_only: bool,
    seeded: bool,
    out: Path | None,
    report_paths: tuple[Path, ...],
    show: int,
    no_config: bool,
) -> None:
    """Check the games logged in these files and folders; `-` is standard input."""
    settings = options.project_settings(no_config).reading(rulings, defaults, source_only)
    pins = settings.pins(baselines.found(None, settings).rulings)
    reporting.check(report_paths, [settings.baseline, *log_files(paths)])
    if out:
        findings.check_folder(out)

    audit, attempts = audit_logs(paths, pins, seeded, output.progress), Attempts()
    with signals_deferred():
        if out:
            attempts.make(partial(_save, out, audit))
        reporting.write(report_paths, partial(_report, audit=audit), attempts)
        for warning in audit.warnings:
            output.warn(warning)
        if audit.error:
            raise CardlawError(audit.error)
        options.warn_of_idle_rulings([each.game.name for each in audit.inquiries])
        output.say(terminal.lines(audit, show))
    attempts.raise_errors()
    sys.exit(INTERRUPTED if audit.interrupted else 0 if audit.ok else 1)


def _save(folder: Path, audit: Audit) -> None:
    from cardlaw.checks.audit import scenarios

    for cause in audit.causes:
        if not scenarios.save(folder, cause):
            audit.warnings.append(f"not saved, since no scenario can show it: {words.title(cause)}")
