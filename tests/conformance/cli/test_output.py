"""Output to a real terminal, to a pipe, and to a reader that has gone."""

import errno
import os
import pty
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from tests.conformance.runner import TIE, own_file, scenario, write_scenarios, wrong
from tests.support import CARDLAW, spawn

BOTH = ("stdout", "stderr")


def long_run():
    return "run", str(own_file()), "--engine", wrong("slow", "trap"), "--timeout", "60"


def in_a_terminal(**variables):
    screen, terminal = pty.openpty()
    environment = {"PATH": os.environ["PATH"], "TERM": "xterm"} | variables
    shown = b""
    with subprocess.Popen(
        [*CARDLAW, *long_run()], stdout=terminal, stderr=terminal, env=environment
    ):
        os.close(terminal)
        with suppress(OSError):
            while chunk := os.read(screen, 65536):
                shown += chunk
    os.close(screen)
    return shown.decode()


def test_a_long_run_in_a_terminal_shows_a_bar_and_gives_the_cursor_back():
    shown = in_a_terminal()
    assert "100%" in shown
    assert shown.index("\x1b[?25l") < shown.index("\x1b[?25h") < shown.index("\x1b[1mPassed: 5 ")


@pytest.mark.parametrize("variables", [{"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_a_terminal_that_asks_for_plain_text_gets_it(variables):
    shown = in_a_terminal(**variables)
    assert "5 passed" in shown
    assert "\x1b" not in shown


def test_a_pipe_gets_plain_text():
    result = spawn(*long_run())
    assert "5 passed" in result.stdout
    assert "\x1b" not in result.stdout + result.stderr
    assert "%" not in result.stderr


def test_a_console_that_lacks_a_character_gets_an_escape():
    path = write_scenarios(scenario("a").replace("The N5", "The ♠"))
    result = spawn("list", path, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert r"The \u2660 joins" in result.stdout


def unread(*args, streams=("stdout",)):
    """Runs a command on a pipe whose reader has gone."""
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb"):
        pipes = {"stderr": subprocess.PIPE} | dict.fromkeys(streams, writer)
        return subprocess.run([*CARDLAW, *args], input=b"?\n", timeout=120, **pipes)


@pytest.mark.extended
@pytest.mark.parametrize(
    "command",
    [
        "--help",
        "--version",
        "run --help",
        "list mine.yaml",
        "schema answer",
        "explain mine.yaml",
        "rulings tie",
        "init python",
        "serve",
        "play batang",
        "run mine.yaml",
        "lint tie.yaml",
        "fuzz --game batang --steps 5",
        "perft --game batang --players 2 --depth 1",
    ],
)
def test_a_reader_that_leaves_early_does_not_spoil_a_success(command):
    own_file()
    write_scenarios(TIE + "    rulings: {tie: all}\n", name="tie.yaml")
    result = unread(*command.split())
    assert result.returncode == 0
    assert b"Broken" not in result.stderr


@pytest.mark.extended
@pytest.mark.parametrize(
    ("command", "habit", "status", "written"),
    [
        ("run mine.yaml --report r.json", "noise", 0, "r.json"),
        ("run mine.yaml --report r.json", "miscount", 1, "r.json"),
        ("run mine.yaml --baseline b.yaml --update-baseline", "miscount", 0, "b.yaml"),
        ("run missing.yaml", "right", 2, None),
        ("run --no-such-option", "right", 2, None),
        ("fuzz --steps 5 --out found", "miscount", 1, "found/*.yaml"),
        ("perft --game batang --players 2 --depth 2", "reject", 1, None),
    ],
)
def test_a_verdict_and_its_files_outlast_the_reader(command, habit, status, written):
    own_file()
    result = unread(*command.split(), "--engine", wrong(habit, "play"), streams=BOTH)
    assert result.returncode == status
    assert not written or list(Path().glob(written))


def test_a_problem_in_lint_outlasts_the_reader():
    result = unread("lint", write_scenarios(scenario("a", score=6)))
    assert (result.returncode, result.stderr) == (1, b"")


@pytest.mark.parametrize("command", ["run mine.yaml", "serve"])
def test_a_command_runs_with_no_standard_output_at_all(command):
    own_file()
    result = spawn(*command.split(), input="?\n", preexec_fn=lambda: os.close(1))
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_an_error_and_no_traceback():
    with open("/dev/full", "w") as full:
        result = subprocess.run([*CARDLAW, "list"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert os.strerror(errno.ENOSPC) in result.stderr
