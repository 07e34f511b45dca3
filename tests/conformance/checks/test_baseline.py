import json
import re
import shlex
import signal
import subprocess
from pathlib import Path

import pytest
import yaml
from filelock import SoftFileLock
from hypothesis import given
from hypothesis import strategies as st

import cardlaw
from cardlaw.checks.baseline.answers import spell_differences
from cardlaw.files.sections import rewrite_sections
from cardlaw.games.fields import Field
from cardlaw.referee.comparison import Difference
from tests.conformance.checks.fuzz.kit import edited
from tests.conformance.facts import assert_names, lines_naming
from tests.conformance.runner import (
    TRAP,
    Outcome,
    check,
    scenario,
    wait_until,
    write_scenarios,
    wrong,
)
from tests.support import CARDLAW, invoke

NEGATIVE = "batang/negative-total-carries-on"
ENGINE = 'engine = "python:cardlaw:reference_engine"\n'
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


def test_a_pass_with_known_failures_says_so():
    invoke("run", failing("b"), *UPDATE)
    assert lines_naming(invoke("run", failing("b"), *WITH).stdout, "batang", "seats", "1 known")


def test_an_update_names_the_causes_that_it_records():
    assert lines_naming(invoke("run", failing("b"), *UPDATE).stdout, "batang/score", 1)


def test_an_own_answer_given_as_a_flag_is_kept_for_the_next_run():
    assert Outcome(failing(), "--ruling=tie=own", "--ruling=match=one_round", *UPDATE).status == 0
    assert known()["rulings"] == {"tie": "own"}


def test_a_known_failure_that_is_run_alone_is_shown_with_its_reason():
    KNOWN.write_text("failed:\n  batang/b: for now\nanswers:\n  batang/b: any\n")
    assert_names(Outcome(failing("b"), *WITH, "--id=batang/b").out, "for now", "expected")
    assert "for now" not in Outcome(failing("b"), *WITH).out


def test_stale_entries_fail_and_are_named_until_an_update():
    KNOWN.write_text(
        "failed:\n  batang/a:\n  batang/b:\nerrored:\n  batang/gone:\n"
        "answers: {batang/a: any, batang/b: any, batang/gone: crash}\n"
    )
    run = Outcome(failing("b"), *WITH)
    assert (run.status, list(run.report["stale"])) == (1, ["batang/a", "batang/gone"])
    assert lines_naming(run.out, "batang/a", "passes")
    assert lines_naming(run.out, "batang/gone", run.report["stale"]["batang/gone"])
    Path("cardlaw.toml").write_text(f'{ENGINE}scenarios = ["mine.yaml"]')
    assert Outcome("--id=batang/a", "--id=batang/b", *UPDATE).status == 0
    assert (known()["failed"], known()["errored"]) == ({"batang/b": None}, None)


@pytest.mark.parametrize("filters", [("--id", "batang/a"), ("--shard", "1/4")])
def test_entries_that_are_filtered_out_are_left_alone(filters):
    KNOWN.write_text("failed:\n  batang/b: passes, but is not run\n")
    assert Outcome(failing(), *WITH, *filters).status == 0
    assert Outcome(failing("a"), *UPDATE, *filters).status == 0
    assert known()["failed"] == {"batang/a": None, "batang/b": "passes, but is not run"}


def test_running_one_of_the_projects_files_leaves_the_entries_of_the_others_alone():
    Path("cardlaw.toml").write_text(f'{ENGINE}scenarios = ["own"]\nbaseline = "known.yaml"')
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
    batang/a: mended  # about a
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
format: 2
failed:
    # Was beside batang/a:  # about a
    # About b.
    batang/b: >
        Scores 10:30,
        ни за что.
    batang/c:

    batang/d: 'no'  # About d.
