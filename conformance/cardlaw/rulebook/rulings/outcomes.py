"""A ruling's witnesses, with their outcomes side by side."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardlaw.games.fields import Field
from cardlaw.referee.comparison import facts
from cardlaw.referee.replay import Referee, Step
from cardlaw.spec import Ruling
from cardlaw.suite.witnesses import WitnessSet, witnesses
from cardlaw.text import Json


class Outcome(NamedTuple):
    step: int
    field: str
    by_option: Mapping[str, object]


class Witness(NamedTuple):
    scenarios: WitnessSet
    """By option. They share their position and their actions."""
    outcomes: list[Outcome]
    """All that any of them expects, where the options differ."""


def witness(ruling: Ruling) -> Witness:
    """The simplest of the ruling's fullest sets. It is empty for a ruling with one option."""
    scenarios = max(witnesses(ruling), key=len, default={})
    replays = [
        Referee(each.line.game, each.rulings).replay(each.line) for each in scenarios.values()
    ]
    outcomes = []
    for number, steps in enumerate(zip(*replays, strict=True)):
        expected = [
            key for each in scenarios.values() for key, _ in _flat(each.claims[number].expect)
        ]
        known = dict(zip(scenarios, map(_facts, steps), strict=True))
        for field in dict.fromkeys(["the action", *expected]):
            by_option = {option: each[field] for option, each in known.items()}
            one, *others = by_option.values()
            if any(value != one for value in others):
                outcomes.append(Outcome(number, field, by_option))
    return Witness(scenarios, outcomes)


def _facts(step: Step) -> Json:
    known = facts(step.referee.game, step.report, (step.before or step).report)
    return dict(_flat(known)) | {"the action": "illegal" if step.refusal else "legal"}


def _flat(stated: Json) -> Iterator[tuple[str, object]]:
    for key, value in stated.items():
        by_zone = value if isinstance(value, dict) else {None: value}
        yield from ((str(Field(key, zone)), part) for zone, part in by_zone.items())
