import json
import re
from pathlib import Path

import pytest

from cardlaw import spec
from cardlaw.rulebook.explain import account, brief
from cardlaw.rulebook.explain.explanation import explain
from cardlaw.suite import loader
from tests.conformance.facts import RELEASED_OPTIONS, assert_names, lines_naming, names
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


def released(explanation):
    return [
        a for a in explanation["alternatives"] if (a["ruling"], a["option"]) in RELEASED_OPTIONS
    ]


def test_who_wins_this_table():
    found, text = answer(BLOCKED_FLANK), ask(BLOCKED_FLANK, "-v").stdout
    (step,) = found["steps"]
    terms = [each for each in step["reckoning"] if each["zone"] == "center" and each["points"]]
    own = [(each["rule"], each["points"]) for each in terms if each["seat"] == 0]
    assert own == [("values", 2), ("values", 9), ("suit-doubling", 2)]
    assert ("jack", 1, 3) in [(each["rule"], each["seat"], each["points"]) for each in terms]
    captures = [
        (each["zone"], each["seat"]) for each in found["if_ended"] if each["rule"] == "capture"
    ]
    assert captures == [("left", 0), ("center", 1)]

    assert lines_naming(text, "center", "seat 0", 13)
    for term in terms:
        assert lines_naming(text, f"{term['points']:+}", term["text"], term["rule"])
    (other,) = released(found)
    told = *found["if_ended"], *other["changes"][0]["with"]
    assert_names(text, *(event["text"] for event in told))
    assert lines_naming(text, "scores.center", [18, 16], [13, 16])
    assert not names(text.splitlines()[-1], "holds")


@pytest.mark.parametrize("start", ["game: Flanga", "game: ' FLANGA'", "$schema: a\ngame: flanga"])
def test_a_table_begins_as_any_scenario_file_may(start):
    assert answer(BLOCKED_FLANK.replace("game: flanga", start)) == answer(BLOCKED_FLANK)


def test_the_faults_of_every_file_in_a_folder_are_listed():
    for name in ("a.yaml", "b.yaml"):
        Path(name).write_text(BLOCKED_FLANK.replace("3d", "3x"))
    assert_names(invoke("explain", ".").stderr, "a.yaml", "b.yaml")


def test_the_option_played_in_place_of_an_own_answer_is_named():
    assert lines_naming(ask(LEVEL + "rulings: {tie: own}").stdout, "Rulings", "tie=all", "own")


def test_only_the_rulings_that_bear_on_it_are_listed():
    (other,) = released(answer(BLOCKED_FLANK))
    assert (other["ruling"], other["option"]) == ("jack_block", "outgoing")
    change = {"field": "scores.center", "now": [13, 16], "would_be": [18, 16]}
    assert other["changes"][0]["fields"] == [change]


def test_a_chosen_ruling_is_played_and_the_default_becomes_the_alternative():
    found = answer(BLOCKED_FLANK, "--ruling", "jack_block=outgoing")
    assert found["steps"][0]["scores"]["center"] == [18, 16]
    assert ("jack_block", "incoming") in [(a["ruling"], a["option"]) for a in found["alternatives"]]


def test_a_round_that_is_played_out_can_be_asked_about():
    found = answer(LEVEL)
    assert [event["seat"] for event in found["if_ended"] if event["seat"] is not None] == [0, 1]
    assert [each["ruling"] for each in released(found)] == ["tie"]
    played_out = BLOCKED_FLANK + "  hands: [[], []]"
    assert answer(played_out)["steps"][0]["position"]["to_move"] is None
    assert_names(ask(played_out, "-v").stdout, "played out")


def test_cards_in_hand_count_against_defeat():
    table = BLOCKED_FLANK + "  hands: [[AS, 2S], [3S, 4S]]\n  spare_to: [1]\n  reserves: "

    def defeated(reserves):
        return [
            each["seat"]
            for each in answer(table + reserves)["if_ended"]
            if each["rule"] == "defeat"
        ]

    assert defeated("[[AC, 2C, 3C, 4C], []]") == []
    assert 0 in defeated("[[AC, 2C, 3C], []]")


