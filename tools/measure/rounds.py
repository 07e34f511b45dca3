"""Playing a game round by round, from a seed."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from cardlaw.games.game import Game, Position
from cardlaw.referee.replay import Referee, Step
from cardlaw.rulebook.play.players import chance_action, new_luck
from cardlaw.spec import Options
from cardlaw_reference import Event

Luck = int
"""All the chance in one choice. With the same luck and the same view, the choice is the same."""

Player = Callable[[Step, Luck], str]
"""A function that chooses the action of the seat to move."""


def at_random(step: Step, luck: Luck) -> str:
    """Return a legal action, picked evenly by the random number `luck`."""
    legal = step.legal
    return legal[luck % len(legal)]


class Round(NamedTuple):
    """All that happened between two shuffles."""

    steps: list[Step]

    @property
    def start(self) -> Position:
        """The position as it was dealt."""
        return self.steps[0].position

    @property
    def end(self) -> Position:
        """The position after the last move, in which the round is settled."""
        return self.steps[-1].position

    @property
    def actions(self) -> list[str]:
        return [step.action for step in self.steps[1:]]

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]


def rounds_of_a_game(
    game: Game, players: Sequence[Player], seed: str, luck: str = "", options: Options | None = None
) -> Iterator[Round]:
    """Yield the rounds of one game until it is over, which it may never be.

    The seed alone sets the shuffles. Together with `luck`, it sets the players' random choices.
    """
    shuffles, choices = Random(seed), Random(f"{seed} luck {luck}")
    referee = Referee(game, options or {})
    step = referee.at(game.reference.start(len(players)))
    while step.position.phase != "over":
        while step.position.to_move is None:
            step = referee.play(step, chance_action(step, shuffles))
        played = play_round(referee, step.position, players, new_luck(choices))
        yield played
        step = played.steps[-1]


def play_round(referee: Referee, start: Position, players: Sequence[Player], luck: Luck) -> Round:
    """Let the players move from a position until no seat is to move."""
    step, choices = referee.at(start), Random(luck)
    steps = [step]
    while (seat := step.position.to_move) is not None:
        step = referee.play(step, players[seat](step, new_luck(choices)))
        if step.refusal:
            raise step.refusal
        steps.append(step)
    return Round(steps)
