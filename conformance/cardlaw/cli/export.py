import os
from pathlib import Path

import click

from cardlaw.checks import export
from cardlaw.checks.baseline import Baseline
from cardlaw.cli import options
from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.settings import Settings, find_settings
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.filters import Filters
from cardlaw.text import counted, printable


@click.command("export")
@click.argument("paths", nargs=-1, type=options.PATH)
@click.option("--out", type=options.PATH, required=True, metavar="FILE", help="The file to write.")
@options.filters
@options.ruling
@click.option("--defaults", is_flag=True, help="Play every other ruling's default.")
@options.source_only
@options.no_config
def command(
    paths: tuple[Path, ...],
    out: Path,
    filters: Filters,
    rulings: Options,
    defaults: bool,
    source_only: bool,
    no_config: bool,
) -> None:
    """Write scenarios as one JSON file of whole requests and expectations, for any test harness.

    With --ruling or --defaults, the scenarios for other options are left out. So is whatever
    a ruling that is left to the engine decides.
    """
    found = Settings() if no_config else find_settings(Path.cwd())
    has_baseline = found.baseline and os.path.exists(found.baseline)
    baseline = Baseline.read(found.baseline) if found.baseline and has_baseline else Baseline()
    pins = found.reading(rulings, defaults, source_only).pins(baseline.rulings)

    atomic.check_writable(out)
    suite = loader.suite(paths, found.scenarios)
    inputs = filter(None, {found.baseline, *(each.path for each in suite)})
    if os.path.realpath(out) in map(os.path.realpath, inputs):
        raise CardlawError(f"{out}: the export would overwrite a file that it reads")
    chosen = filters.choose(suite)
    kept = list(filter(None, (export.under(pins, each) for each in chosen)))
    if not kept:
        raise CardlawError("nothing to export: every scenario chosen is for other rulings")
    atomic.write(out, export.render(suite, kept, pins))

    others = f"; left out {len(chosen) - len(kept):,} for other rulings" * (len(kept) < len(chosen))
    # The file itself may be standard output.
    click.echo(f"Wrote {counted(len(kept), 'scenario')} to {printable(str(out))}{others}", err=True)
