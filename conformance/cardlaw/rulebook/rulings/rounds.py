"""Playing games round by round, so that the same cards can be played again."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from cardlaw.games.game import Game, Position
from cardlaw.referee.replay import Referee, Step, WatchedReferee
from cardlaw.rulebook.play.players import Luck, Player, bot, chance_action, new_luck, view
from cardlaw.spec import Options
from cardlaw_reference import Event


class Round(NamedTuple):
    """All that happened between two shuffles."""

    steps: list[Step]
    luck: Luck
    """Of all its choices."""

    @property
    def start(self) -> Position:
        return self.steps[0].position

    @property
    def end(self) -> Position:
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
    """Goes on until the game is over, which it may never be. The seed alone sets the shuffles."""
    cards, whims, referee = (
        Random(seed),
        Random(f"{seed} luck {luck}"),
        Referee(game, options or {}),
    )
    step = referee.at(game.reference.start(len(players)))
    while step.position.phase != "over":
        while step.position.to_move is None:
            step = referee.play(step, chance_action(step, cards))
        played = play_round(referee, step.position, players, new_luck(whims))
        yield played
        step = played.steps[-1]


def play_round(referee: Referee, start: Position, players: Sequence[Player], luck: Luck) -> Round:
    steps, whims = [step := referee.at(start)], Random(luck)
    while (seat := step.position.to_move) is not None:
        steps.append(step := referee.play(step, players[seat](step, new_luck(whims))))
        if step.refusal:
            raise step.refusal
    return Round(steps, luck)


class Bots:
    """Bots for any reading. They share each search that met no ruling on which they differ."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._searches: dict[tuple[Position, Luck], list[tuple[Options, str]]] = defaultdict(list)

    def playing_to(self, options: Options) -> Player:
        """A bot that takes this for the reading in force, whether it is or not."""
        reading = {**self._game.defaults, **options}

        def choose(step: Step, luck: Luck) -> str:
            seen = view(step).position
            searches = self._searches[seen, luck]
            for consulted, action in searches:
                if consulted.items() <= reading.items():
                    return action
            referee = WatchedReferee(self._game, options)
            action = bot(referee.at(seen), luck)
            searches.append((referee.consulted, action))
            return action

        return choose
