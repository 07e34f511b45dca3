"""Rules `suit-doubling`, `jack` and `jack-pair`: the cards that count more than once."""

from cardlaw_reference.events import Event
from cardlaw_reference.flanga.cards import HEIGHT, JACKS, SUIT, VALUE
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.table import Card, Cards, Piles


def suit_doubled(numbers: list[Card], rulings: Rulings) -> list[Card]:
    """List the cards that count twice for their suit, by rule `suit-doubling`.

    `numbers` has one seat's number cards in a zone, lowest first.
    """
    suits: dict[str, list[Card]] = {}
    for card in numbers:
        suits.setdefault(SUIT[card], []).append(card)
    doubled = []
    for suit in suits.values():
        if len(suit) >= 5 and rulings.long_suit == "three_lowest":
            doubled += suit[:3]
        else:
            doubled += suit[:-1]
    return doubled


def jack_doublings(
    zone: str, up: Piles, candidates: dict[Card, int], rulings: Rulings
) -> list[Event]:
    """List an event for each Jack in a zone, on the card that he doubles, by rule `jack`.

    `up` has the zone's face-up piles. `candidates` maps each undoubled number card to its seat,
    with each seat's lowest first.
    """
    if all(map(JACKS.isdisjoint, up)):
        return []
    jacks = tuple(tuple(filter(JACKS.__contains__, pile)) for pile in up)
    if rulings.jack_target == "any":
        return _double(zone, sum(jacks, ()), _lowest_first(candidates, jacks, rulings), rulings)
    events = []
    for seat, own_jacks in enumerate(jacks):
        if own_jacks:
            own = {card: owner for card, owner in candidates.items() if owner == seat}
            events += _double(zone, own_jacks, own, rulings)
    return events


def _lowest_first(candidates: dict[Card, int], jacks: Piles, rulings: Rulings) -> dict[Card, int]:
    """Return the candidates for a Jack's doubling, each with its seat, sorted lowest first.

    Of equal values the weaker suit is the lower, unless a Jack's own seat comes first.
    """
    by_suit = sorted(candidates, key=HEIGHT.__getitem__)
    by_seat = sorted(by_suit, key=lambda card: (VALUE[card], not jacks[candidates[card]]))
    order = by_seat if by_seat != by_suit and rulings.jack_tie == "his_seat" else by_suit
    return {card: candidates[card] for card in order}


def _double(zone: str, jacks: Cards, candidates: dict[Card, int], rulings: Rulings) -> list[Event]:
    """List an event for each of these Jacks, on which of the `candidates` he doubles, if any.

    The first Jack doubles the lowest candidate; rule `jack-pair` says what the others do.
    """
    lowest_first = list(candidates)
    events = []
    for earlier, jack in enumerate(jacks):
        rule = "jack-pair" if earlier else "jack"
        if not earlier or not candidates or rulings.more_jacks == "next_lowest":
            chosen, times = lowest_first[earlier : earlier + 1], 1
        elif rulings.more_jacks == "redouble":
            chosen, times = lowest_first[:1], 2**earlier
        else:
            chosen, times = [], 1
        if chosen:
            (card,) = chosen
            text, points = f"{jack} doubles {card}", VALUE[card] * times
            events.append(Event(rule, text, candidates[card], zone, (jack, card), points))
        else:
            events.append(Event(rule, f"{jack} doubles nothing", None, zone, (jack,)))
    return events
