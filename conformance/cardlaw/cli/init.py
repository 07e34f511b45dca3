import os
from pathlib import Path

import click

from cardlaw import shell
from cardlaw.adapters import ADAPTERS
from cardlaw.cli import options
from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.text import printable


@click.command("init")
@click.argument("language", type=click.Choice(list(ADAPTERS), case_sensitive=False))
@click.option(
    "--out",
    "folder",
    type=options.PATH,
    default=".",
    metavar="DIR",
    help="The folder to write it in. Default: this one.",
)
def command(language: str, folder: Path) -> None:
    """Write an adapter: one file that speaks the protocol, with a few functions to fill in."""
    adapter = ADAPTERS[language]
    path = folder / adapter.file_name
    if os.path.lexists(path):
        raise CardlawError(f"{path} is there already; move it, or choose another folder with --out")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise CardlawError(f"the folder {folder} cannot be made: {cause}") from None
    atomic.write(path, adapter.source)

    engine = shell.join([*adapter.runner, f"./{path}" if str(path)[0] == "-" else str(path)])
    click.echo(f"Wrote {printable(str(path))}. Fill in the parts marked FILL IN, and check with:")
    click.echo(f"  {shell.command_line(['cardlaw', 'run', '--engine', engine])}")
