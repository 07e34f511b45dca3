"""The text of an export."""

import json
from collections.abc import Sequence

from cardlaw import spec
from cardlaw.checks.export_checks import expectations, parts
from cardlaw.checks.verdicts import suite_hash
from cardlaw.games import game_named
from cardlaw.referee import replay as oracle
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario, play_request
from cardlaw.text import Json
from cardlaw.version import VERSION


def applies(scenario: Scenario, pins: Options) -> bool:
    """Whether `run` would send this scenario to an engine that is held to these options."""
    if any(pins.get(name, option) != option for name, option in scenario.rulings.items()):
        return False
    rulings = oracle.rulings_for(game_named(scenario.game), {**pins, **scenario.rulings})
    return not any(loader.unfair(scenario, rulings))


def render(suite: Sequence[Scenario], chosen: Sequence[Scenario], pins: Options) -> str:
    """A scenario stands on a line of its own, so that two exports can be compared."""
    head = {
        "format": 1,
        "kit": {"name": "cardlaw", "version": VERSION},
        "suite": {"hash": suite_hash(suite), "scenarios": len(suite)},
        "pinned": dict(sorted(pins.items())),
        "games": {name: _game(name) for name in spec.game_names()},
    }
    keys = "".join(f'"{key}":{_compact(value)},\n' for key, value in head.items())
    entries = (_compact(_entry(number, each, pins)) for number, each in enumerate(chosen, 1))
    return "{\n" + keys + '"scenarios":[\n' + ",\n".join(entries) + "\n]}\n"


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _game(name: str) -> Json:
    game = game_named(name)
    start = game.dump(game.reference.start(game.reference.SEATS[0]))
    places = [at for key in game.card_keys for at, _ in parts(f"/position/{key}", start[key])]
    return {"deck": game.reference.DECK, "cards_at": places, "defaults": spec.defaults(name)}


def _entry(number: int, scenario: Scenario, pins: Options) -> Json:
    fixed = {**pins, **scenario.rulings}
    sent = {name: fixed.get(name, option) for name, option in spec.defaults(scenario.game).items()}
    request = play_request(scenario.game, sent, scenario.position, scenario.actions)
    return {
        "id": scenario.id,
        "why": scenario.why,
        "rules": scenario.rule_ids,
        "players": scenario.players,
        "rulings": scenario.rulings,
        "only_legal": scenario.checks == {"legal"},
        "request": {"id": number, **request},
        "expect": expectations(scenario, fixed),
    }
