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
    """Write an adapter that speaks the protocol, with a few functions to fill in."""
    adapter = ADAPTERS[language]
    sources = {folder / name: source for name, source in adapter.sources.items()}
    for path in sources:
        if os.path.lexists(path):
            raise CardlawError(
                f"{path} is there already; move it, or choose another folder with --out"
            )
    for path, source in sources.items():
        _make_folder(path.parent)
        atomic.write(path, source)

    launch = adapter.launch(folder / adapter.file_name)
    written = printable(", ".join(map(str, sources)))
    preparation = f"\n{launch.preparation}\n" if launch.preparation else " "
    click.echo(f"Wrote {written}.{preparation}Fill in the parts marked FILL IN, and check with:")
    click.echo(f"  {shell.command_line(['cardlaw', 'run', '--engine', shell.join(launch.words)])}")


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise CardlawError(f"the folder {folder} cannot be made: {cause}") from None
