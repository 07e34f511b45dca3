"""Finding witnesses: the shipped questions whose cases tell a ruling's options apart."""

from collections import defaultdict
from collections.abc import Collection
from functools import cache
from itertools import combinations

from cardlaw.spec import Options, Ruling
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json

WitnessSet = dict[str, Scenario]
"""Cases of one question, by option. All have the same actions and other rulings."""


def witnesses(ruling: Ruling) -> list[WitnessSet]:
    """List the sets of shipped scenarios that tell a ruling's options apart.

    Those that name the fewest rulings come first, and among them the simplest.
    """
    return _witnesses_by_ruling()[ruling.name]


def play_alike(ruling: Ruling, options: Collection[str], players: Collection[int]) -> bool:
    """Say whether no witness at these seat counts tells any two of a ruling's options apart."""
    return not any(
        contradict(cases[one], cases[other])
        for cases in witnesses(ruling)
        for one, other in combinations(cases.keys() & options, 2)
        if first(cases).players in players
    )


def other_rulings_of(ruling: Ruling, cases: WitnessSet) -> Options:
    """Return the options that these scenarios name for rulings other than `ruling`."""
    return {name: option for name, option in first(cases).rulings.items() if name != ruling.name}


def first(cases: WitnessSet) -> Scenario:
    """Return the scenario for the set's first option, in the order of rulings.yaml."""
    return next(iter(cases.values()))


def contradict(one: Scenario, other: Scenario) -> bool:
    """Say whether no engine could pass both of two scenarios that have the same actions."""
    pairs = zip(one.claims, other.claims, strict=True)
    return any(a.illegal != b.illegal or _expectations_clash(a.expect, b.expect) for a, b in pairs)


@cache
def _witnesses_by_ruling() -> dict[str, list[WitnessSet]]:
    """Return, by ruling, each set of shipped cases that differ in it alone and contradict."""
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


def _expectations_clash(one: Json, other: Json) -> bool:
    """Say whether two `expect`s give different values for some key."""
    # An engine may omit `legal`.
    shared = ((one[key], other[key]) for key in one if key in other and key != "legal")
    return any(_expectations_clash(a, b) if isinstance(a, dict) else a != b for a, b in shared)
