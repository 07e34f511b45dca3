"""The plugin in real runs of pytest, in a project of a user's own."""

import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from xml.etree import ElementTree

import psutil
import pytest

from cardlaw.suite import loader
from tests.conformance.facts import assert_names, lines_naming
from tests.conformance.runner import wait_until

# The reference for Batang with two seats, but it scores a lone G13 wrongly. It notes each start.
ENGINE = """\
import json, os, sys, time
import cardlaw

with open("pids", "a") as pids:
    print(os.getpid(), file=pids)
for line in sys.stdin:
    answer = cardlaw.reference_engine(json.loads(line))
    if "games" in answer:
        answer["games"] = {"batang": answer["games"]["batang"] | {"players": [2]}}
    for report in answer.get("reports", ()):
        if report["position"]["abacuses"] == [["G13"], ["E13"]]:
            report["scores"] = [0, 0]
    print(json.dumps(answer), flush=True)
if "--linger" in sys.argv:
    time.sleep(60)
"""
COMMAND = shlex.join([sys.executable, "engine.py"])

RIGHT = {"given": {"abacuses": [["G1"], []]}, "expect": {"scores": [1, 0]}}
WRONG = {"given": {"abacuses": [["G13"], ["E13"]]}, "expect": {"scores": [13, -13]}}
OWN = {
    "own-right": RIGHT,
    "own-wrong": WRONG,
    "own-known": WRONG,
    "own-mended": RIGHT,
    "own-now-wrong": WRONG,
    "own-three": {"players": 3, "expect": {"out": []}},
    "own-tie": RIGHT | {"rulings": {"tie": "all"}},
    "own-starter": RIGHT | {"rulings": {"starter": "rotate"}},
}
BASELINE = """\
rulings: {starter: lowest}
failed: {batang/own-known: next week, batang/own-mended: null, batang/own-gone: null}
errored: {batang/own-now-wrong: null}
answers: {batang/own-known: any, batang/own-now-wrong: any}
"""


@pytest.fixture(autouse=True)
def _project(_own_folder):
    scenarios = [{"id": name, "why": "Why.", "rules": ["score"], **OWN[name]} for name in OWN]
    Path("own.json").write_text(json.dumps({"game": "batang", "scenarios": scenarios}))
    Path("engine.py").write_text(ENGINE)
    Path("test_mine.py").write_text("def test_mine():\n    pass\n")
    Path("pytest.ini").write_text("[pytest]\n")
    Path("cardlaw.toml").write_text(f"engine = {json.dumps(COMMAND)}\nscenarios = ['own.json']\n")


# These are slow to load or to finish, and have nothing to do with the plugin.
UNUSED = ["hypothesispytest", "unraisableexception", "faulthandler"]


def in_a_process(words):
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    command = [sys.executable, "-m", "pytest", *words]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)


def in_this_process(words):
    """Run pytest where the kit and its scenarios are loaded already."""
    words = ["-pno:xdist", "--import-mode=importlib", "--assert=plain", "--capture=sys", *words]
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        status = pytest.main(words)
    for name in "test_mine", "conftest":
        sys.modules.pop(name, None)
    return subprocess.CompletedProcess(words, status, out.getvalue(), err.getvalue())


def run_pytest(*args, start=in_this_process):
    """What pytest printed and returned, and each test's outcome and message by name."""
    done = start([*(f"-pno:{name}" for name in UNUSED), "--junitxml=out.xml", *args])
    assert Path("out.xml").exists(), done.stdout + done.stderr
    tests = {}
    for case in ElementTree.parse("out.xml").iter("testcase"):
        told = [(part.get("type") or part.tag, part.get("message")) for part in case]
        tests[case.get("name").removeprefix("batang/")] = told[0] if told else ("passed", "")
    return done, tests


def outcomes(tests):
    return {name: outcome for name, (outcome, _) in tests.items()}


def pids():
    return list(map(int, Path("pids").read_text().split()))


def test_unasked_it_adds_no_test_and_imports_nothing_more():
    Path("test_mine.py").write_text(
        "import sys\ndef test_mine():\n"
        "    ours = {name for name in sys.modules if name.startswith('cardlaw')}\n"
        "    assert ours == {'cardlaw', 'cardlaw.version', 'cardlaw.pytest_plugin'}\n"
    )
    assert outcomes(run_pytest(start=in_a_process)[1]) == {"test_mine": "passed"}


