"""The keys that a record of a log may have, and their likely misspellings."""

from difflib import get_close_matches
from functools import cache, lru_cache

from cardlaw.games import Game, all_games

START = frozenset({"game", "players"})
"""The keys of a record that starts a game."""
MOVE = frozenset({"do", "seat"})
"""The keys of a move."""
ABANDONED = "abandoned"
"""The key of a record that says a game was given up."""
_EVERYDAY = frozenset({"name", "games", "state", "status", "sent", "cores"})
"""Keys that loggers often write, and that are near to one of ours by chance."""


@cache
def claim_keys(game: Game) -> frozenset[str]:
    """Return the keys under which a record of this game may state something to be checked."""
    general = ("legal", "scores", "final_scores")
    return frozenset(
        {*game.layout.position_keys, *general, *game.layout.step_keys, *game.tracker.log_keys}
    )


@cache
def all_keys() -> list[str]:
    """List every key that a record of any game may have."""
    return sorted(START.union(MOVE, [ABANDONED], *map(claim_keys, all_games().values())))


def is_claim_key(key: str | None) -> bool:
    """Say whether a record of some game may make a claim under this key."""
    return any(key in claim_keys(game) for game in all_games().values())


@lru_cache(maxsize=1024)
def meant_by(key: str) -> str | None:
    """Return the known key that this one is or most likely misspells, or None."""
    word = key[:40].strip().lower()
    if word == "player":
        return "seat"
    jumbled = (known for known in all_keys() if sorted(known) == sorted(word))
    near = [*jumbled, *get_close_matches(word, all_keys(), 1, 0.75)]
    return near[0] if near and word not in _EVERYDAY else None
