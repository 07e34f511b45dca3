"""Engines on a pipe, misbehaving in the ways that engines in the making do."""

import json
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest

from cardlaw.engines import engine
from cardlaw.engines.link import MAX_ANSWER
from cardlaw.engines.worker import HELLO
from tests.conformance.runner import (
    HOSTILE,
    TRAP,
    Outcome,
    assert_none_left,
    check,
    own_file,
    peak_megabytes,
    requests_seen,
    wrong,
)
from tests.support import invoke


def test_noise_is_skipped_with_one_warning():
    run = check(wrong("noise"))
    assert (run.status, run.not_passed) == (0, {})
    assert run.err.count("log to standard error") == len(run.report["warnings"]) == 1


LOG = {"level": "info", "msg": "handled"}


@pytest.mark.parametrize(
    "log",
    [
        LOG,
        LOG | {"id": 7},
        LOG | {"id": "a1b2"},
        LOG | {"id": None, "error": None},
        LOG | {"reports": 3, "games": 1},
        LOG | {"answer": {"reports": []}},
        {"level": 50, "error": "the cache is cold"},
        {"took": 0.3},
    ],
)
def test_a_log_line_with_an_id_is_skipped(log):
    run = check(wrong(log=log))
    assert (run.status, run.not_passed, len(run.report["warnings"])) == (0, {}, 1)


def test_a_request_that_is_printed_back_is_skipped():
    run = check(wrong("print the request"))
    assert (run.status, run.not_passed, len(run.report["warnings"])) == (0, {}, 1)


@pytest.mark.parametrize(
    ("change", "fault", "fact"),
    [
        ({"put": [["reports"], None]}, "malformed", "reports"),
        ({"put": [["error"], "no such move"]}, "refused", "no such move"),
        ({"put": [["id"], 0]}, "garbled", "id"),
        ({"habit": "rename"}, "malformed", "reports"),
        ({"habit": "rename, and remark"}, "timeout", "`reports`"),
        ({"habit": "hang"}, "timeout", "hangs"),
        ({"habit": "crash"}, "crash", "status 3"),
    ],
)
def test_a_bad_answer_among_log_lines_is_named(change, fault, fact, impatient):
    run = check(wrong(on="trap", log=LOG, **change))
    assert (run.not_passed, run.results[TRAP]["fault"]) == ({TRAP: "errored"}, fault)
    assert fact in run.results[TRAP]["message"]


def test_an_answer_may_have_the_keys_of_a_log_line():
    run = check(wrong(put=[["level"], "info"]))
    assert (run.status, run.not_passed, run.report["warnings"]) == (0, {}, [])


@pytest.mark.parametrize("habit", ["crlf", "bom", "floats", "reorder", "pieces"])
def test_other_spellings_of_an_answer_pass(habit):
    run = check(wrong(habit))
    assert (run.status, run.not_passed, run.report["warnings"]) == (0, {}, [])


@pytest.mark.extended
def test_other_spellings_pass_the_shipped_scenarios():
    plain, *others = (
        Outcome("--engine", wrong(habit), "--game", "batang", "--players", 3)
        for habit in ("right", "floats", "reorder")
    )
    assert [(run.status, run.not_passed) for run in others] == [(0, plain.not_passed)] * 2


def test_a_flood_on_standard_error_does_not_block_and_its_tail_is_shown():
    run = check(wrong("flood", "trap"))
    assert run.not_passed == {TRAP: "failed"}
    assert "| the last words" in run.out
    assert len(run.out) < 5000


@pytest.mark.parametrize(
    ("habit", "cause"),
    [
        ("hang", "does not flush"),
        ("no newline", "does not end each answer with a newline"),
        ("single quotes", "is not JSON"),
        ("chatter", "its last output: still working"),
    ],
)
def test_no_answer_in_time_names_the_likely_cause(habit, cause, impatient):
    run = check(wrong(habit, "trap"), "--id", TRAP)
    assert (run.status, run.results[TRAP]["fault"]) == (1, "timeout")
    assert cause in run.results[TRAP]["message"]


