"""The one comparison: where a report is not what is expected of it.

What is expected is some *facts*: the keys of a position, `scores`, `legal`, `rejected`, and the
game's step keys, side by side in one mapping. A scenario states a few, and a whole report has all.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardlaw.games import Game
from cardlaw.games.fields import Field
from cardlaw.text import Json, plain

_LONG_LIST = 8


class Difference(NamedTuple):
    """One field that is not what it must be."""

    field: Field
    expected: object
    actual: object

    @property
    def key(self) -> str:
        return self.field.key

    @property
    def is_by_items(self) -> bool:
        """Whether it is best told as the items that one list has and the other has not."""
        expected, actual = self.expected, self.actual
        if not (isinstance(expected, list) and isinstance(actual, list)):
            return False
        is_long = len(expected) > _LONG_LIST or self.key == "legal"
        return is_long and Counter(expected) != Counter(actual)

    def items(self) -> tuple[list[str], list[str]]:
        """What only the expected list has, and what only the actual one has."""
        expected, actual = (Counter(each if isinstance(each, list) else ()) for each in self[1:])
        return list(expected - actual), list(actual - expected)

    def __str__(self) -> str:
        if self.key == "rejected":
            due, done = ("rejected", "accepted") if self.expected else ("accepted", "rejected")
            return f"the action must be {due}, but the engine {done} it"
        if not (self.is_by_items and isinstance(self.expected, list)):
            return f"{self.field}: expected {plain(self.expected)}, got {plain(self.actual)}"
        lacks, extra = self.items()
        repeats = [item for item in extra if item in self.expected]
        strangers = [item for item in extra if item not in repeats]
        kinds = {"lacks": lacks, "should not have": strangers, "repeats": repeats}
        return f"{self.field}: " + "; ".join(f"{k} {plain(v)}" for k, v in kinds.items() if v)

    def as_json(self) -> Json:
        return {"field": str(self.field), "expected": self.expected, "actual": self.actual}


def facts(game: Game, report: Json, before: Json | None = None) -> Json:
    """What a report that fits its schema says. The step keys need the report before it."""
    position = report["position"]
    found = {key: position[key] for key in game.layout.position_keys}
    for key in ("scores", "legal", "rejected"):
        if key in report:
            found[key] = report[key]
    return found | gains(game, before["position"], position) if before else found


def gains(game: Game, before: Json, after: Json) -> Json:
    """The game's step keys, for a step between these positions."""
    return {
        key: [sorted({*now} - {*then}) for then, now in zip(before[at], after[at], strict=True)]
        for key, at in game.layout.step_keys.items()
    }


def fields(game: Game, key: str, value: object) -> Iterator[Field]:
    """The smallest parts of a fact that are compared: each zone, and each seat's pile."""
    by_zone = value if isinstance(value, dict) else {None: value}
    for zone in (None, *game.layout.zones):
        if isinstance(part := by_zone.get(zone), list) and part and isinstance(part[0], list):
            yield from (Field(key, zone, seat) for seat in range(len(part)))
        elif zone in by_zone:
            yield Field(key, zone)


def is_unordered(game: Game, field: Field, stated: Json) -> bool:
    """Whether the field of these facts is a list whose order has no meaning."""
    is_by_seat = field.key in game.layout.by_seat_keys and field.seat is None
    is_list = isinstance(field.value_in(stated), list)
    return is_list and not is_by_seat and not game.layout.is_ordered(field, stated)


def compare(
    game: Game, expected: Json, report: Json, before: Json | None, due: Callable[[], Json]
) -> list[Difference]:
    """Where the report departs from the facts expected, as far as the rules fix them.

    `due` gives the right position, which is seldom needed: only if the deck is not whole.
    """
    is_rejected = report.get("rejected", False)
    if expected.get("rejected", False) != is_rejected:
        return [Difference(Field("rejected"), not is_rejected, is_rejected)]
    wants_gains = not expected.keys().isdisjoint(game.layout.step_keys)
    actual = facts(game, report, before if wants_gains else None)
    found = list(contradictions(game, expected, actual)) if expected else []
    return found or list(_impossibilities(game, actual, due))


def differences(game: Game, due: Json, report: Json) -> list[Difference]:
    """Where a report departs from another, in all that both give."""
    legal, theirs = due.get("legal", []), report.get("legal")
    if (
        due["position"] == report["position"]
        and due["scores"] == report["scores"]
        and due.get("rejected", False) == report.get("rejected", False)
        and (theirs in (None, legal) or sorted(legal) == sorted(report["legal"]))
    ):
        return []  # Most reports end here, which keeps the fuzzer quick.
    return compare(game, facts(game, due), report, None, lambda: due["position"])


def contradictions(game: Game, expected: Json, actual: Json) -> Iterator[Difference]:
    """Between some facts and those of a whole report."""
    stated = actual | expected
    for key in expected:
        if key not in actual or expected[key] == actual[key]:
            continue
        if game.layout.is_compared(key, stated["phase"]) and game.layout.is_compared(
            key, actual["phase"]
        ):
            for field in fields(game, key, expected[key]):
                due, found = field.value_in(expected), field.value_in(actual)
                if due != found and is_unordered(game, field, stated):
                    due, found = _sorted(due), _sorted(found)
                if due != found:
                    yield Difference(field, due, found)


def _sorted(value: object) -> object:
    return sorted(value) if isinstance(value, list) else value


def _impossibilities(game: Game, actual: Json, due: Callable[[], Json]) -> Iterator[Difference]:
    """What is wrong whatever is expected."""
    # The schema admits no other cards, so it is enough to count.
    cards, deck, legal = game.layout.cards(actual), game.reference.DECK, actual.get("legal", ())
    is_whole = not game.layout.is_dealt(actual) or len(cards) == len(deck) == len(set(cards))
    if not is_whole and Counter(cards) != Counter(in_play := game.layout.cards(due()) or deck):
        yield Difference(Field("cards"), list(in_play), game.layout.cards(actual))
    elif len(set(legal)) < len(legal):
        yield Difference(Field("legal"), sorted(set(legal)), sorted(legal))
