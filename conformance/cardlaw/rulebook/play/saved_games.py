"""Writes a game against the bot, however far it got, as a scenario file."""

import re
from collections.abc import Sequence
from pathlib import Path

from cardlaw.errors import CardlawError
from cardlaw.files.encoding import read_text
from cardlaw.referee.comparison import step_facts
from cardlaw.referee.replay import Referee, Step
from cardlaw.rulebook.play.match import Match
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.writer import scenario_file
from cardlaw.text import Json


def check_replaceable(path: Path) -> None:
    """Raise an error unless the path is free, empty, or a saved game that has not been edited."""
    if path.is_file() and path.stat().st_size and not _is_as_saved(path):
        raise CardlawError(
            f"{path} exists, and is not a saved game or has been edited; choose another name"
        )


def _is_as_saved(path: Path) -> bool:
    """Say whether a file is a saved game that has not been edited since."""
    scenarios, problems = loader.read_all([path], check=lambda scenario: ())
    if problems or len(scenarios) != 1:
        return False
    [game] = scenarios
    label = re.fullmatch(r"game-(\d+)-seat-(\d+)-of-\d+", game.name)
    if not label:
        return False
    steps = Referee(game.line.game, game.rulings).replay(game.line)
    due = _scenario_text(steps, int(label[1]), int(label[2]), game.rulings, game.rules)
    return read_text(path).replace("\r\n", "\n") == due


def as_scenario_file(match: Match) -> str:
    """Return the text of a scenario file for the match, naming an option of every ruling."""
    game = match.referee.game
    acted = {event.rule for step in match.steps for event in step.events}
    rules = [rule for rule in game.rules if rule in acted] or list(game.rules)[:1]
    rulings = {**game.defaults, **match.referee.options}
    return _scenario_text(match.steps, match.seed, match.seat, rulings, rules)


def _scenario_text(
    played: Sequence[Step], seed: int, seat: int, rulings: Options, rules: Sequence[str]
) -> str:
    """Return the text of a scenario file that expects each round's end, and the last position."""
    game, start = played[0].referee.game, played[0].position
    steps: list[Json | str] = []
    for step in played[1:]:
        keys = ["phase", "to_move", "scores"] if step is played[-1] else []
        if step.ends_round:
            keys = ["phase", "out"]
            if step.position.phase != "over":
                keys += game.layout.step_keys
        known = step_facts(step) if keys else {}
        expect = {key: known[key] for key in keys}
        steps.append({"do": step.action, "expect": expect} if expect else step.action)

    entry = {
        "id": f"game-{seed}-seat-{seat}-of-{start.seats}",
        "why": f"A game against the bot, from seat {seat} with seed {seed}.",
        "rules": list(rules),
        "rulings": dict(rulings),
        "players": start.seats,
        "expect": {"phase": start.phase},
        "steps": steps,
    }
    return scenario_file(game.name, [entry])
