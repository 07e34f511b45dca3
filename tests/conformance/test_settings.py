import json
from pathlib import Path

import pytest

from tests.conformance.facts import assert_names
from tests.conformance.runner import TRAP, Outcome, own_file, wrong


def write_project(name="cardlaw.toml", heading=""):
    Path("engine.sh").write_text(f"exec {wrong('miscount', 'trap')}")
    Path("known.yaml").write_text(f"failed:\n  {TRAP}:\n")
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
    run = Outcome()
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
    assert Outcome("mine.yaml", "--no-config").report["engine"]["name"] == "cardlaw-reference"
    Path("other/.git").mkdir(parents=True)
    monkeypatch.chdir("other")
    assert Outcome(own_file()).report["engine"]["name"] == "cardlaw-reference"


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ('engin = "x"', ["engin", "engine"]),
        ('engine = ["node", "x"]', ["engine"]),
        ("engine = node", ["TOML", "line 1"]),
        ('rulings = { tie = "none" }', ["tie", "none"]),
        ('scenarios = "own"', ["scenarios"]),
        ("timeout = 0", ["timeout"]),
        ("jobs = true", ["jobs"]),
    ],
)
def test_bad_settings_name_the_file_and_the_cause(text, facts):
    Path("cardlaw.toml").write_text(text)
    run = Outcome()
    assert run.status == 2
    assert_names(run.err, "cardlaw.toml", *facts)
