"""The shipped witnesses tell every option from every other, at each seat count where they part."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations, cycle
from pathlib import Path

import orjson
import pytest
import yaml

import cardlaw
from cardlaw import spec
from cardlaw.checks.lint import find_untruths
from cardlaw.games import all_games
from cardlaw.games.fields import Field
from cardlaw.referee.bounds import decided_fields
from cardlaw.referee.replay import Line, Referee, WatchedReferee
from cardlaw.suite import loader
from cardlaw.suite.witnesses import contradict, first, witnesses
from tests.mistakes.sweeping import remembering_passes
from tests.support import house_engine

RULINGS = {name: ruling for name, ruling in spec.all_rulings().items() if len(ruling.options) > 1}
OPTIONS = [(name, option) for name, ruling in RULINGS.items() for option in ruling.options]
EXCEPTIONS = {
    name: entry
    for path in Path(__file__).parent.glob("witnesses/*.yaml")
    for name, entry in yaml.safe_load(path.read_text(encoding="utf-8")).items()
}
"""By ruling. batang.yaml in that folder has the keys."""


def seat_counts(name):
    return list(all_games()[RULINGS[name].game].reference.SEATS)


def alike(name, players):
    return EXCEPTIONS.get(name, {}).get("alike", {}).get(players, [])


def other_questions(name, case):
    """The other rulings that the case names, or that arise in what it checks."""
    game = case.line.game
    referee = Referee(game, case.rulings).with_own(game.rulings)
    found = set(case.rulings)
    for step, claim in zip(referee.replay(case.line), case.claims, strict=True):
        checked = {Field("rejected")}
        for key, value in claim.expect.items():
            zones = value if key == "scores" and game.layout.zones else [None]
            checked |= {Field(game.layout.step_keys.get(key, key), zone) for zone in zones}
        is_last = step.number == len(case.actions)
        for ruling, field in decided_fields(step):
            if field in checked or (field.key in game.layout.position_keys and not is_last):
                found.add(ruling)
    return found - {name}


@pytest.mark.extended
@pytest.mark.parametrize("name", RULINGS)
def test_each_two_options_are_parted_by_a_witness_that_leans_on_no_other_question(name):
    ruling, needs, lacking = RULINGS[name], set(EXCEPTIONS.get(name, {}).get("needs", ())), []
    for players in seat_counts(name):
        sets = [each for each in witnesses(ruling) if first(each).players == players]
        for pair in combinations(ruling.options, 2):
            cases = ([each[o] for o in pair] for each in sets if each.keys() >= set(pair))
            leanings = [
                other_questions(name, a) | other_questions(name, b)
                for a, b in cases
                if contradict(a, b)
            ]
            if set(pair) <= set(alike(name, players)):
                assert not leanings, (players, pair)
            elif not any(each <= needs for each in leanings):
                lacking.append((players, pair, min(leanings, key=len, default="no witness")))
    assert lacking == []


@pytest.mark.parametrize("name", RULINGS)
def test_one_witness_has_every_option_and_each_case_is_untrue_where_it_contradicts(name):
    sets = witnesses(RULINGS[name])
    assert any(each.keys() == RULINGS[name].options.keys() for each in sets)
    for one, other in (pair for each in sets for pair in combinations(each.values(), 2)):
        if contradict(one, other):
            assert any(find_untruths(replace(one, rulings=other.rulings))), one.id


@pytest.mark.parametrize(("name", "option"), OPTIONS)
def test_every_option_has_three_scenarios_more_than_its_seat_counts(name, option):
    named = [each for each in loader.shipped() if each.rulings.get(name) == option]
    assert len(named) >= len({each.players for each in named}) + 3


REPORTS = defaultdict(list)
"""By line of play: its reports so far, each with the options that the reference read for them."""


def quick_engine(game, players, options):
    """Make a house engine that replays a line only under options that are new to that line."""
    house, game = house_engine({game: players}, **options), all_games()[game]
    played = {**game.defaults, **options}

    def engine(request):
        if request["op"] == "hello":
            return house(request)
        line = Line(game, request["position"], tuple(request["actions"]))
        known = REPORTS[orjson.dumps(line[1:])]
        reports = next((each for read, each in known if read.items() <= played.items()), None)
        if reports is None:
            referee = WatchedReferee(game, options)
            assert not referee.flaws(line.position)
            reports = [step.report for step in referee.replay(line)]
            known.append((referee.consulted, reports))
        return {"id": request["id"], "reports": reports}

    return engine


CHANGES = [(name, option) for name, option in OPTIONS if option != RULINGS[name].default]
STAGES = cycle([pytest.mark.extended, pytest.mark.slow, pytest.mark.slow])


@pytest.mark.parametrize(
    ("name", "option"),
    [pytest.param(*each, marks=() if each[0] == "tie" else next(STAGES)) for each in CHANGES],
)
@remembering_passes()
def test_an_engine_with_one_option_changed_meets_every_rule_and_is_learnt(name, option):
    game = RULINGS[name].game
    house = {**EXCEPTIONS.get(name, {}).get("shows_under", {}), name: option}
    run = cardlaw.run(quick_engine(game, seat_counts(name), house))
    assert run.ok
    assert {n: o for n, o in run.rulings.items() if o and o != spec.defaults(game)[n]} == house
    assert [rule for rule in run.rules_not_run if rule.startswith(game)] == []

    for players in seat_counts(name):
        learnt = cardlaw.run(quick_engine(game, [players], house), run.suite[:1]).rulings[name]
        same = alike(name, players)
        assert learnt == option or (option in same and learnt in (*same, None)), players
