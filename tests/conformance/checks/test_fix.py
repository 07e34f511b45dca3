from pathlib import Path

import pytest
import yaml

import cardlaw
from tests.support import invoke

TIE = "{penny: G7, deck: [N5], abacuses: [[G1, G3, G5, G7], [G11, E3, G9, E1], [G13, E5, N3]]}"


def fixed(*entries, name="ours.yaml", encoding="utf-8"):
    """The exit status of `lint --fix`, and the file after it."""
    Path(name).write_text(file(*entries), encoding=encoding)
    return invoke("lint", "--fix", name).exit_code, Path(name).read_text(encoding="utf-8")


def file(*entries):
    return "# Ours.\ngame: batang\nscenarios:\n" + "".join(entries)


def entry(ending, name="    id: a\n"):
    return f"  - why: A tie.  # 16 each\n{name}    rules: [tie]\n    given: {TIE}\n{ending}"


def expecting(out):
    return entry(f"    steps: [{{do: abacus N5, expect: {{out: {out}}}}}]\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_it_adds_the_one_name_and_changes_nothing_else(encoding):
    status, text = fixed(expecting([0, 1]), encoding=encoding)
    assert status == 0
    assert text.replace("    rulings: {tie: all}\n", "") == file(expecting([0, 1])) != text


@pytest.mark.parametrize("out", [[], [2]], ids=["another-option", "no-option"])
def test_what_is_untrue_under_the_defaults_is_left_alone_and_still_refused(out):
    assert fixed(expecting(out)) == (1, file(expecting(out)))


def cases(*expectations):
    listed = (f"      - {{id: c{n}, expect: {each}}}\n" for n, each in enumerate(expectations))
    return entry("    steps: [abacus N5]\n    cases:\n" + "".join(listed), name="")


def test_a_name_that_every_case_needs_goes_on_the_question():
    status, text = fixed(cases("{out: [0, 1]}", "{out: [0, 1], to_move: null}"))
    [question] = yaml.safe_load(text)["scenarios"]
    assert (status, question["rulings"], text.count("tie: all")) == (0, {"tie": "all"}, 1)


def test_a_case_that_needs_no_name_gets_none():
    assert fixed(cases("{out: [0, 1]}", "{to_move: null}"))[0] == 0
    assert [each.rulings for each in cardlaw.load_scenarios("ours.yaml")] == [{"tie": "all"}, {}]


def test_without_the_flag_nothing_is_written():
    Path("ours.yaml").write_text(before := file(expecting([0, 1])))
    assert (invoke("lint", "ours.yaml").exit_code, Path("ours.yaml").read_text()) == (1, before)


def test_depending_on_an_option_is_a_problem_until_it_is_named():
    flanker = """game: flanga
scenarios:
  - id: a
    why: The 9 flanks into the center, and still counts at home.
    rules: [flank]
    given: {up: {left: [[9S], []]}}
    expect: {scores: {left: [9, 0]}}
"""
    Path("ours.yaml").write_text(flanker)
    result = invoke("lint", "ours.yaml")
    assert (result.exit_code, "flank_home" in result.stdout) == (1, True)
    assert invoke("lint", "--fix", "ours.yaml").exit_code == 0
    assert invoke("lint", "ours.yaml").exit_code == 0

    Path("ours.yaml").write_text(flanker.replace("[9, 0]", "[0, 0]"))
    assert invoke("lint", "ours.yaml").exit_code == 1
