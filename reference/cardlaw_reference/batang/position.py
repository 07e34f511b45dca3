"""Everything on a Batang table."""

from typing import Literal, NamedTuple

from cardlaw_reference.batang.cards import DECK
from cardlaw_reference.events import Event
from cardlaw_reference.table import Card, Cards, Piles, check_seats, seats_in

SEATS = range(2, 6)
STASH_SIZE = 3
ABACUS_SIZE = 4

Phase = Literal["shuffle", "play", "fill", "over"]


class Position(NamedTuple):
    """The whole state of a game of Batang at one moment."""

    phase: Phase
    to_move: int | None
    starter: int
    out: tuple[int, ...]
    penny: Card | None
    deck: Cards
    stashes: Piles
    abacuses: Piles

    @property
    def seats(self) -> int:
        """The number of seats, including those that are out."""
        return len(self.stashes)

    @property
    def still_in(self) -> list[int]:
        """The seats that are not out, in order."""
        return seats_in(len(self.stashes), self.out)

    def room(self, seat: int) -> int:
        """Return how many more cards the seat's abacus takes. At 0 it is done, by rule `done`."""
        return ABACUS_SIZE - len(self.abacuses[seat])


Outcome = tuple[Position, list[Event]]


def start(seats: int) -> Position:
    """Return the position before the first shuffle, with all cards in the deck."""
    check_seats(seats, SEATS)
    nothing: Piles = ((),) * seats
    return Position("shuffle", None, 0, (), None, DECK, nothing, nothing)
