"""What users of 60720bf have still works. Only the public surface is used, and no wording."""

import json
import re
import shlex
import shutil
from pathlib import Path

import jsonschema
import pytest

import cardlaw
from tests.release.holding import (
    assert_exit_status,
    assert_has_keys,
    assert_offers,
    assert_rules_remain,
    assert_rulings_remain,
    assert_scenarios_ask_what_they_did,
    key_paths,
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
from tests.support import invoke

HERE = Path(__file__).parent / "60720bf"


def read_json(path):
    return json.loads(Path(path).read_bytes())


NAMES, KEYS, LOGS, REPORTS = (
    read_json(HERE / f"{name}.json") for name in ("names", "keys", "logs", "reports")
)
DIGESTS = read_digests(HERE)
RELEASED = DIGESTS.keys() | read_digests(HERE.parent)

HOUSE = ["--engine", "python:house:answer"]
REFERENCE = ["--engine", "python:cardlaw:reference_engine"]
LOWEST, FUZZED = "batang/lowest-score-there-is", "batang/fuzz-penny-f10ceb"
REASONS = {
    LOWEST: "scores are kept in one byte",
    "batang/own-raises": "raises on purpose",
}
BASELINES = pytest.mark.parametrize(
    "name", ["baseline.yaml", pytest.param("baseline.json", marks=pytest.mark.extended)]
)


@pytest.fixture(autouse=True)
def _in_a_copy_of_the_project(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE / "project", tmp_path / "project"))


