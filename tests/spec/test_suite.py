"""The shipped scenarios are true, and cover every rule for every honest engine."""

from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

import cardlaw
from cardlaw import spec
from cardlaw.checks.lint import untrue
from cardlaw.games import all_games
from cardlaw.suite import loader
from cardlaw.suite.witnesses import witnesses
from tests.support import JS_ENGINE, house_engine, invoke

RULINGS = spec.all_rulings()
OPTIONS = [(name, option) for name, ruling in RULINGS.items() for option in ruling.options]
SEAT_COUNTS = [(name, n) for name in spec.game_names() for n in all_games()[name].reference.SEATS]

# Where a question cannot arise, worked out from the rules. Three seats hold at most 21 cards only
# when all are done; of two seats, a tie is of all and one loser ends the game; and with no flank
# from the center, a held side zone can never be lost.
OPEN_AT = {("batang", 2): {"empty_deck", "tie", "match"}, ("batang", 3): {"empty_deck"}}
NO_SUCH_RULE_AT = {("batang", 2): ["batang/empty-deck"]}
OPEN_UNDER = {("center_flank", "none"): {"flank_return"}}


def test_every_scenario_is_true_under_every_ruling_that_it_does_not_name():
    result = invoke("lint")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("engine", [None, JS_ENGINE], ids=["reference", "javascript"])
def test_both_engines_pass_every_scenario(engine):
    run = cardlaw.run(engine)
    assert run.summary["passed"] == len(loader.shipped()) >= 300


def test_every_rule_is_the_main_rule_of_three():
    counts = Counter(scenario.rule for scenario in loader.shipped())
    assert [rule for rule in spec.all_rules() if counts[rule] < 3] == []


@pytest.mark.parametrize(("name", "option"), OPTIONS)
def test_every_option_has_witnesses_and_three_more_scenarios(name, option):
    seat_counts = {each[option].players for each in witnesses(RULINGS[name])}
    named = [each for each in loader.shipped() if each.rulings.get(name) == option]
    assert seat_counts
    assert len(named) >= len(seat_counts) + 3


@pytest.mark.parametrize("ruling", RULINGS.values(), ids=RULINGS)
def test_a_witness_is_untrue_under_every_other_option(ruling):
    for each in witnesses(ruling):
        for one, other in permutations(each.values(), 2):
            assert list(untrue(replace(one, rulings=other.rulings))), one.id


def test_no_two_scenarios_ask_the_same():
    asked = {}
    for each in loader.shipped():
        question = repr((sorted(each.rulings.items()), each.position, each.claims))
        assert asked.setdefault(question, each.id) == each.id


@pytest.mark.parametrize(("game", "players"), SEAT_COUNTS)
def test_an_engine_with_one_seat_count_meets_every_rule_and_its_readings_are_learnt(game, players):
    run = cardlaw.run(house_engine({game: [players]}))
    assert run.ok
    still_open = dict.fromkeys(OPEN_AT.get((game, players), ()))
    assert run.rulings == spec.defaults(game) | still_open
    unmet = [rule for rule in run.rules_not_run if rule.startswith(game)]
    assert unmet == NO_SUCH_RULE_AT.get((game, players), [])


@pytest.mark.parametrize(("name", "option"), [o for o in OPTIONS if o[1] != RULINGS[o[0]].default])
def test_an_engine_with_one_option_changed_meets_every_rule_and_is_learnt(name, option):
    game = RULINGS[name].game
    seats = list(all_games()[game].reference.SEATS)
    run = cardlaw.run(house_engine({game: seats}, **{name: option}))
    assert run.ok
    still_open = dict.fromkeys(OPEN_UNDER.get((name, option), ()))
    assert run.rulings == spec.defaults(game) | {name: option} | still_open
    assert [rule for rule in run.rules_not_run if rule.startswith(game)] == []

    for players in seats:
        alone = cardlaw.run(house_engine({game: [players]}, **{name: option}), run.suite[:1])
        assert alone.rulings[name] == (None if name in OPEN_AT.get((game, players), ()) else option)
