"""The command `cardlaw rulings`."""

import json
from collections.abc import Sequence

import click

from cardlaw import spec
from cardlaw.cli import options, output
from cardlaw.errors import CardlawError
from cardlaw.rulebook.explain.questions import check_rulings
from cardlaw.rulebook.rulings import figures, register
from cardlaw.text import unknown


@click.command("rulings")
@click.argument("name", required=False)
@options.game
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(name: str | None, games: Sequence[str], as_json: bool) -> None:
    """Show the questions that the sources leave open, and how much each matters.

    With NAME, show that ruling in full, with cards on which its options differ.
    """
    games = [game for game in spec.game_names() if game in games or not games]
    if name is None:
        rulings = [each for game in games for each in figures.shipped(game).weightiest_rulings()]
    elif ruling := spec.all_rulings().get(name):
        check_rulings({name: ruling.default}, games)
        rulings, games = [ruling], [ruling.game]
    else:
        raise CardlawError(unknown("ruling", name, spec.all_rulings()))

    if as_json:
        document = {
            "rulings": list(map(register.ruling_json, rulings)),
            "games": [register.game_json(figures.shipped(game)) for game in games],
        }
        click.echo(json.dumps(document, indent=2))
    elif name is not None:
        output.say(register.in_full(rulings[0]))
    else:
        for game in games:
            output.say([*register.overview(figures.shipped(game)), ""])
        output.say(["`cardlaw rulings NAME` shows its options, its figures and an example."])
