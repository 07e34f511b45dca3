"""Rule `score`."""

from functools import reduce

from cardlaw_reference.batang.cards import EVIL, GOOD, NEUTRAL, SUIT, VALUE
from cardlaw_reference.batang.position import Position
from cardlaw_reference.batang.rulings import Rulings
from cardlaw_reference.events import Event
from cardlaw_reference.table import Card

_SIGN = {GOOD: "+", EVIL: "-", NEUTRAL: "\N{MULTIPLICATION SIGN}"}


def count(score: int, card: Card) -> int:
    """Add a Good card, subtract an Evil one, multiply by a Neutral one."""
    if SUIT[card] == GOOD:
        return score + VALUE[card]
    if SUIT[card] == EVIL:
        return score - VALUE[card]
    return score * VALUE[card]


def scores(position: Position, rulings: Rulings) -> list[int]:
    """Each abacus from 0, oldest card first, with no precedence."""
    return [reduce(count, abacus, 0) for abacus in position.abacuses]


def reckoning(position: Position, rulings: Rulings) -> list[Event]:
    """The arithmetic behind the scores. An event's `points` are what its card adds to them."""
    events = []
    for seat, abacus in enumerate(position.abacuses):
        score = 0
        for card in abacus:
            before, score = score, count(score, card)
            text = f"{card}: {before} {_SIGN[SUIT[card]]} {VALUE[card]} = {score}"
            events.append(Event("score", text, seat, None, (card,), score - before))
    return events
