"""Intervals at 95% for figures that are gathered game by game."""

from collections.abc import Sequence
from functools import cache
from math import ceil, floor, fsum, sqrt
from statistics import fmean, median_low, stdev

from cardlaw.rulebook.rulings.records import Estimate, Length, Share

_RISK = 0.05
_Z = 1.959964
_PLACES = 100_000


def share(by_game: Sequence[tuple[int, int]]) -> Share:
    """From each game's hits and trials: Wilson's interval, at the sample's effective size."""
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
    """How many independent trials would be as sure as these, of which a game's hang together.

    It comes from how much the games differ. Where that cannot be seen, a game counts as one trial.
    """
    games = len(by_game)
    if games < 2 or value in (0, 1):
        return games
    scatter = fsum((hits - value * own) * (hits - value * own) for hits, own in by_game)
    variance = scatter * games / (games - 1) / (trials * trials)
    return min(trials, value * (1 - value) / variance) if variance else trials


def length(rounds: Sequence[int]) -> Length:
    mean = fmean(rounds)
    reach = _t_quantile(len(rounds) - 1, _RISK) * stdev(rounds) / sqrt(len(rounds))
    low, high = max(1.0, mean - reach), mean + reach
    return Length(round(mean, 2), round(low, 2), round(high, 2), median_low(rounds), max(rounds))


def difference(by_game: Sequence[float], comparisons: int, unit: float = 1) -> Estimate:
    """The mean of each game's difference from its control, with Student's interval.

    The spread is reckoned as if one more game had gone each way, by as much as games do that
    differ at all, or by `unit` if none does. So a rare difference is never taken for a sure one.
    It is clear if it passes Bonferroni's test among so many comparisons.
    """
    squares = [each * each for each in by_game if each]
    step = sqrt(fmean(squares)) if squares else unit
    mean, freedom = fmean(by_game), len(by_game) - 1
    error = stdev([*by_game, step, -step]) / sqrt(len(by_game))
    reach = _t_quantile(freedom, _RISK) * error
    is_clear = abs(mean) > _t_quantile(freedom, _RISK / comparisons) * error
    value, low, high = (round(each, 4) + 0.0 for each in (mean, mean - reach, mean + reach))
    return Estimate(value, low, high, is_clear)


@cache
def _t_quantile(freedom: int, risk: float) -> float:
    """The size that Student's t passes, either way, with this chance."""
    from mpmath import betainc, findroot

    def excess(x: float) -> float:
        return float(betainc(freedom / 2, 0.5, 0, x, regularized=True)) - risk

    x = float(findroot(excess, (0, 1), solver="bisect", verify=False))
    return sqrt(freedom * (1 - x) / x)