# About crashes.
errored:  # None so far.
"""
    KNOWN.write_bytes(before.replace("\n", newline).encode())
    run = Outcome(failing("b", "c", "d"), *UPDATE)
    assert KNOWN.read_bytes().decode().startswith(after.replace("\n", newline))
    assert run.results["batang/d"]["reason"] == "no"


def test_a_known_wrong_answer_does_not_excuse_a_crash():
    KNOWN.write_text(f"failed:\n  {TRAP}: miscounts  # for now\nanswers:\n  {TRAP}: any\n")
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
        engine = wrong(offer={"rulings": {}, "players": [4]}, plays={"tie": tie})
        return Outcome("--engine", engine, *args)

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
    engine = wrong("reject", "play", offer={"rulings": {}, "players": [4]})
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
        ("format: 3\n", ["known.yaml:1", "format"]),
        ("covered:\n  batang: 2 seat\n", ["known.yaml:2", "2 seat"]),
        ("covered:\n  Batang: legal\n", ["known.yaml:2", "Batang", "batang"]),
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


def miscounting(by, folder="engine"):
    """An engine whose negative totals are too low by so much."""
    edit = "  return score;", f"  return score < 0 ? score - {by} : score;"
    return edited("batang", edit, folder=folder)


def test_an_entry_excuses_the_answer_that_was_recorded_and_no_other():
    chosen = "--id", NEGATIVE
    assert Outcome("--engine", miscounting(1), *chosen, *UPDATE).status == 0
    assert known()["answers"] == {NEGATIVE: "step 0 scores [-31, 3]"}
    assert Outcome("--engine", miscounting(1), *chosen, *WITH).status == 0
    run = Outcome("--engine", miscounting(2), *chosen, *WITH)
    assert (run.status, run.not_passed) == (1, {NEGATIVE: "failed"})
    assert lines_naming(run.out, "baseline", [-31, 3], [-32, 3])
    some = [each for each in cardlaw.load_scenarios() if each.id == NEGATIVE]
    assert cardlaw.run(miscounting(2), some, baseline=KNOWN).outcome == "failed"

    KNOWN.write_text(KNOWN.read_text().replace("step 0 scores [-31, 3]", "any"))
    assert Outcome("--engine", miscounting(2), *chosen, *UPDATE).status == 0
    assert known()["answers"] == {NEGATIVE: "any"}


def test_a_long_answer_is_cut_but_a_change_at_its_end_still_shows():
    def scores(last):
        wrong = ([step] if step < 99 else [last] for step in range(100))
        return spell_differences(
            enumerate([Difference(Field("scores"), [0], each)] for each in wrong)
        )

    assert scores(1) != scores(2)
    assert scores(1) == scores(1.0)
    assert len(scores(1)) < 240


def test_a_known_crash_does_not_excuse_a_hang():
    assert check(wrong("crash", "trap"), *UPDATE).status == 0
    assert check(wrong("hang", "trap"), *WITH, "--timeout", 1).not_passed == {TRAP: "errored"}


@pytest.mark.parametrize(
    ("hello", "facts"),
    [
        (lambda games: games.update(Flanga=games.pop("flanga")), ["flanga", "2 seats"]),
        (lambda games: games["batang"]["players"].remove(4), ["batang", "4 seats"]),
        (lambda games: games["batang"].update(omits=["legal"]), ["batang", "legal"]),
        (lambda games: games["batang"]["rulings"].update(tie=["all"]), ["tie", "nobody"]),
    ],
    ids=["game", "seats", "legal", "option"],
)
def test_less_coverage_fails_until_it_is_recorded(hello, facts):
    def engine(request):
        answer = json.loads(json.dumps(cardlaw.reference_engine(request)))
        if request["op"] == "hello":
            hello(answer["games"])
        return answer

    assert Outcome("--shard", "1/40", *UPDATE).status == 0
    some = cardlaw.load_scenarios()[::40]
    assert cardlaw.run(cardlaw.reference_engine, some, baseline=KNOWN).ok
    run = cardlaw.run(engine, some, baseline=KNOWN)
    assert (run.ok, run.summary["failed"], list(run.stale)) == (False, 0, facts[:1])
    assert_names(run.stale[facts[0]], facts[1])


def test_coverage_is_held_and_updated_only_as_far_as_it_was_asked_for():
    fewer = "--engine", wrong(offer={"players": [2, 3]})
    assert Outcome("--engine", wrong(), "--rule", "score", *UPDATE).status == 0
    assert Outcome(*fewer, "--rule", "score", *WITH).status == 1
    assert Outcome(*fewer, "--players", 2, *WITH).status == 0
    assert Outcome(*fewer, "--players", 2, *UPDATE).status == 0
    assert_names(known()["covered"]["batang"], "5 seats")
    assert lines_naming(Outcome(*fewer, *UPDATE).err, "batang", "5 seats")
    assert known()["covered"]["batang"] == "2 seats, 3 seats, legal"


@pytest.mark.parametrize("version", [1, 2])
def test_an_entry_with_no_answer_excuses_nothing_until_it_is_updated(version):
    KNOWN.write_text(
        f"# Ours.\nformat: {version}\t# old\nfailed:\n  {NEGATIVE}: the sign  # soon\n"
    )
    args = "--engine", miscounting(2), "--id", NEGATIVE
    run = Outcome(*args, *WITH)
    assert run.status == 1
    assert lines_naming(run.out, "no answer", "--update-baseline")
    assert Outcome(*args, *UPDATE).status == 0
    assert (known()["format"], known()["failed"]) == (2, {NEGATIVE: "the sign"})
    assert re.findall("#.*", KNOWN.read_text()) == ["# Ours.", "# old", "# soon"]
    assert Outcome(*args, *WITH).status == 0


@pytest.mark.parametrize("is_recorded", [True, False], ids=["format-2", "format-1"])
def test_an_update_from_one_file_leaves_the_entries_of_any_other_alone(is_recorded):
    write_scenarios(scenario("a"), name="sc/a.yaml")
    write_scenarios(scenario("b", score=6), name="sc/b.yaml")
    KNOWN.write_text("failed:\n  batang/b: elsewhere\n")
    if is_recorded:
        Outcome("sc", *UPDATE)
    assert Outcome("sc/a.yaml", *UPDATE).status == Outcome("sc/a.yaml", *WITH).status == 0
    assert known()["failed"] == {"batang/b": "elsewhere"}


def test_an_entry_is_stale_once_its_recorded_file_lacks_it_but_not_while_that_is_unreadable():
    write_scenarios(scenario("b", score=6), name="sc/b.yaml")
    Outcome("sc", *UPDATE)
    assert Outcome("--id", NEGATIVE, *UPDATE).status == 0
    Path("sc/b.yaml").write_text("game: [")
    assert Outcome("--id", NEGATIVE, *UPDATE).status == 0
    assert known()["failed"] == {"batang/b": None}
    write_scenarios(scenario("renamed"), name="sc/b.yaml")
    assert list(Outcome("sc", *WITH).report["stale"]) == ["batang/b"]


@pytest.mark.extended
def test_shards_that_update_at_once_lose_nothing():
    names = [f"s{number}" for number in range(4)]
    path = write_scenarios(*(scenario(name, score=6) for name in names))
    # Each engine waits for the others, so every shard has read the baseline before any writes it.
    gate = f"touch up-$$; until [ $(ls up-* | wc -l) -ge 4 ]; do sleep 0.05; done; exec {wrong()}"
    words = [*CARDLAW, "run", path, "--engine", shlex.join(["sh", "-c", gate]), *UPDATE]
    shards = [
        subprocess.Popen([*words, "--shard", f"{number}/4"], stdout=subprocess.DEVNULL)
        for number in range(1, 5)
    ]
    assert [each.wait(120) for each in shards] == [0] * 4
    assert list(known()["failed"]) == [f"batang/{name}" for name in names]
    assert not list(Path().glob("*.lock"))


def test_ctrl_c_while_another_process_holds_the_lock_leaves_the_baseline_as_it_was():
    KNOWN.write_text("format: 2\n")
    words = [*CARDLAW, "run", failing("a"), *UPDATE, "--report", "r.json"]
    with SoftFileLock(f"{KNOWN}.lock"), subprocess.Popen(words) as process:
        wait_until(Path("r.json").exists)  # The reports are written before the lock is asked for.
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
    assert KNOWN.read_text() == "format: 2\n"
    assert json.loads(Path("r.json").read_text())["outcome"] == "incomplete"


def test_a_partial_update_records_no_reading_that_a_fault_elsewhere_could_fake():
    engine = wrong("accept", "play", offer={"rulings": {}}, plays={"tie": "nobody"})
    assert Outcome("--engine", engine, "--id", NEGATIVE, *UPDATE).status == 0
    assert "tie" not in known()["rulings"]


@pytest.mark.extended
def test_only_the_first_few_of_many_stale_entries_cost_a_search_for_a_near_name():
    KNOWN.write_text("failed:\n" + "".join(f"  {NEGATIVE}-{n}:\n" for n in range(40)))
    stale = Outcome("--id", NEGATIVE, *WITH).report["stale"]
    assert (len(stale), sum("did you mean" in flaw for flaw in stale.values())) == (40, 10)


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
    text = rewrite_sections(text, 1, due, "")
    assert {key: yaml.safe_load(text)[key] or {} for key in due} == due
    assert text.startswith("# Ours.\n")
