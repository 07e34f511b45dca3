"""Which positions the rules apply to."""

from collections.abc import Iterator
from itertools import chain
from typing import get_args

from cardlaw_reference.flanga.cards import DECK
from cardlaw_reference.flanga.position import HAND_SIZE, SEATS, ZONES, Phase, Position
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.table import card_flaws, seat_flaws


def flaws(position: Position, rulings: Rulings) -> list[str]:
    """List each reason why the position is ill-formed; none if it is well-formed."""
    return _shape_flaws(position) or [*_pile_flaws(position, rulings), *_turn_flaws(position)]


def table_flaws(position: Position, rulings: Rulings) -> list[str]:
    """List the reasons why the position is ill-formed, but for those about the next move."""
    return _shape_flaws(position) or list(_pile_flaws(position, rulings))


def _shape_flaws(position: Position) -> list[str]:
    """List what is wrong with the position's phase name, zone names or seats."""
    if position.phase not in (phases := get_args(Phase)):
        return [f"`phase` is one of {', '.join(phases)}"]
    if not set(position.up) == set(position.down) == set(ZONES):
        return [f"`up` and `down` have just the zones {', '.join(ZONES)}"]
    zones = [*position.up.values(), *position.down.values()]
    lists = (position.reserves, position.hands, position.bids, *zones)
    return list(seat_flaws([len(by_seat) for by_seat in lists], SEATS, position.out))


def _pile_flaws(position: Position, rulings: Rulings) -> Iterator[str]:
    """Yield a message for each way in which the cards or the seats still in are impossible."""
    phase, still_in = position.phase, position.still_in
    laid = list(chain(*chain(*position.up.values(), *position.down.values())))
    bids = [bid for bid in position.bids if bid]
    in_battle = [*chain(*position.hands), *bids, *laid]
    cards = [*chain(*position.reserves), *in_battle]

    if phase == "deal":
        if cards or position.out:
            yield "in phase deal, no seat has a card or is out"
    else:
        missing = set(DECK).difference(cards)
        are_odd = (
            0 < len(missing) <= len(DECK) % position.seats and rulings.odd_cards == "set_aside"
        )
        yield from card_flaws([*cards, *missing] if are_odd else cards, DECK)
    if phase == "over" and len(still_in) != 1:
        yield "in phase over, exactly one seat is still in"
    if phase != "over" and len(still_in) < 2:
        yield f"in phase {phase}, at least two seats are still in"
    yield from _out_flaws(position)

    if in_battle and phase not in ("bid", "play"):
        yield f"in phase {phase}, no card is outside the reserves"
    if phase == "shuffle" and any(len(position.reserves[s]) < HAND_SIZE for s in still_in):
        yield f"in phase shuffle, each seat still in has at least {HAND_SIZE} cards"
    if phase == "bid" and laid:
        yield "in phase bid, the zones are empty"
    if phase == "play" and bids:
        yield "in phase play, there are no bids"


def _turn_flaws(position: Position) -> Iterator[str]:
    """Yield a message for each way in which `to_move` does not fit the phase, bids or hands."""
    phase, seat = position.phase, position.to_move
    if phase not in ("bid", "play"):
        if seat is not None:
            yield f"in phase {phase}, `to_move` is null"
    elif seat is None or seat not in position.still_in:
        yield f"in phase {phase}, `to_move` is a seat still in"
    else:
        yield from (_bid_flaws if phase == "bid" else _hand_flaws)(position, seat)


def _out_flaws(position: Position) -> Iterator[str]:
    """Yield a message for each seat that is out but has cards in battle, or too many cards."""
    for seat in position.out:
        laid = any(zone[seat] for zone in (*position.up.values(), *position.down.values()))
        if laid or position.hands[seat] or position.bids[seat]:
            yield f"seat {seat} is out, so all its cards are in its reserve"
        if len(position.reserves[seat]) >= HAND_SIZE:
            yield f"seat {seat} is out, so it has fewer than {HAND_SIZE} cards"


def _bid_flaws(position: Position, to_move: int) -> Iterator[str]:
    """Yield a message if the wrong seats have bid, or the hands are of the wrong sizes."""
    has_bid = {seat: position.bids[seat] is not None for seat in position.still_in}
    if any(has_bid[seat] != (seat < to_move) for seat in has_bid):
        yield "in phase bid, just the seats below `to_move` have a bid"
    held = {len(position.hands[seat]) + has_bid[seat] for seat in has_bid}
    if len(held) > 1 or not 2 <= held.pop() <= HAND_SIZE:
        yield f"in phase bid, each seat has as many cards in hand and bid, 2 to {HAND_SIZE}"


def _hand_flaws(position: Position, to_move: int) -> Iterator[str]:
    """Yield a message if the sizes of the hands do not fit this seat's being next to play."""
    in_turn = sorted(position.still_in, key=lambda seat: seat < to_move)
    sizes = [len(position.hands[seat]) for seat in in_turn]
    if not sizes[0]:
        yield "in phase play, the seat to move holds a card"
    if sizes != sorted(sizes, reverse=True) or sizes[0] - sizes[-1] > 1:
        yield "going round from `to_move`, hands never grow, and shrink by at most one card in all"
