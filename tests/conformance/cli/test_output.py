"""Colour and the progress bar, in a real terminal and out of one."""

import errno
import os
import pty
import subprocess
from contextlib import suppress

import pytest

from tests.conformance.runner import own_file, scenario, write_scenarios, wrong
from tests.support import CARDLAW, spawn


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
    assert shown.index("\x1b[?25l") < shown.index("\x1b[?25h") < shown.index("\x1b[1m5 ")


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


def test_a_reader_that_leaves_early_causes_no_traceback():
    pipe = subprocess.PIPE
    with subprocess.Popen([*CARDLAW, "list", own_file()], stdout=pipe, stderr=pipe) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_an_error_and_no_traceback():
    with open("/dev/full", "w") as full:
        result = subprocess.run([*CARDLAW, "list"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert os.strerror(errno.ENOSPC) in result.stderr
