"""Fuzzing an engine whose baseline knows a fault."""

from pathlib import Path

import pytest
import yaml

from tests.conformance.checks.fuzz.kit import edited, fuzzed, planted, saved
from tests.conformance.facts import assert_names, lines_naming
from tests.support import invoke

pytestmark = pytest.mark.usefixtures("few_scenarios")

KNOWN = Path("known.yaml")
OLD, NEW = "batang/multiplication-first", "batang/stash-holds-two"
STEPS = 200


def fuzz(engine, *args, seed=1):
    words = "--engine", engine, "--baseline", KNOWN, "--steps", STEPS, "--seed", seed
    return invoke("fuzz", *words, *args)


def record(command, engine):
    words = "--engine", engine, "--baseline", KNOWN, "--update-baseline"
    if command == "fuzz":
        words += "--steps", STEPS
    assert invoke(command, *words).exit_code == 0


@pytest.mark.extended
@pytest.mark.parametrize("recorder", ["run", "fuzz"])
def test_a_known_fault_is_counted_on_any_seed_and_hides_no_other(recorder):
    record(recorder, engine := planted(OLD))
    for seed in (2, 3):
        result = fuzz(engine, "--out", "later", seed=seed)
        assert (result.exit_code, Path("later").exists()) == (0, False)
        assert lines_naming(result.stdout, "Known", "batang/score")
    assert invoke("run", "--engine", engine, "--baseline", KNOWN).exit_code == 0

    assert fuzz(planted(OLD, NEW), "--out", "later", seed=2).exit_code == 1
    rules = {yaml.safe_load(p.read_text())["scenarios"][0]["rules"][0] for p in saved("later")}
    assert rules & {"stash-limit", "turn", "unload"}


def rare(by):
    """No scenario has a lone N13 beside such a stash."""
    rarity = 'position.stashes[0].includes("G13") && position.stashes[1].includes("E13")'
    scores = "position.abacuses.map(scoreOf)"
    return edited("batang", (scores, f"{scores}.map((each) => each + {by} * ({rarity}))"))


@pytest.mark.extended
def test_a_fault_that_no_scenario_shows_is_recorded_with_its_case_and_its_answer():
    Path("cardlaw.toml").write_text(f"baseline = '{KNOWN}'")
    assert invoke("fuzz", "--engine", rare(1), "--steps", 4000, "--update-baseline").exit_code == 0
    [name] = yaml.safe_load(KNOWN.read_text())["fuzz"]
    KNOWN.write_text(KNOWN.read_text().replace(f"{name}:\n", f"{name}: next week  # or so\n"))
    result = invoke("fuzz", "--engine", rare(1), "--steps", 4000, "--seed", 2)
    assert result.exit_code == 0
    assert_names(result.stdout, "next week")

    before = KNOWN.read_text()
    assert invoke("run", "--engine", rare(1), "--update-baseline").exit_code == 0
    assert KNOWN.read_text() == before

    for by, word in (2, "another"), (0, "passes"):
        result = fuzz(rare(by), "--steps", 10)
        assert result.exit_code == 1
        assert_names(result.stdout, word)
    assert "--update-baseline to your `cardlaw fuzz`" in result.stdout
    assert fuzz(rare(0), "--update-baseline").exit_code == 0
    assert not yaml.safe_load(KNOWN.read_text())["fuzz"]


def test_a_known_crash_is_counted():
    start = "function legal(position, rulings) {"
    crash = 'if (position.stashes.flat().includes("N13")) throw new Error("thirteen");'
    record("fuzz", engine := edited("batang", (start, start + crash)))
    result = fuzz(engine, seed=2)
    assert result.exit_code == 0
    assert lines_naming(result.stdout, "Known")


def test_the_baselines_readings_and_coverage_hold():
    KNOWN.write_text("format: 2\nrulings: {tie: all}\ncovered: {flanga: 2 seats}\n")
    result = fuzz(edited("batang", declares=False, tie="nobody"))
    assert result.exit_code == 1
    assert_names(result.stdout, "batang/tie")
    assert lines_naming(result.stdout, "flanga", "2 seats", "baseline")


