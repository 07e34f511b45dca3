"""`cardlaw init`, which writes an adapter to fill in, or a copy of the example engine."""

import os
from pathlib import Path

import click

from cardlaw import shell
from cardlaw.adapters import ADAPTERS, EXAMPLE
from cardlaw.cli import options
from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.text import printable

_SCAFFOLDS = ADAPTERS | {"example": EXAMPLE}


@click.command("init")
@click.argument("language", type=click.Choice(list(_SCAFFOLDS), case_sensitive=False))
@click.option(
    "--out",
    "folder",
    type=options.PATH,
    default=".",
    metavar="DIR",
    help="The folder to write it in. Default: this one.",
)
def command(language: str, folder: Path) -> None:
    """Write an adapter that speaks the protocol, with a few functions to fill in.

    `example` writes a whole engine in JavaScript instead, to try the other commands on.
    """
    scaffold = _SCAFFOLDS[language]
    sources = {folder / name: source for name, source in scaffold.sources().items()}
    for path in sources:
        if os.path.lexists(path):
            raise CardlawError(
                f"{path} is there already; move it, or choose another folder with --out"
            )
    for path, source in sources.items():
        _make_folder(path.parent)
        atomic.write(path, source)

    launch = scaffold.launch(folder / scaffold.file_name)
    written = printable(", ".join(map(str, sources)))
    preparation = f"\n{launch.preparation}\n" if launch.preparation else " "
    task = "Check it" if scaffold is EXAMPLE else "Fill in the parts marked FILL IN, and check"
    click.echo(f"Wrote {written}.{preparation}{task} with:")
    click.echo(
        f"  {shell.command_line(['cardlaw', 'check', '--engine', shell.join(launch.words)])}"
    )


def _make_folder(folder: Path) -> None:
    """Make a folder and its parents, or raise a `CardlawError` that says why that failed."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise CardlawError(f"the folder {folder} cannot be made: {cause}") from None
