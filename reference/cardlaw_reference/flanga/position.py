"""Everything on a Flanga table."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Self

from cardlaw_reference.events import Event
from cardlaw_reference.flanga.zones import Zones
from cardlaw_reference.table import Card, Piles, check_seats, seats_in

SEATS = range(2, 8)
HAND_SIZE = 7
ZONES = ("left", "center", "right")
NEIGHBOURS = {"left": ("center",), "center": ("left", "right"), "right": ("center",)}

Phase = Literal["deal", "shuffle", "bid", "play", "over"]


class _Fields(NamedTuple):
    """The fields of a `Position`, apart because a named tuple cannot define `__new__`."""

    phase: Phase
    to_move: int | None
    out: tuple[int, ...]
    reserves: Piles
    hands: Piles
    bids: tuple[Card | None, ...]
    up: Mapping[str, Piles]
    down: Mapping[str, Piles]


class Position(_Fields):
    """The whole state of a game of Flanga at one moment.

    However it is made, it has `up` and `down` as `Zones`, so it is immutable and hashable.
    """

    __slots__ = ()

    def __new__(
        cls,
        phase: Phase,
        to_move: int | None,
        out: tuple[int, ...],
        reserves: Piles,
        hands: Piles,
        bids: tuple[Card | None, ...],
        up: Mapping[str, Piles],
        down: Mapping[str, Piles],
    ) -> Self:
        """Make a position, turning `up` and `down` into `Zones`."""
        up = up if type(up) is Zones else Zones(up)
        down = down if type(down) is Zones else Zones(down)
        return tuple.__new__(cls, (phase, to_move, out, reserves, hands, bids, up, down))

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> Self:  # type: ignore[override]
        """Make a position from its fields in order, by way of `__new__`."""
        return cls(*iterable)  # `_replace` comes this way.

    @property
    def seats(self) -> int:
        """The number of seats, including those that are out."""
        return len(self.hands)

    @property
    def still_in(self) -> list[int]:
        """The seats that are not out, in order."""
        return seats_in(len(self.hands), self.out)

    def has_card(self, seat: int, zone: str) -> bool:
        """Say whether the seat has any card in the zone, face up or face down."""
        return bool(self.up[zone][seat] or self.down[zone][seat])


Outcome = tuple[Position, list[Event]]


@lru_cache(typed=True)
def start(seats: int) -> Position:
    """Return the position before the deal, in which no seat has a card."""
    check_seats(seats, SEATS)
    nothing: Piles = ((),) * seats
    zones = dict.fromkeys(ZONES, nothing)
    return Position("deal", None, (), nothing, nothing, (None,) * seats, zones, zones)
