import json
import shlex
from pathlib import Path

import pytest

from tests.conformance.runner import TIE, own_file, scenario, write_scenarios
from tests.support import CARDLAW, invoke, spawn

NO_PENNY = """\
  - id: no-penny
    why: A round ends with no penny.
    rules: [done]
    given: {to_move: 1, deck: [N1], abacuses: [[E1, E3, E5, E7], [G1, G3, G5]]}
    steps: [{do: abacus N1, expect: {to_move: null}}]
"""


def test_lint_passes_true_scenarios():
    path = write_scenarios(
        scenario("a") + "    rulings: {unloading: full_stash}\n", TIE + "    rulings: {tie: all}\n"
    )
    result = invoke("lint", path)
    assert (result.exit_code, result.stdout) == (0, "2 scenarios checked, no problems\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (scenario("a", score=6), ":9: a: steps[0]: not true by the rules: scores: expected [6, 0"),
        (scenario("a", "      - stash N5\n"), ":11: a: steps[1]: is illegal: "),
        (scenario("a", "      - illegal: stash G3\n"), ":11: a: steps[1]: is legal"),
        (
            scenario("a").replace(", abacus N5", ", fill N5"),
            "lacks [abacus N5]; should not have [f",
        ),
        (TIE, "under tie="),
        (NO_PENNY, "it ends a round with no penny"),
    ],
    ids=["untrue", "illegal", "legal", "legal list", "unnamed ruling", "no penny"],
)
def test_lint_names_what_is_untrue(text, message):
    result = invoke("lint", write_scenarios(text))
    assert result.exit_code == 1
    assert message in result.stdout
    assert result.stdout.endswith("1 problem in 1 file\n")


def test_lint_cannot_check_what_is_not_there():
    assert invoke("lint", "missing.yaml").exit_code == invoke("lint", ".").exit_code == 2


def test_lint_and_list_take_the_projects_own_scenarios_from_the_settings():
    Path("cardlaw.toml").write_text('scenarios = ["mine.yaml"]')
    write_scenarios(scenario("my-own", score=6))
    assert "mine.yaml:9: my-own" in invoke("lint").stdout
    assert "batang/my-own" in invoke("list").stdout
    assert "batang/my-own" not in invoke("list", "--no-config").stdout


def test_list_by_rule():
    path = write_scenarios(scenario("a").replace("[turn]", "[score, turn]"), scenario("b"))
    assert invoke("list", path, "--rules").stdout.splitlines() == [
        "batang/turn: 2 scenarios, main rule of 1",
        "  batang/b",
        "  batang/a (mainly batang/score)",
        "batang/score: 1 scenario, main rule of 1",
        "  batang/a",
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
