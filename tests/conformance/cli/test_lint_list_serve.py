import json
import re
import shlex
from pathlib import Path

import pytest

from tests.conformance.facts import assert_names, lines_naming, names
from tests.conformance.runner import TIE, own_file, scenario, write_scenarios
from tests.support import CARDLAW, invoke, spawn

NO_PENNY = """\
  - id: no-penny
    why: A round ends with no penny.
    rules: [done]
    given: {to_move: 1, deck: [N1], abacuses: [[E1, E3, E5, E7], [G1, G3, G5]]}
    steps: [{do: abacus N1, expect: {to_move: null}}]
"""
LAST_CARD = """\
  - id: last-card
    why: The lower score goes out, and the game is over.
    rules: [match]
    given: {deck: [N1], penny: G1, abacuses: [[G1, G3, G5], [E1, E3, E5, E7]]}
    steps:
      - do: abacus N1
        expect: EXPECT
"""


def test_lint_passes_true_scenarios():
    path = write_scenarios(
        scenario("a") + "    rulings: {unloading: full_stash}\n", TIE + "    rulings: {tie: all}\n"
    )
    result = invoke("lint", path)
    assert result.exit_code == 0
    assert_names(result.stdout, 2)


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        (scenario("a", score=6), ["mine.yaml:10", "steps[0]", "scores", "[6, 0, 0]", "[5, 0, 0]"]),
        (scenario("a", "      - stash N5\n"), ["mine.yaml:11", "steps[1]", "illegal"]),
        (scenario("a", "      - illegal: stash G3\n"), ["mine.yaml:11", "steps[1]", "legal"]),
        (
            scenario("a").replace(", abacus N5", ", fill N5"),
            ["abacus N5", "fill N5"],
        ),
        (TIE, ["tie="]),
        (NO_PENNY, ["steps[0]", "penny"]),
    ],
    ids=["untrue", "illegal", "legal", "legal list", "unnamed ruling", "no penny"],
)
def test_lint_names_what_is_untrue(text, facts):
    result = invoke("lint", write_scenarios(text))
    assert result.exit_code == 1
    (problem,) = lines_naming(result.stdout, "mine.yaml")
    assert_names(problem, *facts)


@pytest.mark.parametrize(
    "expect",
    ["scores: [999, 999]", "scores: [0, 0]", "penny: G1", "starter: 1", "deck: []"],
)
def test_lint_refuses_what_is_never_compared_and_run_still_runs_it(expect):
    path = write_scenarios(LAST_CARD.replace("EXPECT", f"{{out: [1], {expect}}}"))
    result, key = invoke("lint", path), expect.partition(":")[0]
    assert result.exit_code == 1
    assert lines_naming(result.stdout, "mine.yaml:9", key, "compared", "over")
    assert invoke("run", path).exit_code == 0
    assert not lines_naming(invoke("explain", path).stdout, "Holds", key)


def test_lint_refuses_it_of_a_game_that_is_over_as_given():
    entry = "  - {id: a, why: x, rules: [match], given: {phase: over, out: [0]}, expect: %s}"
    assert invoke("lint", write_scenarios(entry % "{legal: []}")).exit_code == 0
    assert invoke("lint", write_scenarios(entry % "{stashes: [[G1], []]}")).exit_code == 1


@pytest.mark.parametrize(("rulings", "status"), [("{}", 0), ("{match: one_round}", 1)])
def test_an_expectation_need_be_compared_under_only_one_reading(rulings, status):
    text = LAST_CARD.replace("E7]]", "E7], [G7, G9, G11, G13]]").replace("EXPECT", "{penny: null}")
    assert invoke("lint", write_scenarios(f"{text}    rulings: {rulings}")).exit_code == status


@pytest.mark.parametrize("game", ["flanga", "batang"])
@pytest.mark.parametrize("expect", ["{}", "", "{scores: {}}", "{scores: []}", "{up: {}}"])
@pytest.mark.parametrize("form", ["id: a, expect: %s", "cases: [{id: a, expect: %s}]"])
def test_lint_refuses_an_empty_expectation(game, expect, form):
    entry = f"why: x, rules: [tie], {form % expect}"
    Path("a.yaml").write_text(f"game: {game}\nscenarios: [{{{entry}}}]")
    assert lines_naming(invoke("lint", "a.yaml").stdout, "a.yaml", "expect")


def test_lint_cannot_check_what_is_not_there():
    assert invoke("lint", "missing.yaml").exit_code == invoke("lint", ".").exit_code == 2


def test_lint_and_list_take_the_projects_own_scenarios_from_the_settings():
    Path("cardlaw.toml").write_text('scenarios = ["mine.yaml"]')
    write_scenarios(scenario("my-own", score=6))
    assert names(invoke("lint").stdout, "mine.yaml:10", "my-own")
    assert "batang/my-own" in invoke("list").stdout
    assert "batang/my-own" not in invoke("list", "--no-config").stdout


def test_list_by_rule():
    path = write_scenarios(scenario("a").replace("[turn]", "[score, turn]"), scenario("b"))
    lines = invoke("list", path, "--rules").stdout.splitlines()
    assert [re.findall(r"batang/\w+|\d", line) for line in lines] == [
        ["batang/turn", "2", "1"],
        ["batang/b"],
        ["batang/a", "batang/score"],
        ["batang/score", "1", "1"],
        ["batang/a"],
    ]


def test_serve_is_an_engine_that_passes():
    assert invoke("run", own_file(), "--engine", shlex.join([*CARDLAW, "serve"])).exit_code == 0


def test_serve_survives_any_line():
    hello = '{"id": 7, "op": "hello", "protocol": 1}'
    lines = ["", "rubbish", "\udcff\0", "x" * (64 * 2**20 + 9), "[]", '{"id": 3, "op": "quit"}']
    result = spawn(
        "serve", input="\n".join([*lines, f"\ufeff{hello}\r", hello]), errors="surrogateescape"
    )
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.returncode, result.stderr) == (0, "")
    assert [answer["id"] for answer in answers] == [None, None, None, None, 3, 7, 7]
    assert ["error" in answer for answer in answers] == [True] * 5 + [False] * 2
