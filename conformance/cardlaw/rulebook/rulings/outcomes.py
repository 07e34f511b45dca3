"""The scenarios that tell a ruling's options apart, with their outcomes side by side."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardlaw.games.fields import Field
from cardlaw.referee.comparison import facts
from cardlaw.referee.replay import Referee, Step
from cardlaw.spec import Ruling
from cardlaw.suite.witnesses import WitnessSet, witnesses
from cardlaw.text import Json


class FieldByOption(NamedTuple):
    """The value of one field at one step, under each option."""

    step: int
    field: str
    by_option: Mapping[str, object]


class Witness(NamedTuple):
    """One line of play on which a ruling's options give different answers."""

    scenarios: WitnessSet
    """By option. They share their position and their actions."""
    outcomes: list[FieldByOption]
    """Every field that a scenario expects, and on which the options differ."""


def witness(ruling: Ruling) -> Witness:
    """Return the simplest line of play that tells the most options of a ruling apart.

    It is empty for a ruling with only one option.
    """
    scenarios = max(witnesses(ruling), key=len, default={})
    replays = [Referee(s.line.game, s.rulings).replay(s.line) for s in scenarios.values()]
    outcomes = []
    for number, steps in enumerate(zip(*replays, strict=True)):
        expected = ["the action"]
        for scenario in scenarios.values():
            expected += dict(_flatten(scenario.claims[number].expect))
        known = dict(zip(scenarios, map(_step_fields, steps), strict=True))
        for field in dict.fromkeys(expected):
            by_option = {option: each[field] for option, each in known.items()}
            one, *others = by_option.values()
            if any(value != one for value in others):
                outcomes.append(FieldByOption(number, field, by_option))
    return Witness(scenarios, outcomes)


def _step_fields(step: Step) -> Json:
    """Return every field that a scenario can expect of a step, and whether its action is legal."""
    known = facts(step.referee.game, step.report, (step.before or step).report)
    return dict(_flatten(known)) | {"the action": "illegal" if step.refusal else "legal"}


def _flatten(stated: Json) -> Iterator[tuple[str, object]]:
    """Yield the name and value of each field in an `expect`, with a field for each zone."""
    for key, value in stated.items():
        by_zone = value if isinstance(value, dict) else {None: value}
        yield from ((str(Field(key, zone)), part) for zone, part in by_zone.items())
