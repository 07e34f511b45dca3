"""Answers that no option lists: told from faults, accepted by `own`, and held to their bounds."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest
import yaml

import cardlaw
from cardlaw import spec
from tests.conformance.checks.fuzz.kit import edited, planted, saved
from tests.conformance.facts import lines_naming
from tests.conformance.runner import Outcome
from tests.support import ROOT, invoke

GO_OUT = "if (!areSpared(losers, seats, rulings)) position.out.push(...losers);"
LAST_OF_TIED = GO_OUT, "position.out.push(losers.at(-1));"
SECOND_OF_TIED = GO_OUT, "position.out.push(losers[1] ?? losers[0]);"
A_BYSTANDER = GO_OUT, "position.out.push(losers[1] === undefined ? losers[0] : seats[0]);"
PENNY_SLIP = "if (suitOf(drawn) !== NEUTRAL)", 'if (suitOf(drawn) !== NEUTRAL || drawn === "N3")'
EARLY_LIMIT = "stash.length === STASH_SIZE;", "stash.length >= 2;"
TIES = "--rule", "tie"
HOUSE_SCENARIO = """\
game: batang
scenarios:
  - id: ours
    why: Seats 0 and 1 tie for the lowest score.
    rules: [tie]
    rulings: {tie: own}
    given: {penny: G7, deck: [N5], abacuses: [[G1, G3, G5, G7], [G11, E3, G9, E1], [G13, E5, N3]]}
    steps: [{do: abacus N5, expect: {out: %s}}]
