"""The command `cardlaw book`."""

from pathlib import Path

import click

from cardlaw.cli import options
from cardlaw.rulebook.book import folder
from cardlaw.rulebook.book.site import FRONT_PAGE, site
from cardlaw.text import counted, printable


@click.command("book")
@click.option(
    "--out",
    type=options.PATH,
    required=True,
    metavar="DIR",
    help="The folder to write to. Other files in it are left alone.",
)
def command(out: Path) -> None:
    """Write the illustrated rulebook: a static site that needs no server and no network."""
    files = site()
    folder.write(out, files)
    pages = counted(sum(name.endswith(".html") for name in files), "page")
    click.echo(f"Wrote {pages}. Open {printable(str(out / FRONT_PAGE))}")
