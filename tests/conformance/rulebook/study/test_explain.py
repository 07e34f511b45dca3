import json
from pathlib import Path

import pytest

from cardlaw.rulebook.explain import output as account
from cardlaw.rulebook.explain.explanation import explain
from cardlaw.suite import loader
from tests.support import invoke

BLOCKED_FLANK = """
game: flanga
given:
  up: {left: [[5s], []], center: [[2H, 9H], [10S, JC, 3d]]}
"""
LEVEL = """
game: batang
given:
  penny: g7
  abacuses: [[G1, G3, G5, G7], [G11, E3, G9, E1], [G13, E5, N3, N5]]
"""


def ask(text, *options):
    Path("table.yaml").write_text(text)
    return invoke("explain", "table.yaml", *options)


def answer(text, *options):
    (explanation,) = json.loads(ask(text, "--json", *options).stdout)["scenarios"]
    return explanation


def test_who_wins_this_table():
    text = ask(BLOCKED_FLANK).stdout
    for part in (
        "center, seat 0: 13\n      +2  2H [values]\n      +9  9H [values]\n",
        "+2  2H doubled by its suit [suit-doubling]",
        "+3  JC doubles 3D [jack]",
        "If the battle ended now\n  Seat 0 wins left and takes 5S [capture]\n  Seat 1 wins center",
        "scores.center would be [18, 16], not [13, 16]",
        "with    Seat 0 wins center",
    ):
        assert part in text
    assert "The scenario holds" not in text


def test_only_the_rulings_that_bear_on_it_are_listed():
    listed = {(a["ruling"], a["option"]): a for a in answer(BLOCKED_FLANK)["alternatives"]}
    assert listed.keys().isdisjoint({("presence", "any_card"), ("flank_value", "suited")})
    other = listed["jack_block", "outgoing"]
    change = {"field": "scores.center", "now": [13, 16], "would_be": [18, 16]}
    assert other["changes"][0]["fields"] == [change]


def test_a_chosen_ruling_is_played_and_the_default_becomes_the_alternative():
    found = answer(BLOCKED_FLANK, "--ruling", "jack_block=outgoing")
    assert found["steps"][0]["scores"]["center"] == [18, 16]
    assert ("jack_block", "incoming") in [(a["ruling"], a["option"]) for a in found["alternatives"]]


def test_a_round_that_is_played_out_can_be_asked_about():
    found = answer(LEVEL)
    assert [event["seat"] for event in found["if_ended"] if event["seat"] is not None] == [0, 1]
    assert {each["ruling"] for each in found["alternatives"]} == {"tie"}
    assert "The battle is played out" in ask(BLOCKED_FLANK + "  hands: [[], []]").stdout


def test_cards_in_hand_count_against_defeat():
    table = BLOCKED_FLANK + "  hands: [[AS, 2S], [3S, 4S]]\n  spare_to: [1]\n  reserves: "
    assert "is out" not in ask(table + "[[AC, 2C, 3C, 4C], []]").stdout
    assert "Seat 0 has 6 cards and is out" in ask(table + "[[AC, 2C, 3C], []]").stdout


def test_a_total_is_compared_even_when_the_battle_is_settled_alike():
    table = "game: flanga\ngiven:\n  hands: [[], [JC]]\n  up: {center: [[2H], [9D]]}\n"
    found = answer(table + "steps: [play JC center]")
    other = next(each for each in found["alternatives"] if each["ruling"] == "jack_target")
    (field,) = other["changes"][0]["fields"]
    assert (field["now"]["center"], field["would_be"]["center"]) == ([2, 18], [4, 9])


def test_each_expectation_is_judged_by_itself_and_illegal_moves_get_their_rule():
    table = """
    game: flanga
    given:
      hands: [[KS, 3S], [2C, 5D]]
      up: {center: [[8S], [6D]]}
    expect: {scores: {center: [9, 6]}, to_move: 0}
    steps:
      - illegal: play KS center
      - play 2C left
      - {do: play KS left, expect: {to_move: 1}}
      - illegal: play 2C left
    """
    assert [bool(step["unmet"]) for step in answer(table)["steps"]] == [1, 0, 1, 0, 1]
    text = ask(table).stdout
    for part in (
        "Holds: to_move 0\n  Does not hold: scores.center: expected [9, 6], got [8, 6]",
        "Illegal: the King must take a target in center: 6D [king]\n    king: ",
        "Step 3: the action would be illegal",
        "The scenario does not hold: see step 0, 2, 4.",
    ):
        assert part in text


def test_shipped_scenarios_hold_and_can_be_told():
    for scenario in loader.shipped()[::12]:
        if len(scenario.steps) < 40:
            explanation = explain(scenario, {})
            assert list(account.lines(explanation))[-1] == "The scenario holds."
            assert json.loads(json.dumps(account.as_json(explanation)))["holds"]


def test_an_id_needs_its_game_only_when_both_have_it():
    entries = "scenarios: [{id: mine, why: x, rules: [tie], expect: {out: []}}]"
    Path("f.yaml").write_text(f"game: flanga\n{entries}")
    Path("b.yaml").write_text(f"game: batang\n{entries}")
    Path("cardlaw.toml").write_text('scenarios = ["f.yaml"]')
    assert invoke("explain", "mine").stdout.startswith("flanga/mine\n")
    Path("cardlaw.toml").write_text('scenarios = ["f.yaml", "b.yaml"]')
    assert "may mean flanga/mine or batang/mine" in invoke("explain", "mine").stderr
    assert invoke("explain", "batang/mine").stdout.startswith("batang/mine\n")


def test_a_near_id_is_suggested():
    name = max((scenario.id for scenario in loader.shipped()), key=len)
    for typed in (name[:-2], name + "x"):
        result = invoke("explain", typed)
        assert result.exit_code == 2
        assert name in result.stderr.partition("did you mean")[2]


def test_text_from_the_file_stays_text():
    assert "\\x1b[31mred" in ask(BLOCKED_FLANK + 'why: "\\e[31mred"').stdout


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("", (), "a scenario file is a mapping"),
        ("given: {}", (), "`game` is missing"),
        ("game: [flanga]", (), "table.yaml:1: game: unknown game"),
        ("game: flanga\nscenarios: 3", (), "table.yaml:2: scenarios: must be a list"),
        ("game: flanga\nscenarios: [3]", (), "must be a mapping"),
        (BLOCKED_FLANK + "  hand: []", (), "table.yaml:5: given.hand: unknown key"),
        (BLOCKED_FLANK.replace("3d", "5S"), (), "table.yaml:3: given: the card 5S stands twice"),
        (LEVEL.replace("g7", "n3"), (), "the penny lies on a Good or Evil card"),
        (LEVEL + "steps: [abacus E7]", (), "table.yaml:6: steps: the round in `given` is played"),
        (LEVEL + "  starter: 1", ("--ruling", "starter=lowest"), "cannot arise with starter="),
        (LEVEL, ("--ruling", "presence=any_card"), "presence is a ruling of flanga"),
    ],
)
def test_mistakes(text, options, cause):
    result = ask(text, *options)
    assert result.exit_code == 2
    assert cause in result.stderr
