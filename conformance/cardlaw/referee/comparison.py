"""Finds the fields in which an engine's report differs from what is expected.

Both sides are first flattened to *facts*: one mapping with the keys of the position, `scores`,
`legal`, `rejected` and the game's step keys. A scenario states a few, and a whole report has all.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardlaw.games import Game
from cardlaw.games.fields import Field
from cardlaw.referee.replay import Step
from cardlaw.text import Json, plain

_LONG_LIST = 8
"""A list with more items than this is described by its missing and extra items."""


class Difference(NamedTuple):
    """One field of a report that does not have the expected value."""

    field: Field
    expected: object
    actual: object

    @property
    def key(self) -> str:
        return self.field.key

    @property
    def is_by_items(self) -> bool:
        """Whether to describe the difference by missing and extra items, and not by both values.

        That suits `legal` and long lists, unless only their order differs.
        """
        expected, actual = self.expected, self.actual
        if not (isinstance(expected, list) and isinstance(actual, list)):
            return False
        is_long = len(expected) > _LONG_LIST or self.key == "legal"
        return is_long and Counter(expected) != Counter(actual)

    def items(self) -> tuple[list[str], list[str]]:
        """Return the items that the actual list lacks, and those that it has in excess."""
        expected = Counter(self.expected if isinstance(self.expected, list) else ())
        actual = Counter(self.actual if isinstance(self.actual, list) else ())
        return list(expected - actual), list(actual - expected)

    def __str__(self) -> str:
        if self.key == "rejected":
            due, done = ("rejected", "accepted") if self.expected else ("accepted", "rejected")
            return f"the action must be {due}, but the engine {done} it"
        if not (self.is_by_items and isinstance(self.expected, list)):
            return f"{self.field}: expected {plain(self.expected)}, got {plain(self.actual)}"
        missing, extra = self.items()
        repeated = [item for item in extra if item in self.expected]
        unexpected = [item for item in extra if item not in repeated]
        groups = {"lacks": missing, "should not have": unexpected, "repeats": repeated}
        phrases = [f"{verb} {plain(items)}" for verb, items in groups.items() if items]
        return f"{self.field}: {'; '.join(phrases)}"

    def as_json(self) -> Json:
        """Return the difference as the JSON reports have it."""
        return {"field": str(self.field), "expected": self.expected, "actual": self.actual}


def facts(game: Game, report: Json, before: Json | None = None) -> Json:
    """Flatten a report that fits its schema to one mapping of facts.

    The game's step keys are included only if the report `before` it is given.
    """
    position = report["position"]
    found = {key: position[key] for key in game.layout.position_keys}
    for key in ("scores", "legal", "rejected"):
        if key in report:
            found[key] = report[key]
    if before:
        found |= gains(game, before["position"], position)
    return found


def step_facts(step: Step) -> Json:
    """Return the facts that are due at a step, with what its action has gained."""
    return facts(step.referee.game, step.report, (step.before or step).report)


def gains(game: Game, before: Json, after: Json) -> Json:
    """Return the game's step keys, such as `took`: the cards that each seat's pile has gained."""
    gained = {}
    for key, piles in game.layout.step_keys.items():
        by_seat = zip(before[piles], after[piles], strict=True)
        gained[key] = [sorted(set(new) - set(old)) for old, new in by_seat]
    return gained


def fields(game: Game, key: str, value: object) -> Iterator[Field]:
    """Yield the parts of a fact that are compared one by one: each zone, and each seat's pile."""
    by_zone = value if isinstance(value, dict) else {None: value}
    for zone in (None, *game.layout.zones):
        part = by_zone.get(zone)
        if isinstance(part, list) and part and isinstance(part[0], list):
            yield from (Field(key, zone, seat) for seat in range(len(part)))
        elif zone in by_zone:
            yield Field(key, zone)


def is_unordered(game: Game, field: Field, stated: Json) -> bool:
    """Say whether a field of the stated facts is a list whose order has no meaning."""
    is_by_seat = field.key in game.layout.by_seat_keys and field.seat is None
    is_list = isinstance(field.value_in(stated), list)
    return is_list and not is_by_seat and not game.layout.is_ordered(field, stated)


def compare(
    game: Game, expected: Json, report: Json, before: Json | None, due: Callable[[], Json]
) -> list[Difference]:
    """List where a report differs from the expected facts, as far as the rules fix them.

    A wrong `rejected` hides all else. If the facts hold, the report is checked for lost or repeated
    cards and repeated actions. `due` returns the right position, and is called only if the report
    does not have the whole deck.
    """
    is_rejected = report.get("rejected", False)
    if expected.get("rejected", False) != is_rejected:
        return [Difference(Field("rejected"), not is_rejected, is_rejected)]
    expects_gains = not expected.keys().isdisjoint(game.layout.step_keys)
    actual = facts(game, report, before if expects_gains else None)
    if expected and (found := list(contradictions(game, expected, actual))):
        return found
    return _check_cards_and_legal(game, actual, due)


def differences(game: Game, due: Json, report: Json) -> list[Difference]:
    """List where a report differs from the one that is due, in the keys that both have.

    Two equal reports have no differences, even if both list an action twice.
    """
    due_legal, legal = due.get("legal", []), report.get("legal")
    if (
        due["position"] == report["position"]
        and due["scores"] == report["scores"]
        and due.get("rejected", False) == report.get("rejected", False)
        and (legal in (None, due_legal) or sorted(due_legal) == sorted(report["legal"]))
    ):
        return []  # Most reports end here, which keeps the fuzzer quick.
    return compare(game, facts(game, due), report, None, lambda: due["position"])


def contradictions(game: Game, expected: Json, actual: Json) -> Iterator[Difference]:
    """Yield each field in which some expected facts differ from the facts of a whole report.

    A key is skipped if the report lacks it, or if the rules leave it free in either side's phase.
    """
    stated = actual | expected
    for key in expected:
        if key not in actual or expected[key] == actual[key]:
            continue
        is_compared = game.layout.is_compared
        if is_compared(key, stated["phase"]) and is_compared(key, actual["phase"]):
            for field in fields(game, key, expected[key]):
                due, found = field.value_in(expected), field.value_in(actual)
                if due != found and is_unordered(game, field, stated):
                    due, found = _sorted_if_list(due), _sorted_if_list(found)
                if due != found:
                    yield Difference(field, due, found)


def _sorted_if_list(value: object) -> object:
    """Return a list sorted, and any other value unchanged."""
    return sorted(value) if isinstance(value, list) else value


def _check_cards_and_legal(game: Game, actual: Json, due: Callable[[], Json]) -> list[Difference]:
    """List what is wrong in any report: a lost or repeated card, or else a repeated action."""
    cards, deck = game.layout.cards(actual), game.reference.DECK
    # The schema admits no other cards, so it is enough to count.
    if game.layout.is_dealt(actual) and not len(cards) == len(deck) == len(set(cards)):
        in_play = game.layout.cards(due()) or deck
        if Counter(cards) != Counter(in_play):
            return [Difference(Field("cards"), list(in_play), cards)]
    legal = actual.get("legal", ())
    if len(set(legal)) < len(legal):
        return [Difference(Field("legal"), sorted(set(legal)), sorted(legal))]
    return []
