"""The command `cardlaw play`."""

import os
import secrets
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import click

from cardlaw.checks.audit.logs import writer
from cardlaw.cli import options, output
from cardlaw.cli.writing import Attempts
from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from cardlaw.rulebook.explain.questions import check_rulings
from cardlaw.rulebook.play.match import Match
from cardlaw.rulebook.play.prompt import Console
from cardlaw.rulebook.play.saved_games import as_scenario_file, check_replaceable
from cardlaw.spec import Options
from cardlaw.text import one_line, printable


@click.command("play")
@click.argument("name", metavar="GAME", type=options.GAME)
@click.option("--players", type=int, metavar="N", help="The seat count. Default: the usual one.")
@click.option("--seat", type=int, default=0, metavar="N", help="Your seat, from 0. Default: 0.")
@options.house_rule
@click.option(
    "--seed", type=click.IntRange(min=0), metavar="N", help="The same seed deals the same cards."
)
@click.option(
    "--save", type=options.PATH, metavar="FILE", help="Write the game as a scenario file."
)
@click.option(
    "--log", type=options.PATH, metavar="FILE", help="Add the game to a log, for `audit`."
)
def command(
    name: str,
    players: int | None,
    seat: int,
    rulings: Options,
    seed: int | None,
    save: Path | None,
    log: Path | None,
) -> None:
    """Play GAME against a bot in every other seat.

    Type `help` in the game to learn how to move. However you leave, --save and --log
    keep what was played.
    """
    game = all_games()[name]
    players = game.usual_seats if players is None else players
    if players not in (seats := game.reference.SEATS):
        raise CardlawError(f"{name} is for {seats[0]} to {seats[-1]} seats, not {players}")
    if seat not in range(players):
        raise CardlawError(f"the seats are numbered from 0 to {players - 1}; there is no {seat}")
    check_rulings(rulings, [name])
    if save:
        atomic.check_writable(save)
        check_replaceable(save)
    if log:
        if save and os.path.realpath(save) == os.path.realpath(log):
            raise CardlawError(f"{log}: --save and --log need a file each")
        writer.check_can_add_game(log)

    seed = secrets.randbelow(1_000_000) if seed is None else seed
    match = Match(Referee(game, rulings), players, seat, seed)
    try:
        match.play(_open_console())
    finally:
        attempts = Attempts()
        if save:
            attempts.make(lambda: _save(save, as_scenario_file(match)))
        if log:
            attempts.make(lambda: _add_to_log(log, match))
        attempts.raise_errors()


def _add_to_log(path: Path, match: Match) -> None:
    """Append the match to a log, and say so."""
    writer.add_game(path, match.steps)
    click.echo(printable(f"Logged in {path}"), err=True)


def _save(path: Path, game: str) -> None:
    """Write a game's scenario file. If that fails, the error carries the text, so none is lost."""
    try:
        check_replaceable(path)  # A game is long, and the file may have been edited meanwhile.
        atomic.write(path, game)
    except CardlawError as error:
        raise CardlawError(f"{error}. Here is the game:\n\n{game}") from None
    click.echo(printable(f"Saved to {path}"), err=True)


def _open_console() -> Console:
    """Return a console on standard input and output. Piped input is echoed after its prompt."""
    is_person = sys.stdin is not None and sys.stdin.isatty()
    if is_person:
        with suppress(ImportError):
            import_module("readline")  # Gives `input` its line editing.
    if hasattr(sys.stdin, "reconfigure"):
        sys.stdin.reconfigure(errors="replace")

    def ask(prompt: str) -> str:
        """Read a line. If the person leaves instead, end the prompt's line first."""
        try:
            if sys.stdin is None:
                raise EOFError
            typed = input(prompt).lstrip("\ufeff")
        except (EOFError, KeyboardInterrupt):
            click.echo()
            raise
        if not is_person:
            click.echo(one_line(typed.strip()))
        return typed

    return Console(output.say, ask)
