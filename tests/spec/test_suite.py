"""The shipped scenarios are true, and cover every rule for every honest engine."""

from collections import Counter

import pytest

import cardlaw
from cardlaw import spec
from cardlaw.games import all_games
from cardlaw.suite import loader
from tests.support import JS_ENGINE, house_engine, invoke

SEAT_COUNTS = [(name, n) for name, game in all_games().items() for n in game.reference.SEATS]
NO_SUCH_RULE_AT = {("batang", 2): ["batang/empty-deck"]}


@pytest.mark.extended
def test_every_scenario_is_true_under_every_ruling_that_it_does_not_name():
    result = invoke("lint")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    "engine", [cardlaw.reference_engine, JS_ENGINE], ids=["reference", "javascript"]
)
def test_both_engines_pass_every_scenario(engine):
    run = cardlaw.run(engine)
    assert run.summary["passed"] == len(loader.shipped()) >= 300


def test_every_rule_is_the_main_rule_of_three():
    counts = Counter(scenario.rule for scenario in loader.shipped())
    assert [rule for rule in spec.all_rules() if counts[rule] < 3] == []


def test_no_two_scenarios_ask_the_same():
    asked = {}
    for each in loader.shipped():
        question = repr((sorted(each.rulings.items()), each.position, each.claims, each.needs))
        assert asked.setdefault(question, each.id) == each.id


@pytest.mark.parametrize(("game", "players"), SEAT_COUNTS)
@pytest.mark.extended
def test_an_engine_with_one_seat_count_meets_every_rule(game, players):
    run = cardlaw.run(house_engine({game: [players]}, offers=spec.OFFERS))
    unmet = [rule for rule in run.rules_not_run if rule.startswith(game)]
    assert (run.ok, unmet) == (True, NO_SUCH_RULE_AT.get((game, players), []))
