"""Those who move without being asked: chance, the bot and the random player."""

from collections.abc import Callable
from random import Random

from cardlaw.games.game import Position
from cardlaw.referee.replay import Step
from cardlaw.rulebook.play.search import best_action

Luck = int
"""All the chance in one choice. With the same luck and the same view, the choice is the same."""

Player = Callable[[Step, Luck], str]


def new_luck(random: Random) -> Luck:
    return random.getrandbits(64)


def chance_action(step: Step, random: Random) -> str:
    deck = step.referee.game.reference.DECK
    return " ".join([step.position.phase, *random.sample(deck, len(deck))])


def view(step: Step) -> Step:
    """What the seat to move sees. Neither the bot nor a person is ever handed more."""
    referee, position = step.referee, step.position
    assert position.to_move is not None
    return referee.at(referee.game.secrecy.view(position, position.to_move))


def at_random(step: Step, luck: Luck) -> str:
    legal = step.legal
    return legal[luck % len(legal)]


def bot(view: Step, luck: Luck) -> str:
    """It searches under the reading of the view's referee."""
    referee = view.referee
    return best_action(referee.game, referee.rulings, view.position, view.legal, Random(luck))


def seats_in(position: Position) -> list[int]:
    return [seat for seat in range(position.seats) if seat not in position.out]
