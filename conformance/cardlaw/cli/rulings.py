import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from cardlaw import spec
from cardlaw.cli import options, output
from cardlaw.cli.outputs import Attempts
from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.games import all_games
from cardlaw.rulebook.explain.questions import check_rulings
from cardlaw.rulebook.rulings import figures, register, simulation
from cardlaw.rulebook.rulings.figures import Figures
from cardlaw.text import printable, unknown


@click.command("rulings")
@click.argument("name", required=False)
@options.game
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--measure", is_flag=True, help="Measure afresh, rather than show shipped figures.")
@click.option(
    "--sample",
    type=click.IntRange(min=2),
    metavar="GAMES",
    help="Games for each seat count and kind of play. Default: as many as were shipped.",
)
@click.option("--seed", type=int, metavar="N", help=f"Default: {simulation.SEED}, as shipped.")
@click.option(
    "--out", type=options.PATH, metavar="DIR", help=f"Write DIR/GAME/{figures.FILE_NAME}."
)
def command(
    name: str | None,
    games: Sequence[str],
    as_json: bool,
    measure: bool,
    sample: int | None,
    seed: int | None,
    out: Path | None,
) -> None:
    """Show the questions that the sources leave open, and how much each matters.

    With NAME, show that ruling in full, with a table on which its options, if several, part ways.
    --sample, --seed and --out go with --measure, which takes some 25 minutes of one processor
    at full size.
    """
    if not measure and (sample, seed, out) != (None, None, None):
        raise CardlawError("--sample, --seed and --out need --measure")
    games = [game for game in spec.game_names() if game in games or not games]
    if name is not None:
        if name not in spec.all_rulings():
            raise CardlawError(unknown("ruling", name, spec.all_rulings()))
        check_rulings([name], games)
        games = [spec.all_rulings()[name].game]
    attempts = Attempts()
    if measure:
        found = _measured(games, sample, simulation.SEED if seed is None else seed, out, attempts)
    else:
        found = list(map(figures.shipped, games))

    shown = [(f, r) for f in found for r in register.largest_first(f) if name in (None, r.name)]
    if as_json:
        rulings = [register.ruling_json(*pair) for pair in shown]
        about = list(map(register.game_json, found))
        click.echo(json.dumps({"rulings": rulings, "games": about}, indent=2))
    elif name is not None:
        output.say(register.in_full(*shown[0]))
    else:
        lines = [line for each in found for line in (*register.overview(each), "")]
        output.say(
            [*lines, "`cardlaw rulings NAME` shows its options, its figures and an example."]
        )
    attempts.raise_errors()


def _measured(
    games: Sequence[str], size: int | None, seed: int, out: Path | None, attempts: Attempts
) -> list[Figures]:
    paths = {game: out / game / figures.FILE_NAME for game in games} if out else {}
    for path in paths.values():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CardlawError(f"{path} cannot be written: {error.strerror}") from None
        atomic.check_writable(path)
        atomic.check_ours(path, figures.MARK, "a measurement")
    total = sum(simulation.games_to_play(all_games()[game], size) for game in games)
    with output.progress("Playing", total) as advance:
        found = {game: simulation.measure(all_games()[game], size, seed, advance) for game in games}
    for game, path in paths.items():
        if attempts.make(partial(atomic.write, path, found[game].to_json())):
            click.echo(printable(f"wrote {path}"), err=True)
    return list(found.values())
