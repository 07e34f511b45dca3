"""Advice for the bot's search in Batang. This module is a `Bot`.

Playouts of random moves would throw away the last choices of a round.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce

from cardlaw_reference.batang import Position, Rulings
from cardlaw_reference.batang.cards import GOOD, NEUTRAL, SUIT
from cardlaw_reference.batang.scoring import count

effort = 40

_SWING = 8
"""The points by which each card yet to reach an abacus makes a gap less safe."""
_SHORTLIST = 4
_TRUST = 6
"""How many playouts a first estimate counts for."""
_RISK_PER_CHOICE = 0.6
"""What is left of a risk for each card of its abacus that the seat can still choose."""


def payoff(after: Position, seat: int) -> float:
    """Return the seat's chance to win in percent, taking all seats still in as equally likely."""
    return 0 if seat in after.out else 100 / len(after.still_in)


def shortlist(view: Position, actions: Sequence[str], rulings: Rulings) -> Mapping[str, float]:
    """Return the least risky few actions, each with a bonus that is lower the greater its risk."""
    risk, stake = _risk_estimator(view), 100 / (len(view.still_in) - 1)
    safest = sorted(actions, key=risk)[:_SHORTLIST]
    return {action: -_TRUST * stake * risk(action) for action in safest}


def quick_action(position: Position, actions: Sequence[str], luck: Callable[[str], float]) -> str:
    """Return a playout's action: the first, which moves the fewest cards, while the seat can wait.

    At the seat's last choice of the round, return the least risky one.
    """
    assert position.to_move is not None
    can_wait = actions[0].startswith("stash") or position.room(position.to_move) > 2
    if len(actions) == 1 or (can_wait and position.phase == "play"):
        return actions[0]
    return min(actions, key=_risk_estimator(position))


def _risk_estimator(position: Position) -> Callable[[str], float]:
    """Return a function that gives, for an action, a rough chance that its seat goes out."""
    seat = position.to_move
    assert seat is not None
    by_seat = [reduce(count, abacus, 0) for abacus in position.abacuses]
    rivals = [(by_seat[each], position.room(each)) for each in position.still_in if each != seat]
    takes_penny = position.phase == "play" and SUIT[position.deck[0]] != NEUTRAL
    penny = position.deck[0] if takes_penny else position.penny
    leaning = 0
    if penny:
        leaning = 1 if SUIT[penny] == GOOD else -1

    def risk(action: str) -> float:
        """Estimate the chance that the seat ends with the score that the penny puts out."""
        verb, *cards = action.split(" ")
        laid = cards[1:] if verb == "stash" else cards
        score, room = reduce(count, laid, by_seat[seat]), position.room(seat) - len(laid)
        # The penny is only worth a guess when few cards are left to be drawn.
        draws = min(room + sum(left for _, left in rivals), len(position.deck[1:]))
        lowest = (1 + leaning / (1 + draws)) / 2
        highest = 1 - lowest
        for theirs, left in rivals:
            gap = score - theirs
            above = (1 + gap / (abs(gap) + 0.1 + _SWING * (left + room))) / 2
            lowest, highest = lowest * (1 - above), highest * above
        drawn = 0 if verb == "fill" else 1
        stashed = len(position.stashes[seat]) + drawn - len(laid)
        return (lowest + highest) * _RISK_PER_CHOICE ** min(stashed, max(room - 1, 0))

    return risk
