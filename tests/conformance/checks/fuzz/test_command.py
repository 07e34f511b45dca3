import re
import shlex
import signal
import subprocess
import time
from pathlib import Path

import pytest
import yaml

from cardlaw.checks.fuzz import triage
from cardlaw.checks.scenarios import survey
from tests.conformance.checks.fuzz.kit import assert_sound, edited, planted, saved
from tests.conformance.facts import RELEASED_OPTIONS
from tests.support import CARDLAW, JS_ENGINE, invoke

pytestmark = pytest.mark.usefixtures("few_scenarios")

QUEEN = "function playQueen(position, zone) {"


def fuzz(engine, *options, steps=600):
    return invoke("fuzz", "--engine", engine, "--steps", steps, *options)


def scenarios(folder="fuzz-findings"):
    return [yaml.safe_load(path.read_text())["scenarios"][0] for path in saved(folder)]


def rerun(result):
    [line] = re.findall(r"rerun: (.*)", result.output)[:1]
    return invoke(*shlex.split(line)[1:])


def test_the_example_engine_passes_and_nothing_is_written():
    result = fuzz(JS_ENGINE, "-v", steps=900)
    assert result.exit_code == 0
    assert re.search("Passed: 900 steps, no fault", result.output)
    assert re.search(r"jack-pair +[1-9]", result.output)
    assert not list(Path().iterdir())


MORE_MISTAKES = [
    ("flanga/king-cannot-hit-faces", "king", 2, {"lone_king": "face_down"}),
    ("flanga/number-card-takes-target", "turns", 1, None),
    ("flanga/only-lowest-of-suit-doubled", "suit-doubling", 3, None),
    ("flanga/in-order-queen-hits-later-bids", "bid-effects", 4, {"bid_effects": "in_order"}),
    ("flanga/seven-cards-is-out", "defeat", 8, None),
    ("flanga/draw-from-bottom", "draw", 0, None),
    ("batang/stashing-leaves-penny", "penny", 2, None),
]


@pytest.mark.parametrize(
    ("mistake", "rule", "cards", "rulings"),
    [
        ("flanga/queen-spares-jacks", "queen", 3, None),
        # Three cards show it, and by then the other seat has drawn two.
        ("batang/multiplication-first", "score", 5, None),
        *(pytest.param(*each, marks=pytest.mark.extended) for each in MORE_MISTAKES),
    ],
)
def test_one_mistake_gives_one_small_file(mistake, rule, cards, rulings):
    engine = planted(mistake)
    result = fuzz(engine)
    assert result.exit_code == 1
    [scenario] = scenarios()
    named = {each for each in scenario.get("rulings", {}).items() if each in RELEASED_OPTIONS}
    assert (scenario["rules"][0], dict(named) or None) == (rule, rulings)
    given = {key: part for key, part in scenario.get("given", {}).items() if key != "penny"}
    assert len(re.findall(r"'[0-9A-Z]+'", str(given))) <= cards
    assert len(scenario.get("steps", ())) <= 1
    assert invoke("lint", *saved()).exit_code == 0
    assert rerun(result).exit_code == 1


@pytest.mark.extended
def test_unrelated_mistakes_are_reported_apart():
    engine = planted(
        "flanga/ten-sorted-as-text", "flanga/queen-spares-jacks", "flanga/turn-wraps-to-seat-zero"
    )
    fuzz(engine, steps=900)
    assert [each["rules"][0] for each in scenarios()] == ["queen", "suit-doubling", "turns"]
    assert_sound(engine)


@pytest.mark.extended
def test_a_file_fails_on_an_engine_that_declares_no_rulings():
    engine = planted("flanga/in-order-queen-hits-later-bids", declares=False)
    assert fuzz(engine).exit_code == 1
    assert_sound(engine)


def test_a_pinned_option_is_held_to():
    engine = edited("batang", declares=False, unloading="any_turn")
    assert fuzz(engine, steps=300).exit_code == 0
    result = fuzz(engine, "--ruling", "unloading=full_stash", steps=300)
    assert (result.exit_code, rerun(result).exit_code) == (1, 1)


@pytest.mark.extended
def test_the_same_seed_gives_the_same_run_with_any_jobs():
    engine = planted("batang/multiplication-first", "batang/stashing-leaves-penny")

    def run(*options):
        return re.sub(r" in [\d.]+ s", "", fuzz(engine, *options, steps=150).output)

    first = run("--seed", 7)
    assert run("--seed", 7, "--jobs", 3) == first
    assert len(saved()) == 2
    assert run("--seed", 8).replace("seed 8", "seed 7") != first


