"""Playing a game round by round, and playing a round again under another option."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from cardlaw import spec
from cardlaw.games import Game
from cardlaw.games.playing import playing
from cardlaw.referee import replay as oracle
from cardlaw.rulebook.play.players import Luck, Player, chance_action, move, new_luck
from cardlaw_reference import Event


class Turn(NamedTuple):
    position: Any
    legal: list[str]
    action: str
    events: list[Event]


class Round(NamedTuple):
    """All that happened between two shuffles, under the default rulings."""

    turns: list[Turn]
    after: Any
    players: Sequence[Player]
    luck: Mapping[int, Luck]
    """By turn."""
    first_consulted: Mapping[str, int]
    """The turn at which each ruling first had a say. Until then, its options are all alike."""

    def events(self, turns: int | None = None) -> list[Event]:
        return [event for turn in self.turns[:turns] for event in turn.events]


class _Defaults:
    """Stands in for the default rulings, and notes the turn at which each is first read."""

    def __init__(self, game: Game, turns: list[Turn]) -> None:
        self._options, self._turns = spec.defaults(game.name), turns
        self.first_consulted: dict[str, int] = {}

    def __getattr__(self, name: str) -> str:
        self.first_consulted.setdefault(name, len(self._turns))
        return self._options[name]


def rounds_of_a_game(game: Game, players: Sequence[Player], seed: str) -> Iterator[Round]:
    """Goes on until the game is over, which it may never be."""
    cards, position = Random(seed), game.reference.start(len(players))
    rulings = game.reference.Rulings()
    while position.phase != "over":
        while position.to_move is None:
            position, _ = game.reference.apply(
                position, chance_action(game, position, cards), rulings
            )
        played = play_round(game, position, players, Random(cards.getrandbits(64)))
        yield played
        position = played.after


def play_round(game: Game, position: Any, players: Sequence[Player], random: Random) -> Round:
    turns: list[Turn] = []
    luck: Mapping[int, Luck] = defaultdict(lambda: new_luck(random))
    rulings, watched = game.reference.Rulings(), _Defaults(game, turns)
    while position.to_move is not None:
        legal = game.reference.legal(position, watched)
        action = move(players[position.to_move], game, position, rulings, luck[len(turns)])
        after, events = game.reference.apply(position, action, watched)
        turns.append(Turn(position, legal, action, events))
        position = after
    return Round(turns, position, players, luck, watched.first_consulted)


def changed_aspects(game: Game, played: Round, ruling: str, option: str) -> set[str]:
    """What comes out differently when the round is played again from the same cards.

    Each seat repeats its move while it has the same choice. Where the option gives it another, it
    chooses again with the same luck; and once it has chosen otherwise, so do all from there on.
    """
    if ruling not in played.first_consulted:
        return set()
    rulings, number = oracle.rulings_for(game, {ruling: option}), played.first_consulted[ruling]
    position, events = played.turns[number].position, played.events(number)
    same_choices = same_moves = True
    while position.to_move is not None:
        earlier = played.turns[number] if same_moves and number < len(played.turns) else None
        if earlier and set(earlier.legal) == set(game.reference.legal(position, rulings)):
            action = earlier.action
        else:
            player, luck = played.players[position.to_move], played.luck[number]
            action = move(player, game, position, rulings, luck)
            same_choices, same_moves = False, earlier is not None and action == earlier.action
        position, more = game.reference.apply(position, action, rulings)
        events += more
        number += 1

    result = playing(game.name).result
    before, after = result(played.events(), played.after), result(events, position)
    changed = {aspect for aspect in before if aspect in after and before[aspect] != after[aspect]}
    return changed if same_choices and number == len(played.turns) else changed | {"legal"}
