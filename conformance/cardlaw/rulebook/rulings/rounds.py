"""Playing a game round by round, and playing a round again under another option."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from cardlaw.games.game import Game, Position
from cardlaw.referee.replay import Referee, Step, WatchedReferee
from cardlaw.rulebook.play.players import Luck, Player, chance_action, new_luck, view
from cardlaw_reference import Event


class Round(NamedTuple):
    """All that happened between two shuffles, under the default rulings."""

    steps: list[Step]
    choices: list[set[str]]
    """By turn: the actions that were legal."""
    players: Sequence[Player]
    luck: Mapping[int, Luck]
    """By turn."""
    first_consulted: Mapping[str, int]
    """The turn at which each ruling first had a say. Until then, its options are all alike."""


def events_in(steps: Sequence[Step]) -> list[Event]:
    return [event for step in steps for event in step.events]


def rounds_of_a_game(game: Game, players: Sequence[Player], seed: str) -> Iterator[Round]:
    """Goes on until the game is over, which it may never be."""
    cards, referee = Random(seed), Referee(game, {})
    step = referee.at(game.reference.start(len(players)))
    while step.position.phase != "over":
        while step.position.to_move is None:
            step = referee.play(step, chance_action(step, cards))
        played = play_round(game, step.position, players, Random(cards.getrandbits(64)))
        yield played
        step = played.steps[-1]


def play_round(game: Game, start: Position, players: Sequence[Player], random: Random) -> Round:
    unwatched, watched = Referee(game, {}), WatchedReferee(game, {})
    steps, choices = [step := watched.at(start)], []
    luck: Mapping[int, Luck] = defaultdict(lambda: new_luck(random))
    first_consulted: dict[str, int] = {}
    while (seat := step.position.to_move) is not None:
        turn = step.number
        choices.append(set(step.legal))
        action = players[seat](view(unwatched.at(step.position)), luck[turn])
        steps.append(step := watched.play(step, action))
        first_consulted = dict.fromkeys(watched.consulted, turn) | first_consulted
    return Round(steps, choices, players, luck, first_consulted)


def changed_aspects(played: Round, ruling: str, option: str) -> set[str]:
    """What comes out differently when the round is played again from the same cards.

    Each seat repeats its move while it has the same choice. Where the option gives it another, it
    chooses again with the same luck; and once it has chosen otherwise, so do all from there on.
    """
    if ruling not in played.first_consulted:
        return set()
    steps = played.steps[: played.first_consulted[ruling] + 1]
    referee = Referee(steps[0].referee.game, {ruling: option})
    step = replace(steps[-1], referee=referee)
    same_choices = same_moves = True
    while (seat := step.position.to_move) is not None:
        turn = step.number
        earlier = played.steps[turn + 1].action if same_moves and turn < len(played.choices) else ""
        if earlier and played.choices[turn] == set(step.legal):
            action = earlier
        else:
            action = played.players[seat](view(step), played.luck[turn])
            same_choices, same_moves = False, action == earlier
        steps.append(step := referee.play(step, action))

    before, after = _result(played.steps), _result(steps)
    changed = {aspect for aspect in before if aspect in after and before[aspect] != after[aspect]}
    return changed if same_choices and len(steps) == len(played.steps) else changed | {"legal"}


def _result(steps: Sequence[Step]) -> Mapping[str, object]:
    last = steps[-1]
    return {
        "scores": last.final_scores,
        **last.referee.game.result(events_in(steps), last.position),
    }
