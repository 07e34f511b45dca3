"""The mutation command gives each mutant its true fate, and can fail."""

import subprocess
import sys

import pytest

from tests.support import ROOT

pytest.importorskip("cosmic_ray", reason="needs the `mutation` extra")

from tests.mutation import mutants, survivors, trials

# Forks belong in a process of their own, away from pytest's threads and children.
FATES = """
from cardlaw.suite import loader
from tests.mutation import mutants, questions, trials

tree, file = mutants.sources(), "batang/scoring.py"
changes = ["0 + score", "1 + score", "score.real()", "sum(iter(int, 1))", "len([0] * 10**9)"]
made = [
    mutants.Mutant(new, file, tree[file].replace("return score *", f"return ({new}) *"), None)
    for new in changes
]
scenarios = [each for each in loader.shipped() if each.rule == "batang/score"]
for exam in questions.scenario_exam(tree, scenarios), questions.fuzzing_exam(tree, 100, seed=0):
    caught = trials.catches(exam, made, jobs=2)
    print(*(caught[new].failure if new in caught else "survived" for new in changes), sep=", ")
"""


def names(source):
    return [mutant.name for mutant in mutants.mutants_of("rule.py", source)]


@pytest.mark.skipif(sys.platform != "linux", reason="the limits are Linux's")
def test_scenarios_and_fuzzing_tell_the_fates_apart():
    result = subprocess.run([sys.executable, "-c", FATES], cwd=ROOT, capture_output=True, text=True)
    fates = "survived, wrong answer, crash, hang, hang"
    assert result.stdout.splitlines() == [fates, fates], result.stderr


def test_annotations_are_left_out_and_defaults_are_not():
    source = "def rule(seat: int | None = 0) -> int | None:\n    card: list[str | None] = []\n"
    assert [name.replacement for name in names(source)] == ["1", "-1"]


def test_names_are_distinct_and_outlast_edits_to_other_lines():
    source = "def rule(seat):\n    step(seat, 1)\n    step(seat, 1)\n"
    edited = "LIMIT = 3\n\n\n" + source.replace(":\n", ":\n    step(seat, 5)\n")
    assert len(set(names(source))) == 4
    assert set(names(source)) < set(names(edited))


def test_each_departure_from_the_list_is_a_problem():
    def problems(names, reasons=(), caught=(), exposed=()):
        catch = trials.Catch("crash", "a question")
        found = (dict.fromkeys(each, catch) for each in (caught, exposed))
        return "".join(survivors.problems(names, dict.fromkeys(reasons), *found))

    assert problems("ab", reasons="a", caught="b", exposed="b") == ""
    assert survivors.PATH.name in problems("a")
    exposed, caught = problems("a", "a", exposed="a"), problems("a", "a", caught="a")
    assert "crash" in exposed
    assert "a question" in exposed
    assert "a question" in caught
    assert problems("", reasons="a").startswith("a\n")