def test_an_earlier_file_is_never_overwritten():
    engine = planted("batang/multiplication-first")
    fuzz(engine, steps=60)
    [path] = saved()
    path.write_text(edit := path.read_text() + "# mine\n")
    fuzz(engine, steps=60)
    assert (path.read_text(), len(saved())) == (edit, 2)
    assert_sound(engine)


@pytest.mark.extended
def test_a_crash_is_shrunk_and_masks_no_other_fault(monkeypatch):
    # Each crash costs a start of the engine.
    monkeypatch.setattr(survey, "MOST_BREAKS", 2)
    monkeypatch.setattr(triage, "_CRASHES_BEFORE_AVOIDING", 1)
    engine = edited(
        "flanga",
        (QUEEN, QUEEN + 'console.error("no \\x1b[2J queens"); process.exit(3);'),
        ("return higher > 0 &&", "return lower === 0 && higher > 0 &&"),
    )
    result = fuzz(engine)
    assert "Fault in flanga/queen: 1 scenario errored" in result.output
    assert "status 3" in result.output
    assert "| no \\x1b[2J queens" in result.output
    crash, doubling = scenarios()
    assert (len(crash["steps"]), doubling["rules"]) == (1, ["suit-doubling"])
    assert len(re.findall(r"'[0-9A-Z]+'", str(crash["given"]))) <= 2
    assert_sound(engine)


@pytest.mark.extended
def test_a_hang_is_shrunk():
    start = "function legal(position, rulings) {"
    sleep = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);"
    hang = f'if (position.stashes.flat().includes("N13")) {sleep}'
    engine = edited("batang", (start, start + hang))
    result = fuzz(engine, "--timeout", 1, steps=70)
    assert result.exit_code == 1
    assert "no answer" in result.output
    [scenario] = scenarios()
    assert (scenario["rules"], {*scenario["given"]} - {"to_move"}) == (["turn"], {"stashes"})
    assert sorted(scenario["given"]["stashes"]) == [[], ["N13"]]


def test_an_engine_that_dies_on_everything_ends_the_run():
    start = "function legal(position, rulings) {"
    result = fuzz(edited("flanga", (start, start + "process.exit(1);")), steps=10**9)
    assert result.exit_code == 1
    assert "stopped early" in result.output
    assert "given" not in scenarios()[0]


@pytest.mark.parametrize("wrong", ["--engine", "--against"])
def test_of_two_engines_the_one_at_fault_is_named(wrong):
    bad = planted("batang/multiplication-first")
    engine, against = (bad, JS_ENGINE) if wrong == "--engine" else (JS_ENGINE, bad)
    result = fuzz(engine, "--against", against, steps=100)
    assert result.exit_code == rerun(result).exit_code == 1
    assert f"The {wrong} engine is at fault" in result.output
    assert f"flanga, which the {wrong} engine does not play" in result.output
    assert_sound(bad)


def test_a_mistake_that_two_engines_share_is_no_disagreement():
    bad = planted("batang/stashing-leaves-penny")
    assert fuzz(bad, "--against", bad, steps=300).exit_code == 0


def test_engines_that_read_a_ruling_differently_disagree():
    old = edited("batang", folder="old", declares=False, starter="lowest")
    new = edited("batang", folder="new", declares=False)
    result = fuzz(new, "--against", old, steps=600)
    assert "--engine as rotate, --against as lowest" in result.output
    assert "sides with the --against engine" in result.output
    [scenario] = scenarios()
    assert scenario["rulings"]["starter"] == "lowest"
    assert result.exit_code == rerun(result).exit_code == 1
    assert invoke("lint", *saved()).exit_code == 0
    assert invoke("run", *saved(), "--engine", old).exit_code == 0


def test_seconds_bound_a_run():
    result = invoke("fuzz", "--seconds", 0.2, "--game", "batang", "--players", 3)
    assert result.exit_code == 0
    assert "batang for 3 seats" in result.output


def test_ctrl_c_keeps_the_files_and_is_no_success():
    words = [
        *CARDLAW,
        "fuzz",
        "--engine",
        planted("batang/multiplication-first"),
        "--seconds",
        "60",
    ]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        assert any("saved fuzz-findings" in line for line in process.stdout)
        time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        assert re.search("Interrupted: .* steps, 1 fault", process.stdout.read())
    assert (process.returncode, len(saved())) == (130, 1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--steps", 0], "--steps"),
        (["--seconds", "nan"], "--seconds"),
        (["--players", 9], "cannot fuzz flanga with 9 seats, which the engine does not play"),
        (["--out", "file/below"], "file is not a folder"),
        (["--against", "no-such-engine"], "no-such-engine was not found"),
    ],
)
def test_a_run_that_cannot_be_made_says_why(options, message):
    Path("file").touch()
    result = invoke("fuzz", *options)
    assert result.exit_code == 2
    assert message in result.output
