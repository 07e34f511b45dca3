"""All that differs by game, behind the interfaces in this folder. A game is a folder here."""

from functools import cache
from importlib import import_module
from typing import Any

from cardlaw.games.game import Game

__all__ = ["Game", "game_named", "part"]


@cache
def game_named(name: str) -> Game:
    game: Game = import_module(f"{__name__}.{name}").GAME
    return game


def part(game: str, name: str) -> Any:
    """A module of the game's folder that only some commands need, imported when first asked for."""
    return import_module(f"{__name__}.{game}.{name}")
