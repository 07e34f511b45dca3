"""A game, however far it got, as a scenario file."""

from itertools import pairwise
from pathlib import Path

from cardlaw import spec
from cardlaw.errors import CardlawError
from cardlaw.files.encoding import read_text
from cardlaw.referee import replay as oracle
from cardlaw.rulebook.play.match import Sitting
from cardlaw.suite.writer import scenario_file
from cardlaw.text import Json

_WHY = "A game against the bot"


def check_replaceable(path: Path) -> None:
    """An earlier saved game may be written over, and nothing else."""
    if path.is_file() and path.stat().st_size and _WHY not in read_text(path):
        raise CardlawError(f"{path} exists, and is not a saved game; choose another name")


def saved(sitting: Sitting) -> str:
    """It expects how each round ends, and where the game stands after the last action."""
    game, actions = sitting.game, sitting.actions
    options = {**spec.defaults(game.name), **sitting.options}
    rulings = oracle.rulings_for(game, options)
    start = game.dump(game.reference.start(sitting.players))
    moments = oracle.replay(game, start, actions, rulings)

    steps: list[Json | str] = []
    for action, (before, after) in zip(actions, pairwise(moments), strict=True):
        expect: Json = {}
        if before.position.to_move is not None and after.position.to_move is None:
            position = game.dump(after.position)
            expect = {key: position[key] for key in ("phase", "out")}
            if position["phase"] != "over":
                expect |= game.changes(game.dump(before.position), position)
        elif after is moments[-1]:
            report = oracle.report(game, after, rulings)
            expect = {key: report["position"][key] for key in ("phase", "to_move")}
            expect["scores"] = report["scores"]
        steps.append({"do": action, "expect": expect} if expect else action)

    rules = list(spec.rules(game.name))
    acted = {event.rule for moment in moments for event in moment.events}
    entry = {
        "id": f"game-{sitting.seed}-seat-{sitting.seat}-of-{sitting.players}",
        "why": f"{_WHY}, from seat {sitting.seat} with seed {sitting.seed}.",
        "rules": [rule for rule in rules if rule in acted] or rules[:1],
        "rulings": options,
        "players": sitting.players,
        "expect": {"phase": start["phase"]},
        "steps": steps,
    }
    return scenario_file(game.name, [entry])
