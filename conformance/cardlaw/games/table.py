"""A position laid out for display, in terms that belong to no one game."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardlaw.text import Json
from cardlaw_reference.table import UNSEEN

Ink = Literal["black", "red", "blue"]


class Card(NamedTuple):
    """One card as a terminal or a page shows it."""

    name: str
    """The card as positions and actions write it."""
    label: str = UNSEEN
    """The card as a page prints it."""
    spoken: str = "a hidden card"
    ink: Ink = "black"
    is_down: bool = False
    token: str = ""
    """The name of a marker that lies on the card."""

    @property
    def is_unseen(self) -> bool:
        """Whether the viewer may not know which card this is."""
        return self.name == UNSEEN


class Pile(NamedTuple):
    """A named group of cards to display, such as a hand."""

    name: str
    cards: Sequence[Card]
    score: int | None = None
    size: int | None = None
    """How many cards a stack has. Its `cards` are then at most its top few."""


class Seat(NamedTuple):
    """One seat's piles and status, for display."""

    number: int
    is_to_move: bool
    note: str
    scoring: Sequence[Pile]
    """The piles that have a score. Every seat has piles of the same names."""
    held: Sequence[Pile]

    @property
    def piles(self) -> Sequence[Pile]:
        """List all the seat's piles, with the scoring ones first."""
        return [*self.scoring, *self.held]


class Table(NamedTuple):
    """A whole position laid out for display: a status text, the seats, and the shared piles."""

    status: str
    """A line that says what happens next."""
    seats: Sequence[Seat]
    shared: Sequence[Pile] = ()

    @property
    def cards(self) -> list[Card]:
        """List the cards in all the seats' piles, leaving out the shared piles."""
        return [card for seat in self.seats for pile in seat.piles for card in pile.cards]

    def pile(self, seat: int | None, name: str) -> Pile | None:
        """Return the seat's pile of this name, or None. With no seat, look in the shared piles."""
        piles = self.shared if seat is None else self.seats[seat].piles
        return next((pile for pile in piles if pile.name == name), None)


def status(position: Json, players: int, waiting: str) -> str:
    """Return a text that says whose move it is or who has won, or else the text `waiting`."""
    if position["phase"] == "over":
        winners = [seat for seat in range(players) if seat not in position["out"]]
        if not winners:
            return "The game is over"
        return f"The game is over: {seats_that(winners, 'has', 'have')} won"
    if position["to_move"] is None:
        return waiting
    return f"Seat {position['to_move']} to {position['phase']}"


def seats_that(seats: Sequence[int], singular: str, plural: str) -> str:
    """Return some seats with the verb that agrees, as in `seat 1 goes` or `seats 0 and 2 go`."""
    *others, last = map(str, seats)
    return f"seats {', '.join(others)} and {last} {plural}" if others else f"seat {last} {singular}"
