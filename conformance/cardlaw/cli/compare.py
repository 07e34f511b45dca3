"""The `compare` command."""

from pathlib import Path

import click

from cardlaw.cli import options, output
from cardlaw.compare.comparison import Comparison
from cardlaw.compare.entries import read_entries
from cardlaw.compare.writers import FORMATS, terminal_lines
from cardlaw.files import atomic
from cardlaw.reports import format_of


@click.command("compare")
@click.argument("reports", nargs=-1, required=True, type=options.PATH)
@click.option(
    "--report",
    "outputs",
    type=options.PATH,
    multiple=True,
    metavar="FILE",
    help="Write the comparison: .md, .html or .json. Repeatable.",
)
def command(reports: tuple[Path, ...], outputs: tuple[Path, ...]) -> None:
    """Set engines side by side, from the JSON reports of `check`, `run` or `audit`."""
    comparison = Comparison(read_entries(reports))
    texts = {}
    for path in outputs:
        render, mark = format_of(path, FORMATS)
        atomic.prepare(path, mark, "a comparison")
        texts[path] = render(comparison)
    output.say(terminal_lines(comparison))
    for path, text in texts.items():
        atomic.write(path, text)
