"""`--engine python:MODULE:NAME`."""

import json
import sys
from pathlib import Path

import pytest

from cardlaw.engines import engine
from cardlaw.engines.function import call
from tests.conformance.runner import TRAP, check

MODULE = """\
import os, sys, time
from cardlaw import reference_engine
{top}
def answer(request):
    if "stash N5 N5 N5" in request.get("actions", ()):
        {trap}
    return reference_engine(request)
"""


COUNTER = """\
asked = []
def answer(request):
    asked.append(request)
    return {"id": 0, "version": len(asked), "games": {"batang": {"players": [2]}}}
"""


def module(top="", trap="pass"):
    Path("mine.py").write_text(MODULE.format(top=top, trap=trap))
    return "python:mine:answer"


def test_a_function_may_print_and_read_without_spoiling_the_conversation():
    chatter = """print('{"id": 1}'); os.write(1, b'{"id": 1}'); sys.stdin.read()"""
    run = check(module(top=f"{chatter}; assert not sys.argv[1:]", trap=chatter))
    assert (run.status, run.not_passed, run.report["warnings"]) == (0, {}, [])


def test_a_function_that_raises_errors_one_scenario():
    run = check(module(trap="{}['G2']"))
    assert (run.status, run.not_passed) == (1, {TRAP: "errored"})
    assert f"KeyError: 'G2' ({Path.cwd()}/mine.py, line 6)" in run.results[TRAP]["message"]


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (sys.exit, "SystemExit"),
        (lambda request: None, "must return a dict with the request's `id`, not None"),
        (lambda request: request | {"reports": {1}}, "written as JSON: Object of type set"),
    ],
)
def test_a_function_that_goes_wrong_answers_with_an_error(function, cause):
    answer = json.loads(call(function, b'{"id": 7}'))
    assert (answer["id"], cause in answer["error"]) == (7, True)


def test_what_a_function_printed_is_shown_when_it_dies(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    run = check(module(trap="print('about to go'); os._exit(4)"), "--id", TRAP)
    assert "exited with status 4" in run.results[TRAP]["message"]
    assert run.results[TRAP]["stderr"] == "about to go"


def test_a_function_that_hangs_is_stopped(monkeypatch):
    monkeypatch.setattr(engine, "TIMEOUT", 1.5)
    run = check(module(trap="time.sleep(300)"), "--id", TRAP)
    assert run.results[TRAP]["fault"] == "timeout"


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        ("", "theirs:answer", "No module named 'theirs'\n"),
        ("", "mine:answer", "module 'mine' has no attribute 'answer'\n"),
        ("answer = 1", "mine:answer", "mine:answer is not callable"),
        ("def answer(:", "mine:answer", "SyntaxError: invalid syntax (mine.py, line 1)\n"),
        ("\nimport cards", "mine:answer", "mine.py, line 2)"),
        ("raise SystemExit(0)", "mine:answer", "cannot be imported: SystemExit"),
        ("", "mine", "is written python:MODULE:NAME"),
        ("", "mine.py:answer", "as `import` takes it"),
    ],
)
def test_a_function_that_cannot_be_found_stops_the_run(source, target, cause):
    Path("mine.py").write_text(source)
    run = check(f"python:{target}")
    assert run.status == 2
    assert cause in run.err


def test_a_fresh_copy_remembers_nothing():
    Path("mine.py").write_text(COUNTER)
    with engine.Engine("python:mine:answer", jobs=2) as first:
        assert first.hello.version == "1"
        with first.fresh() as second:
            assert (second.hello.version, second.jobs) == ("1", 1)


@pytest.mark.parametrize("target", ["http://127.0.0.1:1/", engine.REFERENCE, print])
def test_there_is_no_fresh_copy_of_what_the_kit_does_not_start(target):
    assert engine.Engine(target).fresh() is None
