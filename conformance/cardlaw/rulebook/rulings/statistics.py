"""Intervals at 95% for figures that are gathered game by game."""

from collections.abc import Sequence
from math import ceil, floor, fsum, sqrt

from cardlaw.rulebook.rulings.figures import Share

_RISK = 0.05
_Z = 1.959964
"""The size that a standard normal variable passes, either way, with the chance `_RISK`."""
_PLACES = 100_000
"""A share's interval is rounded outwards to one part in so many."""


def share(by_game: Sequence[tuple[int, int]]) -> Share:
    """Sum each game's hits and trials, with Wilson's interval at the sample's effective size."""
    counted = [(hits, trials) for hits, trials in by_game if trials]
    hits, trials = sum(hits for hits, _ in counted), sum(trials for _, trials in counted)
    if not trials:
        return Share(0, 0, 0.0, 1.0)
    value, size = hits / trials, _effective_size(counted, hits / trials, trials)
    pull = _Z * _Z / size
    middle = (value + pull / 2) / (1 + pull)
    reach = _Z * sqrt((value * (1 - value) + pull / 4) / size) / (1 + pull)
    low, high = floor((middle - reach) * _PLACES), ceil((middle + reach) * _PLACES)
    return Share(hits, trials, max(0.0, low / _PLACES), min(1.0, high / _PLACES))


def _effective_size(by_game: Sequence[tuple[int, int]], value: float, trials: int) -> float:
    """Estimate how many independent trials would be as sure as these.

    A game's trials hang together, so the estimate comes from how much the games differ. Where that
    cannot be seen, a game counts as one trial.
    """
    games = len(by_game)
    if games < 2 or value in (0, 1):
        return games
    scatter = fsum((hits - value * own) * (hits - value * own) for hits, own in by_game)
    variance = scatter * games / (games - 1) / (trials * trials)
    return min(trials, value * (1 - value) / variance) if variance else trials
