"""The `export` command, which writes the chosen scenarios as one JSON file."""

import os
from pathlib import Path

import click

from cardlaw.checks import export
from cardlaw.cli import baselines, options
from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.filters import Filters
from cardlaw.text import counted, printable


@click.command("export")
@click.argument("paths", nargs=-1, type=options.PATH)
@click.option("--out", type=options.PATH, required=True, metavar="FILE", help="The file to write.")
@options.filters
@options.ruling
@click.option("--defaults", is_flag=True, help="Play the default of each unpinned ruling.")
@options.source_only
@baselines.option
@options.no_config
def command(
    paths: tuple[Path, ...],
    out: Path,
    filters: Filters,
    rulings: Options,
    defaults: bool,
    source_only: bool,
    baseline_path: Path | None,
    no_config: bool,
) -> None:
    """Write scenarios as one JSON file of whole requests and expectations, for any test harness.

    With --ruling or --defaults, the scenarios for other options are left out. So is whatever
    a ruling that is left to the engine decides.
    """
    found = options.complete_settings(no_config)
    baseline = baselines.opened(baseline_path or found.baseline, is_update=False)
    settings = found.with_rulings(rulings, defaults, source_only)
    pins = settings.pins(baseline.rulings)
    if strained := sorted(settings.forbidden & pins.items()):
        name, option = strained[0]
        raise CardlawError(
            f"the baseline pins {name}={option}, which `strict` in the settings forbids; "
            f"mend the engine and update the baseline, or accept it with --ruling {name}={option}"
        )

    atomic.check_writable(out)
    suite = loader.suite(paths, found.scenarios)
    inputs = {baseline.path, *(each.path for each in suite)}
    if os.path.realpath(out) in {os.path.realpath(path) for path in inputs if path}:
        raise CardlawError(f"{out}: the export would overwrite a file that it reads")
    atomic.check_may_replace(out, export.MARK, "an export")
    chosen = filters.choose(suite)
    offline = [each for each in chosen if not each.needs]
    exportable = [each for each in offline if "final_scores" not in each.checks]
    kept = [part for each in exportable if (part := export.checkable_part(each, pins))]
    entries = list(export.entries(kept, pins, baseline))
    if not entries:
        raise CardlawError(
            "nothing to export: all that was chosen is for other rulings, needs `seats`, "
            "`views` or `final_scores`, or is known to fail"
        )
    atomic.write(out, export.render(suite, entries, pins))

    left_out = {
        "for other rulings": len(exportable) - len(kept),
        "that need `seats` or `views`": len(chosen) - len(offline),
        "that expect `final_scores`": len(offline) - len(exportable),
        "known to fail": len(kept) - len(entries),
    }
    others = "".join(f"; left out {count:,} {why}" for why, count in left_out.items() if count)
    # The file itself may be standard output.
    click.echo(
        f"Wrote {counted(len(entries), 'scenario')} to {printable(str(out))}{others}", err=True
    )
