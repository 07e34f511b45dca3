"""All that differs by game. Each game of the specification is a folder here, with a `GAME`."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module

from cardlaw import spec
from cardlaw.games.game import Game

__all__ = ["Game", "all_games"]


@cache
def all_games() -> Mapping[str, Game]:
    """Return every game by name.

    From here on a game's positions and rulings are opaque, and are only handed back to it.
    """
    return {name: import_module(f"{__name__}.{name}").GAME for name in spec.game_names()}
