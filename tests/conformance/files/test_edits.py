"""Entries added to a file, and nothing else changed."""

import json
from pathlib import Path

import pytest
import yaml

from cardlaw.files import documents
from cardlaw.files.edits import add_entries
from cardlaw.suite import loader

TIE = {(0, "rulings"): {"tie": "all"}}


def with_entries(text, is_json, additions):
    return add_entries(documents.parse(Path("a.json" if is_json else "a.yaml"), text), additions)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "marked",
    [
        "- id: ♠  # Ours.\n  «rulings: {tie: all}\n  »# The table.\n  given: {}\n  steps: [a]\n",
        "- id: a\n  why: |\n    # Text.\n  «rulings: {tie: all}\n  »steps: [a,\n    b]",
        "- «rulings: {tie: all}\n  »id: a\n",
        "- {id: a, «rulings: {tie: all}, »expect: {}}\n",
        "- rulings: {«tie: all, »match: x}  # Ours.\n",
        "- rulings:\n      «tie: all\n      »match: x\n",
        "- rulings: {«tie: all»}\n",
        "- shared: &r {«tie: all, »match: x}\n  rulings: *r\n",
        "- <<: [{id: a}, {rulings: {«tie: all, »match: x}}]\n",
    ],
)
def test_only_the_marked_text_is_added(marked, newline, parser):
    marked = marked.replace("\n", newline)
    before, _, rest = marked.partition("«")
    added, _, after = rest.partition("»")
    assert with_entries(before + after, False, TIE) == before + added + after


@pytest.mark.parametrize("layout", [{}, {"indent": "\t"}, {"separators": (",", "\n:")}])
@pytest.mark.parametrize("rulings", [{}, {"rulings": {}}, {"rulings": {"match": "x"}}])
def test_json_stays_json(layout, rulings):
    scenario = {"id": "🂮", **rulings, "given": {}}
    text = with_entries(json.dumps([scenario], **layout), True, TIE)
    assert json.loads(text) == [scenario | {"rulings": rulings.get("rulings", {}) | {"tie": "all"}}]


def test_indented_json_gets_a_line_for_an_entry():
    before, after = [{"rulings": {"match": "x"}}], [{"rulings": {"tie": "all", "match": "x"}}]
    assert with_entries(json.dumps(before, indent=2), True, TIE) == json.dumps(after, indent=2)


def test_values_stay_text():
    text = with_entries("id: a\n", False, {("b",): {"d": "no", "e": "1, 2: 3"}})
    assert yaml.safe_load(text) == {"id": "a", "b": {"d": "no", "e": "1, 2: 3"}}


def test_shipped_scenarios_gain_the_entry_and_nothing_else():
    for path in loader.scenario_files(loader.shipped_folders())[::8]:
        document = documents.read(path)
        scenarios = document.data["scenarios"]
        additions = {("scenarios", n, "rulings"): {"trial": "x"} for n in range(len(scenarios))}
        text = add_entries(document, additions)
        for scenario in scenarios:
            scenario["rulings"] = scenario.get("rulings", {}) | {"trial": "x"}
        assert documents.parse(path, text).data == document.data
        lines = text.replace("trial: x, ", "").splitlines()
        assert [line for line in lines if "trial: x" not in line] == document.text.splitlines()
