"""A new game changes no file of the runner: Snatch's three folders are put into a copy of it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support import ROOT, spawn
from tools import derive

HERE = Path(__file__).parent
PACKAGES = ("spec/cardlaw_spec", "reference/cardlaw_reference", "conformance/cardlaw")
PLACES = {"spec": "cardlaw_spec", "reference": "cardlaw_reference", "runner": "cardlaw/games"}
COMPILE = "from cardlaw.suite.loader import compile_suite; compile_suite()"

# It plays the ace high whatever it is asked, and has a slip if it is `careless`.
ENGINE = """
import cardlaw

def honest(request):
    if request["op"] == "hello":
        return {"id": request["id"], "games": {"snatch": {"players": [2, 3]}}}
    return cardlaw.reference_engine(request | {"rulings": {"ace": "high"}})

def careless(request):
    answer = honest(request)
    for report in answer.get("reports", ()):
        piles = report["position"]["piles"]
        report["scores"] = [n - ("X3" in pile) for n, pile in zip(report["scores"], piles)]
    return answer
"""

pytestmark = pytest.mark.extended


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    """Copy the kit with Snatch in it, and return a function that runs a command of the copy."""
    site = tmp_path_factory.mktemp("site")
    for package in map(ROOT.joinpath, PACKAGES):
        shutil.copytree(package, site / package.name)
    for folder, place in PLACES.items():
        shutil.copytree(HERE / folder, site / place / "snatch")
    for path, text in derive.stale_files(site / "cardlaw_spec", site / "cardlaw_reference").items():
        assert site / "cardlaw" not in path.parents
        path.write_text(text, encoding="utf-8")
    (site / "engine.py").write_text(ENGINE)
    environment = os.environ | {"PYTHONPATH": str(site)}
    subprocess.run([sys.executable, "-c", COMPILE], env=environment, check=True)
    return lambda *words, **more: spawn(*words, env=environment, **more)


def run(kit, engine, *words):
    """Run the scenarios on an engine of `ENGINE`, and return the exit status and the report."""
    result = kit("run", *words, "--engine", f"python:engine:{engine}", "--report", "run.json")
    return result.returncode, json.loads(Path("run.json").read_text())


def test_run_learns_its_reading_and_names_its_rule(kit):
    status, report = run(kit, "honest")
    assert (status, report["summary"]["passed"], report["rulings"]) == (0, 5, {"ace": "high"})
    status, report = run(kit, "careless")
    assert (status, report["suspects"][0]) == (1, "snatch/score")


def test_fuzz_shrinks_a_slip_to_a_file_that_lint_and_run_take(kit):
    assert kit("fuzz", "--engine", "python:engine:honest", "--steps", 1000).returncode == 0
    assert kit("fuzz", "--engine", "python:engine:careless", "--steps", 200).returncode == 1
    [path] = Path("fuzz-findings").iterdir()
    [scenario] = yaml.safe_load(path.read_text())["scenarios"]
    assert (scenario["rules"], sorted(scenario["given"]["piles"])) == (["score"], [[], ["X3"]])
    assert kit("lint", path).returncode == 0
    assert (run(kit, "honest", path)[0], run(kit, "careless", path)[0]) == (0, 1)


def test_perft_counts_the_other_games_if_one_has_no_stock_positions(kit):
    done = kit("perft", "--engine", "python:cardlaw:reference_engine", "-k", "kings", "--depth", 1)
    assert done.returncode == 0, done.stderr


def test_lint_finds_and_fixes_an_unnamed_ruling(kit):
    assert kit("lint", HERE / "spec" / "scenarios").returncode == 0
    entry = {"id": "a", "why": "b", "rules": ["score"], "given": {"piles": [["X1"], []]}}
    path = Path("ace.json")
    path.write_text(
        json.dumps({"game": "snatch", "scenarios": [entry | {"expect": {"scores": [1, 0]}}]})
    )
    assert [kit("lint", path, *fix).returncode for fix in ([], ["--fix"])] == [1, 0]
    assert json.loads(path.read_text())["scenarios"][0]["rulings"] == {"ace": "low"}


def test_explain_shows_its_arithmetic_and_its_other_reading(kit):
    [explained] = json.loads(kit("explain", "snatch/low-ace", "--json").stdout)["scenarios"]
    assert [term["points"] for term in explained["steps"][0]["reckoning"]] == [1, 6]
    assert [(each["ruling"], each["option"]) for each in explained["alternatives"]] == [
        ("ace", "high")
    ]
    assert "X6" in kit("explain", "snatch/last-card-ends-it").stdout


def test_it_can_be_played_to_its_end(kit):
    files = "--save", "game.yaml", "--log", "game.jsonl"
    assert kit("play", "snatch", *files, input="take\n" * 3).returncode == 0
    assert kit("audit", "game.jsonl").returncode == 0
    [game] = yaml.safe_load(Path("game.yaml").read_text())["scenarios"]
    assert game["steps"][-1]["expect"]["phase"] == "over"
