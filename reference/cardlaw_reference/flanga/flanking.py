"""Rules `flank`, `center-flank`, `flank-value` and `jack-block`: points from next door."""

from cardlaw_reference.events import Event
from cardlaw_reference.flanga.cards import JACKS, VALUE, numbers
from cardlaw_reference.flanga.doubling import suit_doubled
from cardlaw_reference.flanga.position import NEIGHBOURS, Position
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.table import Card, Cards


def flanks_from(position: Position, zone: str, rulings: Rulings) -> list[Event]:
    """Rule `flank`: a `flank` event, with the flanking cards, for each zone that points reach."""
    seat = holder(position, zone, rulings)
    if seat is None or not (own := numbers(position.up[zone][seat])):
        return []
    events = []
    if zone == "center":
        # Rule `center-flank`.
        if rulings.center_flank == "none":
            return [Event("center-flank", f"Seat {seat} does not flank from center", seat, zone)]
        events.append(Event("center-flank", f"Seat {seat} flanks both ways", seat, zone))

    cards, points = flank_value(own, rulings)
    named = " ".join(cards)
    events.append(Event("flank-value", f"{named} can flank for {points}", seat, zone, cards))
    for side in NEIGHBOURS[zone]:
        jacks = rival_jacks(position, seat, side)
        # Rule `jack-block`.
        if jacks and rulings.jack_block == "incoming":
            text = f"{' '.join(jacks)} blocks seat {seat}'s flank from {zone}"
            events.append(Event("jack-block", text, seat, side, jacks))
            continue
        if jacks:
            text = f"{' '.join(jacks)} does not stop a flank coming in"
            events.append(Event("jack-block", text, seat, side, jacks))
        events.append(Event("flank", f"{named} flanking from {zone}", seat, side, cards, points))
    return events


def holder(position: Position, zone: str, rulings: Rulings) -> int | None:
    """The seat that is present in the zone when no other is, if it has a card to show."""
    present = [seat for seat, pile in enumerate(position.up[zone]) if pile]
    if len(present) != 1:
        return None
    (seat,) = present
    buried_rivals = any(pile for rival, pile in enumerate(position.down[zone]) if rival != seat)
    return None if buried_rivals and rulings.presence == "any_card" else seat


def flank_value(own: list[Card], rulings: Rulings) -> tuple[Cards, int]:
    """Rule `flank-value`: of the holder's number cards, lowest first, which flank and for what."""
    if len(own) > 1 and rulings.flank_value == "highest":
        own = own[-1:]
    twice = suit_doubled(own, rulings) if len(own) > 1 and rulings.flank_value == "suited" else []
    return tuple(own), sum(VALUE[card] for card in own + twice)


def rival_jacks(position: Position, seat: int, zone: str) -> Cards:
    piles = (pile for rival, pile in enumerate(position.up[zone]) if rival != seat)
    return tuple(card for pile in piles for card in pile if card in JACKS)
