"""Input at the edge of what the libraries read. `.ci/run` also runs it on their oldest versions."""

import json
import subprocess
from pathlib import Path

import pytest

import cardlaw
from cardlaw.files import documents
from tests.conformance.runner import scenario, write_scenarios
from tests.support import CARDLAW, invoke

DEEP = "[" * 200_000 + "]" * 200_000


@pytest.mark.parametrize("score", ["1", "1.0", "1e0", "1E+0", "10e-1", "0.1e01"])
def test_a_score_is_a_number_however_json_spells_it(score):
    given = {"penny": "G1", "abacuses": [["G1"], [], []]}
    entry = {"id": "a", "why": "b", "given": given, "expect": {"scores": ["SCORE", 0, 0]}}
    text = json.dumps({"game": "batang", "scenarios": [entry | {"rules": ["score"]}]})
    Path("a.json").write_text(text.replace('"SCORE"', score))
    run = cardlaw.run(cardlaw.reference_engine, cardlaw.load_scenarios("a.json"), defaults=True)
    assert run.outcome == "passed"


def test_an_update_reads_a_tagged_reason_as_a_run_does_and_keeps_a_removed_entrys_comment():
    baseline = Path("known.yaml")
    baseline.write_text("format: 2\nfailed:\n  batang/a: !!int twelve\n  batang/b:  # Ask Bo.\n")
    words = "run", write_scenarios(scenario("a", score=6), scenario("b")), "--baseline", baseline
    assert invoke(*words, "--update-baseline").exit_code == 0
    assert documents.read(baseline).data["failed"] == {"batang/a": "twelve"}
    assert "# Ask Bo." in baseline.read_text()
    assert invoke(*words).exit_code == 0


def test_a_line_nested_without_end_is_refused_and_crashes_nothing():
    lines = f'{DEEP}\n{{"a": {DEEP}}}\n' + '{"a":' * 200_000 + "1" + "}" * 200_000
    served = subprocess.run([*CARDLAW, "serve"], input=lines, capture_output=True, text=True)
    assert (served.returncode, served.stdout.count("not JSON")) == (0, 3)
