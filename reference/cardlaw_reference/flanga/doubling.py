"""Rules `suit-doubling`, `jack` and `jack-pair`: the cards that count more than once."""

from cardlaw_reference.events import Event
from cardlaw_reference.flanga.cards import HEIGHT, JACKS, SUIT, VALUE
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.table import Card, Cards, Piles


def suit_doubled(numbers: list[Card], rulings: Rulings) -> list[Card]:
    """Rule `suit-doubling`: of one seat's number cards in a zone, lowest first, those doubled."""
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
    """Rule `jack`. `candidates` has the zone's undoubled number cards, each with its seat."""
    jacks = [tuple(filter(JACKS.__contains__, pile)) for pile in up]
    if not any(jacks):
        return []
    if rulings.jack_target == "any":
        return _double(zone, sum(jacks, ()), candidates, rulings)
    events = []
    for seat, own_jacks in enumerate(jacks):
        if own_jacks:
            own = {card: owner for card, owner in candidates.items() if owner == seat}
            events += _double(zone, own_jacks, own, rulings)
    return events


def _double(zone: str, jacks: Cards, candidates: dict[Card, int], rulings: Rulings) -> list[Event]:
    """The first Jack doubles the lowest candidate; rule `jack-pair` says what the others do."""
    lowest_first = sorted(candidates, key=HEIGHT.__getitem__)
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
