"""The files that are written by hand use the same ids. test_derived.py has the rest."""

import json
import re
from pathlib import Path

import pytest

from cardlaw import spec
from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from cardlaw.suite import loader

pytestmark = pytest.mark.parametrize("name", spec.game_names())


def test_each_rule_has_a_basis_and_a_statement(name):
    for rule in spec.rules(name).values():
        assert re.match(r"\*Basis: (stated|read in|convention)\.\*", rule.markdown), rule.id
        assert rule.statement.endswith("."), rule.id


def test_the_prose_has_each_ruling_under_its_rule_with_the_default_first(name):
    in_prose = {
        ruling: (rule.name, re.findall(r"^- `(\w+)`( \(default\))?:", bullets, re.M))
        for rule in spec.rules(name).values()
        for ruling, bullets in re.findall(r"Ruling `(\w+)`:\n\n((?:- .*\n?)+)", rule.markdown)
    }
    assert in_prose == {
        ruling.name: (
            ruling.rule,
            [(o, " (default)" * (o == ruling.default)) for o in ruling.options],
        )
        for ruling in spec.rulings(name).values()
    }
    assert all(next(iter(each.options)) == each.default for each in spec.rulings(name).values())


def test_the_reference_marks_each_rule_with_its_id(name):
    folder = Path(all_games()[name].reference.__file__).parent
    source = "".join(
        path.read_text(encoding="utf-8")
        for path in [*folder.glob("*.py"), folder.parent / "table.py"]
    )
    marked = re.findall(r"[Rr]ules? ((?:`[a-z-]+`(?:, | and )?)+)", source)
    assert set(re.findall(r"`(.+?)`", "".join(marked))) == spec.rules(name).keys()


def test_the_scenarios_set_every_rule_of_the_reference_to_work(name):
    game, at_work = all_games()[name], set()
    for scenario in (each for each in loader.shipped() if each.game == name):
        for step in Referee(game, scenario.rulings).replay(scenario.line):
            at_work |= {event.rule for event in step.events}
    assert at_work == {*game.rules_under()}


def test_the_schemas_have_the_cards_of_the_reference(name):
    schema = json.loads((spec.ROOT / name / "position.schema.json").read_bytes())
    assert tuple(schema["$defs"]["card"]["enum"]) == all_games()[name].reference.DECK


def test_no_other_game_has_a_ruling_of_the_same_name(name):
    assert all(spec.all_rulings()[ruling].game == name for ruling in spec.rulings(name))