"""


def batang(*edits, **rulings):
    return edited("batang", *edits, declares=False, **rulings)


def causes(run):
    return [(each["kind"], each["rule"], each["ruling"]) for each in run.report["causes"]]


def test_a_house_tie_break_is_one_unlisted_cause_and_its_one_line_accepts_it():
    engine = batang(LAST_OF_TIED)
    run = Outcome("--engine", engine)
    assert (run.status, causes(run)) == (1, [("unlisted", "batang/tie", "tie")])
    assert set(run.report["causes"][0]["results"]) == {
        n for n, s in run.not_passed.items() if s == "failed"
    }
    assert (run.report["rulings"]["tie"], run.report["rulings"]["starter"]) == (None, "rotate")
    assert all(lines_naming(run.out, option, "out") for option in spec.all_rulings()["tie"].options)

    accepted = Outcome("--engine", engine, *shlex.split(re.search(r"--ruling \S+", run.out)[0]))
    assert (accepted.status, accepted.report["rulings"]["tie"], causes(accepted)) == (0, "own", [])
    assert lines_naming(" ".join(accepted.out.splitlines()[-3:]), "batang", "tie")
    assert accepted.report["rulings"]["full_tie"] != "first"


@pytest.mark.parametrize(
    "pin", [["--defaults"], ["--ruling", "tie=all", "--ruling", "full_tie=nobody"]]
)
def test_the_same_answer_is_a_fault_if_an_option_is_pinned(pin):
    assert causes(Outcome("--engine", batang(LAST_OF_TIED), *pin)) == [
        ("fault", "batang/tie", "tie")
    ]


@pytest.mark.parametrize("level", [[], ["--ruling", "tie=own"], ["--source-only"]])
@pytest.mark.extended
def test_an_answer_outside_the_bounds_is_a_fault_at_every_level(level):
    engine = batang(A_BYSTANDER)
    assert causes(Outcome("--engine", engine, *level))[0] == ("fault", "batang/tie", None)
    assert invoke("fuzz", "--engine", engine, "--steps", 600, *level).exit_code == 1


def test_a_lone_king_who_names_his_own_sides_card_is_a_fault_though_his_ruling_arises():
    old = "return allowsLoneKing(position, rulings) ? [action] : [];"
    own_cards = "position.up[zone][position.to_move].map((card) => `${action} ${card}`)"
    engine = edited("flanga", (old, f"return [action, ...{own_cards}];"), declares=False)
    assert [kind for kind, _, _ in causes(Outcome("--engine", engine, "--source-only"))] == [
        "fault"
    ]


def test_a_fault_and_an_unlisted_answer_are_told_apart_and_the_fault_comes_first():
    engine = batang(LAST_OF_TIED, EARLY_LIMIT)
    found = causes(Outcome("--engine", engine))
    assert (found[0][0], found[-1]) == ("fault", ("unlisted", "batang/tie", "tie"))


@pytest.mark.extended
def test_own_is_pinned_alike_by_settings_baseline_hello_and_the_api():
    engine = batang(LAST_OF_TIED)
    ties = [each for each in cardlaw.load_scenarios() if "batang/tie" in each.rule_ids]
    Path("pins.yaml").write_text("rulings: {tie: own}")
    for more in (["--update-baseline"], []):
        assert Outcome("--engine", engine, *TIES, "--baseline", "pins.yaml", *more).status == 0
    assert yaml.safe_load(Path("pins.yaml").read_text())["failed"] is None
    assert cardlaw.run(engine, ties, rulings={"tie": "own"}).ok
    assert cardlaw.run(engine, ties, source_only=True).ok
    assert [each.kind for each in cardlaw.run(engine, ties).causes] == ["unlisted"]
    for line in ('rulings = { tie = "own" }', "source_only = true"):
        Path("cardlaw.toml").write_text(line)
        assert Outcome("--engine", engine, *TIES).status == 0
    assert Outcome("--engine", engine, *TIES, "--defaults").status == 1


@pytest.mark.parametrize(("declared", "sent"), [(["own"], "all"), (["own", "nobody"], "nobody")])
def test_own_may_be_declared_and_is_never_sent(declared, sent):
    seen = set()

    def engine(request):
        if request["op"] == "hello":
            return {"id": 0, "games": {"batang": {"players": [3], "rulings": {"tie": declared}}}}
        seen.add(request["rulings"]["tie"])
        return cardlaw.reference_engine(request)

    run = cardlaw.run(engine)
    assert (run.ok, run.rulings["tie"], seen) == (True, "own", {sent})


def test_the_option_called_own_keeps_its_meaning():
    engine = edited("flanga", declares=False, jack_target="any")
    flanga = [each for each in cardlaw.load_scenarios() if each.game == "flanga"]
    jacks = [each for each in flanga if each.rulings == {"jack_target": "own"}]
    some = [*jacks[:3], next(each for each in flanga if not each.rulings)]
    statuses = [
        cardlaw.run(engine, some, rulings={"jack_target": word}).ok for word in ("own", "own_way")
    ]
    assert statuses == [False, True]


@pytest.mark.parametrize(
    "words",
    [["run", "--defaults", "--source-only"], ["play", "batang", "--ruling", "tie=own"]],
)
def test_what_cannot_be_honoured_is_refused(words):
    assert invoke(*words).exit_code == 2


def test_fuzz_reports_an_unlisted_answer_once_and_plays_on_when_it_is_accepted():
    engine = batang(LAST_OF_TIED)
    result = invoke("fuzz", "--engine", engine, "--steps", 1000)
    assert (result.exit_code, len(saved()), len(lines_naming(result.output, "tie=own"))) == (
        1,
        1,
        1,
    )
    assert invoke("lint", *saved()).exit_code == 0
    assert invoke("fuzz", "--engine", engine, "--steps", 1000, "--ruling", "tie=own").exit_code == 0


def test_fuzz_finds_a_fault_beside_an_own_answer():
    engine = batang(LAST_OF_TIED, PENNY_SLIP)
    assert invoke("fuzz", "--engine", engine, "--steps", 1000, "--source-only").exit_code == 1
    assert {yaml.safe_load(path.read_text())["scenarios"][0]["rules"][0] for path in saved()} == {
        "penny"
    }
    assert invoke("lint", *saved()).exit_code == 0


def test_perft_holds_the_actions_of_an_own_answer_to_the_bounds():
    engine = batang(unloading="any_turn")
    assert invoke("perft", "--engine", engine, "--source-only", "--depth", 3).exit_code == 0
    assert invoke("perft", "--engine", engine, "--defaults", "--depth", 3).exit_code == 1
    careless = batang(EARLY_LIMIT, unloading="any_turn")
    assert invoke("perft", "--engine", careless, "--source-only", "--depth", 5).exit_code == 1


@pytest.mark.parametrize(("out", "lint", "run"), [([1], 0, 0), ([0], 0, 1), ([2], 1, 1)])
def test_a_house_scenario_is_linted_by_the_bounds_and_run_in_full(out, lint, run):
    Path("ours.yaml").write_text(HOUSE_SCENARIO % out)
    assert invoke("lint", "ours.yaml").exit_code == lint
    for pin in ([], ["--ruling", "tie=own"]):
        assert Outcome("ours.yaml", "--engine", batang(LAST_OF_TIED), *pin).status == run


def test_lint_takes_own_from_its_flag_and_the_settings():
    Path("ours.yaml").write_text((HOUSE_SCENARIO % [1]).replace("    rulings: {tie: own}\n", ""))
    assert [invoke("lint", "ours.yaml", *flag).exit_code for flag in ([], ["--source-only"])] == [
        1,
        0,
    ]
    Path("cardlaw.toml").write_text('rulings = { tie = "own" }')
    assert invoke("lint", "ours.yaml").exit_code == 0


def test_a_baseline_records_own_answers_and_a_change_in_them_fails():
    def run(*edits, more=()):
        return Outcome(
            "--engine", batang(*edits), *TIES, "--ruling", "tie=own", "--baseline", "b.yaml", *more
        )

    assert run(LAST_OF_TIED, more=["--update-baseline"]).status == run(LAST_OF_TIED).status == 0
    assert run().status == 1
    changed = run(SECOND_OF_TIED)
    assert (changed.status, {kind for kind, _, _ in causes(changed)}) == (1, {"fault"})

    recorded = yaml.safe_load(Path("b.yaml").read_text())
    Path("b.yaml").write_text(
        yaml.safe_dump(recorded | {"own": dict.fromkeys(recorded["own"], "any")})
    )
    assert run(SECOND_OF_TIED, more=["--update-baseline"]).status == run(LAST_OF_TIED).status == 0


def test_a_baseline_with_no_own_answer_still_notices_the_first():
    words = [*TIES, "--source-only", "--baseline", "b.yaml"]
    assert Outcome("--engine", batang(), *words, "--update-baseline").status == 0
    assert Outcome("--engine", batang(LAST_OF_TIED), *words).status == 1


@pytest.mark.extended
def test_a_plain_bug_is_not_reported_or_recorded_as_a_reading():
    never_flanks = "return { seat, into, cards, points };", "return null;"
    engine = edited("flanga", never_flanks, declares=False)
    run = Outcome("--engine", engine, "--baseline", "b.yaml", "--update-baseline")
    recorded = yaml.safe_load(Path("b.yaml").read_text())["rulings"]
    assert run.report["ruling_bases"]["center_flank"] == "unfit"
    assert {(n, o) for n, o in run.report["rulings"].items() if o} <= spec.defaults(
        "flanga"
    ).items()
    assert recorded.items() <= spec.defaults("flanga").items()
    assert Outcome("--engine", engine, "--baseline", "b.yaml").status == 0


def test_advice_is_given_only_if_the_answers_do_better_under_it():
    on_evil = "return tie ===", "if (losers[1] === 2) return true;\n  return tie ==="
    run = Outcome("--engine", batang(on_evil), "--defaults")
    assert run.status == 1
    assert "do better" not in run.out
    better = Outcome(
        "--engine",
        batang(tie="nobody"),
        "--defaults",
        "--id",
        run.report["causes"][0]["results"][0],
    )
    assert "do better under tie=nobody" in better.out
    assert [each["explained_by"] for each in better.results.values()] == [
        [{"ruling": "tie", "option": "nobody"}]
    ]


@pytest.mark.parametrize("pin", [["--defaults", "--ruling", "tie=own"], ["--source-only"]])
@pytest.mark.extended
def test_an_export_checks_nothing_that_an_own_answer_decides(pin):
    def harness(engine):
        words = ["node", ROOT / "docs/examples/check-export.js", "suite.json", *shlex.split(engine)]
        return subprocess.run(words, capture_output=True).returncode

    assert invoke("export", "--game", "batang", "--out", "suite.json", *pin).exit_code == 0
    assert json.loads(Path("suite.json").read_text())["pinned"]["tie"] == "own"
    assert harness(batang(LAST_OF_TIED)) == 0
    assert harness(planted("batang/multiplication-first", declares=False)) == 1


def test_a_run_ends_quietly_with_what_it_proved():
    engine = batang(tie="nobody")
    whole, part = (
        Outcome("--engine", engine),
        Outcome("--engine", engine, "--rule", "score", "--players", 3),
    )
    assert not lines_naming(whole.out, "Skipped")
    assert lines_naming(whole.out.splitlines()[-2], "batang", "2, 3, 4, 5", "tie=nobody")
    assert not lines_naming(part.out, "batang/round")
    assert lines_naming(part.out.splitlines()[-2], "batang", "3")
