"""Those who move without being asked: chance, the bot and the random player."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from cardlaw.games import Game
from cardlaw.games.playing import playing

Luck = Mapping[str, float]
"""A random number for each action. With the same luck, a choice that is still open is repeated."""

Player = Callable[[Game, Any, Any, Luck], str]
"""Chooses an action, given the game, the view of the seat to move, the rulings and its luck."""


def new_luck(random: Random) -> Luck:
    return defaultdict(random.random)


def chance_action(game: Game, position: Any, random: Random) -> str:
    deck = game.reference.DECK
    return " ".join([position.phase, *random.sample(deck, len(deck))])


def move(player: Player, game: Game, position: Any, rulings: Any, luck: Luck) -> str:
    """The only way that a player is asked, so none is ever handed more than its view."""
    return player(game, playing(game.name).view(position, position.to_move), rulings, luck)


def at_random(game: Game, view: Any, rulings: Any, luck: Luck) -> str:
    return max(game.reference.legal(view, rulings), key=luck.__getitem__)


def bot(game: Game, view: Any, rulings: Any, luck: Luck) -> str:
    rate = playing(game.name).rate
    actions = game.reference.legal(view, rulings)
    return max(actions, key=lambda action: (rate(view, action, rulings), luck[action]))
