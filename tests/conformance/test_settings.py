import json
from dataclasses import fields
from pathlib import Path

import pytest

from cardlaw.errors import InvalidFiles
from cardlaw.files import schemas
from cardlaw.settings import MAX_JOBS, MAX_TIMEOUT, Settings, find_settings
from tests.conformance.facts import assert_names
from tests.conformance.runner import TRAP, Outcome, own_file, wrong


def write_project(name="cardlaw.toml", heading=""):
    Path("engine.sh").write_text(f"exec {wrong('miscount', 'trap')}")
    Path("known.yaml").write_text(f"failed:\n  {TRAP}:\nanswers:\n  {TRAP}: any\n")
    Path(name).write_text(f"""{heading}
engine = "sh engine.sh"
baseline = "known.yaml"
scenarios = [{json.dumps(own_file().name)}]
rulings = {{ tie = "nobody", match = "one_round" }}
defaults = true
timeout = 30
jobs = 2
""")


@pytest.mark.parametrize(
    ("name", "heading"),
    [
        ("cardlaw.toml", ""),
        ("cardlaw.toml", "\ufeff[tool.cardlaw]"),
        ("pyproject.toml", '[project]\nname = "mine"\n[tool.cardlaw]'),
    ],
)
def test_a_bare_run_takes_everything_from_the_settings_even_in_a_subfolder(
    name, heading, monkeypatch
):
    write_project(name, heading)
    Path("sub").mkdir()
    Path("sub/pyproject.toml").write_text('[project]\ndependencies = ["cardlaw"]')
    monkeypatch.chdir("sub")
    run = Outcome("-k", "my-")
    assert (run.status, run.results[TRAP]["status"]) == (0, "known")
    assert run.report["rulings"]["tie"] == "nobody"
    assert set(run.report["ruling_bases"].values()) == {"pinned"}
    assert len(Path("../pids").read_text().split()) == 2


def test_options_override_the_settings():
    write_project()
    run = Outcome("mine.yaml", "--engine", wrong(), "--ruling", "tie=all", "--jobs", 1)
    assert (run.report["rulings"]["tie"], run.report["rulings"]["match"]) == ("all", "one_round")
    assert list(run.report["stale"]) == [TRAP]
    assert len(Path("pids").read_text().split()) == 1


def test_settings_can_be_ignored_and_end_at_the_repository(monkeypatch):
    write_project()
    assert "no engine" in Outcome("mine.yaml", "--no-config").err
    Path("other/.git").mkdir(parents=True)
    monkeypatch.chdir("other")
    assert "no engine" in Outcome(own_file()).err


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ('engin = "x"', ["engin", "engine"]),
        ('engine = ["node", "x"]', ["engine"]),
        ("engine = node", ["TOML", "line 1"]),
        ('rulings = { tie = "none" }', ["tie", "none"]),
        ('scenarios = "own"', ["scenarios"]),
        ("jobs =\xa02", ["no-break space"]),
        ("gaps = []", ["gaps"]),
        ("timeout = 0", ["timeout"]),
        ("timeout = nan", ["timeout", "nan"]),
        ("timeout = inf", ["timeout"]),
        ("jobs = true", ["jobs"]),
        ("jobs = 2.0", ["jobs", "2.0"]),
        ("jobs = 257", ["jobs", "256"]),
        ('engine = " "', ["engine", "blank"]),
        ('baseline = "a\\u0000"', ["baseline"]),
        ("baseline = 2024-01-31", ["baseline"]),
        ("rulings = { tie = 1 }", ["rulings.tie"]),
        ("rulings = 1", ["rulings"]),
        ("tool.cardlaw = 1", ["tool.cardlaw", "table"]),
        ("defaults = true\nsource_only = true", ["defaults", "source_only"]),
    ],
)
def test_bad_settings_name_the_file_and_the_cause(text, facts):
    Path("cardlaw.toml").write_text(text)
    run = Outcome()
    assert run.status == 2
    assert_names(run.err, "cardlaw.toml", *facts)


def found_among(files):
    Path(".git").mkdir()
    Path("sub").mkdir()
    for name, text in files.items():
        Path(name).write_text(text)
    return find_settings(Path("sub").absolute())


def test_logs_start_at_the_file_but_a_dash_stays_standard_input():
    settings = found_among({"cardlaw.toml": 'logs = ["logs/", "-", "./-"]'})
    assert settings.logs == (Path("logs").absolute(), Path("-"), Path("-").absolute())


@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        ("pyproject.toml", "[tool.cardlow]\njobs = 2", "[tool.cardlow]"),
        ("pyproject.toml", "[tool.Cardlaw]\njobs = 2", "[tool.Cardlaw]"),
        ("pyproject.toml", "[tools.cardlaw]\njobs = 2", "[tools.cardlaw]"),
        ("pyproject.toml", "[cardlaw]\njobs = 2", "[cardlaw]"),
        (".cardlaw.toml", "jobs = 2", "cardlaw.toml"),
        ("cardlow.toml", "jobs = 2", "cardlaw.toml"),
        ("cardlaw.toml.txt", "jobs = 2", "cardlaw.toml"),
        (".cardlawrc", "jobs = 2", "cardlaw.toml"),
        ("cardlaw.yaml", "jobs: 2", "cardlaw.toml"),
        ("cardlaw.json", '{"jobs": 2}', "cardlaw.toml"),
    ],
)
def test_settings_under_a_near_name_are_a_gap(name, text, named):
    settings = found_among({name: text})
    (gap,) = settings.gaps
    assert settings.jobs == 1
    assert_names(str(gap), name, named)


def test_of_two_settings_in_one_folder_the_unread_one_is_named():
    files = {"cardlaw.toml": "jobs = 2", "pyproject.toml": "[tool.cardlaw]\nstrict = true"}
    settings = found_among(files)
    (gap,) = settings.gaps
    assert settings.jobs == 2
    assert_names(str(gap), *files)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pyproject.toml", "cardlaw is not TOML"),
        ("pyproject.toml", "[tool.pytest.ini_options]\ncardlaw = true"),
        ("cardlaw.yaml", "failed:\n"),
        ("cardlaw.yml", "game: flanga"),
        ("cardlaw-baseline.yaml", ""),
        ("cards.toml", ""),
    ],
)
def test_other_files_are_no_gap(name, text):
    settings = found_among({"cardlaw.toml": "jobs = 2", name: text})
    assert (settings.jobs, settings.gaps) == (2, ())


def test_a_report_is_not_taken_for_settings():
    assert Outcome(own_file(), "--report", "cardlaw.json").status == 0
    assert found_among({}).gaps == ()


def test_a_broken_pyproject_that_mentions_the_kit_stops_the_command():
    with pytest.raises(InvalidFiles, match=r"pyproject\.toml: not valid TOML"):
        found_among({"pyproject.toml": "[tool.cardlaw]\njobs = "})


def test_a_broken_pyproject_that_does_not_mention_the_kit_is_passed_over():
    assert found_among({"pyproject.toml": "name = "}) == Settings()


def test_the_schema_has_the_keys_of_the_settings_and_the_limits_of_the_options():
    keys = schemas.bundled("settings")["$defs"]["schemas-settings"]["properties"]
    assert keys.keys() == {each.name for each in fields(Settings)} - {"folder", "gaps", "seeded"}
    assert (keys["jobs"]["maximum"], keys["timeout"]["maximum"]) == (MAX_JOBS, MAX_TIMEOUT)
