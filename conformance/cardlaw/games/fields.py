"""Names for the places in the JSON of a position or a report, and the cards that lie in them."""

from collections.abc import Iterable
from typing import NamedTuple

from cardlaw.text import Json


class Field(NamedTuple):
    """A place in a position or an engine's report: a key, and perhaps a zone and a seat."""

    key: str
    zone: str | None = None
    seat: int | None = None

    def __str__(self) -> str:
        """Return the field as messages name it, such as `up.left[0]`."""
        zone = f".{self.zone}" if self.zone else ""
        return self.key + zone + ("" if self.seat is None else f"[{self.seat}]")

    @property
    def where(self) -> tuple[str | int, ...]:
        """Return the path of keys and indexes that leads to the field."""
        return tuple(part for part in self if part is not None)

    def value_in(self, fields: Json) -> object:
        """Return this field's value in `fields`, the JSON of a position or an engine's report."""
        value = fields[self.key] if self.zone is None else fields[self.key][self.zone]
        return value if self.seat is None else value[self.seat]


def cards_in(piles: Iterable[object]) -> list[str]:
    """Return the cards in nested lists as one flat list, skipping each None."""
    cards: list[str] = []
    for part in piles:
        if isinstance(part, str):
            cards.append(part)
        elif part and isinstance(part, list):
            is_a_pile = isinstance(part[0], str) and None not in part
            cards += part if is_a_pile else cards_in(part)
    return cards
