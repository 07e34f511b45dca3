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
        return len(self.stashes)

    @property
    def still_in(self) -> list[int]:
        return seats_in(len(self.stashes), self.out)

    def room(self, seat: int) -> int:
        """How many more cards the seat's abacus takes. Rule `done`: with none, it is done."""
        return ABACUS_SIZE - len(self.abacuses[seat])


Outcome = tuple[Position, list[Event]]


def start(seats: int) -> Position:
    """All cards in the deck, before the first shuffle."""
    check_seats(seats, SEATS)
    nothing: Piles = ((),) * seats
    return Position("shuffle", None, 0, (), None, DECK, nothing, nothing)
