import sys
from pathlib import Path

import click

from cardlaw.checking.lint import untrue
from cardlaw.cli import options
from cardlaw.scenarios import loading
from cardlaw.text import counted, printable


@click.command("lint")
@click.argument("paths", nargs=-1, type=options.PATH)
def command(paths: tuple[Path, ...]) -> None:
    """Check scenario files, or the shipped ones.

    A scenario must fit the schema, have a well-formed position, and be true under every
    combination of the rulings that it does not name.
    """
    scenarios, problems = loading.survey(paths or loading.shipped_folders(), untrue)
    for problem in problems:
        click.echo(printable(str(problem)))
    if problems:
        files = counted(len({problem.path for problem in problems}), "file")
        click.echo(f"{counted(len(problems), 'problem')} in {files}")
        sys.exit(1)
    click.echo(f"{counted(len(scenarios), 'scenario')} checked, no problems")
