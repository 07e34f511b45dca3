"""Skipping the rounds that an earlier replay has found right changes nothing of a replay's end."""

from itertools import islice
from random import Random

import pytest

from cardlaw.checks.audit.archive import open_archive
from cardlaw.checks.audit.known_rounds import KnownRounds
from cardlaw.checks.audit.learner import Learner
from cardlaw.checks.audit.replay import replay_log
from cardlaw.checks.progress import no_progress
from cardlaw.settings import Settings
from tests.conformance.checks.audit.kit import DETAILS, any_reading, records, write


def as_log(game):
    with open_archive([write(game)], Settings(), no_progress) as archive:
        [(log, _)] = archive.games(lambda log: False)
    return log


def end_of(replay, referee):
    wrong, position = replay.wrong_line, replay.last.step.position
    return replay.followed, wrong and wrong.line, replay.is_over, position, referee.consulted


def steps_in(replay):
    step, count = replay.last.step, 0
    while step := step.before:
        count += 1
    return count


@pytest.mark.parametrize("name", ["flanga", "batang"])
@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 60))]
)
def test_a_replay_ends_as_it_would_with_no_round_skipped(name, seed):
    random, players = Random(seed), 2 if name == "flanga" else 5
    options, detail = any_reading(name, random), DETAILS[(seed + 1) % len(DETAILS)]
    log = as_log(islice(records(name, players, random, options, detail), 70))
    rulings = list(log.game.rulings.values())
    own = {each.name: each.own for each in random.sample(rulings, seed % 3)}
    learner, rounds = Learner(log.game, own), KnownRounds(log)
    for _ in range(12):
        changed = options | any_reading(name, random, share=0.1)
        one, other = learner.referee(changed), learner.referee(changed)
        assert end_of(rounds.replay(one), one) == end_of(replay_log(other, log), other)


def test_only_the_last_round_is_replayed_again_under_the_same_reading():
    log = as_log(islice(records("flanga", 2, Random(1)), 1 + 3 * 14))
    rounds, referee = KnownRounds(log), Learner(log.game, {}).referee({})
    assert [steps_in(rounds.replay(referee)) for _ in range(2)] == [1 + 3 * 15, 15]
