"""No report has the scores that ended a round, yet `run` holds any engine to them."""

from pathlib import Path
from random import Random

import pytest

import cardlaw
from cardlaw.games import all_games
from cardlaw.referee import endings
from cardlaw.referee.mismatches import unmet_claims
from cardlaw.referee.replay import Referee
from cardlaw.rulebook.play.players import chance_action
from tests.conformance.facts import assert_names
from tests.support import JS_ENGINE, invoke

BATTLE = """
game: flanga
scenarios:
  - id: mine
    why: The last card lifts seat 1 from 6 to 10, against 8.
    rules: [total]
    given: {hands: [[], [4C]], up: {center: [[8S], [6D]]}}
    steps: [{do: play 4C center, expect: {final_scores: {center: [8, 10]}}}]
"""
ROUND = """
game: batang
scenarios:
  - id: mine
    why: Seat 0 ends on (5 - 9) x 3 + 1, and seat 1 on 3 + 7 + 9 + 11.
    rules: [score]
    given: {penny: good, deck: [+1], abacuses: [[+5 -9 x3], [+3 +7 +9 +11]]}
    steps: [{do: abacus +1, expect: {final_scores: [-11, 30]}}]
"""


def saved(text):
    Path("mine.yaml").write_text(text)
    return "mine.yaml"


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [(BATTLE, "[8, 10]", "[8, 11]"), (ROUND, "-11,", "-12,"), (ROUND, " 30]", " 31]")],
)
def test_lint_and_run_hold_a_scenario_to_them(text, right, wrong):
    assert invoke("lint", saved(text)).exit_code == 0
    assert invoke("run", "mine.yaml", "--engine", JS_ENGINE).exit_code == 0
    refused = invoke("lint", saved(text.replace(right, wrong)))
    assert refused.exit_code
    assert_names(refused.output, "final_scores")
    assert invoke("run", "mine.yaml", "--engine", JS_ENGINE).exit_code == 1


@pytest.mark.parametrize("seat", [0, 1])
def test_an_engine_that_miscounts_only_a_full_abacus_fails(seat):
    def engine(request):
        answer = cardlaw.reference_engine(request)
        for report in answer.get("reports", ()):
            abacus = report["position"].get("abacuses", [[]] * 2)[seat]
            if len(abacus) == 4:
                report["scores"] = [n + (at == seat) for at, n in enumerate(report["scores"])]
        return answer

    run = cardlaw.run(engine, cardlaw.load_scenarios(saved(ROUND)))
    assert [verdict.status for verdict in run.verdicts] == ["failed"]
    assert run.suspects[0] == "batang/score"


def test_a_step_that_decides_nothing_has_none():
    early = saved(BATTLE.replace("[[], [4C]]", "[[2C], [4C]], to_move: 1"))
    for command in ("lint", "run"):
        result = invoke(command, early)
        assert result.exit_code
        assert_names(result.output, "final_scores")


def test_an_export_says_that_it_leaves_them_out():
    assert_names(invoke("export", saved(BATTLE), "--out", "a.json").stderr, "final_scores")


@pytest.mark.parametrize("name", ["flanga", "batang"])
def test_every_round_of_random_play_can_be_asked_about(name):
    game, random, asked = all_games()[name], Random(3), 0
    referee = Referee(game, {})
    for seats in [*game.reference.SEATS] * 8:
        step = referee.at(game.reference.start(seats))
        while step.position.phase != "over" and step.number < 150:
            step = referee.play(step, random.choice(step.legal or [chance_action(step, random)]))
            if step.final_scores:
                assert endings.why_no_final_scores(step) is None
                for line, claims in endings.lines_to_ask(step, step.final_scores):
                    reports = [each.report for each in referee.replay(line)]
                    assert not any(unmet_claims(referee, line, claims, reports))
                    asked += 1
    assert asked > 50


@pytest.mark.parametrize("text", [BATTLE, ROUND])
def test_lint_points_to_them_from_the_scores_of_a_cleared_table(text):
    assert_names(invoke("lint", saved(text.replace("final_", ""))).output, "final_scores")
