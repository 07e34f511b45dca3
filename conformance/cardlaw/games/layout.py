"""Where a game keeps its cards and seats in the JSON of a position, and what is compared."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardlaw.games.fields import Field, cards_in
from cardlaw.text import Json


class Layout(NamedTuple):
    """The keys of a game's positions and reports, by what they hold."""

    deck: Sequence[str]
    fewest_seats: int
    position_keys: Sequence[str]
    """Every key of a position, in the order in which they are written."""
    card_keys: Collection[str]
    """The keys of a position under which cards lie."""
    by_seat_keys: Collection[str]
    """The keys of a position or an expectation that hold a list by seat, or one for each zone."""
    seat_keys: Collection[str]
    """The keys of a short form that hold a seat, or a list of seats."""
    step_keys: Mapping[str, str]
    """Further keys that a step may expect. Each lists the cards gained under the key it maps to."""
    zones: Collection[str]
    causes_first: Sequence[str]
    """The keys of a report, each before those that go wrong when it does."""
    is_ordered: Callable[[Field, Json], bool]
    """Say whether the order of the cards in a pile has a meaning in a position."""
    is_compared: Callable[[str, str], bool] = lambda key, phase: True
    """Say whether the rules fix a key of a report in a phase."""
    is_dealt: Callable[[Json], bool] = lambda position: True
    """Say whether a position must hold the whole deck."""
    outcome_key: str = "out"
    """The key that a round's scores decide. The rest of the round's end follows from it alone."""

    def cards(self, fields: Json) -> list[str]:
        """List every card in part or all of a position, as often as it stands there."""
        found: list[str] = []
        for key in self.card_keys:
            value = fields.get(key, ())
            if isinstance(value, dict):
                value = [value[zone] for zone in self.zones if zone in value]
            found += cards_in(value)
        return found

    def map_cards(self, position: Json, change: Callable[[str], str]) -> Json:
        """Return the position with each card replaced by what `change` makes of it."""
        return position | {key: _map_piles(position[key], change) for key in self.card_keys}

    def spare(self, named: Iterable[str]) -> list[str]:
        """List the cards of the deck that are not among those named, in deck order."""
        taken = set(named)
        return [card for card in self.deck if card not in taken]

    def lists_by_seat(
        self, fields: Json, unless_for: int | None = None
    ) -> Iterator[tuple[Field, list[object]]]:
        """Yield the field and the value of each per-seat list in a position or an expectation.

        Lists for `unless_for` seats are left out.
        """
        for key in self.by_seat_keys:
            value = fields.get(key)
            if isinstance(value, list) and len(value) != unless_for:
                yield Field(key), value
            elif isinstance(value, dict):
                for zone in self.zones:
                    if isinstance(value.get(zone), list) and len(value[zone]) != unless_for:
                        yield Field(key, zone), value[zone]

    def players(self, fields: Json) -> int:
        """Return the seat count that a position or a short form shows, or else the minimum."""
        counts = (len(by_seat) for _, by_seat in self.lists_by_seat(fields))
        return next(counts, self.fewest_seats)


def _map_piles(piles: object, change: Callable[[str], str]) -> object:
    """Apply `change` to a card, or to each card in any nest of piles."""
    if isinstance(piles, dict):
        return {zone: _map_piles(each, change) for zone, each in piles.items()}
    if isinstance(piles, list):
        return [_map_piles(each, change) for each in piles]
    return change(piles) if isinstance(piles, str) else piles
