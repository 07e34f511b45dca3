from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from cardlaw.files.sections import amended
from tests.conformance.facts import assert_names, lines_naming
from tests.conformance.runner import TRAP, Outcome, check, scenario, write_scenarios, wrong

KNOWN = Path("known.yaml")
WITH = ("--baseline", KNOWN)
UPDATE = (*WITH, "--update-baseline")


def failing(*names):
    """A file of a to d, which the reference fails where they are named here."""
    return write_scenarios(*(scenario(name, score=5 + (name in names)) for name in "abcd"))


def known():
    return yaml.safe_load(KNOWN.read_text())


@pytest.mark.parametrize("name", ["known.yaml", "known.json"])
def test_known_failures_pass_and_new_ones_fail(name):
    assert Outcome(failing("b"), "--baseline", name, "--update-baseline").status == 0
    written = Path(name).read_text()
    run = Outcome(failing("b"), "--baseline", name)
    assert (run.status, run.not_passed) == (0, {"batang/b": "known"})
    run = Outcome(failing("b", "c"), "--baseline", name)
    assert (run.status, run.not_passed) == (1, {"batang/b": "known", "batang/c": "failed"})
    Outcome(failing("b"), "--baseline", name, "--update-baseline")
    assert Path(name).read_text() == written


def test_stale_entries_fail_and_are_named_until_an_update():
    KNOWN.write_text("failed:\n  batang/a:\n  batang/b:\nerrored:\n  batang/gone:\n")
    run = Outcome(failing("b"), *WITH)
    assert (run.status, list(run.report["stale"])) == (1, ["batang/a", "batang/gone"])
    assert lines_naming(run.out, "batang/a", "passes")
    assert lines_naming(run.out, "batang/gone", run.report["stale"]["batang/gone"])
    assert Outcome(failing("b"), *UPDATE).status == 0
    assert (known()["failed"], known()["errored"]) == ({"batang/b": None}, None)


@pytest.mark.parametrize("filters", [("--id", "batang/a"), ("--shard", "1/4")])
def test_entries_that_are_filtered_out_are_left_alone(filters):
    KNOWN.write_text("failed:\n  batang/b: passes, but is not run\n")
    assert Outcome(failing(), *WITH, *filters).status == 0
    assert Outcome(failing("a"), *UPDATE, *filters).status == 0
    assert known()["failed"] == {"batang/a": None, "batang/b": "passes, but is not run"}


def test_running_one_of_the_projects_files_leaves_the_entries_of_the_others_alone():
    Path("cardlaw.toml").write_text('scenarios = ["own"]\nbaseline = "known.yaml"')
    write_scenarios(scenario("a", score=6), name="own/a.yaml")
    write_scenarios(scenario("b"), name="own/b.yaml")
    KNOWN.write_text("failed:\n  batang/a: elsewhere\n")
    assert Outcome("own/b.yaml").status == Outcome("own/b.yaml", "--update-baseline").status == 0
    assert known()["failed"] == {"batang/a": "elsewhere"}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_reasons_and_comments_survive_in_their_places(newline):
    before = """\
# Ours.
failed:
    batang/a: mended  # goes with its entry
    # About b.
    batang/b: >
        Scores 10:30,
        ни за что.

    batang/d: 'no'  # About d.
# About crashes.
errored: {}  # None so far.
"""
    after = """\
# Ours.
failed:
    # About b.
    batang/b: >
        Scores 10:30,
        ни за что.
    batang/c:

    batang/d: 'no'  # About d.
# About crashes.
errored:  # None so far.
rulings:
"""
    KNOWN.write_bytes(before.replace("\n", newline).encode())
    run = Outcome(failing("b", "c", "d"), *UPDATE)
    assert KNOWN.read_bytes().decode() == after.replace("\n", newline)
    assert run.results["batang/d"]["reason"] == "no"


def test_a_known_wrong_answer_does_not_excuse_a_crash():
    KNOWN.write_text(f"failed:\n  {TRAP}: miscounts  # for now\n")
    assert check(wrong("miscount", "trap"), *WITH).status == 0
    assert check(wrong("crash", "trap"), *WITH).not_passed == {TRAP: "errored"}
    assert check(wrong("crash", "trap"), *UPDATE).status == 0
    assert f"errored:\n  {TRAP}: miscounts  # for now\n" in KNOWN.read_text()