def test_each_scenario_is_a_test_held_to_the_settings_and_the_baseline():
    Path("known.yaml").write_text(BASELINE)
    with open("cardlaw.toml", "a") as settings:
        settings.write("baseline = 'known.yaml'\nrulings = {tie = 'nobody'}\njobs = 3\n")
    done, tests = run_pytest("--cardlaw", "-k", "batang/own- or test_mine", start=in_a_process)
    assert {name: tests[name][0] for name in [*OWN, "own-gone", "test_mine"]} == {
        "test_mine": "passed",
        "own-right": "passed",
        "own-wrong": "failure",
        "own-known": "pytest.xfail",
        "own-mended": "failure",
        "own-gone": "failure",
        "own-now-wrong": "failure",
        "own-three": "pytest.skip",
        "own-tie": "pytest.skip",
        "own-starter": "pytest.skip",
    }
    assert tests["own-known"][1] == "next week"
    assert_names(tests["own-tie"][1], "tie=all")
    assert_names(tests["own-mended"][1], "baseline", "passes")
    assert_names(tests["own-gone"][1], "baseline", "batang/own-gone")
    assert lines_naming(done.stdout, "scores", [13, -13], [0, 0])
    assert lines_naming(done.stdout, "tie", "nobody", "pinned")
    assert (done.returncode, len(pids())) == (1, 1)


@pytest.mark.extended
def test_node_ids_and_last_failed():
    done, tests = run_pytest("--cardlaw", "cardlaw::batang/own-wrong", "cardlaw::batang/own-right")
    assert outcomes(tests) == {"own-wrong": "failure", "own-right": "passed"}
    assert "FAILED cardlaw::batang/own-wrong" in done.stdout
    assert outcomes(run_pytest("--cardlaw", "--lf")[1]) == {"own-wrong": "failure"}


def test_the_ini_key_collects_all_without_starting_the_engine_and_yields_to_a_named_test():
    Path("pytest.ini").write_text("[pytest]\ncardlaw = true\n")
    listed = run_pytest("--collect-only", "-q")[0].stdout.splitlines()
    ids = [*(each.id for each in loader.shipped()), *(f"batang/{name}" for name in OWN)]
    assert listed[: len(ids) + 1] == ["test_mine.py::test_mine", *(f"cardlaw::{i}" for i in ids)]
    assert outcomes(run_pytest("test_mine.py")[1]) == {"test_mine": "passed"}
    assert not Path("pids").exists()


@pytest.mark.extended
def test_xdist_starts_an_engine_a_worker_and_leaves_none_behind():
    engine = f"--cardlaw-engine={COMMAND} --linger"
    done, tests = run_pytest(engine, "-n2", "cardlaw", "-k", "batang/own-", start=in_a_process)
    failed = {name for name, outcome in outcomes(tests).items() if outcome == "failure"}
    assert failed == {name for name in OWN if OWN[name] is WRONG}
    assert "test_mine" not in tests
    assert len(lines_naming(done.stdout, "cardlaw-reference")) == 1
    assert list(map(psutil.pid_exists, pids())) == [False, False]


def test_to_skip_everything_is_no_success():
    done, _ = run_pytest("--cardlaw", "test_mine.py", "cardlaw::batang/own-three")
    assert done.returncode == 1
    assert_names(done.stdout, "nothing")


@pytest.mark.parametrize(
    ("file", "text", "facts"),
    [
        ("cardlaw.toml", "engine = './missing'\nscenarios = ['own.json']", ["./missing"]),
        ("cardlaw.toml", "", ["--cardlaw-engine"]),
        ("own.json", '{"game": "batang", "scenarios": [3]}', ["own.json:1"]),
        (
            "engine.py",
            ENGINE.replace(
                'report["position"]["abacuses"] ==', 'report["position"].update(out=[1]) =='
            ),
            ["adapter", "out"],
        ),
    ],
    ids=["no-start", "no-engine", "bad-file", "bad-adapter"],
)
def test_one_cause_is_one_error(file, text, facts):
    Path(file).write_text(text)
    done, tests = run_pytest("--cardlaw", "-k", "batang/own- or gap")
    assert sum(outcome in ("failure", "error") for outcome in outcomes(tests).values()) == 1
    assert done.returncode in (1, 2)
    assert_names(done.stdout, *facts)
    assert "Traceback" not in done.stdout + done.stderr


