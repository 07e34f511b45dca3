from contextlib import closing
from itertools import islice, pairwise
from random import Random

import pytest

from cardlaw import spec
from cardlaw.checks.fuzz import batches, generator
from cardlaw.engines.engine import Engine
from cardlaw.games.fuzzing import fuzzing_of
from cardlaw.referee import replay as oracle
from cardlaw.suite.notation import action_flaw
from tests.conformance.checks.fuzz.kit import benches_for


@pytest.fixture(scope="module", params=spec.game_names())
def sample(request):
    with Engine(None) as engine:
        [bench] = benches_for(engine, [request.param])
    return bench.game, list(islice(generator.lines(bench, Random(1)), 700))


def test_an_engine_is_sent_only_what_the_protocol_allows(sample):
    game, lines = sample
    for case, steps in lines:
        rulings = oracle.rulings_for(game, case.options)
        assert game.reference.flaws(game.load(case.position), rulings) == []
        assert not any(action_flaw(game, action) for action in case.actions)
        assert not any(game.off_limits(a.position, b.position) for a, b in pairwise(steps))


def test_the_reports_due_are_the_references(sample):
    game, lines = sample
    for case, steps in lines[:200]:
        rulings = oracle.rulings_for(game, case.options)
        due = oracle.reports(game, case.position, case.actions, rulings)
        assert [step.report for step in steps] == due


def test_every_rule_option_and_seat_count_is_met(sample):
    game, lines = sample
    rules = {rule for _, steps in lines for step in steps for rule in step.rules}
    assert rules == set(spec.rules(game.name)) == set(fuzzing_of(game.name).RULES)
    assert {game.players(case.position) for case, _ in lines} == set(game.reference.SEATS)
    for name, ruling in spec.rulings(game.name).items():
        assert {case.options[name] for case, _ in lines} == set(ruling.options)
    assert any(step.refusal for _, steps in lines for step in steps)
    assert any(step.position.phase == "over" for _, steps in lines for step in steps)


def test_a_batch_is_the_same_whichever_process_makes_it(monkeypatch):
    with Engine(None) as engine:
        [bench] = benches_for(engine, ["flanga"])
    wanted = batches.MADE_HERE + 2
    with closing(batches.batches(bench, 7, 100)) as made:
        partly_elsewhere = list(islice(made, wanted))
    monkeypatch.setattr(batches, "MADE_HERE", wanted)
    assert list(islice(batches.batches(bench, 7, 100), wanted)) == partly_elsewhere