@pytest.mark.parametrize("text", ["[", "3", "{rules: [none]}"])
def test_a_spoilt_case_is_refused(text):
    KNOWN.write_text(yaml.safe_dump({"fuzz": {"batang/fuzz-a": text}}))
    result = invoke("fuzz", "--baseline", KNOWN)
    assert result.exit_code == 2
    assert_names(result.stderr, KNOWN, "batang/fuzz-a")


def test_a_baseline_does_not_go_with_a_second_engine():
    KNOWN.touch()
    assert invoke("fuzz", "--baseline", KNOWN, "--against", "x").exit_code == 2


def test_play_goes_on_from_the_engines_position():
    """Every line of this engine strays at its first Good card, yet its later steps are judged."""
    engine = edited("batang", ("suitOf(drawn) !== NEUTRAL", "suitOf(drawn) === EVIL"))
    assert fuzzed(engine, 400).summary["steps"] > 380


ABSOLUTE = "else score *= valueOf(card);", "else score = Math.abs(score) * valueOf(card);"
STARTER = "position.starter = seats[0];"
RARELY = "position.out.join() === '3' && position.starter === 2 && seats.length === 4"
RARE_STARTER = STARTER, f"position.starter = seats[+({RARELY})];"


def test_a_known_score_does_not_account_for_a_wrong_starter():
    """The scenarios leave this starter alone, so only play can show it."""
    record("run", old := edited("batang", ABSOLUTE, folder="old"))
    passed = fuzz(old, "--players", 5)
    assert passed.exit_code == 0
    assert "known" in passed.stdout.partition("Not checked")[2].partition("Checked")[0]

    failed = fuzz(
        edited("batang", ABSOLUTE, RARE_STARTER), "--players", 5, "--steps", 1500, "--out", "later"
    )
    assert failed.exit_code == 1
    rules = {yaml.safe_load(p.read_text())["scenarios"][0]["rules"][0] for p in saved("later")}
    assert rules == {"next-round"}


@pytest.mark.extended
def test_a_known_error_does_not_account_for_one_in_other_words():
    start = "function legal(position, rulings) {"
    old = 'if (position.stashes.flat().includes("N13")) throw new Error("thirteen");'
    new = 'if (position.penny === "E11") throw new Error("no such penny");'
    record("fuzz", edited("batang", (start, start + old), folder="old"))
    result = fuzz(edited("batang", (start, start + old + new)), "--out", "later")
    assert result.exit_code == 1
    assert ["no such penny" in path.read_text() for path in saved("later")] == [True]


def test_a_stored_case_that_is_no_scenario_is_named():
    Path("known.yaml").write_text('format: 2\nfuzz: {batang/x: "{given: !!int twelve}"}\n')
    result = invoke("fuzz", "--steps", 10, "--baseline", "known.yaml")
    assert (result.exit_code, "batang/x" in result.stderr) == (2, True)


@pytest.mark.extended
def test_a_recorded_case_that_expects_what_was_taken_accounts_for_wrong_reserves():
    engine, words = planted("flanga/totals-compared-as-text"), ["--game=flanga", "--steps=100"]
    assert fuzz(engine, *words, "--update-baseline", seed=90).exit_code == 0
    recorded = yaml.safe_load(KNOWN.read_text())
    assert any("took" in case for case in recorded["fuzz"].values())
    # Only the cases are left to account for what is found.
    cases_alone = {
        key: {n: recorded[key][n] for n in recorded["fuzz"]}
        for key in recorded
        if key in ("failed", "answers", "fuzz")
    }
    KNOWN.write_text(yaml.safe_dump(recorded | cases_alone))
    result = fuzz(engine, *words, seed=90)
    assert lines_naming(result.stdout, "Known", "flanga/fuzz-")
