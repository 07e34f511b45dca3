"""The shipped questions whose cases tell a ruling's options apart."""

from collections import defaultdict
from functools import cache
from itertools import combinations

from cardlaw.spec import Options, Ruling
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json

WitnessSet = dict[str, Scenario]
"""Cases of one question, by option. All have the same actions and other rulings."""


def witnesses(ruling: Ruling) -> list[WitnessSet]:
    """Those that name the fewest other rulings come first, and of those the simplest."""
    return _witnesses()[ruling.name]


def leans_on(ruling: Ruling, cases: WitnessSet) -> Options:
    """The options that they name of other rulings."""
    return {name: option for name, option in first(cases).rulings.items() if name != ruling.name}


def first(cases: WitnessSet) -> Scenario:
    return next(iter(cases.values()))


def contradict(one: Scenario, other: Scenario) -> bool:
    pairs = zip(one.claims, other.claims, strict=True)
    return any(a.illegal != b.illegal or _differ(a.expect, b.expect) for a, b in pairs)


@cache
def _witnesses() -> dict[str, list[WitnessSet]]:
    alike: dict[tuple[str, object], WitnessSet] = defaultdict(dict)
    for each in loader.shipped():
        for name, option in each.rulings.items():
            others = frozenset(each.rulings.items()) - {(name, option)}
            alike[name, (each.question, each.line.actions, others)][option] = each
    found = defaultdict(list)
    for (name, _), cases in alike.items():
        if any(contradict(*pair) for pair in combinations(cases.values(), 2)):
            options = first(cases).line.game.rulings[name].options
            found[name].append({option: cases[option] for option in options if option in cases})
    for sets in found.values():
        sets.sort(key=lambda cases: (len(first(cases).rulings), first(cases).size))
    return found


def _differ(one: Json, other: Json) -> bool:
    # An engine may omit `legal`.
    shared = ((one[key], other[key]) for key in one if key in other and key != "legal")
    return any(_differ(a, b) if isinstance(a, dict) else a != b for a, b in shared)
