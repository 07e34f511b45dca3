"""Advice for the bot's search in Flanga. This module is a `Bot`.

Playouts of random moves would say too little about a battle.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from cardlaw_reference.flanga import DECK, Position, Rulings, apply, scores
from cardlaw_reference.flanga.cards import KINGS, QUEENS, RANK, VALUE

effort = 25

WORTH = {card: VALUE[card] or {"J": 2, "Q": 9, "K": 7}[RANK[card]] for card in DECK}
"""What a card kept for later is taken to be worth, in points."""
_RELUCTANCE = WORTH | {queen: WORTH[queen] + 3 for queen in QUEENS}
"""How long a playout holds each card back."""
_THRIFT = 0.35
"""The cards of loot that a point kept in hand is taken to be worth."""
_SWING = 3
"""The points by which each card yet to be played makes a lead less safe."""
_SHORTLIST = {"bid": 4, "play": 3}
_TRUST = 6
"""How many playouts a first estimate counts for."""


def payoff(after: Position, seat: int) -> float:
    """Return how many cards the seat has after a battle."""
    return len(after.reserves[seat])


def shortlist(view: Position, actions: Sequence[str], rulings: Rulings) -> Mapping[str, float]:
    """Return the most promising few actions, each with a bonus that grows with its estimate.

    A bid is first judged only by the points that it spends, so no face is favoured.
    """
    if view.phase == "bid":
        estimates = {action: -_THRIFT * VALUE[_arguments(action)[0]] for action in actions}
    else:
        estimates = {action: prospects(view, action, rulings) for action in actions}
    best = sorted(estimates, key=estimates.__getitem__, reverse=True)[: _SHORTLIST[view.phase]]
    return {action: _TRUST * estimates[action] for action in best}


def prospects(view: Position, action: str, rulings: Rulings) -> float:
    """Estimate the loot to be hoped for after a play, less the worth of the card that it spends."""
    seat = view.to_move
    assert seat is not None
    after, _ = apply(view, action, rulings)
    if after.phase != "play":
        return payoff(after, seat)

    to_come = sum(map(len, after.hands))
    loot = 0.0
    for zone, by_seat in scores(after, rulings).items():
        lead = by_seat[seat] - max(by_seat[:seat] + by_seat[seat + 1 :])
        chance = (1 + lead / (abs(lead) + _SWING * to_come)) / 2
        loot += chance * (sum(map(len, after.up[zone] + after.down[zone])) + to_come / 3)
    return loot - _THRIFT * WORTH[_arguments(action)[0]]


def quick_action(position: Position, actions: Sequence[str], luck: Callable[[str], float]) -> str:
    """Return a playout's action: a low bid, or the weakest card played where it does the most.

    A Queen is played last. `luck` gives a random number for a text, to vary the choice.
    """
    seat = position.to_move
    assert seat is not None
    if position.phase == "bid":
        return min(actions, key=lambda action: VALUE[_arguments(action)[0]] + 6 * luck(action))
    card = min(position.hands[seat], key=lambda each: _RELUCTANCE[each] + 2 * luck(each))

    def appeal(action: str) -> float:
        """Return a number for how good a play looks; higher is better.

        A King is rated by his target, a Queen by the deficit, and others by the loot at stake.
        """
        _, zone, *target = _arguments(action)
        if card in KINGS:
            return VALUE[target[0]] if target else -1
        points = [sum(map(VALUE.__getitem__, pile)) for pile in position.up[zone]]
        lead = points.pop(seat) - max(points)
        if card in QUEENS:
            return -lead
        loot = sum(map(len, position.up[zone] + position.down[zone]))
        return 2 * loot - abs(lead + VALUE[card] / 2) / 2 + 8 * luck(action)

    return max([each for each in actions if _arguments(each)[0] == card] or actions, key=appeal)


@cache
def _arguments(action: str) -> Sequence[str]:
    """Return the words of an action that follow its verb."""
    return action.split(" ")[1:]
