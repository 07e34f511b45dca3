"""The form in which a game states the bounds of its rulings: what any fair answer keeps.

An engine may answer a ruling in its own way, and is then held only to that ruling's bounds.
Throughout, a value is *due* if the reference gives it, and `theirs` is the engine's position.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

P = TypeVar("P")
R = TypeVar("R")

Place = tuple[str | None, int]
"""Where a score stands: its zone, if the game has zones, and its seat."""


class Moment(NamedTuple, Generic[P, R]):
    """A position that is due, with the action and the earlier positions that led to it."""

    past: Sequence[P]
    """The earlier positions of the round, oldest first, as far as they are known."""
    action: str
    position: P
    rulings: R
    own: "Mapping[str, RulingBounds[P, R]]"
    """The bounds of each ruling that is left to the engine."""

    @property
    def before(self) -> P:
        """The position in which the action was made."""
        return self.past[-1]


class ScoreRange(NamedTuple):
    """The amounts by which one term of a score may differ from what is due."""

    place: Place
    term: str
    """A name for the term. Ranges of one name and place are alternatives, and do not add up."""
    changes: Collection[float]


class RulingBounds(Generic[P, R]):
    """Says where one ruling arises, what it decides there, and which answers are fair.

    It is the ruling's `arises`, `decides` and `bounds` in rulings.yaml, as code. Each method gives
    nothing where the ruling does not arise, and this base class allows no other answer at all.
    """

    ends_the_line = False
    """Whether some own answers lead to play that the reference cannot follow."""
    allowing_options: Collection[tuple[str, str]] = ()
    """The (ruling, option) pairs under which the reference can play these optional actions."""

    def can_follow(self, answer: P) -> bool:
        """Say whether the reference can play on from a position that `adopt` has returned."""
        return not self.ends_the_line

    def check_move(self, position: P, action: str) -> None:
        """Raise `Illegal` if no reading lets the seat to move make this action.

        It is asked where the reference cannot follow.
        """

    def keep_to_source(self, before: P, action: str, theirs: P, rulings: R) -> P:
        """Return the engine's position after a seat's action, with what no reading allows mended.

        It is asked where the reference cannot follow, since the source still holds there.
        """
        return theirs

    def optional_actions(self, position: P, rulings: R) -> Iterable[str]:
        """Return the actions that an engine may either allow or refuse in this position."""
        return ()

    def score_ranges(self, now: Moment[P, R]) -> Iterable[ScoreRange]:
        """Return the ranges within which an engine's scores may differ from those that are due."""
        return ()

    def decided_keys(self, now: Moment[P, R]) -> Collection[str]:
        """Return the keys of the position in which an engine may differ after the last action."""
        return ()

    def adopt(self, now: Moment[P, R], theirs: P) -> P:
        """Return the position that is due, with the engine's answer in it if that is fair.

        Call it only where `decided_keys` gives some key.
        """
        return now.position


def score_changes(now: Moment[P, R]) -> dict[Place, set[float]]:
    """Return every amount by which each score may differ, under all the own rulings together.

    Each term changes at most once. A score that may not differ is left out.
    """
    terms: dict[tuple[Place, str], set[float]] = defaultdict(lambda: {0})
    for bounds in now.own.values():
        for place, term, changes in bounds.score_ranges(now):
            terms[place, term].update(changes)
    found: dict[Place, set[float]] = {}
    for (place, _), changes in terms.items():
        found[place] = {so_far + change for so_far in found.get(place, {0}) for change in changes}
    return {place: changes for place, changes in found.items() if len(changes) > 1}