def test_an_engine_that_answers_nothing_can_neither_make_a_baseline_nor_hide_behind_one():
    run = check(wrong("crash", "play"), *UPDATE)
    assert (run.status, KNOWN.exists()) == (1, False)
    KNOWN.write_text(yaml.safe_dump({"errored": dict.fromkeys(run.results)}))
    assert check(wrong("crash", "play"), *WITH).report["summary"]["errored"] == 5


def test_pinned_readings_catch_a_changed_reading():
    def run(tie, *args):
        return Outcome("--engine", wrong(offer={"rulings": {}}, plays={"tie": tie}), *args)

    assert run("nobody", *UPDATE).status == run("nobody", *WITH).status == 0
    assert known()["rulings"]["tie"] == "nobody"
    changed = run("all", *WITH)
    assert changed.status == 1
    assert_names(changed.out, "tie=all")
    assert lines_naming(changed.err, "baseline", "tie=nobody", "tie=all")
    updated = run("all", *UPDATE)
    assert updated.status == 0
    assert lines_naming(updated.err, "baseline", "tie", "nobody", "all")
    assert (known()["rulings"]["tie"], known()["failed"]) == ("all", None)


def test_a_run_passes_under_the_baseline_that_it_wrote_though_no_option_fits():
    KNOWN.write_text("rulings:\n  tie: nobody\n  match: last_standing\n")
    engine = wrong("reject", "play", offer={"rulings": {}})
    assert Outcome("--engine", engine, *UPDATE).status == 0
    assert Outcome("--engine", engine, *WITH).status == 0
    assert known()["rulings"]["match"] == "last_standing"


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("failed:\n  - batang/a\n", ["known.yaml:1", "failed", "colon"]),
        ("batang/a\nbatang/b\n", ["known.yaml:1", "failed"]),
        ("faild:\n", ["known.yaml:1", "faild", "failed"]),
        ("rulings:\n  tie: none\n", ["known.yaml:2", "rulings.tie", "none"]),
        ("failed:\n  batang/a:\n  batang/a:\n", ["known.yaml:3", "batang/a"]),
        ("failed:\n  batang/a: see: this\n", ["known.yaml:2", "quotes"]),
        ("format: 2\n", ["known.yaml:1", "format"]),
        ("game: batang\nscenarios: []\n", ["known.yaml:1", "game"]),
    ],
)
def test_a_bad_baseline_is_refused_and_never_overwritten(text, facts):
    KNOWN.write_text(text)
    run = Outcome(failing("a"), *UPDATE)
    assert (run.status, KNOWN.read_text()) == (2, text)
    assert_names(run.err, *facts)


def test_a_missing_baseline_is_not_an_empty_one():
    missing, unnamed = Outcome(failing(), *WITH), Outcome(failing(), "--update-baseline")
    assert missing.status == unnamed.status == 2
    assert_names(missing.err, KNOWN, "--update-baseline")
    assert_names(unnamed.err, "--baseline")


NAMES = st.sampled_from(["g/a", "g/b", "g/c", "g/d"])
REASONS = st.none() | st.sampled_from(["no", "a: b # c", "two\nlines\n", "ü ♠", "- x", "null"])
ENTRIES = st.dictionaries(NAMES, REASONS)
STYLES = st.fixed_dictionaries(
    {
        "default_flow_style": st.sampled_from([False, None, True]),
        "default_style": st.sampled_from([None, '"', "|"]),
        "indent": st.sampled_from([2, 4]),
        "explicit_start": st.booleans(),
        "explicit_end": st.booleans(),
    }
)


@given(ENTRIES, st.sets(NAMES), st.sets(NAMES), STYLES)
def test_any_layout_is_amended_to_the_right_data(old, failed, errored, style):
    text = "# Ours.\n" + yaml.safe_dump({"failed": old, "errored": {}}, **style)
    due = {"failed": {n: old.get(n) for n in failed}, "errored": {n: old.get(n) for n in errored}}
    text = amended(text, due, "format: 1\n")
    assert {key: yaml.safe_load(text)[key] or {} for key in due} == due
    assert text.startswith("# Ours.\n")