def edit(name, old, new):
    text = Path(name).read_text("utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new), "utf-8")


# ---- Names


def test_each_scenario_id_asks_what_it_did():
    assert_scenarios_ask_what_they_did(DIGESTS, "scenarios", "faults", "saved")


def test_rules_remain():
    assert_rules_remain(NAMES["rules"])


def test_rulings_keep_their_options_and_defaults():
    assert_rulings_remain(NAMES["rulings"])


@pytest.mark.parametrize("name", NAMES["schemas"])
def test_schemas_remain(name):
    assert "$schema" in json.loads(printed("schema", name))


@pytest.mark.parametrize("command", NAMES["commands"])
def test_commands_offer_their_options(command):
    assert_offers(command, NAMES["commands"][command])


@pytest.mark.extended
@pytest.mark.parametrize("line", read_commands(HERE))
def test_command_lines_keep_their_exit_statuses(line):
    assert_exit_status(line)


# ---- Baselines


def recorded(name):
    """The scenarios that have an entry, the fuzzed ones aside."""
    own = [key for key in read_baseline(name)["own"] if "/" in key]
    return [*sorted(listed(name).keys() - {FUZZED}), *own]


@BASELINES
def test_a_baseline_excuses_what_it_did_and_no_more(name):
    _, report = reported(*HOUSE, "--baseline", name, "--game", "batang")
    results = [each for each in report["results"] if each["id"] in RELEASED]
    unclean = {
        each["id"]: each["status"]
        for each in results
        if each["status"] not in ("passed", "skipped")
    }
    assert unclean == dict.fromkeys(listed(name).keys() - {FUZZED}, "known")
    assert {each["id"]: each["reason"] for each in results if each.get("reason")} == REASONS
    assert report["stale"] == {}
    assert report["rulings"].items() >= read_baseline(name)["rulings"].items()
    assert report["ruling_bases"]["tie"] == "pinned"


@BASELINES
def test_another_wrong_answer_fails_unless_any_is_excused(name):
    ids = only(LOWEST, "batang/own-long", "batang/own-varies")
    status, report = reported("--engine", "python:house:worse", "--baseline", name, *ids)
    expected = {LOWEST: "failed", "batang/own-long": "failed", "batang/own-varies": "known"}
    assert (status, statuses(report)) == (1, expected)


@BASELINES
@pytest.mark.parametrize(
    ("scenario", "old", "new"),
    [
        ("batang/start-rotates", "step 1 starter 2", "step 1 starter 0"),
        ("batang/own-long", "digest 0ce9117c", "digest 00000000"),
        ("batang/own-raises", "refused RuntimeError", "refused KeyError"),
    ],
    ids=["own", "digest", "error"],
)
def test_each_kind_of_recorded_answer_is_compared(name, scenario, old, new):
    words = ["run", *HOUSE, "--baseline", name, *only(scenario, LOWEST)]
    printed(*words)
    edit(name, old, new)
    assert invoke(*words).exit_code == 1


@BASELINES
def test_lost_coverage_fails(name):
    status, report = reported("--engine", "python:house:narrower", "--baseline", name, "-k", "own-")
    assert (status, "batang" in report["stale"]) == (1, True)


@BASELINES
def test_a_run_of_other_files_leaves_the_entries_alone(name):
    before = read_baseline(name)
    words = ["run", "faults/audit-of-wrong-logs", *HOUSE, "--no-config", "--baseline", name]
    printed(*words)
    printed(*words, "--update-baseline")
    after = read_baseline(name)
    for key in ("failed", "errored", "answers", "fuzz", "files"):
        assert after[key] == before[key], key


def record_later_failures(name):
    """`fuzz` takes no filter, and the engine may fail a scenario that was added since."""
    _, report = reported(*HOUSE, "--baseline", name, "--game", "batang")
    failures = {key for key, status in statuses(report).items() if status in ("failed", "errored")}
    if later := failures - RELEASED:
        printed("run", *HOUSE, "--baseline", name, "--update-baseline", *only(*later))


@BASELINES
@pytest.mark.extended
def test_fuzz_knows_the_recorded_faults(name):
    record_later_failures(name)
    words = ["--baseline", name, "--steps", 300]
    printed("fuzz", *HOUSE, *words)
    assert not Path("fuzz-findings").exists()
    edit(name, "step 1 penny E11", "step 1 penny E9")
    assert invoke("fuzz", *HOUSE, *words).exit_code == 1


@BASELINES
def test_an_export_expects_the_recorded_answers(name):
    then = read_json("reports/export.json")
    ids = [each["id"] for each in then["scenarios"]]
    printed("export", "--baseline", name, "--out", "suite.json", *only(*ids, "batang/own-raises"))
    now = read_json("suite.json")
    assert_has_keys(now, key_paths(then))
    assert excuses(now) == excuses(then)


def excuses(export):
    return {
        scenario["id"]: (
            scenario.get("known"),
            scenario["required"],
            {
                (step, check["at"]): check["value"]
                for step, expected in enumerate(scenario["expect"])
                for check in expected["checks"]
                if check["test"] == "equals" and check["at"] in ("/scores", "/position/starter")
            },
        )
        for scenario in export["scenarios"]
    }


@BASELINES
@pytest.mark.parametrize("command", ["run", "fuzz"])
def test_an_update_keeps_answers_reasons_and_comments(name, command):
    before, comments = read_baseline(name), re.findall("#.*", Path(name).read_text("utf-8"))
    shutil.copy("faults/fuzz/batang-score-742044.yaml", "scenarios")
    added = "batang/fuzz-score-742044"
    chosen = only(*recorded(name), added) if command == "run" else ["--steps", 20]
    printed(command, *HOUSE, "--baseline", name, "--update-baseline", *chosen)
    after = read_baseline(name)
    assert added in after["failed"]
    for key in before.keys() - {"format", "covered"}:
        assert after[key].items() >= before[key].items(), key
    text = Path(name).read_text("utf-8")
    assert [comment for comment in comments if comment not in text] == []
    if name.endswith(".json"):
        assert json.loads(text) == after


@BASELINES
def test_a_baseline_fits_its_schema(name):
    jsonschema.validate(read_baseline(name), json.loads(printed("schema", "baseline")))


# ---- Logs


def audited(*args, stdin=None):
    result = invoke("audit", *args, "--report", "audit.json", stdin=stdin)
    return result.exit_code, read_json("audit.json")


@pytest.mark.parametrize("name", LOGS)
def test_a_log_keeps_its_verdict(name):
    then = LOGS[name]
    status, report = audited(name, "--no-config")
    first = report["causes"][0]["results"][0] if report["causes"] else None
    assert (report["summary"] | {"first": first}).items() >= then.items()
    assert status == (1 if then["faults"] else 0)


@pytest.mark.parametrize("name", ["noisy.log", "sheet.yaml", "array.json", "utf-16-le.log"])
def test_a_log_comes_by_a_pipe(name):
    status, report = audited("-", "--no-config", stdin=Path("logs/right", name).read_bytes())
    assert (status, report["summary"]["moves"]) == (0, LOGS[f"logs/right/{name}"]["moves"])


def test_a_folder_is_searched_for_each_ending():
    names = ["onlooker.jsonl", "no-seats.ndjson", "noisy.log", "sheet.yaml", "block.yml"]
    Path("folder").mkdir()
    for name in names:
        shutil.copy(Path("logs/right", name), "folder")
    status, report = audited("folder", "--no-config", "--seeded")
    assert (status, report["summary"]["games"]) == (0, len(names))


def test_play_adds_to_its_log():
    name = "logs/play-batang.jsonl"
    before = Path(name).read_bytes()
    printed("play", "batang", "--players", 2, "--seed", 5, "--log", name, stdin="1\n" * 200)
    assert Path(name).read_bytes().startswith(before)
    status, report = audited(name, "--no-config")
    assert (status, report["summary"]["games"]) == (0, LOGS[name]["games"] + 1)


# ---- Scenario files and settings


def test_files_load_lint_and_pass_on_the_reference():
    """scenarios/traps.json has comments and trailing commas."""
    paths = ["scenarios", "faults", "saved"]
    printed("lint", *paths, "--no-config")
    status, report = reported(*paths, *REFERENCE, "--no-config")
    assert (status, set(statuses(report).values())) == (0, {"passed"})
    assert len(report["results"]) == 11


def test_saved_faults_fail_on_the_engine_that_had_them():
    status, report = reported("faults/fuzz", "faults/audit", *HOUSE, "--no-config")
    assert (status, [*statuses(report).values()]) == (1, ["failed"] * 3)


@pytest.mark.parametrize(
    ("name", "spoil"),
    [
        ("batang-score-6a9461", lambda report: report.update(scores=[-1, 174])),
        ("batang-stash-limit-e43fef", lambda report: report.update(rejected=False)),
        ("batang-turn-74cd96", lambda report: report["position"].update(to_move=1)),
        ("flanga-jack-4c3872", lambda report: report["scores"].update(left=[1028, 34])),
    ],
)
def test_the_faults_of_wrong_logs_fail_on_an_engine_that_plays_as_logged(name, spoil):
    [scenario] = cardlaw.load_scenarios(f"faults/audit-of-wrong-logs/{name}.yaml")

    def engine(request):
        answer = cardlaw.reference_engine(request)
        if request.get("position") == scenario.position:
            spoil(answer["reports"][-1])
        return answer

    assert [verdict.status for verdict in cardlaw.run(engine, [scenario]).verdicts] == ["failed"]


def test_source_only_in_the_settings_leaves_all_but_the_pins_to_the_engine(monkeypatch):
    shutil.copy("house.py", "source-only")
    monkeypatch.chdir("source-only")
    status, report = reported(*HOUSE, *only("batang/start-rotates"))
    assert (status, report["rulings"]["starter"]) == (0, "own")
    assert report["rulings"]["match"] == "last_standing"
    status, report = audited("../logs/right/onlooker.jsonl")
    assert (status, report["rulings"]["starter"]) == (0, "own")


def test_lint_fixes_a_file_for_good():
    printed("lint", "loose.yaml", "--no-config", "--fix")
    printed("lint", "loose.yaml", "--no-config")
    assert cardlaw.load_scenarios("loose.yaml")[0].rulings["tie"] == "all"


# ---- Reports and other JSON


@pytest.mark.parametrize("name", REPORTS)
def test_a_stored_report_fits_the_schema(name):
    schema = printed("schema", f"{name.partition('-')[0]}-report")
    jsonschema.validate(read_json(f"reports/{name}.json"), json.loads(schema))


@pytest.mark.parametrize("name", REPORTS)
def test_a_new_report_replaces_the_stored_one_and_has_its_keys(name):
    stored = {path: path.read_bytes() for path in Path("reports").glob(f"{name}.*")}
    then = read_json(f"reports/{name}.json")
    status, *words = shlex.split(REPORTS[name])
    result = invoke(*words, *(word for path in stored for word in ("--report", path)))
    assert result.exit_code == int(status), result.output
    assert [path for path in stored if path.read_bytes() == stored[path]] == []
    assert_has_keys(read_json(f"reports/{name}.json"), key_paths(then))


OUTPUTS = {
    "rulings": lambda: printed("rulings", "--json"),
    "hello": lambda: printed("serve", stdin='{"id":0,"op":"hello","protocol":1}\n'),
    "explain": lambda: printed("explain", "batang/tied-seats-all-go-out", "--json"),
}


@pytest.mark.parametrize("name", KEYS)
def test_json_keeps_its_keys_and_their_types(name):
    assert_has_keys(json.loads(OUTPUTS[name]()), KEYS[name])


# ---- Programs


def test_the_program_on_the_python_api_runs():
    done = python("program.py")
    assert done.returncode == 0, done.stderr


def test_the_pytest_plugin_takes_source_only():
    Path("cardlaw.toml").write_text('engine = "python:house:answer"\n')
    done = python("-m", "pytest", "-q", "--cardlaw-source-only", "cardlaw::batang/start-rotates")
    assert done.returncode == 0, done.stdout