def test_an_engine_that_never_flushes_is_given_up_at_the_timeout():
    Path("engine.py").write_text("import sys\nfor line in sys.stdin: print('{\"id\": 0}')\n")
    run = check("env -u PYTHONUNBUFFERED python3 engine.py", "--timeout", 0.5)
    assert run.status == 2
    assert "no answer in 0.5 s" in run.err
    assert "does not flush" in run.err


@pytest.mark.parametrize("on", ["hello", "trap"])
@pytest.mark.parametrize(
    ("habit", "cause"), [("pretty", "over several lines"), ("trailing comma", "is not JSON")]
)
def test_a_broken_answer_is_named_without_waiting(habit, cause, on):
    run = check(wrong(habit, on))
    assert (run.status, run.not_passed) == ((2, {}) if on == "hello" else (1, {TRAP: "errored"}))
    assert cause in run.out + run.err
    assert "no answer in" not in run.out + run.err


@pytest.mark.parametrize(
    ("habit", "cause", "jobs"),
    [
        ("hang", "no answer in 0.6 s", 1),
        ("crash", "exited with status 3", 1),
        ("quit", "exited with status 0", 1),
        ("kill", "killed by signal 9", 2),
        pytest.param("hang", "no answer in 0.6 s", 2, marks=pytest.mark.extended),
    ],
)
def test_one_bad_scenario_errors_alone_among_requests_sent_ahead(habit, cause, jobs, impatient):
    run = Outcome(own_file(around=20), "--engine", wrong(habit, "trap"), "--jobs", jobs)
    assert (run.status, run.not_passed, len(run.results)) == (1, {TRAP: "errored"}, 41)
    assert cause in run.results[TRAP]["message"]
    assert_none_left(at_least=2)


def test_a_crash_shows_what_the_engine_logged():
    run = check(wrong("crash", "trap"))
    assert run.results[TRAP]["stderr"] == "Error: out of cards"
    assert "| Error: out of cards" in run.out


def test_an_error_for_an_answer_shows_what_the_engine_logged():
    assert "  | \\x1b[31mred" in check(wrong("hostile", "trap")).out


@pytest.mark.parametrize(
    "command",
    ["run", "perft --depth 1", pytest.param("fuzz --steps 5", marks=pytest.mark.extended)],
)
def test_what_an_engine_logs_as_it_exits_is_shown(command):
    """As when its standard error has a buffer."""
    engine = shlex.join(["sh", "-c", f"{wrong('no legal move', 'play')}; echo the last words >&2"])
    result = invoke(*command.split(), "--game", "batang", "--players", 2, "--engine", engine)
    assert (result.exit_code, "| the last words" in result.output) == (1, True)


def test_a_crash_that_does_not_recur_still_errors():
    run = check(wrong("crash once", "trap"))
    assert run.not_passed == {TRAP: "errored"}
    assert "did not recur" in run.results[TRAP]["message"]


def test_an_engine_that_will_not_start_again_errors_the_rest():
    run = check(wrong("crash for good", "trap"))
    assert list(run.not_passed) == [TRAP, "batang/my-2", "batang/my-3"]
    assert "did not start again" in run.results["batang/my-3"]["message"]


@pytest.mark.parametrize("habit", ["crash", "hang"])
def test_an_engine_that_always_breaks_is_given_up_after_a_few(habit, monkeypatch):
    monkeypatch.setattr(engine, "TIMEOUT", 0.1)
    run = Outcome(own_file(around=20), "--engine", wrong(habit, "play"))
    assert (run.status, run.report["summary"]["errored"]) == (1, 41)
    assert run.out.count("gave up on batang after 3 in a row") == 1
    assert sum(request["op"] == "hello" for request in requests_seen()) < 10
    assert_none_left()


def test_hello_gets_longer_than_other_answers(impatient):
    assert check(wrong("slow", "hello")).status == 0


def test_a_given_timeout_holds_for_hello_too():
    run = check(wrong("slow", "hello"), "--timeout", 0.2)
    assert run.status == 2
    assert "no answer in 0.2 s" in run.err


def test_a_long_wait_for_hello_is_explained(monkeypatch):
    monkeypatch.setattr(engine, "_SLOW_START", 0.01)
    Path("slow.sh").write_text(f"sleep 0.1; exec {wrong('slow', 'hello')}")
    assert "still waiting" in check("sh slow.sh").err


