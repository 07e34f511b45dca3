from random import Random

import pytest

from cardlaw.rulebook.rulings.figures import Share
from tools.measure.intervals import length, share


def bounds(found):
    return pytest.approx((found.low, found.high), abs=0.002)


def test_one_trial_a_game_gives_wilsons_interval():
    found = share([(1, 1)] * 81 + [(0, 1)] * 182)
    assert (found.hits, found.of) == (81, 263)
    assert bounds(found) == (0.2553, 0.3662)


def test_rounds_that_always_agree_within_a_game_count_as_one():
    alike, single = share([(50, 50), (0, 50)] * 20), share([(1, 1), (0, 1)] * 20)
    assert alike.of == 2000
    assert bounds(alike) == (single.low, single.high)


def test_what_never_happened_is_bounded_by_games_and_not_by_rounds():
    assert bounds(share([(0, 40)] * 100)) == (0, 0.037)


def test_games_without_a_trial_tell_nothing():
    assert share([(0, 0), (1, 2), (0, 3)]) == share([(1, 2), (0, 3)])
    assert share([(0, 0)]) == Share(0, 0, 0, 1)


def test_the_interval_covers_the_truth_when_games_differ_widely():
    random, covered = Random(1), 0
    for _ in range(400):
        games = [(random.choice((0.05, 0.55)), random.randint(1, 40)) for _ in range(60)]
        found = share([(sum(random.random() < p for _ in range(n)), n) for p, n in games])
        covered += found.low <= 0.3 <= found.high
    assert 0.92 <= covered / 400 <= 0.98


def test_length():
    found = length([10, 20, 30, 60])
    assert (found.mean, found.median, found.longest) == (30, 20, 60)
    assert bounds(found) == (1, 64.37)  # With 3 degrees of freedom, t is 3.182.


def test_a_rare_thing_is_not_shown_as_never():
    assert str(Share(1, 50_000, 0.0, 0.0004)) == "0.002% (0.0-0.04)"
