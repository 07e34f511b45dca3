"""The shipped questions whose cases tell a ruling's options apart."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import Any

from cardlaw import spec
from cardlaw.spec import Options, Ruling
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario

WitnessSet = dict[str, Scenario]
"""A case of one question for each option. All have the same actions and other rulings."""


def witnesses(ruling: Ruling) -> list[WitnessSet]:
    """For each seat count, the sets that lean on the fewest other rulings; the simplest first."""
    return _witnesses(ruling.game, ruling.name)


def leans_on(ruling: Ruling, scenario: Scenario) -> Options:
    """The options that it names of other rulings."""
    return {name: option for name, option in scenario.rulings.items() if name != ruling.name}


@cache
def _witnesses(game: str, name: str) -> list[WitnessSet]:
    ruling = spec.rulings(game)[name]
    by_default = {each[ruling.default]: each for each in _sets(ruling)}
    fewest: dict[int, int] = {}
    kept = []
    for case in sorted(by_default, key=lambda case: (len(case.rulings), case.size)):
        if fewest.setdefault(case.players, len(case.rulings)) == len(case.rulings):
            kept.append(by_default[case])
    return kept


def _sets(ruling: Ruling) -> Iterator[WitnessSet]:
    alike: dict[object, WitnessSet] = defaultdict(dict)
    for each in loader.shipped():
        if each.game == ruling.game and ruling.name in each.rulings:
            asked = each.question, each.line.actions, frozenset(leans_on(ruling, each).items())
            alike[asked][each.rulings[ruling.name]] = each
    for cases in alike.values():
        is_covered = cases.keys() == ruling.options.keys()
        if is_covered and all(_contradict(*pair) for pair in combinations(cases.values(), 2)):
            yield {option: cases[option] for option in ruling.options}


def _contradict(one: Scenario, other: Scenario) -> bool:
    pairs = zip(one.claims, other.claims, strict=True)
    return any(a.illegal != b.illegal or _differ(a.expect, b.expect) for a, b in pairs)


def _differ(one: Any, other: Any) -> bool:
    if not isinstance(one, dict):
        return bool(one != other)
    # An engine may omit `legal`.
    return any(_differ(one[key], other[key]) for key in one if key in other and key != "legal")