@pytest.mark.extended
def test_a_node_id_printed_in_a_subfolder_can_be_run_there(monkeypatch):
    Path("below").mkdir()
    monkeypatch.chdir("below")
    node = "../cardlaw::batang/own-wrong"
    done, tests = run_pytest("--cardlaw", node)
    assert outcomes(tests) == {"own-wrong": "failure"}
    assert f"FAILED {node}" in done.stdout


@pytest.mark.extended
def test_naming_the_whole_project_is_like_naming_nothing():
    Path("pytest.ini").write_text("[pytest]\ncardlaw = true\n")
    assert outcomes(run_pytest(".", "-k", "batang/own-wrong")[1]) == {"own-wrong": "failure"}


@pytest.mark.extended
def test_a_conftest_may_mark_a_scenario():
    Path("conftest.py").write_text(
        "import pytest\ndef pytest_collection_modifyitems(items):\n"
        "    items[0].add_marker(pytest.mark.skip('later'))\n"
    )
    done, tests = run_pytest("--cardlaw", "cardlaw::batang/own-wrong", "cardlaw::batang/own-right")
    assert outcomes(tests) == {"own-wrong": "pytest.skip", "own-right": "passed"}
    assert done.returncode == 0


def test_another_wrong_answer_and_lost_coverage_fail():
    Path("known.yaml").write_text(
        "format: 2\ncovered: {batang: '2 seats, 3 seats'}\n"
        "failed: {batang/own-known: null, batang/own-wrong: null}\n"
        "answers:\n  batang/own-known: step 0 scores [0, 0]\n"
        "  batang/own-wrong: step 0 scores [1, 0]\n"
    )
    with open("cardlaw.toml", "a") as settings:
        settings.write("baseline = 'known.yaml'\n")
    due = {"own-known": "pytest.xfail", "own-wrong": "failure", "own-three": "failure"}
    done, tests = run_pytest("--cardlaw", *(f"cardlaw::batang/{name}" for name in due))
    assert outcomes(tests) == due
    assert lines_naming(done.stdout, "baseline", [1, 0])
    assert_names(tests["own-three"][1], "3 seats")


def test_sigterm_to_pytest_ends_the_engine():
    Path("engine.py").write_text(ENGINE.replace("for line in", "time.sleep(60)\nfor line in"))
    words = [sys.executable, "-m", "pytest", "--cardlaw", "cardlaw::batang/own-right"]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL) as process:
        wait_until(lambda: Path("pids").exists() and pids())
        process.terminate()
        assert process.wait(30) == -signal.SIGTERM
    assert list(map(psutil.pid_exists, pids())) == [False]


@pytest.mark.parametrize(
    ("file", "text", "fact"),
    [
        ("cardlaw.toml", "", "--cardlaw-engine"),
        ("cardlaw.toml", "engine = 'any'\nbaseline = 'gone.yaml'", "gone.yaml"),
        ("cardlaw.yaml", "defaults: true", "cardlaw.yaml"),
    ],
)
def test_a_gap_in_the_settings_fails_whatever_is_selected(file, text, fact):
    Path(file).write_text(text)
    done, tests = run_pytest("--cardlaw", "-k", "test_mine")
    assert (done.returncode, outcomes(tests)) == (1, {"test_mine": "passed"})
    assert lines_naming(done.stdout, "gap", fact)


def test_a_gap_in_hello_fails_though_every_test_passes():
    Path("engine.py").write_text(ENGINE.replace('{"batang":', '{"Flanga": {}, "batang":'))
    done, tests = run_pytest("--cardlaw", "cardlaw::batang/own-right")
    assert (done.returncode, outcomes(tests)) == (1, {"own-right": "passed"})
    assert lines_naming(done.stdout, "gap", "Flanga")


@pytest.mark.parametrize("flags", [["--cardlaw-engine=./missing"], []], ids=["no-start", "lost"])
def test_a_rerun_fails_again(flags):
    Path("known.yaml").write_text("format: 2\ncovered: {batang: '2 seats, 3 seats'}\n")
    with open("cardlaw.toml", "a") as settings:
        settings.write("baseline = 'known.yaml'\n")
    nodes = "cardlaw::batang/own-three", "cardlaw::batang/own-right"
    done, _ = run_pytest("--cardlaw", "--reruns=1", *flags, *nodes)
    assert done.returncode == 1
    assert_names(done.stdout.splitlines()[-1], "1 failed", "1 rerun")
