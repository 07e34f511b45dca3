"""Command lines, as each system spells them."""

import json
import subprocess
import sys

import pytest

from cardlaw import shell
from tests.conformance.runner import check, wrong
from tests.support import invoke

AWKWARD = ["a b", "", "O'Neill", "R&D", "$HOME", "*", "C:\\my dir\\", "игра"]


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(shell, "WINDOWS", True)


def test_a_line_pastes_into_a_posix_shell():
    words = [sys.executable, "-c", "import json, sys; print(json.dumps(sys.argv[1:]))", *AWKWARD]
    assert json.loads(subprocess.check_output(shell.command_line(words), shell=True)) == AWKWARD


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        (r".venv\Scripts\cardlaw", r".venv\Scripts\cardlaw"),
        ("tie=own", "tie=own"),
        ("", '""'),
        ("node engine.js", '"node engine.js"'),
        ("http://localhost/?a=1&b=2", '"http://localhost/?a=1&b=2"'),
        ("engine@^1", '"engine@^1"'),
        (r'node "R&D x\y.js"', r'"node ""R&D x\y.js"""'),
        ("my dir\\", r'"my dir\\"'),
        (r"a\"b", r'"a\\""b"'),
    ],
)
def test_a_word_is_quoted_for_cmd(word, quoted, windows):
    assert shell.command_line(["cardlaw", word]) == f"cardlaw {quoted}"


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r"  node .\src\engine.js ", ["node", r".\src\engine.js"]),
        (
            r'"C:\Program Files\node.exe" "my dir\" ""',
            [r"C:\Program Files\node.exe", "my dir\\", ""],
        ),
        (r"node 'my dir\engine.js'", ["node", r"my dir\engine.js"]),
        (r"C:\O'Neill\engine C:\O'Neill\data", [r"C:\O'Neill\engine", r"C:\O'Neill\data"]),
        (r'\\host\share\engine --name="a b" #1', [r"\\host\share\engine", "--name=a b", "#1"]),
    ],
)
def test_an_engines_command_is_split_on_windows(command, words, windows):
    assert shell.split(command) == words


@pytest.mark.parametrize("is_windows", [False, True])
def test_words_that_are_joined_split_again(is_windows, monkeypatch):
    monkeypatch.setattr(shell, "WINDOWS", is_windows)
    assert shell.split(shell.join(AWKWARD)) == AWKWARD


def test_the_hint_of_init_is_for_cmd_on_windows(windows):
    hint = invoke("init", "javascript", "--out", "my dir").stdout
    assert '--engine "node ""my dir/adapter.js"""' in hint


def test_a_rerun_line_is_for_cmd_on_windows(windows):
    engine = wrong("miscount", "trap")
    assert shell.for_cmd(["--engine", engine]) in check(engine).out
