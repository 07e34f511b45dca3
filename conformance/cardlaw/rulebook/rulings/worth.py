"""What a seat gains by playing to a reading while the other seats do not."""

from collections.abc import Iterator
from typing import NamedTuple

from cardlaw.referee.replay import Referee
from cardlaw.rulebook.play.players import seats_in
from cardlaw.rulebook.rulings.rounds import Bots, Round, play_round
from cardlaw.spec import Options

KINDS = ("freedom", "restriction", "course")
"""The options of which the question is asked."""


class Gain(NamedTuple):
    payoff: float
    """More than the seat had in the control."""
    is_played_otherwise: bool
    is_freedom_used: bool


def gains(dealt: Round, bots: Bots, ruling: str, option: str) -> Iterator[Gain]:
    """For each seat in turn, from the cards and the luck of a round.

    In the control, no seat plays to the reading in force. A restriction is measured as the freedom
    that it takes away, so there the default is in force and the control keeps to the option.
    """
    game = dealt.steps[0].referee.game
    in_force: Options = {ruling: option}
    assumed: Options = {}
    if game.kind(ruling, option) == "restriction":
        in_force, assumed = assumed, in_force
    referee, narrow = Referee(game, in_force), Referee(game, assumed)
    aware, unaware = bots.playing_to(in_force), bots.playing_to(assumed)
    seats = range(dealt.start.seats)

    control = play_round(referee, dealt.start, [unaware for _ in seats], dealt.luck)
    for seat in seats_in(dealt.start):
        players = [aware if each == seat else unaware for each in seats]
        trial = play_round(referee, dealt.start, players, dealt.luck)
        moves = zip(trial.steps, trial.actions, strict=False)
        yield Gain(
            game.bot.payoff(trial.end, seat) - game.bot.payoff(control.end, seat),
            trial.actions != control.actions,
            any(action not in narrow.at(step.position).legal for step, action in moves),
        )
