"""A position as it is drawn, in terms that belong to no one game."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardlaw.text import Json
from cardlaw_reference.table import UNSEEN

Ink = Literal["black", "red", "green"]


class Card(NamedTuple):
    name: str
    """As positions and actions write it."""
    label: str = UNSEEN
    """As a page prints it."""
    spoken: str = "a hidden card"
    ink: Ink = "black"
    is_down: bool = False
    token: str = ""
    """The name of a marker that lies on the card."""

    @property
    def is_unseen(self) -> bool:
        return self.name == UNSEEN


class Pile(NamedTuple):
    name: str
    cards: Sequence[Card]
    score: int | None = None
    size: int | None = None
    """Given for a stack, whose `cards` are at most its top few."""


class Seat(NamedTuple):
    number: int
    is_to_move: bool
    note: str
    scoring: Sequence[Pile]
    """The piles that have a score. Every seat has piles of the same names."""
    held: Sequence[Pile]

    @property
    def piles(self) -> Sequence[Pile]:
        return [*self.scoring, *self.held]


class Table(NamedTuple):
    status: str
    """What happens next."""
    seats: Sequence[Seat]
    shared: Sequence[Pile] = ()

    @property
    def cards(self) -> list[Card]:
        """Those that lie before the seats."""
        return [card for seat in self.seats for pile in seat.piles for card in pile.cards]

    def pile(self, seat: int | None, name: str) -> Pile | None:
        """A seat's pile of that name, or else a shared one."""
        piles = self.shared if seat is None else self.seats[seat].piles
        return next((pile for pile in piles if pile.name == name), None)


def status(position: Json, players: int, waiting: str) -> str:
    """Whose move it is, or who has won, or else `waiting`."""
    if position["phase"] == "over":
        match [str(seat) for seat in range(players) if seat not in position["out"]]:
            case [winner]:
                return f"The game is over: seat {winner} has won"
            case [*others, last]:
                return f"The game is over: seats {', '.join(others)} and {last} have won"
        return "The game is over"
    if position["to_move"] is None:
        return waiting
    return f"Seat {position['to_move']} to {position['phase']}"