def test_a_total_is_compared_even_when_the_battle_is_settled_alike():
    table = "game: flanga\ngiven:\n  hands: [[], [JC]]\n  up: {center: [[2H], [9D]]}\n"
    found = answer(table + "steps: [play JC center]")
    (other,) = [each for each in released(found) if each["ruling"] == "jack_target"]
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
    found, text = answer(table), ask(table, "-v").stdout
    steps = found["steps"]
    assert (found["holds"], [bool(step["unmet"]) for step in steps]) == (False, [1, 0, 1, 0, 1])
    assert steps[0]["unmet"] == [{"field": "scores.center", "expected": [9, 6], "actual": [8, 6]}]
    assert steps[1]["illegal"]["rule"] == "king"
    assert_names(steps[1]["illegal"]["reason"], "center", "6D")

    assert lines_naming(text, "to_move", 0)
    assert lines_naming(text, "scores.center", [9, 6], [8, 6])
    assert_names(text, steps[1]["illegal"]["reason"], spec.rules("flanga")["king"].statement)
    assert lines_naming(text.partition("lone_king=illegal")[2], 3, "illegal")
    assert re.findall(r"\d", text.splitlines()[-1]) == ["0", "2", "4"]


def test_shipped_scenarios_hold_and_can_be_told():
    for scenario in loader.shipped()[::36]:
        if len(scenario.actions) < 40:
            explanation = explain(scenario, {})
            assert_names(list(account.lines(explanation))[-1], "holds")
            assert lines_naming("\n".join(brief.lines(explanation)), scenario.id, "holds")
            assert json.loads(json.dumps(account.as_json(explanation)))["holds"]


def test_an_id_needs_its_game_only_when_both_have_it():
    entries = "scenarios: [{id: mine, why: x, rules: [tie], expect: {out: []}}]"
    Path("f.yaml").write_text(f"game: flanga\n{entries}")
    Path("b.yaml").write_text(f"game: batang\n{entries}")
    Path("cardlaw.toml").write_text('scenarios = ["f.yaml"]')
    assert_names(invoke("explain", "mine").stdout, "flanga/mine")
    Path("cardlaw.toml").write_text('scenarios = ["f.yaml", "b.yaml"]')
    assert_names(invoke("explain", "mine").stderr, "flanga/mine", "batang/mine")
    assert_names(invoke("explain", "batang/mine").stdout, "batang/mine")


def test_a_near_id_is_suggested():
    name = max((scenario.id for scenario in loader.shipped()), key=len)
    for typed in (name[:-2], name + "x"):
        result = invoke("explain", typed)
        assert result.exit_code == 2
        assert_names(result.stderr, name)


def test_text_from_the_file_stays_text():
    assert "\\x1b[31mred" in ask(BLOCKED_FLANK + 'why: "\\e[31mred"').stdout


@pytest.mark.parametrize(
    ("text", "options", "facts"),
    [
        ("", (), ["table.yaml", "mapping"]),
        ("given: {}", (), ["table.yaml", "game"]),
        ("game: [flanga]", (), ["table.yaml:1", "game"]),
        ("game: flanga\nscenarios: 3", (), ["table.yaml:2", "scenarios", "list"]),
        ("game: flanga\nscenarios: [3]", (), ["table.yaml:2", "mapping"]),
        (BLOCKED_FLANK + "  hand: []", (), ["table.yaml:5", "given.hand"]),
        (BLOCKED_FLANK.replace("3d", "5S"), (), ["table.yaml:3", "5S"]),
        (LEVEL.replace("g7", "n3"), (), ["table.yaml", "penny"]),
        (LEVEL + "steps: [abacus E7]", (), ["table.yaml:6", "steps"]),
        (LEVEL + "  starter: 1", ("--ruling", "starter=lowest"), ["starter=lowest"]),
        (LEVEL, ("--ruling", "presence=any_card"), ["presence", "flanga"]),
    ],
)
def test_mistakes(text, options, facts):
    result = ask(text, *options)
    assert result.exit_code == 2
    assert_names(result.stderr, *facts)
