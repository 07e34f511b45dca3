"""The bounds of each ruling admit all of its options, and it arises wherever they differ."""

from itertools import islice
from random import Random

import pytest

from cardlaw.checks.fuzz import generator
from cardlaw.checks.fuzz.trials import Scope
from cardlaw.games import all_games
from cardlaw.referee.mismatches import judge_reports
from cardlaw.referee.replay import Referee

GAMES = all_games().values()


def judge_random_readings(game, choose_own, lines):
    """Check that engines with random readings pass, with the chosen rulings left to them.

    Yields the own rulings and the step that was due, for each report.
    """
    rng = Random(1)
    choices = {name: list(ruling.options) for name, ruling in game.rulings.items()}
    trials = generator.trials(Scope(game, list(game.reference.SEATS), choices, {}), rng)
    for trial in islice(trials, lines):
        own = {name: game.rulings[name].own for name in choose_own(rng, trial.options)}
        referee = Referee(game, {**trial.options, **own})
        if not referee.flaws(trial.line.position):
            for each in judge_reports(referee, trial.line, trial.reports):
                assert not each.differences, (own.keys(), trial.options, trial.line[1:])
                yield own, each.due


@pytest.mark.parametrize("game", GAMES, ids=all_games())
def test_each_ruling_has_bounds_in_the_same_order(game):
    assert list(game.judging.bounds) == list(game.rulings)


@pytest.mark.parametrize("game", GAMES, ids=all_games())
@pytest.mark.parametrize("lines", [60, pytest.param(600, marks=pytest.mark.extended)])
def test_every_listed_reading_conforms_to_the_source(game, lines):
    steps = judge_random_readings(game, lambda rng, options: options, lines)
    assert sum(step.reference_step is not None for _, step in steps) > lines / 6


@pytest.mark.extended
@pytest.mark.parametrize("game", GAMES, ids=all_games())
def test_one_ruling_left_to_the_engine_admits_each_of_its_options(game):
    def choose_one(rng, options):
        """Choose one ruling whose option is not the default, if there is any."""
        others = [name for name, option in options.items() if option != game.defaults[name]]
        return rng.sample(others, min(1, len(others)))

    used = set()
    for own, step in judge_random_readings(game, choose_one, 2500):
        if step.reference_step:
            used.update(own)
    assert len(used) > len([each for each in game.rulings.values() if len(each.options) > 1]) / 2
