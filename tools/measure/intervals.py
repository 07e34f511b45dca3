"""Intervals at 95% for figures that are gathered game by game."""

from collections.abc import Sequence
from math import ceil, floor, fsum, sqrt
from statistics import fmean, median_low, stdev

from mpmath import betainc, findroot

from cardlaw.rulebook.rulings.figures import Length, Share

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


def length(rounds: Sequence[int]) -> Length:
    """Sum up the number of rounds in each game, with Student's interval for the mean."""
    mean = fmean(rounds)
    reach = _t_quantile(len(rounds) - 1) * stdev(rounds) / sqrt(len(rounds))
    low, high = max(1.0, mean - reach), mean + reach
    return Length(round(mean, 2), round(low, 2), round(high, 2), median_low(rounds), max(rounds))


def _t_quantile(freedom: int) -> float:
    """Return the size that Student's t passes, either way, with the chance `_RISK`."""

    def excess(x: float) -> float:
        """Return how far the two tails exceed `_RISK`, where x is freedom / (freedom + t²)."""
        return float(betainc(freedom / 2, 0.5, 0, x, regularized=True)) - _RISK

    x = float(findroot(excess, (0, 1), solver="bisect", verify=False))
    return sqrt(freedom * (1 - x) / x)
