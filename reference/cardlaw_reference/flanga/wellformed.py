"""Which positions the rules apply to."""

from collections.abc import Iterator
from itertools import chain

from cardlaw_reference.flanga.cards import DECK
from cardlaw_reference.flanga.position import HAND_SIZE, SEATS, Position
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.table import card_flaws, seat_flaws


def flaws(position: Position, rulings: Rulings) -> list[str]:
    """Each reason why the position is not well-formed. No ruling bears on that in Flanga."""
    zones = [*position.up.values(), *position.down.values()]
    counts = [
        len(by_seat) for by_seat in (position.reserves, position.hands, position.bids, *zones)
    ]
    return list(seat_flaws(counts, SEATS, position.out)) or list(_flaws(position))


def _flaws(position: Position) -> Iterator[str]:
    phase, still_in = position.phase, position.still_in
    laid = list(chain(*chain(*position.up.values(), *position.down.values())))
    bids = [bid for bid in position.bids if bid]
    in_battle = [*chain(*position.hands), *bids, *laid]
    cards = [*chain(*position.reserves), *in_battle]

    if phase == "deal":
        if cards or position.out:
            yield "in phase deal, no seat has a card or is out"
    else:
        yield from card_flaws(cards, DECK)
    if phase == "over" and len(still_in) != 1:
        yield "in phase over, exactly one seat is still in"
    if phase != "over" and len(still_in) < 2:
        yield f"in phase {phase}, at least two seats are still in"
    yield from _out_flaws(position)

    if phase not in ("bid", "play"):
        if position.to_move is not None:
            yield f"in phase {phase}, `to_move` is null"
        if in_battle:
            yield f"in phase {phase}, no card is outside the reserves"
        if phase == "shuffle" and any(len(position.reserves[s]) < HAND_SIZE for s in still_in):
            yield f"in phase shuffle, each seat still in has at least {HAND_SIZE} cards"
    elif position.to_move is None or position.to_move not in still_in:
        yield f"in phase {phase}, `to_move` is a seat still in"
    elif phase == "bid":
        if laid:
            yield "in phase bid, the zones are empty"
        yield from _bid_flaws(position, position.to_move)
    else:
        if bids:
            yield "in phase play, there are no bids"
        yield from _hand_flaws(position, position.to_move)


def _out_flaws(position: Position) -> Iterator[str]:
    for seat in position.out:
        laid = any(zone[seat] for zone in (*position.up.values(), *position.down.values()))
        if laid or position.hands[seat] or position.bids[seat]:
            yield f"seat {seat} is out, so all its cards are in its reserve"
        if len(position.reserves[seat]) >= HAND_SIZE:
            yield f"seat {seat} is out, so it has fewer than {HAND_SIZE} cards"


def _bid_flaws(position: Position, to_move: int) -> Iterator[str]:
    has_bid = {seat: position.bids[seat] is not None for seat in position.still_in}
    if any(has_bid[seat] != (seat < to_move) for seat in has_bid):
        yield "in phase bid, just the seats below `to_move` have a bid"
    held = {len(position.hands[seat]) + has_bid[seat] for seat in has_bid}
    if len(held) > 1 or not 2 <= held.pop() <= HAND_SIZE:
        yield f"in phase bid, each seat has as many cards in hand and bid, 2 to {HAND_SIZE}"


def _hand_flaws(position: Position, to_move: int) -> Iterator[str]:
    in_turn = sorted(position.still_in, key=lambda seat: seat < to_move)
    sizes = [len(position.hands[seat]) for seat in in_turn]
    if not sizes[0]:
        yield "in phase play, the seat to move holds a card"
    if sizes != sorted(sizes, reverse=True) or sizes[0] - sizes[-1] > 1:
        yield "going round from `to_move`, hands never grow, and shrink by at most one card in all"
