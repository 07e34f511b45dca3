"""Rules `capture`, `tie`, `flank-return` and `defeat`: how a battle ends."""

from collections.abc import Sequence

from cardlaw_reference.events import Event
from cardlaw_reference.flanga.cards import has_number, numbers
from cardlaw_reference.flanga.flanking import flanking_cards, holder
from cardlaw_reference.flanga.position import HAND_SIZE, Outcome, Position, start
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.flanga.totals import reckoning, totals
from cardlaw_reference.table import Cards, Piles

Winners = dict[str, int | None]


def settle(position: Position, rulings: Rulings) -> Outcome:
    """End a battle: score the zones, hand out their cards, and put beaten seats out.

    Return the next position and the events. All three totals are fixed before any card moves.
    """
    events = reckoning(position, rulings)
    by_zone, reserves = totals(events, position.seats), list(position.reserves)
    winners = {zone: winner_of(position, zone, by_zone[zone], rulings) for zone in by_zone}
    flanks = [event for event in events if event.rule == "flank"]
    for zone, by_seat in by_zone.items():
        events.append(Event("total", f"{zone}: {' to '.join(map(str, by_seat))}", None, zone))
        for taken in _take(position, zone, winners, flanks, rulings):
            events.append(taken)
            if taken.seat is not None:
                reserves[taken.seat] += taken.cards
    after, defeats = defeat(position, tuple(reserves))
    return after, events + defeats


def winner_of(
    position: Position, zone: str, by_seat: Sequence[int], rulings: Rulings
) -> int | None:
    """Return the seat that wins a zone with the totals `by_seat`, or None for a tie."""
    seats = range(position.seats)
    winner = _highest(by_seat, seats)
    if all(position.up[zone]):
        return winner
    with_cards = [seat for seat in seats if position.has_card(seat, zone)]
    insider = _highest(by_seat, with_cards)
    return insider if insider != winner and rulings.flank_entry == "cannot_win" else winner


def _highest(by_seat: Sequence[int], seats: Sequence[int]) -> int | None:
    """Return the one of these seats with the highest total, or None if no single seat has it."""
    among = [by_seat[seat] for seat in seats]
    highest = max(among, default=0)
    return seats[among.index(highest)] if among.count(highest) == 1 else None


def _take(
    position: Position, zone: str, winners: Winners, flanks: list[Event], rulings: Rulings
) -> list[Event]:
    """List events that hand out a zone's cards: each event's `cards` go to its `seat`."""
    piles = [up + down for up, down in zip(position.up[zone], position.down[zone], strict=True)]
    if (winner := winners[zone]) is None:
        # Rule `tie`: even a seat that had no share in the tie takes its cards back.
        return [
            Event("tie", f"Seat {seat} takes back {' '.join(pile)} from {zone}", seat, zone, pile)
            for seat, pile in enumerate(piles)
            if pile
        ]

    loot, returns = sum(piles, ()), []
    may_be_held = sum(map(has_number, position.up[zone])) == 1
    is_lost = may_be_held and not has_number(position.up[zone][winner])
    if is_lost and (seat := holder(position, zone, rulings)) is not None:
        saved = _saved(position, seat, zone, winners, flanks, rulings)
        loot = tuple(card for card in loot if card not in saved)
        text = f"Seat {seat} held {zone} and keeps {' '.join(saved) or 'nothing'}"
        returns.append(Event("flank-return", text, seat, zone, saved))
    # Rule `capture`.
    text = f"Seat {winner} wins {zone} and takes {' '.join(loot) or 'nothing'}"
    return [Event("capture", text, winner, zone, loot), *returns]


def _saved(
    position: Position,
    seat: int,
    zone: str,
    winners: Winners,
    flanks: list[Event],
    rulings: Rulings,
) -> Cards:
    """Return the cards that a seat keeps when it loses a zone it holds, by rule `flank-return`."""
    own = position.up[zone][seat]
    if rulings.flank_return == "unopposed":
        flanking = flanking_cards(numbers(own), rulings)
        return tuple(card for card in own if card in flanking)
    if rulings.flank_return == "if_beaten":
        flanks = [each for each in flanks if winners[each.zone or ""] not in (seat, None)]
    elif rulings.flank_return == "taken":
        flanks = []
    return tuple(card for card in own if any(card in each.cards for each in flanks))


def defeat(position: Position, reserves: Piles) -> Outcome:
    """Clear the battle, and put out each seat that could not draw a full hand, by rule `defeat`.

    Return the position, which has these `reserves`, and an event for each seat put out.
    """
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