@pytest.mark.parametrize(
    ("put", "message"),
    [
        ([["reports"]], "reports: must be a list, but the key is missing"),
        ([["id"], 0], "the request's, not 0"),
        ([["id"], "7"], 'the request\'s, not "7"'),
        ([["id"]], "has no `id`"),
        ([["error"], "no such move"], "answered with an error: no such move"),
    ],
)
def test_an_unusable_answer_names_the_key_and_what_was_due(put, message):
    run = check(wrong(on="trap", put=put))
    assert (run.status, run.not_passed) == (1, {TRAP: "errored"})
    assert message in run.results[TRAP]["message"]


@pytest.mark.parametrize(("habit", "word"), [("nan", "NaN"), ("huge", "1e999")])
def test_a_score_that_json_cannot_hold_is_no_number(habit, word):
    Path("zero.yaml").write_text(
        own_file().read_text().replace("abacuses: [[G5], []", "abacuses: [[], [G5]")
    )
    run = Outcome("zero.yaml", "--engine", wrong(habit, "trap"), "--id", TRAP)
    assert f'must be a number, not "{word}"' in run.results[TRAP]["message"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hello": {"games": {}}}, "must name at least one of flanga, batang"),
        ({"hello": {"games": {"Batang": {}}}}, "spell it `batang`"),
        ({"hello": {"games": ["batang"]}}, "games: must be a mapping"),
        ({"hello": {"id": 1}}, "id: must be 0"),
        ({"put": [["id"]]}, "has no `id`"),
        ({"habit": "crash"}, "| Error: out of cards"),
    ],
)
def test_a_bad_hello_stops_the_run(change, message):
    run = check(wrong(**change))
    assert (run.status, run.report["outcome"]) == (2, "incomplete")
    assert message in run.err


def test_an_engine_that_only_prints_requests_back_is_shown_what_it_said():
    run = check("cat", "--timeout", 0.5)
    assert run.status == 2
    assert "`games`" in run.err
    assert '"op":"hello"' in run.err


def test_a_line_without_end_is_refused_in_bounded_memory():
    engine = wrong("endless", "trap")
    args = own_file(), "--engine", engine, "--timeout", 60, "--report", "r.json"
    result, megabytes = peak_megabytes("run", *args)
    assert json.loads(Path("r.json").read_text())["summary"]["passed"] == 4
    assert "longer than the limit of 64 MB" in result.stdout
    assert megabytes < 300


def test_hostile_text_stays_text():
    engine = wrong("hostile", "trap", hello={"name": HOSTILE, "version": HOSTILE})
    run = check(engine, "-v", "--report", "report.xml")
    escaped = r"\x1b[31mred\x00]]><script>alert(1)</script> **bold** [a](b)\u202e"
    assert f"Engine: {escaped}" in run.out
    assert f"an error: {escaped}" in run.out
    assert not set("\x1b\0\u202e") & set(run.out + run.err)
    assert run.report["engine"]["name"] == escaped
    assert escaped in ElementTree.parse("report.xml").find(".//error").get("message")


@pytest.mark.extended
@pytest.mark.parametrize("habit", ["accept", "reject", "echo"])
def test_an_engine_that_does_no_work_never_passes(habit):
    run = Outcome("--engine", wrong(habit, "play", offer={"rulings": {}, "players": [2]}))
    assert (run.status, run.report["ok"]) == (1, False)
    assert run.report["summary"]["failed"] > 5


def test_only_the_end_of_standard_error_is_kept():
    log = check(wrong("flood, crash", "trap")).results[TRAP]["stderr"]
    assert log.endswith("out of cards")
    assert len(f"{log}\n") == 2000


@pytest.mark.parametrize(("extra", "key"), [(0, "games"), (1, "error")])
def test_serve_takes_a_request_up_to_the_limit(extra, key):
    hello = json.dumps(HELLO)
    output = invoke("serve", stdin=f"{hello.ljust(MAX_ANSWER + extra)}\n{hello}\n").stdout
    first, second = map(json.loads, output.splitlines())
    assert key in first
    assert "games" in second
