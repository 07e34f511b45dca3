"""The scenarios that tell a ruling's options apart, with their outcomes side by side."""

from collections.abc import Iterator

from cardlaw.games.fields import Field
from cardlaw.referee.comparison import step_facts
from cardlaw.referee.replay import Referee, Step
from cardlaw.spec import Ruling
from cardlaw.suite.witnesses import WitnessSet, witnesses
from cardlaw.text import Json


def witness(ruling: Ruling) -> WitnessSet:
    """Return the simplest scenarios that tell the most options of a ruling apart, by option.

    There are none for a ruling with only one option.
    """
    return max(witnesses(ruling), key=len, default={})


def outcomes(scenarios: WitnessSet) -> Iterator[Json]:
    """Yield each `step` and `field` on which a witness's cases differ, with its values `by_option`.

    Only the action's legality, and the fields that some case expects, are compared.
    """
    replays = [Referee(s.line.game, s.rulings).replay(s.line) for s in scenarios.values()]
    for number, steps in enumerate(zip(*replays, strict=True)):
        expected = ["the action"]
        for scenario in scenarios.values():
            expected += dict(_flatten(scenario.claims[number].expect))
        known = dict(zip(scenarios, map(_step_fields, steps), strict=True))
        for field in dict.fromkeys(expected):
            by_option = {option: each[field] for option, each in known.items()}
            one, *others = by_option.values()
            if any(value != one for value in others):
                yield {"step": number, "field": field, "by_option": by_option}


def _step_fields(step: Step) -> Json:
    """Return every field that a scenario can expect of a step, and whether its action is legal."""
    return dict(_flatten(step_facts(step))) | {"the action": "illegal" if step.refusal else "legal"}


def _flatten(stated: Json) -> Iterator[tuple[str, object]]:
    """Yield the name and value of each field in an `expect`, with a field for each zone."""
    for key, value in stated.items():
        by_zone = value if isinstance(value, dict) else {None: value}
        yield from ((str(Field(key, zone)), part) for zone, part in by_zone.items())
