"""Those who move without being asked: chance, the bot and the random player."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from random import Random

from cardlaw.games.game import Position
from cardlaw.referee.replay import Step

Luck = Mapping[str, float]
"""A random number for each action. With the same luck, a choice that is still open is repeated."""

Player = Callable[[Step, Luck], str]
"""Chooses an action, given the view of the seat to move, and its luck."""


def new_luck(random: Random) -> Luck:
    return defaultdict(random.random)


def chance_action(step: Step, random: Random) -> str:
    deck = step.referee.game.reference.DECK
    return " ".join([step.position.phase, *random.sample(deck, len(deck))])


def view(step: Step) -> Step:
    """What the seat to move sees. No player is ever handed more."""
    referee, position = step.referee, step.position
    assert position.to_move is not None
    return referee.at(referee.game.view(position, position.to_move))


def at_random(view: Step, luck: Luck) -> str:
    return max(view.legal, key=luck.__getitem__)


def bot(view: Step, luck: Luck) -> str:
    rate, rulings = view.referee.game.rate, view.referee.rulings
    return max(view.legal, key=lambda action: (rate(view.position, action, rulings), luck[action]))


def seats_in(position: Position) -> list[int]:
    return [seat for seat in range(position.seats) if seat not in position.out]
