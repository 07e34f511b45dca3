"""What the bot's search is told of Batang, where random moves throw away the last choices."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce

from cardlaw_reference.batang import Position, Rulings
from cardlaw_reference.batang.cards import GOOD, NEUTRAL, SUIT
from cardlaw_reference.batang.scoring import count

effort = 40

_DOUBT = 8
"""The points by which each card yet to reach an abacus makes a gap less safe."""
_SHORTLIST = 4
_TRUST = 6
"""The playouts that a first estimate counts for."""
_CHOICE = 0.6
"""What is left of a risk for each card of its abacus that the seat can still choose."""


def payoff(after: Position, seat: int) -> float:
    """Return the seat's chance to win, in percent, if the seats that are left are level."""
    return 0 if seat in after.out else 100 / len(after.still_in)


def shortlist(view: Position, actions: Sequence[str], rulings: Rulings) -> Mapping[str, float]:
    risk, stake = _risks(view), 100 / (len(view.still_in) - 1)
    return {each: -_TRUST * stake * risk(each) for each in sorted(actions, key=risk)[:_SHORTLIST]}


def quick_action(position: Position, actions: Sequence[str], luck: Callable[[str], float]) -> str:
    """The first action, which moves the fewest cards, until the seat's last choice."""
    assert position.to_move is not None
    can_wait = actions[0].startswith("stash") or position.room(position.to_move) > 2
    if len(actions) == 1 or (can_wait and position.phase == "play"):
        return actions[0]
    return min(actions, key=_risks(position))


def _risks(position: Position) -> Callable[[str], float]:
    """A rough chance, by action, that the seat to move goes out."""
    seat = position.to_move
    assert seat is not None
    by_seat = [reduce(count, abacus, 0) for abacus in position.abacuses]
    rivals = [(by_seat[each], position.room(each)) for each in position.still_in if each != seat]
    takes_penny = position.phase == "play" and SUIT[position.deck[0]] != NEUTRAL
    penny = position.deck[0] if takes_penny else position.penny
    leaning = 0 if penny is None else 1 if SUIT[penny] == GOOD else -1

    def risk(action: str) -> float:
        verb, *cards = action.split(" ")
        laid = cards[1:] if verb == "stash" else cards
        score, room = reduce(count, laid, by_seat[seat]), position.room(seat) - len(laid)
        # The penny is only worth a guess when few cards are left to be drawn.
        draws = min(room + sum(left for _, left in rivals), len(position.deck[1:]))
        lowest = (1 + leaning / (1 + draws)) / 2
        highest = 1 - lowest
        for theirs, left in rivals:
            gap = score - theirs
            above = (1 + gap / (abs(gap) + 0.1 + _DOUBT * (left + room))) / 2
            lowest, highest = lowest * (1 - above), highest * above
        stashed = len(position.stashes[seat]) + (verb != "fill") - len(laid)
        return (lowest + highest) * _CHOICE ** min(stashed, max(room - 1, 0))

    return risk
