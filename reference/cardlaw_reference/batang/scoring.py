"""Rule `score`."""

from functools import reduce

from cardlaw_reference.batang.cards import EVIL, GOOD, NEUTRAL, SUIT, VALUE
from cardlaw_reference.batang.position import Position
from cardlaw_reference.batang.rulings import Rulings
from cardlaw_reference.events import Event
from cardlaw_reference.table import Card

_SIGN = {GOOD: "+", EVIL: "-", NEUTRAL: "\N{MULTIPLICATION SIGN}"}


def count(score: int, card: Card) -> int:
    """Return the score after one more card: Good adds, Evil subtracts, Neutral multiplies."""
    if SUIT[card] == GOOD:
        return score + VALUE[card]
    if SUIT[card] == EVIL:
        return score - VALUE[card]
    return score * VALUE[card]


def scores(position: Position, rulings: Rulings) -> list[int]:
    """Return each seat's score: its abacus counted from 0, oldest card first, strictly in order."""
    return [reduce(count, abacus, 0) for abacus in position.abacuses]


def reckoning(position: Position, rulings: Rulings) -> list[Event]:
    """List an event for each card on an abacus, whose `points` are what it adds to the score."""
    events = []
    for seat, abacus in enumerate(position.abacuses):
        score = 0
        for card in abacus:
            before, score = score, count(score, card)
            text = f"{card}: {before} {_SIGN[SUIT[card]]} {VALUE[card]} = {score}"
            events.append(Event("score", text, seat, None, (card,), score - before))
    return events
