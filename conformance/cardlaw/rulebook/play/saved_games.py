"""A game, however far it got, as a scenario file."""

from itertools import pairwise
from pathlib import Path

from cardlaw.errors import CardlawError
from cardlaw.files.encoding import read_text
from cardlaw.referee.comparison import facts
from cardlaw.rulebook.play.match import Match
from cardlaw.suite.writer import scenario_file
from cardlaw.text import Json

_WHY = "A game against the bot"


def check_replaceable(path: Path) -> None:
    """An earlier saved game may be written over, and nothing else."""
    if path.is_file() and path.stat().st_size and _WHY not in read_text(path):
        raise CardlawError(f"{path} exists, and is not a saved game; choose another name")


def saved(match: Match) -> str:
    """It expects how each round ends, and where the game stands after the last action."""
    game, start = match.referee.game, match.steps[0].position
    steps: list[Json | str] = []
    for before, step in pairwise(match.steps):
        ends_round = before.position.to_move is not None and step.position.to_move is None
        keys = ["phase", "to_move", "scores"] if step is match.steps[-1] else []
        if ends_round:
            keys = ["phase", "out", *(game.step_keys if step.position.phase != "over" else ())]
        known = facts(game, step.report, before.report) if keys else {}
        expect = {key: known[key] for key in keys}
        steps.append({"do": step.action, "expect": expect} if expect else step.action)

    rules = list(game.rules)
    acted = {event.rule for step in match.steps for event in step.events}
    entry = {
        "id": f"game-{match.seed}-seat-{match.seat}-of-{match.players}",
        "why": f"{_WHY}, from seat {match.seat} with seed {match.seed}.",
        "rules": [rule for rule in rules if rule in acted] or rules[:1],
        "rulings": {**game.defaults, **match.referee.options},
        "players": match.players,
        "expect": {"phase": start.phase},
        "steps": steps,
    }
    return scenario_file(game.name, [entry])
