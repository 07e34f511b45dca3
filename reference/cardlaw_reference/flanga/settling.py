"""Rules `capture`, `tie`, `flank-return` and `defeat`: how a battle ends."""

from cardlaw_reference.events import Event
from cardlaw_reference.flanga.position import HAND_SIZE, Outcome, Position, start
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.flanga.totals import reckoning, totals
from cardlaw_reference.table import Card, Piles


def settle(position: Position, rulings: Rulings) -> Outcome:
    """All three totals are fixed before any card moves."""
    events = reckoning(position, rulings)
    flanked = {card for event in events if event.rule == "flank" for card in event.cards}
    reserves = list(position.reserves)
    for zone, by_seat in totals(events, position.seats).items():
        events.append(Event("total", f"{zone}: {' to '.join(map(str, by_seat))}", None, zone))
        for taken in _take(position, zone, by_seat, flanked, rulings):
            events.append(taken)
            if taken.seat is not None:
                reserves[taken.seat] += taken.cards
    after, defeats = defeat(position, tuple(reserves))
    return after, events + defeats


def _take(
    position: Position, zone: str, by_seat: list[int], flanked: set[Card], rulings: Rulings
) -> list[Event]:
    """Who takes which of the zone's cards: each event's `cards` go to its `seat`."""
    piles = [up + down for up, down in zip(position.up[zone], position.down[zone], strict=True)]
    highest = max(by_seat)
    if by_seat.count(highest) > 1:
        # Rule `tie`: even a seat that had no share in the tie takes its cards back.
        return [
            Event("tie", f"Seat {seat} takes back {' '.join(pile)} from {zone}", seat, zone, pile)
            for seat, pile in enumerate(piles)
            if pile
        ]

    winner, loot, returns = by_seat.index(highest), sum(piles, ()), []
    for seat, pile in enumerate(piles):
        if seat == winner or flanked.isdisjoint(pile):
            continue
        # Rule `flank-return`: this seat flanked from the very zone that it lost.
        saved = tuple(card for card in pile if card in flanked and rulings.flank_return == "safe")
        loot = tuple(card for card in loot if card not in saved)
        text = f"Seat {seat} flanked from {zone} and keeps {' '.join(saved) or 'nothing'}"
        returns.append(Event("flank-return", text, seat, zone, saved))
    # Rule `capture`.
    text = f"Seat {winner} wins {zone} and takes {' '.join(loot) or 'nothing'}"
    return [Event("capture", text, winner, zone, loot), *returns]


def defeat(position: Position, reserves: Piles) -> Outcome:
    """Rule `defeat`: a seat that could not draw a full hand is out."""
    still_in = position.still_in
    beaten = [seat for seat in still_in if len(reserves[seat]) < HAND_SIZE]
    events = [
        Event("defeat", f"Seat {seat} has {len(reserves[seat])} cards and is out", seat)
        for seat in beaten
    ]
    cleared = start(position.seats)._replace(
        phase="over" if len(still_in) - len(beaten) == 1 else "shuffle",
        out=tuple(sorted([*position.out, *beaten])),
        reserves=reserves,
    )
    return cleared, events
