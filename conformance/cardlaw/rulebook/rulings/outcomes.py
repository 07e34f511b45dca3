"""A ruling's witnesses, with their outcomes side by side."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardlaw.games import game_named
from cardlaw.rulebook.explain.explanation import Stage, replay
from cardlaw.spec import Ruling
from cardlaw.suite.scenario import Scenario
from cardlaw.suite.witnesses import witnesses
from cardlaw.text import Json


class Outcome(NamedTuple):
    step: int
    field: str
    by_option: Mapping[str, object]


class Witness(NamedTuple):
    scenarios: Mapping[str, Scenario]
    """By option. They share their position and their actions."""
    start: Stage
    outcomes: list[Outcome]
    """All that any of them expects, where the options differ."""


def witness(ruling: Ruling) -> Witness:
    """The ruling's simplest set."""
    scenarios = witnesses(ruling)[0]
    replays = {option: list(replay(each, each.rulings)) for option, each in scenarios.items()}
    outcomes = []
    for step in range(len(replays[ruling.default])):
        expected = [_flat(each.expectations[step]) for each in scenarios.values()]
        facts = {option: _facts(ruling.game, stages, step) for option, stages in replays.items()}
        for field in dict.fromkeys(["the action", *(key for each in expected for key in each)]):
            by_option = {option: each[field] for option, each in facts.items()}
            if any(value != by_option[ruling.default] for value in by_option.values()):
                outcomes.append(Outcome(step, field, by_option))
    return Witness(scenarios, replays[ruling.default][0], outcomes)


def _facts(game: str, stages: list[Stage], step: int) -> Json:
    report, before = stages[step].report, stages[max(step - 1, 0)].report
    changes = game_named(game).changes(before["position"], report["position"])
    verdict = {"the action": "illegal" if stages[step].refusal else "legal"}
    shown = {key: report[key] for key in ("legal", "scores")}
    return _flat(report["position"] | shown | changes | verdict)


def _flat(fields: Json) -> Json:
    return dict(pair for key, value in fields.items() for pair in _by_zone(key, value))


def _by_zone(key: str, value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, dict):
        yield from ((f"{key}.{zone}", part) for zone, part in value.items())
    else:
        yield key, value
