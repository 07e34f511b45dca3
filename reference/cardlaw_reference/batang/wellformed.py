"""Which positions the rules apply to."""

from collections.abc import Iterator
from itertools import chain
from typing import get_args

from cardlaw_reference.batang.cards import DECK, NEUTRAL, SUIT
from cardlaw_reference.batang.position import ABACUS_SIZE, SEATS, STASH_SIZE, Phase, Position
from cardlaw_reference.batang.rulings import Rulings
from cardlaw_reference.table import card_flaws, seat_flaws


def flaws(position: Position, rulings: Rulings) -> list[str]:
    """List each reason why the position is ill-formed; none if it is well-formed."""
    return _shape_flaws(position) or [
        *table_flaws(position, rulings),
        *_turn_flaws(position, rulings),
    ]


def table_flaws(position: Position, rulings: Rulings) -> list[str]:
    """List the reasons why the position is ill-formed, but for those about the next move."""
    return _shape_flaws(position) or [*_pile_flaws(position), *_seat_flaws(position, rulings)]


def _shape_flaws(position: Position) -> list[str]:
    """List what is wrong with the position's phase name or its seats."""
    if position.phase not in (phases := get_args(Phase)):
        return [f"`phase` is one of {', '.join(phases)}"]
    return list(seat_flaws([len(position.stashes), len(position.abacuses)], SEATS, position.out))


def _pile_flaws(position: Position) -> Iterator[str]:
    """Yield a message for each way in which the cards or the penny cannot lie as they do."""
    laid, penny = list(chain(*position.stashes, *position.abacuses)), position.penny
    yield from card_flaws([*position.deck, *laid], DECK)
    if max(map(len, position.stashes)) > STASH_SIZE:
        yield f"a stash holds at most {STASH_SIZE} cards"
    if max(map(len, position.abacuses)) > ABACUS_SIZE:
        yield f"an abacus holds at most {ABACUS_SIZE} cards"
    if penny is not None and (penny not in laid or SUIT[penny] == NEUTRAL):
        yield "the penny lies on a Good or Evil card in a stash or on an abacus"
    if laid and position.phase in ("shuffle", "over"):
        yield f"in phase {position.phase}, all cards are in the deck"
    for seat in position.out:
        if position.stashes[seat] or position.abacuses[seat]:
            yield f"seat {seat} is out, so it has no cards"


def _seat_flaws(position: Position, rulings: Rulings) -> Iterator[str]:
    """Yield a message for each way in which `out` or `starter` cannot be as it is."""
    still_in = position.still_in
    if position.phase == "over":
        return
    if len(still_in) < 2:
        yield f"in phase {position.phase}, at least two seats are still in"
    if position.out and rulings.match == "one_round":
        yield "under `match: one_round`, no seat is out until the game is over"
    if position.starter not in still_in:
        yield "`starter` is a seat still in"
    elif position.starter != still_in[0] and rulings.starter == "lowest":
        yield "under `starter: lowest`, `starter` is the lowest seat still in"


def _turn_flaws(position: Position, rulings: Rulings) -> Iterator[str]:
    """Yield a message for each way in which `to_move` or the deck does not fit the phase."""
    phase, seat = position.phase, position.to_move
    if phase in ("shuffle", "over"):
        if seat is not None:
            yield f"in phase {phase}, `to_move` is null"
    elif seat is None or seat not in position.still_in or position.room(seat) <= 0:
        yield f"in phase {phase}, `to_move` is a seat that is still in and not done"
    elif phase == "fill" and not position.stashes[seat]:
        yield "in phase fill, the seat to move has a stash"
    if phase == "play" and not position.deck:
        yield "in phase play, the deck has a card"
    if phase == "fill" and position.deck:
        yield "in phase fill, the deck is empty"
    if phase == "fill" and rulings.empty_deck != "fill":
        yield "there is a phase fill only under `empty_deck: fill`"
