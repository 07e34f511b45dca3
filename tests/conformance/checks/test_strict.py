"""A strained option passes and is named, and `--strict` makes it a fault."""

import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import cardlaw
from cardlaw.files import schemas
from tests.conformance.facts import assert_names
from tests.conformance.runner import Outcome
from tests.support import ROOT, house_engine, invoke

doubling = house_engine({"flanga": [2]}, flank_value="doubled")
ENGINE = ["--engine", f"python:{__name__}:doubling"]
FEW = ["--rule", "flanga/values"]
STATEMENT = "F27"


@pytest.fixture(autouse=True)
def _engine_can_be_imported(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


@pytest.mark.parametrize("flags", [[], ["--source-only"]])
def test_it_passes_and_the_verdict_quotes_the_statement(flags):
    outcome = Outcome(*ENGINE, *FEW, *flags)
    assert (outcome.status, outcome.report["strained"]) == (0, {"flank_value": "doubled"})
    assert_names(outcome.out, "flank_value", "strained", STATEMENT)
    assert "1 strained option" in outcome.out.splitlines()[-1]


def test_strict_makes_it_a_fault_in_every_report():
    reports = [f"--report=r.{ending}" for ending in ("xml", "md", "html")]
    outcome = Outcome(*ENGINE, *FEW, "--strict", "--source-only", *reports)
    [cause] = outcome.report["causes"]
    assert (outcome.status, cause["kind"], cause["ruling"]) == (1, "fault", "flank_value")
    assert not list(schemas.violations("run-report", outcome.report | {"date": outcome.date}))
    assert_names(outcome.out, STATEMENT, "--ruling flank_value=doubled")
    assert ElementTree.parse("r.xml").getroot().get("failures") == "1"
    assert all(STATEMENT in Path(name).read_text() for name in ("r.md", "r.html"))


def test_a_pin_of_the_user_accepts_it_and_one_of_the_baseline_does_not():
    scenarios = [each for each in cardlaw.load_scenarios() if each.rule == "flanga/values"]
    pin = {"flank_value": "doubled"}
    Path("known.json").write_text(json.dumps({"format": 2, "rulings": pin}))
    assert cardlaw.run(doubling, scenarios, strict=True, rulings=pin).outcome == "passed"
    assert cardlaw.run(doubling, scenarios, strict=True, baseline="known.json").outcome == "failed"


def test_an_engine_that_plays_it_only_when_asked_passes():
    outcome = Outcome("--rule", "flanga/flank-value", "--strict")
    assert (outcome.status, outcome.report["strained"]) == (0, {})


@pytest.mark.parametrize("command", [["fuzz", "--steps=50"], ["perft", "--depth=1"]])
def test_the_other_checks_agree(command):
    Path("cardlaw.toml").write_text("strict = true")
    result = invoke(*command, *ENGINE, "--game=flanga")
    assert result.exit_code == 1
    assert_names(result.stdout, "Fault", "strained", STATEMENT)


@pytest.mark.parametrize("flags", [["--out=found"], ["--baseline=b.yaml", "--update-baseline"]])
def test_check_makes_it_one_fault_whatever_else_is_asked(flags):
    reports = [f"--report=r.{ending}" for ending in ("json", "xml", "html")]
    result = invoke("check", *ENGINE, "--strict", "--steps=50", *reports, *flags)
    [cause] = json.loads(Path("r.json").read_text())["causes"]
    assert (result.exit_code, cause["results"]) == (1, ["flank_value=doubled"])


def test_pytest_agrees():
    words = [sys.executable, "-m", "pytest", f"--cardlaw-engine={ENGINE[1]}", "--cardlaw-strict"]
    done = subprocess.run(
        [*words, "-k", "flanga/ten-is-the-highest"], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout.count("\nFAILED")) == (1, 1)
    assert STATEMENT in done.stdout


def test_an_export_is_not_made_for_a_recorded_option_that_strict_forbids():
    Path("b.yaml").write_text("format: 2\nrulings: {flank_value: doubled}")
    Path("cardlaw.toml").write_text('strict = true\nbaseline = "b.yaml"')
    export = ["export", *FEW, "--out", "suite.json"]
    refused = invoke(*export)
    assert (refused.exit_code, Path("suite.json").exists()) == (2, False)
    assert_names(refused.stderr, "flank_value=doubled", "strict")
    assert invoke(*export, "--ruling", "flank_value=doubled").exit_code == 0
