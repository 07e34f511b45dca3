"""`cardlaw lint`: check scenario files against the schema and the rules."""

import sys
from functools import partial
from pathlib import Path

import click

from cardlaw import spec
from cardlaw.checks.fix import name_rulings
from cardlaw.checks.lint import find_untruths
from cardlaw.cli import options
from cardlaw.suite import loader
from cardlaw.text import counted, printable


@click.command("lint")
@click.argument("paths", nargs=-1, type=options.PATH)
@click.option("--fix", is_flag=True, help="Name the rulings whose defaults a scenario depends on.")
@options.source_only
@options.no_config
def command(paths: tuple[Path, ...], fix: bool, source_only: bool, no_config: bool) -> None:
    """Check the scenario files given; else those in the settings; else the shipped ones.

    A scenario must fit the schema, have a well-formed position, and be true under every
    combination of the rulings that it does not name.
    """
    settings = options.complete_settings(no_config).with_rulings({}, False, source_only)
    own = () if paths else settings.scenarios
    beside = loader.shipped() if own else ()
    chosen = paths or own or loader.shipped_folders()
    if fix:
        for scenario, named in name_rulings(chosen):
            change = f"{scenario.name} now names {spec.spelled(named)}"
            click.echo(printable(f"{scenario.path}: {change}"))
    scenarios, problems = loader.read_all(
        chosen, partial(find_untruths, pins=settings.pins()), beside
    )
    for problem in problems:
        click.echo(printable(str(problem)))
    if problems:
        files = counted(len({problem.path for problem in problems}), "file")
        click.echo(f"{counted(len(problems), 'problem')} in {files}")
        sys.exit(1)
    click.echo(f"{counted(len(scenarios), 'scenario')} checked, no problems")
