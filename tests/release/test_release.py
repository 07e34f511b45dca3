"""What users of the release have still works. Only the public surface is used, and no wording."""

import json
import re
import shlex
import shutil
import sys
from collections import defaultdict
from pathlib import Path

import pytest

import cardlaw
from tests.release.holding import (
    REFERENCE,
    assert_exit_status,
    assert_has_keys,
    assert_offers,
    assert_rules_remain,
    assert_rulings_remain,
    assert_scenarios_ask_what_they_did,
    listed,
    only,
    printed,
    python,
    read_baseline,
    read_commands,
    read_digests,
    reported,
    statuses,
)
from tests.support import invoke, program, spawn

HERE = Path(__file__).parent
NAMES = json.loads((HERE / "names.json").read_text())
KEYS = json.loads((HERE / "keys.json").read_text())
DIGESTS = read_digests(HERE)
COMMANDS = read_commands(HERE)

NEGATIVE = "batang/negative-total-carries-on"
REASONS = {
    NEGATIVE: "abs() in Match.score",
    "batang/lowest-score-there-is": "the same bug: \u2212, not +",
    "batang/own-trap": "raises on purpose",
}
BASELINES = pytest.mark.parametrize("name", ["baseline.yaml", "baseline.json"])


@pytest.fixture(autouse=True)
def _in_a_copy_of_the_project(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE / "project", tmp_path / "project"))


def upgrade(baseline):
    """The changelog's step for a baseline of format 1, whose entries excuse nothing till then."""
    printed("run", *only(*listed(baseline)), "--baseline", baseline, "--update-baseline")


# ---- Names


def test_each_scenario_id_asks_what_it_did():
    assert_scenarios_ask_what_they_did(DIGESTS, "scenarios")


def test_rules_remain():
    assert_rules_remain(NAMES["rules"])


def test_rulings_keep_their_options_and_defaults():
    assert_rulings_remain(NAMES["rulings"])


def test_perft_positions_remain():
    now = re.findall(r"[\w/-]+", printed("perft", "--no-config", *REFERENCE, "--depth", 1, "-v"))
    assert set(NAMES["perft"]) - set(now) == set()


@pytest.mark.parametrize("name", NAMES["schemas"])
def test_schemas_remain(name):
    assert "$schema" in json.loads(printed("schema", name))


@pytest.mark.parametrize("command", NAMES["commands"])
def test_commands_offer_their_options(command):
    assert_offers(command, NAMES["commands"][command])


@pytest.mark.extended
@pytest.mark.parametrize(
    "line",
    # The book's own tests run that same command.
    [pytest.param(each, marks=pytest.mark.slow if " book " in each else ()) for each in COMMANDS],
)
def test_command_lines_keep_their_exit_statuses(line):
    if "--no-config" not in line and line.startswith("0 run"):
        upgrade("baseline.yaml")
    assert_exit_status(line)


def test_the_module_is_the_command():
    assert cardlaw.__version__ in spawn("--version").stdout
    assert set(NAMES["commands"]) <= set(spawn("--help").stdout.split())


# ---- JSON outputs


def run_report():
    """Has every status, a stale entry, and a failure that another option explains."""
    answers = f"answers:\n  {NEGATIVE}: any\n"
    Path("some.yaml").write_text(f"failed:\n  {NEGATIVE}: a reason\n  batang/own-json:\n{answers}")
    ids = [NEGATIVE, "batang/own-json", "batang/own-trap", "flanga/own-capture"]
    ids += ["batang/tied-seats-all-go-out", "batang/lowest-score-there-is"]
    options = ["--engine", "python:faulty:fatal", "--baseline", "some.yaml", "--ruling", "tie=all"]
    return reported(*only(*ids), *options)[1]


def export():
    printed("export", "scenarios", "--out", "suite.json")
    return json.loads(Path("suite.json").read_text())


def explanations():
    wanted = ["table.yaml", "wrong.yaml", "scenarios/loose.yml", "scenarios/plain.json", NEGATIVE]
    wanted += ["batang/tied-seats-all-go-out", "scenarios/saved/play-flanga.yaml"]
    documents = [json.loads(invoke("explain", each, "--json").stdout) for each in wanted]
    return {"scenarios": [each for document in documents for each in document["scenarios"]]}


OUTPUTS = {
    "run": run_report,
    "export": export,
    "explain": explanations,
    "rulings": lambda: json.loads(printed("rulings", "--json")),
    "hello": lambda: json.loads(printed("serve", stdin='{"id":0,"op":"hello","protocol":1}\n')),
}


@pytest.mark.parametrize("name", KEYS)
def test_json_keeps_its_keys_and_their_types(name):
    assert_has_keys(OUTPUTS[name](), KEYS[name])


# ---- Files


def test_scenario_files_pass_and_still_check_something():
    def miscounting(request):
        answer = cardlaw.reference_engine(request)
        for report in answer.get("reports", ()):
            scores = report["scores"]
            for by_seat in scores.values() if isinstance(scores, dict) else [scores]:
                by_seat[0] += 1
        return answer

    status, report = reported("scenarios", "--no-config", *REFERENCE)
    assert (status, set(statuses(report).values())) == (0, {"passed"})
    run = cardlaw.run(miscounting, cardlaw.load_scenarios("scenarios"))
    assert {verdict.status for verdict in run.verdicts} == {"failed"}


