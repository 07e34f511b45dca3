"""Everything on a Flanga table."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from cardlaw_reference.events import Event
from cardlaw_reference.table import Card, Piles, seats_in

SEATS = range(2, 8)
HAND_SIZE = 7
ZONES = ("left", "center", "right")
NEIGHBOURS = {"left": ("center",), "center": ("left", "right"), "right": ("center",)}

Zones = Mapping[str, Piles]


class Position(NamedTuple):
    phase: Literal["deal", "shuffle", "bid", "play", "over"]
    to_move: int | None
    out: tuple[int, ...]
    reserves: Piles
    hands: Piles
    bids: tuple[Card | None, ...]
    up: Zones
    down: Zones

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def still_in(self) -> list[int]:
        return seats_in(len(self.hands), self.out)

    def has_card(self, seat: int, zone: str) -> bool:
        return bool(self.up[zone][seat] or self.down[zone][seat])


Outcome = tuple[Position, list[Event]]


def start(seats: int) -> Position:
    """An empty table, before the deal."""
    nothing: Piles = ((),) * seats
    zones = dict.fromkeys(ZONES, nothing)
    return Position("deal", None, (), nothing, nothing, (None,) * seats, zones, zones)
