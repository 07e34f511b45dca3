"""What users of the release have still works. Only the public surface is used, and no wording."""

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import pytest
import yaml

import cardlaw
from cardlaw.spec import all_rulings
from tests.support import invoke, program, run_with_report, spawn

HERE = Path(__file__).parent
NAMES = json.loads((HERE / "names.json").read_text())
KEYS = json.loads((HERE / "keys.json").read_text())
DIGESTS = dict(map(str.split, (HERE / "scenarios.txt").read_text().splitlines()))
COMMANDS = [line for line in (HERE / "commands.txt").read_text().splitlines() if line[0] != "#"]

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


def only(*ids):
    """Filters that keep out the scenarios added since, which an old engine may fail."""
    return [word for each in ids for word in ("--id", each)]


def reported(*args):
    result, report = run_with_report(Path(), *args)
    return result.exit_code, report


def statuses(report):
    return {result["id"]: result["status"] for result in report["results"]}


def printed(*args, stdin=None):
    result = invoke(*args, stdin=stdin)
    assert result.exit_code == 0, result.output
    return result.stdout


def read_baseline(name):
    return yaml.safe_load(Path(name).read_bytes())


def listed(name):
    baseline = read_baseline(name)
    return baseline["failed"] | baseline["errored"]


# ---- Names


def digest(scenario):
    position = [scenario.position[key] for key in NAMES["positions"][scenario.game]]
    asked = json.dumps([position, list(scenario.actions)], sort_keys=True)
    return hashlib.sha256(asked.encode()).hexdigest()[:8]


def test_each_scenario_id_asks_what_it_did():
    now = {each.id: each for each in cardlaw.load_scenarios() + cardlaw.load_scenarios("scenarios")}
    assert [name for name in DIGESTS if name not in now] == []
    assert [name for name in DIGESTS if digest(now[name]) != DIGESTS[name]] == []


def test_rules_remain():
    now = {rule for each in cardlaw.load_scenarios() for rule in each.rule_ids}
    assert set(NAMES["rules"]) - now == set()


def test_rulings_keep_their_options_and_defaults():
    now = {each["name"]: each for each in json.loads(printed("rulings", "--json"))["rulings"]}
    for name, then in NAMES["rulings"].items():
        assert (now[name]["game"], now[name]["default"]) == (then["game"], then["default"]), name
        assert set(then["options"]) <= set(now[name]["options"]), name


def test_each_later_option_is_marked_so_that_lint_spares_old_files():
    for name, ruling in all_rulings().items():
        then = NAMES["rulings"].get(name, {"options": [ruling.default]})["options"]
        assert {*ruling.added} == {*ruling.options} - {*then}, name


def test_perft_positions_remain():
    now = re.findall(r"[\w/-]+", printed("perft", "--no-config", "--depth", 1))
    assert set(NAMES["perft"]) - set(now) == set()


@pytest.mark.parametrize("name", NAMES["schemas"])
def test_schemas_remain(name):
    assert "$schema" in json.loads(printed("schema", name))


@pytest.mark.parametrize("command", NAMES["commands"])
def test_commands_offer_their_options(command):
    now = re.findall(r"[\w-]+", printed(command, "--help"))
    assert set(NAMES["commands"][command]) - set(now) == set()


@pytest.mark.parametrize("line", COMMANDS)
def test_command_lines_keep_their_exit_statuses(line):
    status, *words = shlex.split(line)
    result = invoke(*words, stdin="")
    assert result.exit_code == int(status), result.output
    for option, path in pairwise(words):
        if option in ("--out", "--report", "--save", "--baseline") and words[0] != "fuzz":
            assert Path(path).exists()


def test_the_module_is_the_command():
    assert cardlaw.__version__ in spawn("--version").stdout
    assert set(NAMES["commands"]) <= set(spawn("--help").stdout.split())


# ---- JSON outputs

# The keys of these are data, and the values of those have the type of whatever was compared.
MAPS = {"stale", "simplest_failures"}
ANY = {"expected", "actual", "value", "now", "would_be", "by_option"}
TYPES = {dict: "object", list: "array", str: "string", bool: "boolean"}


def key_paths(document):
    """The types found at each path, null aside."""
    found = defaultdict(set)

    def visit(value, path, key):
        types = found[path]
        if value is None or key in ANY:
            return
        types.add(TYPES.get(type(value), "number"))
        if isinstance(value, list):
            for item in value:
                visit(item, f"{path}[]", None)
        elif isinstance(value, dict):
            for name, item in value.items():
                visit(item, f"{path}.{'*' if key in MAPS else name}", name)

    visit(document, "$", None)
    return {path: " ".join(sorted(types)) for path, types in sorted(found.items())}


def run_report():
    """Has every status, a stale entry, and a failure that another option explains."""
    Path("some.yaml").write_text(f"failed:\n  {NEGATIVE}: a reason\n  batang/own-json:\n")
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
    document = OUTPUTS[name]()
    now = key_paths(document)
    assert [path for path in KEYS[name] if path not in now] == []
    assert {
        path: now[path] for path, types in KEYS[name].items() if types not in ("", now[path])
    } == {}
    assert document.get("format", 1) == 1


# ---- Files


def test_scenario_files_pass_and_still_check_something():
    def miscounting(request):
        answer = cardlaw.reference_engine(request)
        for report in answer.get("reports", ()):
            scores = report["scores"]
            for by_seat in scores.values() if isinstance(scores, dict) else [scores]:
                by_seat[0] += 1
        return answer

    status, report = reported("scenarios", "--no-config")
    assert (status, set(statuses(report).values())) == (0, {"passed"})
    run = cardlaw.run(miscounting, cardlaw.load_scenarios("scenarios"))
    assert {verdict.status for verdict in run.verdicts} == {"failed"}


@pytest.mark.parametrize(
    ("other", "baseline"), [("pyproject.toml", "baseline.yaml"), ("cardlaw.toml", "baseline.json")]
)
def test_settings_keep_their_meaning_from_a_folder_below(other, baseline, monkeypatch):
    Path(other).unlink()
    known = listed(baseline)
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
    status, report = reported("trap.yaml", "--no-config", "--baseline", name)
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


def python(*args):
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    words = [sys.executable, *args]
    return subprocess.run(words, capture_output=True, text=True, timeout=120, env=env)


def test_the_program_on_the_python_api_runs():
    done = python("program.py")
    assert done.returncode == 0, done.stderr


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
    for name in removed:
        Path(name).unlink()
    done = python("-m", "pytest", "-q", "-rA", "--color=no", *args)
    assert re.search(rf"^{outcome} cardlaw::{NEGATIVE}\s", done.stdout, re.M), done.stdout
    assert done.returncode == (outcome == "FAILED")
