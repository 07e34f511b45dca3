"""How people put a game's table into words, and the words in which they are answered."""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Generic, NamedTuple, TypeVar

from cardlaw.text import Json
from cardlaw_reference import Event

P = TypeVar("P")
R = TypeVar("R")


class BadTable(Exception):
    """Words from which no table can be made."""


class TypedPile(NamedTuple):
    up: list[str]
    down: list[str]
    """The cards in brackets."""


class TypedTable(NamedTuple):
    """A table as it was typed on the command line, with its cards in canonical spelling."""

    players: int
    piles: Mapping[str, Sequence[TypedPile]]
    """By the name that was given them, and then by seat."""
    markers: Mapping[str, str]
    moves: Sequence[Sequence[str]]
    """The words of each."""
    first: int
    """The seat that makes the first of them."""


class Words(Generic[P, R]):
    """Each game's own are in its folder. These do for any."""

    in_brief: Sequence[str] = ()
    """The game in a few sentences, under the default rulings."""
    piles: Collection[str] = ()
    """The names under which cards are typed."""
    unnamed_pile = ""
    """The one that is meant by cards with no name before them."""
    example = ""
    results: Collection[str] = ()
    """The rules whose events say who wins, loses or takes what."""
    made_up: Mapping[str, Collection[str]] = MappingProxyType({})
    """Results that the spare cards decide, unless `given` has one of these keys."""
    surprises: Collection[str] = ()
    """The rules whose events say why something did not count."""

    def plainer(self, text: str) -> str:
        """What was typed, with the game's everyday phrases put into its notation."""
        return text

    def question(self, table: TypedTable) -> Json:
        """The `given` and `steps` of a scenario. Raises `BadTable`."""
        raise BadTable("a table of this game is given as YAML")

    def verdict(self, position: P, rulings: R, events: Sequence[Event]) -> list[str]:
        """Who wins or loses what, from the events that would decide a round at this position.

        They have its arithmetic too.
        """
        return [f"{event.text}." for event in events if event.points is None]

    def sum(self, terms: Sequence[Event]) -> str:
        """One score's arithmetic, on a line."""
        parts = " + ".join(f"{term.points} ({term.text})" for term in terms)
        return f"{sum(term.points or 0 for term in terms)} = {parts.replace('+ -', '- ')}"

    def may_be_final(self, position: P) -> bool:
        """Whether a round could end with the cards that lie on this table."""
        return True

    def cautions(self, position: P) -> list[str]:
        """What in a table that was given may not mean what its author thinks."""
        return []

    def marks(self, reckoning: Sequence[Event]) -> list[Event]:
        """The terms whose cards lie elsewhere than where they count."""
        return []
