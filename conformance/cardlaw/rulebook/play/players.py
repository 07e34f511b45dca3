"""The players that move without being asked: chance, the bot and the random player."""

from collections.abc import Callable
from random import Random

from cardlaw.games.game import Position
from cardlaw.referee.replay import Step
from cardlaw.rulebook.play.search import best_action

Luck = int
"""All the chance in one choice. With the same luck and the same view, the choice is the same."""

Player = Callable[[Step, Luck], str]
"""A function that chooses the action of the seat to move."""


def new_luck(random: Random) -> Luck:
    """Return a random 64-bit number, which seeds one choice of a player."""
    return random.getrandbits(64)


def chance_action(step: Step, random: Random) -> str:
    """Return the deal or shuffle that is due after this step, with the deck in a random order."""
    deck = step.referee.game.reference.DECK
    return " ".join([step.position.phase, *random.sample(deck, len(deck))])


def view(step: Step) -> Step:
    """Return the step as the seat to move sees it. Neither the bot nor a person is handed more."""
    referee, position = step.referee, step.position
    assert position.to_move is not None
    return referee.at(referee.game.secrecy.view(position, position.to_move))


def at_random(step: Step, luck: Luck) -> str:
    """Return a legal action, picked evenly by the random number `luck`."""
    legal = step.legal
    return legal[luck % len(legal)]


def bot(view: Step, luck: Luck) -> str:
    """Return the action that the bot's search chooses from a seat's view, seeded by `luck`."""
    referee = view.referee
    return best_action(referee.game, referee.rulings, view.position, view.legal, Random(luck))


def seats_in(position: Position) -> list[int]:
    """List the seats that are not out."""
    return [seat for seat in range(position.seats) if seat not in position.out]
