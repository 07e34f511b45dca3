from contextlib import closing
from itertools import islice
from random import Random

import pytest

import cardlaw
from cardlaw import spec
from cardlaw.checks.fuzz import batches, generator
from cardlaw.engines.engine import Engine
from cardlaw.referee.replay import Referee
from cardlaw.suite.notation import action_problem
from tests.conformance.checks.fuzz.kit import targets_for


@pytest.fixture(scope="module", params=spec.game_names())
def scope(request):
    with Engine(cardlaw.reference_engine) as engine:
        [target] = targets_for(engine, [request.param])
    return target.scope


@pytest.fixture(scope="module")
def trials(scope):
    return list(islice(generator.trials(scope, Random(1), with_views=0.03), 700))


def test_an_engine_is_sent_only_what_the_protocol_allows(scope, trials):
    for trial in trials:
        assert Referee(scope.game, trial.options).why_unfair(trial.line) == []
        assert not any(
            action_problem(scope.game, action) for action in trial.line.request({})["actions"]
        )


def test_the_reports_due_are_the_references(scope, trials):
    for trial in trials[:200]:
        steps = Referee(scope.game, trial.options).replay(trial.line)
        assert [step.report for step in steps] == trial.reports


def test_every_rule_option_and_seat_count_is_met(scope, trials):
    game, reports = scope.game, [report for trial in trials for report in trial.reports]
    rules = {rule for trial in trials for at_work in trial.rules for rule in at_work}
    assert rules == set(game.rules) == set(game.judging.keys_by_rule)
    assert {game.layout.players(trial.line.position) for trial in trials} == set(
        game.reference.SEATS
    )
    for name, ruling in game.rulings.items():
        assert {trial.options[name] for trial in trials} == set(ruling.options)
    assert any(report.get("rejected") for report in reports)
    assert any(report["position"]["phase"] == "over" for report in reports)


def test_a_batch_is_the_same_whichever_process_makes_it(scope, monkeypatch):
    wanted = batches.MADE_HERE + 2
    with closing(batches.batches(scope, 7, 100)) as made:
        partly_elsewhere = list(islice(made, wanted))
    monkeypatch.setattr(batches, "MADE_HERE", wanted)
    assert list(islice(batches.batches(scope, 7, 100), wanted)) == partly_elsewhere
