"""The base of the card trackers, which work out from a log where the hidden cards are."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from types import MappingProxyType
from typing import Generic, Self, TypeVar

from cardlaw.games.draws import Draw
from cardlaw.text import Json
from cardlaw_reference import Event, Illegal
from cardlaw_reference.bounds import Moment

P = TypeVar("P")
R = TypeVar("R")

Ahead = Iterable[tuple[int | None, str]]
"""The seats and actions of the moves to come, from the next one on."""


class Misplaced(Illegal):
    """A card has turned up with a seat that cannot own it.

    Its `rule` is the one to blame if the card has never yet been played.
    """

    def __init__(self, rule: str, reason: str, card: str) -> None:
        super().__init__(rule, reason)
        self.card = card


class BoundedRound(Generic[P, R]):
    """Checks the rest of a round that the reference cannot follow, by what holds in every reading.

    Each game has a subclass: this class can check nothing, and its round never ends.
    """

    score_keys = ("scores", "final_scores")

    @property
    def may_go_on(self) -> bool:
        """Whether the round may have another move."""
        return True

    def play(self, seat: int | None, action: str) -> bool:
        """Play a logged move, and say whether it could be checked in full. Raises `Illegal`."""
        return False

    def fair_piles(self, claims: Json) -> Json:
        """Return the claims on where cards lie that it can check, with what is wrong mended."""
        return {}

    def check_totals(self, claims: Json) -> None:
        """Raise `Illegal` if the claimed scores or gains do not follow from the cards played."""

    def endings(self) -> Iterable[tuple[P, "CardTracker[P, R]"]]:
        """Yield each position and tracker with which play may go on, if the round may end here."""
        return ()


class CardTracker(Generic[P, R]):
    """Follows the hidden cards through one logged game.

    Its positions have `UNSEEN` for each card that it cannot place. Each game has a subclass: this
    class learns nothing, so it needs every action of chance to be logged.
    """

    held: Collection[str] = ()
    """The keys of a position that hold the seats' hidden cards."""
    opener_key: str = "out"
    """The key of a position between rounds that decides who begins the next."""
    log_keys: Mapping[str, str] = MappingProxyType({})
    """The claims that only this game's logs have, each with the position's key that it tells of."""

    def copy(self) -> Self:
        """Return a tracker that knows the same, and learns apart from this one."""
        return copy(self)

    def __eq__(self, other: object) -> bool:
        """Say whether another tracker knows just the same."""
        return isinstance(other, CardTracker) and vars(self) == vars(other)

    def starts(self, position: P) -> list[P]:
        """List the positions in which a logged game may begin, given the usual one."""
        return [position]

    def play_unlogged_chance(self, position: P, rulings: R) -> tuple[P, list[Event]] | None:
        """Play the deal or shuffle that is due but was not logged, leaving its cards unseen.

        Return the position and the events, or None if the log must have the action.
        """
        return None

    def reveal_action(self, position: P, action: str, ahead: Ahead, rulings: R) -> P:
        """Return the position with the cards that an action shows put in place, ready to play it.

        Raise `Illegal` if those cards cannot be there.
        """
        return position

    def record_action(self, before: P, action: str, position: P, events: Sequence[Event]) -> P:
        """Take note of an action that was played, and return the position that it led to.

        Any cards that the reference had to make up are hidden again.
        """
        return position

    def reveal_claims(self, position: P, claims: Json, ahead: Ahead) -> P:
        """Return the position with the cards that a log's claims show put in place.

        Raise `Illegal` if those cards cannot be there.
        """
        return position

    def facts(self, position: P) -> Json:
        """Return the right value of each claim in `log_keys`."""
        return {}

    # Where rulings are left to the engine

    def has_guesses(self, position: P) -> bool:
        """Say whether `guesses` may yield anything here, since its keys are slow to work out."""
        return True

    def guesses(self, now: Moment[P, R], keys: Collection[str]) -> Iterable[P]:
        """Yield what an engine's own answer may have made of these keys after the last action.

        The positions need not keep within the bounds, which the caller checks.
        """
        return ()

    def branch_on_own_answers(self, now: Moment[P, R]) -> Iterator[tuple[P, Self]]:
        """Yield each position and tracker with which play may go on after a deal or a round's end.

        The trackers forget whatever an engine's own answer may have changed.
        """
        yield now.position, self

    def try_merge(self, position: P, other: Self, theirs: P) -> bool:
        """Merge another tracker into this one if their positions between rounds are alike.

        Say whether they were, in which case this tracker stands for both from here on.
        """
        return position == theirs

    def bounded_round(self, now: Moment[P, R]) -> BoundedRound[P, R]:
        """Return a check of the rest of this round by the bounds, which takes over this tracker."""
        return BoundedRound()

    def last_table(self, now: Moment[P, R]) -> Moment[P, R]:
        """Return the moment of the final scores if the last action ended a round, or else `now`."""
        return now

    # After the game

    def scenario_start(self, position: P, action: str, is_whole: bool) -> tuple[P, tuple[str, ...]]:
        """Turn a tracked position and its next action into ones that a scenario can give.

        Return a well-formed position with no unseen card, and the actions up to and with this one.
        Unless `is_whole`, the position leaves out any cards that a short form can make up.
        """
        return position, (action,)

    def openings(self) -> Iterable[tuple[str, str, int]]:
        """Yield how each shuffle of the whole deck began, so that a fixed seed can be found.

        Each item has the shuffle's rule, the cards that it showed, and how many openings exist.
        """
        return ()

    def draws(self, end: P, earlier: Self | None) -> Iterable[Draw]:
        """Yield the draws of a game that stops in the position `end`, so that a bias can be found.

        Unless the game is over, they end with the unseen draw that may have made a player leave.
        `earlier` is the tracker of the game before this one.
        """
        return ()
