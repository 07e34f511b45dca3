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


class NoVerdict(Exception):
    """Raised when a table names no winner, with a sentence that says why."""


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
    first: int | None
    """The seat that makes the first move, if that was typed."""

    @property
    def has_cards(self) -> bool:
        """Whether any pile has a card before the moves."""
        return any(any(pile) for by_seat in self.piles.values() for pile in by_seat)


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

    def seats_shown(self, moves: Sequence[Sequence[str]]) -> int | None:
        """Return how many seats these typed moves show to be playing, or None if they do not."""
        return None

    def scenario_fields(self, table: TypedTable, rulings: R) -> Json:
        """Return a scenario's `given` and `steps` for what was typed, or raise `BadTable`."""
        raise BadTable("a table of this game is given as YAML")

    def verdict(
        self, position: P, rulings: R, events: Sequence[Event], given: Collection[str]
    ) -> list[str]:
        """Return sentences that say who wins or loses what.

        `events` are those that would decide a round at this position, with its arithmetic. `given`
        has the keys of the position that are known, and not just filled in.
        """
        return [f"{event.text}." for event in events if event.points is None]

    def sum_line(self, terms: Sequence[Event]) -> str:
        """Return one line of text that adds up the points of the events `terms`."""
        parts = " + ".join(f"{term.points} ({term.text})" for term in terms)
        return f"{sum(term.points or 0 for term in terms)} = {parts.replace('+ -', '- ')}"

    def ways(self, position: P, rulings: R) -> list[P]:
        """List the positions that a player may mean by a typed table, or raise `NoVerdict`."""
        return [position]

    def outcomes(self, position: P, endings: Sequence[tuple[P, Sequence[Event]]]) -> list[str]:
        """Return sentences on how a table comes out in each of its `ways`, with their events."""
        return [f"{event.text}." for _, events in endings for event in events if not event.points]

    def shortfall(self, position: P, rulings: R) -> str | None:
        """Return a sentence if a round cannot end with just these cards; or raise `NoVerdict`."""
        return None

    def cautions(self, position: P) -> list[str]:
        """List warnings about whatever in a user's position may not mean what its author thinks."""
        return []

    def marked_terms(self, reckoning: Sequence[Event]) -> list[Event]:
        """List the scoring events whose cards count outside their pile, for a picture to mark."""
        return []
