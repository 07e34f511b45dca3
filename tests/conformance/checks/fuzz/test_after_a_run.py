"""Fuzzing that goes on from a finished run of the scenarios."""

from dataclasses import replace

import pytest

from cardlaw.checks.baseline.file import Baseline
from cardlaw.checks.baseline.holding import excuse_known
from cardlaw.checks.fuzz.campaign import FuzzOptions
from cardlaw.checks.fuzz.run import run_fuzz
from cardlaw.checks.scenarios.checker import ScenarioChecker
from cardlaw.checks.scenarios.run import run_scenarios
from cardlaw.engines.engine import Engine
from cardlaw.settings import Settings
from cardlaw.suite import loader
from tests.conformance.checks.fuzz.kit import edited, planted

LEGAL = "function legal(position, rulings) {"
THROW = 'if (position.stashes.flat().includes("N13")) throw new Error("thirteen");'
OPTIONS = FuzzOptions(200, games=["batang"])


def scenarios_on(engine):
    suite = [each for each in loader.shipped() if each.game == "batang"]
    return run_scenarios(engine, suite, suite, {})


@pytest.mark.parametrize(
    "make",
    [
        lambda: planted("batang/multiplication-first", declares=False),
        lambda: edited("batang", (LEGAL, LEGAL + THROW), declares=False),
    ],
    ids=["wrong-answer", "error"],
)
def test_a_bug_that_both_show_is_one_cause_and_no_scenario_is_run_again(make, monkeypatch):
    with Engine(make()) as engine:
        ran = scenarios_on(engine)
        monkeypatch.delattr(ScenarioChecker, "judge")
        fuzzed = run_fuzz(engine, Settings(), OPTIONS, Baseline(), scenarios=ran)
    result = fuzzed.held_to(Baseline())
    assert [each.id.startswith("batang/fuzz-") for each in result.verdicts] == [True]
    joined = replace(ran, verdicts=ran.verdicts + result.verdicts)
    assert [each.rule for each in joined.causes] == [each.rule for each in ran.causes]


def test_an_update_records_the_scenarios_and_a_case():
    with Engine(planted("batang/multiplication-first", declares=False)) as engine:
        ran = scenarios_on(engine)
        baseline = run_fuzz(engine, Settings(), OPTIONS, Baseline(), True, ran).record(Baseline())
        later = run_fuzz(engine, Settings(), OPTIONS._replace(seed=2), baseline, scenarios=ran)
    result = later.held_to(baseline)
    assert [each.place for each in result.known] == list(baseline.fuzz) != []
    assert (result.outcome, excuse_known(ran, baseline).outcome) == ("passed", "passed")
