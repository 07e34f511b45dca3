"""Each game's source.md, rules.md and rulings.yaml point to one another."""

import re
from typing import NamedTuple

import pytest

from cardlaw import spec

pytestmark = pytest.mark.parametrize("game", spec.game_names())

STATEMENT = re.compile(
    r"- \*\*(?P<id>[A-Z]\d+)\.\*\* .+\."
    r" Rules: (?P<rules>(?:\[([a-z-]+)\]\(rules\.md#\3\)(?:, )?)+)\."
    r"(?: Rulings: (?P<rulings>(?:`\w+`(?:, )?)+)\.)?"
)
BASIS = re.compile(r"\*Basis: [a-z ]+\.\* Source: ((?:\[\w+\]\(source\.md\)(?:, )?)+)\.")


class Statement(NamedTuple):
    id: str
    rules: list[str]
    rulings: list[str]


def sections(game):
    """The statements, and the last section, on what the source is silent about."""
    return (spec.ROOT / game / "source.md").read_text(encoding="utf-8").rsplit("\n## ", 1)


def statements(game):
    for line in re.findall(r"(?m)^- .*", sections(game)[0]):
        found = STATEMENT.fullmatch(line)
        assert found, line
        yield Statement(found["id"], linked(found["rules"]), quoted(found["rulings"] or ""))


def linked(text):
    return re.findall(r"\[(.+?)\]", text)


def quoted(text):
    return re.findall(r"`(.+?)`", text)


def test_the_statements_are_numbered_in_order(game):
    ids = [each.id for each in statements(game)]
    assert ids == [f"{game[0].upper()}{number + 1}" for number in range(len(ids))]


def test_statements_and_rules_point_to_each_other(game):
    back = []
    for rule in spec.rules(game).values():
        basis = BASIS.match(rule.markdown)
        assert basis, rule.id
        back += [(each, rule.name) for each in linked(basis[1])]
    assert sorted(back) == sorted((s.id, rule) for s in statements(game) for rule in s.rules)


def test_every_ruling_is_named_and_nothing_else_is(game):
    named = {ruling for each in statements(game) for ruling in each.rulings}
    assert named.union(quoted(sections(game)[1])) == spec.rulings(game).keys()


def test_a_strained_option_is_listed_is_no_default_and_names_a_statement_on_its_ruling(game):
    rulings_by_statement = {each.id: each.rulings for each in statements(game)}
    for ruling in spec.rulings(game).values():
        for option, number in ruling.strained.items():
            assert option in ruling.options.keys() - {ruling.default}
            assert ruling.name in rulings_by_statement[number]
            assert spec.source_statement(game, number)
