"""A Batang player that steers for a score in the middle, and keeps its choices open."""

from functools import reduce
from itertools import permutations

from cardlaw_reference.batang import Position, Rulings, apply, scores
from cardlaw_reference.batang.cards import GOOD, SUIT
from cardlaw_reference.batang.scoring import count

_DOUBT = 8
"""The points by which each card yet to reach an abacus makes a gap less safe."""
_FREEDOM = 0.6
"""What is left of a risk for each card of its abacus that the seat can still choose."""


def rate(view: Position, action: str, rulings: Rulings) -> float:
    """The smaller the risk of going out after the action, the better."""
    seat = view.to_move
    assert seat is not None
    after, _ = apply(view, action, rulings)
    if after.to_move is None:
        return -1 if seat in after.out else 0

    by_seat, stash, room = scores(after, rulings), after.stashes[seat], after.room(seat)
    rivals = [(by_seat[other], after.room(other)) for other in after.still_in if other != seat]
    # The penny is only worth a guess when few cards are left to be drawn.
    trust = 1 / (1 + room + sum(left for _, left in rivals)) if after.penny else 0
    good = (1 + (trust if after.penny and SUIT[after.penny] == GOOD else -trust)) / 2
    choices = min(len(stash), max(room - 1, 0))
    risk = min(
        _risk(reduce(count, plan, by_seat[seat]), room - choices, rivals, good)
        for plan in permutations(stash, choices)
    )
    for _ in range(choices):
        risk *= _FREEDOM
    return -risk


def _risk(score: int, unknown_cards: int, rivals: list[tuple[int, int]], good: float) -> float:
    """The chance of being lowest under a Good penny, or highest under an Evil one."""
    lowest, highest = good, 1 - good
    for theirs, room in rivals:
        gap = score - theirs
        above = (1 + gap / (abs(gap) + 0.1 + _DOUBT * (room + unknown_cards))) / 2
        lowest, highest = lowest * (1 - above), highest * above
    return lowest + highest
