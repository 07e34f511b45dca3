"""Rules `total` and `face-down`: the arithmetic of the three zones."""

from functools import cache

from cardlaw_reference.events import Event
from cardlaw_reference.flanga.cards import VALUE, numbers
from cardlaw_reference.flanga.doubling import jack_doublings, suit_doubled
from cardlaw_reference.flanga.flanking import flanks_from
from cardlaw_reference.flanga.position import ZONES, Position
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.table import Card


def scores(position: Position, rulings: Rulings) -> dict[str, list[int]]:
    """Return each zone's totals, by seat, as they would be if the battle ended here."""
    return totals(reckoning(position, rulings), position.seats)


def totals(events: list[Event], seats: int) -> dict[str, list[int]]:
    """Return the events' points added up by zone and then by seat, by rule `total`."""
    by_zone = {zone: [0] * seats for zone in ZONES}
    for _, _, seat, zone, _, points in events:
        if points and zone and seat is not None:
            by_zone[zone][seat] += points
    return by_zone


def reckoning(position: Position, rulings: Rulings) -> list[Event]:
    """List the events behind the totals. Each one's `points` add to its seat's zone total."""
    events = []
    for zone in ZONES:
        if any(position.up[zone]):
            home = face_up(position, zone, rulings)
            events += home + flanks_from(position, zone, home, rulings)
        for seat, pile in enumerate(position.down[zone]):
            if pile:
                events.append(
                    Event("face-down", f"{' '.join(pile)} face down", seat, zone, pile, 0)
                )
    return events


def face_up(position: Position, zone: str, rulings: Rulings) -> list[Event]:
    """List the scoring events of a zone's face-up cards: values and doublings, but no flanks."""
    events, undoubled = [], {}
    for seat, pile in enumerate(position.up[zone]):
        if not pile:
            continue
        for card in pile:
            events.append(_value(card, seat, zone))
        own = numbers(pile)
        doubled = suit_doubled(own, rulings) if len(own) > 1 else []
        for card in own:
            if card in doubled:
                events.append(_doubled(card, seat, zone))
            else:
                undoubled[card] = seat
    return events + jack_doublings(zone, position.up[zone], undoubled, rulings)


@cache
def _value(card: Card, seat: int, zone: str) -> Event:
    """Return the event that scores a card's plain value."""
    return Event("values", card, seat, zone, (card,), VALUE[card])


@cache
def _doubled(card: Card, seat: int, zone: str) -> Event:
    """Return the event that scores a card a second time, for its suit."""
    return Event("suit-doubling", f"{card} doubled by its suit", seat, zone, (card,), VALUE[card])