@pytest.mark.parametrize(
    ("other", "baseline"), [("pyproject.toml", "baseline.yaml"), ("cardlaw.toml", "baseline.json")]
)
def test_settings_keep_their_meaning_from_a_folder_below(other, baseline, monkeypatch):
    Path(other).unlink()
    known = listed(baseline)
    upgrade(baseline)
    monkeypatch.chdir("scenarios")
    status, report = reported(*only(*known, "batang/own-json"))
    assert (status, report["engine"]["name"]) == (0, "goblins")
    assert statuses(report) == dict.fromkeys(known, "known") | {"batang/own-json": "passed"}
    assert {
        each["id"]: each["reason"] for each in report["results"] if each.get("reason")
    } == REASONS
    assert (report["rulings"]["tie"], report["ruling_bases"]["empty_deck"]) == ("nobody", "pinned")
    assert len(list(Path("..").glob("copy-*"))) >= 2


def test_the_timeout_of_the_settings_holds_unless_overridden(monkeypatch):
    monkeypatch.chdir("impatient")
    assert invoke("run", *only(NEGATIVE)).exit_code == 2
    assert invoke("run", *only(NEGATIVE), "--timeout", 30).exit_code == 0


@BASELINES
def test_a_baseline_pins_its_readings_and_goes_stale(name):
    status, report = reported("trap.yaml", "--no-config", *REFERENCE, "--baseline", name)
    for ruling, option in read_baseline(name)["rulings"].items():
        assert (report["rulings"][ruling], report["ruling_bases"][ruling]) == (option, "pinned")
    assert (status, "batang/own-trap" in report["stale"]) == (1, True)


@BASELINES
def test_an_update_keeps_reasons_and_comments(name):
    before, comments = read_baseline(name), re.findall("#.*", Path(name).read_text("utf-8"))
    chosen = only(*listed(name), "batang/own-untrue")
    shutil.copy("wrong.yaml", "scenarios")
    printed("run", *chosen, "--baseline", name, "--update-baseline")
    after = read_baseline(name)
    assert after["failed"] == before["failed"] | {"batang/own-untrue": None}
    assert after["errored"] == before["errored"]
    assert after["rulings"].items() >= before["rulings"].items()
    text = Path(name).read_text("utf-8")
    assert [comment for comment in comments if comment not in text] == []
    if name.endswith(".json"):
        assert json.loads(text) == after


# ---- Engines and programs


def released_verdicts(engine):
    run = cardlaw.run(engine, [each for each in cardlaw.load_scenarios() if each.id in DIGESTS])
    by_status = defaultdict(set)
    for verdict in run.verdicts:
        by_status[verdict.status].add(verdict.id)
    return run, by_status


@pytest.mark.extended
def test_the_javascript_engine_passes():
    run, ids = released_verdicts(shlex.join([program("node"), str(HERE / "engine" / "engine.js")]))
    assert ids["failed"] | ids["errored"] == set()
    # A scenario that comes to name a new ruling may be skipped.
    assert len(ids["passed"]) > 0.9 * len(run.verdicts)


def test_the_adapter_fails_only_for_its_bug_and_its_readings_are_learnt():
    run, ids = released_verdicts(shlex.join([sys.executable, "adapter.py"]))
    baseline = read_baseline("baseline.yaml")
    assert NEGATIVE in ids["failed"]
    assert ids["failed"] | ids["errored"] <= baseline["failed"].keys()
    assert len(ids["passed"]) > 80
    assert run.rulings.items() >= baseline["rulings"].items()


def test_the_program_on_the_python_api_runs():
    upgrade("baseline.yaml")
    # The changelog's step for the two runs that named no engine.
    text = Path("program.py").read_text().replace("run(scenarios=", "run(None, scenarios=")
    Path("program.py").write_text(text.replace("run(None,", "run(cardlaw.reference_engine,"))
    done = python("program.py")
    assert done.returncode == 0, done.stderr


@pytest.mark.extended
@pytest.mark.parametrize(
    ("removed", "args", "outcome"),
    [
        (["pyproject.toml"], ["--cardlaw", f"cardlaw::{NEGATIVE}"], "XFAIL"),
        (["cardlaw.toml"], ["cardlaw", "-k", "negative-total-carries-on"], "XFAIL"),
        (
            ["cardlaw.toml", "pyproject.toml"],
            ["--cardlaw-engine=python:adapter:answer", f"cardlaw::{NEGATIVE}"],
            "FAILED",
        ),
    ],
    ids=["option", "configuration", "engine"],
)
def test_the_pytest_plugin_keeps_its_options_and_node_ids(removed, args, outcome):
    upgrade("baseline.yaml")
    upgrade("baseline.json")
    for name in removed:
        Path(name).unlink()
    done = python("-m", "pytest", "-q", "-rA", "--color=no", *args)
    assert re.search(rf"^{outcome} cardlaw::{NEGATIVE}\s", done.stdout, re.M), done.stdout
    assert done.returncode == (outcome == "FAILED")
