"""The command `python -m tools.measure`, which is run in a checkout with the kit installed."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from cardlaw import spec
from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.games import all_games
from cardlaw.rulebook.rulings.figures import FILE_NAME, Figures

from .samples import measure

SEED = 1
"""The seed of the shipped figures."""
MARK = r'\s*\{\s*"game": "\w+",\s*"seed": -?\d+,\s*"round": '
"""How a measurements.json begins. No other file is replaced."""


@click.command()
@click.option("--game", "games", multiple=True, type=click.Choice(spec.game_names()))
@click.option(
    "--sample",
    type=click.IntRange(min=2),
    metavar="GAMES",
    help="Games for each seat count and kind of player. Default: as many as were shipped.",
)
@click.option("--seed", default=SEED, metavar="N", help=f"Default: {SEED}, as shipped.")
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), help=f"Write GAME/{FILE_NAME} here."
)
def main(games: Sequence[str], sample: int | None, seed: int, out: Path | None) -> None:
    """Play games on the reference, and print how often each option matters as JSON."""
    for name in games or spec.game_names():
        if out is None:
            click.echo(to_json(measure(all_games()[name], sample, seed)), nl=False)
            continue
        path = out / name / FILE_NAME
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            atomic.check_writable(path)
            atomic.check_may_replace(path, MARK, "a measurement")
            atomic.write(path, to_json(measure(all_games()[name], sample, seed)))
        except (OSError, CardlawError) as error:
            raise click.UsageError(str(error)) from None
        click.echo(f"wrote {path}")


def to_json(figures: Figures) -> str:
    """Write figures as the text of a measurements.json, each innermost object on one line."""
    text = json.dumps(asdict(figures), indent=1)
    return re.sub(r"[\[{][^][{}]*[]}]", lambda m: json.dumps(json.loads(m[0])), text) + "\n"


if __name__ == "__main__":
    main()
