"""What any fair reading of a source keeps to, where a ruling is left to an engine.

A `RulingBounds` is a ruling's `arises`, `decides` and `bounds` of rulings.yaml as code. It
gives nothing where the question does not arise.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

P = TypeVar("P")
R = TypeVar("R")

Place = tuple[str | None, int]
"""Where a score stands: its zone, if the game has zones, and its seat."""


class Moment(NamedTuple, Generic[P, R]):
    """A position that is due, and how it came about."""

    past: Sequence[P]
    """The positions before it, from the one that was loaded."""
    action: str
    position: P
    rulings: R
    own: "Mapping[str, RulingBounds[P, R]]"
    """The rulings that are left to the engine."""

    @property
    def before(self) -> P:
        return self.past[-1]


class ScoreRange(NamedTuple):
    """How much more, or less, one term of a score may come to."""

    place: Place
    term: str
    changes: Collection[float]


class RulingBounds(Generic[P, R]):
    ends_the_line = False
    """Whether an answer of one's own leads to play that the reference cannot follow."""

    def actions(self, position: P, rulings: R) -> Iterable[str]:
        """The actions that may be legal or not."""
        return ()

    def points(self, now: Moment[P, R]) -> Iterable[ScoreRange]:
        return ()

    def decides(self, now: Moment[P, R]) -> Collection[str]:
        """The keys of the position that the last action may have left otherwise."""
        return ()

    def adopt(self, now: Moment[P, R], theirs: P) -> P:
        """The position that is due, with their answer in it if that is within the bounds."""
        return now.position


def score_changes(now: Moment[P, R]) -> dict[Place, set[float]]:
    """For each score that is in doubt, all that it may differ by. Each term changes once."""
    terms: dict[tuple[Place, str], set[float]] = defaultdict(lambda: {0})
    for doubt in now.own.values():
        for place, term, changes in doubt.points(now):
            terms[place, term].update(changes)
    found: dict[Place, set[float]] = {}
    for (place, _), changes in terms.items():
        found[place] = {so_far + change for so_far in found.get(place, {0}) for change in changes}
    return {place: changes for place, changes in found.items() if len(changes) > 1}
