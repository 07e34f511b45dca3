"""Rules `flank`, `center-flank`, `flank-value` and `jack-block`: points from next door."""

from cardlaw_reference.events import Event
from cardlaw_reference.flanga.cards import JACKS, VALUE, has_number, numbers
from cardlaw_reference.flanga.doubling import suit_doubled
from cardlaw_reference.flanga.position import NEIGHBOURS, Position
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.table import Card, Cards, put


def flanks_from(position: Position, zone: str, home: list[Event], rulings: Rulings) -> list[Event]:
    """List the events of any flank out of a zone, by rule `flank`.

    Each zone that points reach has a `flank` event, with the flanking cards. `home` has the scoring
    events of the zone's own cards.
    """
    seat = holder(position, zone, rulings)
    if seat is None or not (own := numbers(position.up[zone][seat])):
        return []
    events = []
    if zone == "center":
        # Rule `center-flank`.
        if rulings.center_flank == "none":
            return [Event("center-flank", f"Seat {seat} does not flank from center", seat, zone)]
        events.append(Event("center-flank", f"Seat {seat} flanks both ways", seat, zone))

    cards = flanking_cards(own, rulings)
    points, named = flank_value(cards, home, rulings), " ".join(cards)
    if not cards:
        return [*events, Event("flank-value", "Only a lone card can flank", seat, zone)]
    events.append(Event("flank-value", f"{named} can flank for {points}", seat, zone, cards))
    for side in NEIGHBOURS[zone]:
        is_blocked, jacks = jack_block(position, seat, zone, side, rulings)
        events += jacks
        if not is_blocked and (position.has_card(seat, side) or rulings.flank_entry != "no_flank"):
            events.append(
                Event("flank", f"{named} flanking from {zone}", seat, side, cards, points)
            )
    if any(event.rule == "flank" for event in events) and rulings.flank_home == "leaves":
        events.append(
            Event("flank", f"{named} leaving to flank", seat, zone, (), -worth(cards, home))
        )
    return events


def holder(position: Position, zone: str, rulings: Rulings) -> int | None:
    """Return the one seat with a number card in the zone, if no other is present; else None."""
    up, down = position.up[zone], position.down[zone]
    counting = [seat for seat, pile in enumerate(up) if has_number(pile)]
    if len(counting) != 1:
        return None
    (seat,) = counting
    if any(put(up, seat, ())) and rulings.presence != "numbers":
        return None
    return None if any(put(down, seat, ())) and rulings.presence == "any_card" else seat


def flanking_cards(own: list[Card], rulings: Rulings) -> Cards:
    """Return those of the holder's number cards `own` that can flank, by rule `flank-value`.

    `own` is given lowest first.
    """
    if len(own) > 1 and rulings.flank_value == "highest":
        return (own[-1],)
    return () if len(own) > 1 and rulings.flank_value == "lone" else tuple(own)


def flank_value(cards: Cards, home: list[Event], rulings: Rulings) -> int:
    """Return the points that flanking cards add to a neighbouring zone, by rule `flank-value`.

    `home` has the scoring events of the zone in which they lie.
    """
    plain = sum(VALUE[card] for card in cards)
    if worth(cards, home) > plain and rulings.flank_value == "doubled":
        return worth(cards, home)
    twice = (
        suit_doubled(list(cards), rulings) if cards[1:] and rulings.flank_value == "suited" else []
    )
    return plain + sum(VALUE[card] for card in twice)


def worth(cards: Cards, home: list[Event]) -> int:
    """Return the points that these cards score, with doublings, in their zone's events `home`.

    An event names its number card last.
    """
    return sum(term.points for term in home if term.points and term.cards[-1] in cards)


def jack_block(
    position: Position, seat: int, zone: str, side: str, rulings: Rulings
) -> tuple[bool, list[Event]]:
    """Return whether a Jack stops the seat's flank from `zone` into `side`, by rule `jack-block`.

    Return also an event that says so, if a rival's Jack is in either zone.
    """
    ahead, beside = rival_jacks(position, seat, side), rival_jacks(position, seat, zone)
    if not ahead and not beside:
        return False, []
    blocking = ahead if rulings.jack_block == "incoming" else beside
    jacks, verb = blocking or ahead or beside, "blocks" if blocking else "does not block"
    text = f"{' '.join(jacks)} {verb} seat {seat}'s flank from {zone}"
    return bool(blocking), [Event("jack-block", text, seat, side, jacks)]


def rival_jacks(position: Position, seat: int, zone: str) -> Cards:
    """Return the face-up Jacks that other seats have in a zone."""
    piles = (pile for rival, pile in enumerate(position.up[zone]) if rival != seat)
    return tuple(card for pile in piles for card in pile if card in JACKS)
