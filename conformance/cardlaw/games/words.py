"""How a person types the cards on a game table, and the sentences in which `explain` answers."""

import re
from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Generic, NamedTuple, TypeVar

from cardlaw.text import Json
from cardlaw_reference import Event

P = TypeVar("P")
R = TypeVar("R")


class BadTable(Exception):
    """Raised when the text typed for `explain` describes no valid layout of cards and moves."""


class TypedPile(NamedTuple):
    """One seat's cards in one pile, as typed for `explain`. Those in brackets lie face down."""

    up: list[str]
    down: list[str]


class TypedTable(NamedTuple):
    """The cards and moves that were typed for `explain`, with the cards in canonical spelling."""

    players: int
    piles: Mapping[str, Sequence[TypedPile]]
    """The piles by name, such as `center`, and then by seat."""
    markers: Mapping[str, str]
    """What was typed for each of the game's markers, such as `penny`."""
    moves: Sequence[Sequence[str]]
    """The words of each move. The verb may be missing, unless the game has a `usual_verb`."""
    first: int
    """The seat that makes the first move."""


class Words(Generic[P, R]):
    """The vocabulary and the sentences of a game with positions `P` and rulings `R`.

    These defaults do for any game. A game that has better ones subclasses this in its own folder.
    """

    in_brief: Sequence[str] = ()
    """The game in a few sentences, under the default rulings."""
    piles: Collection[str] = ()
    """The names under which cards are typed."""
    pile_aliases: Mapping[str, str] = MappingProxyType({})
    """Other names that people type for the piles, each with the proper name."""
    unnamed_pile = ""
    """The pile that is meant by cards with no name before them."""
    usual_verb = ""
    """The verb of a move that is typed without one, where the legal moves do not settle it."""
    fillers: Collection[str] = ()
    """Words that mean nothing in a move, and are not allowed in a pile."""
    example = ""
    """A typed table, which is shown after a mistake in one."""
    result_rules: Collection[str] = ()
    """The rules whose events say who wins, loses or takes what."""
    left_to_spare_cards: Mapping[str, Collection[str]] = MappingProxyType({})
    """The rules whose results the spare cards decide, unless `given` has one of these keys."""
    blocking_rules: Collection[str] = ()
    """The rules whose events say why something did not count."""

    def rephrase(self, text: str) -> str:
        """Return typed cards or moves with the game's everyday phrases put into its notation."""
        return re.sub(r"(?i)\b(to|in|on|into|the)\b", " ", text)

    def seats_shown(self, moves: Sequence[Sequence[str]]) -> int:
        """Return how many seats these typed moves show to be playing, or 0 if they do not tell."""
        return 0

    def scenario_fields(self, table: TypedTable) -> Json:
        """Return a scenario's `given` and `steps` for what was typed, or raise `BadTable`."""
        raise BadTable("a table of this game is given as YAML")

    def verdict(self, position: P, rulings: R, events: Sequence[Event]) -> list[str]:
        """Return sentences that say who wins or loses what.

        `events` are those that would decide a round at this position, with its arithmetic.
        """
        return [f"{event.text}." for event in events if event.points is None]

    def sum_line(self, terms: Sequence[Event]) -> str:
        """Return one line of text that adds up the points of the events `terms`."""
        parts = " + ".join(f"{term.points} ({term.text})" for term in terms)
        return f"{sum(term.points or 0 for term in terms)} = {parts.replace('+ -', '- ')}"

    def may_be_final(self, position: P) -> bool:
        """Say whether a round could end with the cards as they lie in this position."""
        return True

    def cautions(self, position: P) -> list[str]:
        """List warnings about whatever in a user's position may not mean what its author thinks."""
        return []

    def marked_terms(self, reckoning: Sequence[Event]) -> list[Event]:
        """List the scoring events whose cards count outside their pile, for a picture to mark."""
        return []
