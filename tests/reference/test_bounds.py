"""The bounds of each ruling hold all of its options, and it arises wherever they part."""

from itertools import islice
from random import Random

import pytest

from cardlaw.checks.fuzz import generator
from cardlaw.checks.fuzz.trials import Scope
from cardlaw.games import all_games
from cardlaw.referee.mismatches import judged
from cardlaw.referee.replay import Referee

GAMES = all_games().values()


def hearings(game, leaving, lines):
    """Engines with random readings, each judged with some rulings left to it."""
    rng = Random(1)
    choices = {name: list(ruling.options) for name, ruling in game.rulings.items()}
    trials = generator.trials(Scope(game, list(game.reference.SEATS), choices, {}), rng)
    for trial in islice(trials, lines):
        own = {name: game.rulings[name].own for name in leaving(rng, trial.options)}
        referee = Referee(game, {**trial.options, **own})
        if not referee.flaws(trial.line.position):
            for each in judged(referee, trial.line, trial.reports):
                assert not each.differences, (own.keys(), trial.options, trial.line[1:])
                yield own, each.due


@pytest.mark.parametrize("game", GAMES, ids=all_games())
def test_each_ruling_has_a_doubt_in_the_same_order(game):
    assert list(game.judging.bounds) == list(game.rulings)


@pytest.mark.parametrize("game", GAMES, ids=all_games())
def test_every_listed_reading_conforms_to_the_source(game):
    heard = list(hearings(game, lambda rng, options: options, 600))
    assert sum(step.reference_step is not None for _, step in heard) > 100


@pytest.mark.parametrize("game", GAMES, ids=all_games())
def test_one_ruling_left_to_the_engine_admits_each_of_its_options(game):
    def one(rng, options):
        others = [name for name, option in options.items() if option != game.defaults[name]]
        return rng.sample(others, min(1, len(others)))

    used = {name for own, step in hearings(game, one, 2500) if step.reference_step for name in own}
    assert len(used) > len([each for each in game.rulings.values() if len(each.options) > 1]) / 2
