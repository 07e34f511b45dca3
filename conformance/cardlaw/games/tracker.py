"""What someone who reads a log can know of the hidden cards."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from types import MappingProxyType
from typing import Generic, NamedTuple, Self, TypeVar

from cardlaw.text import Json
from cardlaw_reference import Event, Illegal
from cardlaw_reference.bounds import Moment

P = TypeVar("P")
R = TypeVar("R")

Ahead = Iterable[tuple[int | None, str]]
"""The seats and actions of the moves to come, from the next one on."""


class Misplaced(Illegal):
    """A card turns up with a seat that cannot own it. The rule is for one never yet played."""

    def __init__(self, rule: str, reason: str, card: str) -> None:
        super().__init__(rule, reason)
        self.card = card


class Draw(NamedTuple):
    """What chance took from a pool, in which a fair shuffle makes every member as likely."""

    rule: str
    aspect: str
    """What is counted. Each aspect is one test."""
    place: str
    pool: Sequence[str]
    drawn: Sequence[str]


class CardTracker(Generic[P, R]):
    """Follows one game, in positions that have `UNSEEN` for each card that it cannot place.

    This one learns nothing, so it needs every action of chance to be logged.
    """

    held: Collection[str] = ()
    """The keys of a position that hold the seats' hidden cards."""
    opener_key: str = "out"
    """The key of a position between rounds that decides who begins the next."""
    log_keys: Mapping[str, str] = MappingProxyType({})
    """Further claims of a log, each with the key that it tells of. `facts` has their values."""

    def copy(self) -> Self:
        return copy(self)

    def starts(self, position: P) -> list[P]:
        """Each way in which a game may begin, given the usual one."""
        return [position]

    def unlogged(self, position: P, rulings: R) -> tuple[P, list[Event]] | None:
        """What comes of the action of chance that is due, whichever cards it names."""
        return None

    def before(self, position: P, action: str, ahead: Ahead, rulings: R) -> P:
        """The position, with the cards that the action shows. Raises `Illegal` if it cannot be."""
        return position

    def after(self, before: P, action: str, position: P, events: Sequence[Event]) -> P:
        """Takes note of what an action did, and hides what the reference had to make up."""
        return position

    def told(self, position: P, claims: Json, ahead: Ahead) -> P:
        """The position, with the cards that the claims show. Raises `Illegal` if it cannot be."""
        return position

    def facts(self, position: P) -> Json:
        """The right values of the claims that only this game has."""
        return {}

    # Where rulings are left to the engine

    def guesses(self, now: Moment[P, R], keys: Collection[str]) -> Iterable[P]:
        """Positions that differ in these keys. They need not be within any bounds."""
        return ()

    def doubting(self, now: Moment[P, R]) -> Iterator[tuple[P, Self]]:
        """Forgets what the last action left in doubt. Gives each way in which play may go on."""
        yield now.position, self

    def absorb(self, position: P, other: Self, theirs: P) -> bool:
        """Stands for the other too from now on, if both have come to the same between rounds."""
        return position == theirs

    def resumed(self, position: P, out: Collection[int], claims: Json) -> list[P]:
        """How the next round may begin, if this one could not be followed to its end."""
        return []

    def last_table(self, now: Moment[P, R]) -> Moment[P, R]:
        """The moment at which the scores were final, if the last action ended a round."""
        return now

    # After the game

    def given(self, position: P, action: str, is_whole: bool) -> tuple[P, tuple[str, ...]]:
        """A well-formed position like this one, and the actions that come to this action in it.

        Unless it `is_whole`, it leaves out any cards that a scenario's short form can make up.
        """
        return position, (action,)

    def openings(self) -> Iterable[tuple[str, str, int]]:
        """For each shuffle of the whole deck: its rule, what it showed, and one in how many."""
        return ()

    def draws(self, earlier: Self | None) -> Iterable[Draw]:
        """What the game showed of its shuffles. `earlier` followed the game before it."""
        return ()
