"""What a game needs between its moves: shuffles, luck for a choice, and the view of a seat."""

from random import Random

from cardlaw.games.game import Position
from cardlaw.referee.replay import Step


def new_luck(random: Random) -> int:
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


def seats_in(position: Position) -> list[int]:
    """List the seats that are not out."""
    return [seat for seat in range(position.seats) if seat not in position.out]
