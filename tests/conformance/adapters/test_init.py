"""Each adapter runs on its real toolchain: as written, and filled in as a user would."""

import errno
import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from cardlaw.adapters import ADAPTERS
from tests.conformance.facts import assert_names, lines_naming
from tests.mistakes.planting import ENGINE
from tests.support import ROOT, invoke, program, run_with_report

FILLINGS = Path(__file__).parent / "fillings"
HELLO = '{"id": 0, "op": "hello", "protocol": 1}'
LANGUAGES = pytest.mark.parametrize("language", ADAPTERS)


def init(language, *args):
    """The engine in the command that `init` prints."""
    program(ADAPTERS[language].runner[0])
    result = invoke("init", language, *args)
    assert result.exit_code == 0, result.output
    *command, engine = shlex.split(result.stdout.splitlines()[-1])
    assert command == ["cardlaw", "run", "--engine"]
    return engine


def fill_in(language):
    """Puts a filling in place of all from the first FILL IN to the protocol."""
    path = Path(ADAPTERS[language].file_name)
    filling = (FILLINGS / f"{language}.txt").read_text()
    marked = r"(?s)(#|//) FILL IN.*(?=(#|//) ---- The protocol)"
    path.write_text(re.sub(marked, lambda _: filling, path.read_text()))
    shutil.copy(ENGINE / "batang.js", ".")


@LANGUAGES
def test_unfilled_it_says_what_to_do_and_passes_nothing(language, tmp_path):
    engine = init(language, "--out", "-my engine's/new")
    result, report = run_with_report(tmp_path, "--engine", engine)
    assert (result.exit_code, report["summary"]["passed"], report["summary"]["failed"]) == (1, 0, 0)
    assert len(lines_naming(result.output, "load()", ADAPTERS[language].file_name)) == 1


@LANGUAGES
def test_filled_in_it_passes_and_keeps_its_printing_out_of_the_answers(language, tmp_path):
    engine = init(language)
    fill_in(language)
    shutil.copy(FILLINGS / "scenarios.yaml", ".")
    result, report = run_with_report(tmp_path, "--engine", engine, "scenarios.yaml")
    assert result.exit_code == 0, result.output
    assert (report["summary"]["passed"], report["warnings"]) == (2, [])


@LANGUAGES
def test_it_speaks_the_protocol_whatever_a_line_holds(language):
    words = shlex.split(init(language))
    fill_in(language)
    crash = {"id": 5, "op": "play", "game": "batang", "rulings": {}, "position": {}, "actions": []}
    lines = [
        (b"\n \r\n" + HELLO.encode() + b"\r", 0, "games"),
        (b"rubbish \xff", None, "error"),
        (b"[1]", None, "error"),
        (b"null", None, "error"),
        (b'{"id": 2, "op": "dance"}', 2, "error"),
        (b'{"id": 3, "op": "play", "game": "constructor"}', 3, "error"),
        (b'{"id": 4, "op": "hello", "more": "%s"}' % ("\u2028é".encode() * 10**6), 4, "games"),
        (json.dumps(crash | {"actions": ["stash G1"]}).encode(), 5, "error"),
    ]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for line, number, key in lines:
            process.stdin.write(line + b"\n")
            process.stdin.flush()
            answer = json.loads(process.stdout.readline())
            assert (answer["id"], key in answer) == (number, True), answer
        assert re.search(r"\.(py|js|go)(, line |:)\d+", answer["error"])
        unended, _ = process.communicate(HELLO.encode(), timeout=60)
    assert (json.loads(unended)["id"], process.returncode) == (0, 0)


def test_the_python_adapter_is_a_callable_too():
    init("python")
    fill_in("python")
    result = invoke("run", "--engine", "python:adapter:answer", FILLINGS / "scenarios.yaml")
    assert result.exit_code == 0, result.output


def test_the_go_adapter_is_tidy_and_keeps_to_the_language_of_go_1_19():
    init("go")
    Path("go.mod").write_text("module adapter\n\ngo 1.19\n")
    assert subprocess.check_output([program("gofmt"), "-d", "adapter.go"]) == b""
    subprocess.run([program("go"), "build", "-o", "built"], check=True)


def test_the_guides_adapter_has_the_templates_protocol():
    example = (ROOT / "docs" / "examples" / "existing" / "adapter.py").read_text()
    protocol = "".join(ADAPTERS["python"].source.partition("# ---- The protocol")[1:])
    assert protocol
    assert example.endswith(protocol)


@pytest.mark.parametrize(
    ("args", "facts"),
    [
        ("python", ["adapter.py"]),
        ("go", ["adapter.go"]),
        ("python --out adapter.py", ["adapter.py"]),
        ("python --out adapter.py/below", ["adapter.py/below", os.strerror(errno.ENOTDIR)]),
        ("rust", ["rust", *ADAPTERS]),
    ],
)
def test_nothing_is_overwritten(args, facts):
    Path("adapter.py").write_text("mine")
    Path("adapter.go").symlink_to("elsewhere")
    result = invoke("init", *args.split())
    assert result.exit_code == 2
    assert_names(result.stderr, *facts)
    assert (Path("adapter.py").read_text(), Path("elsewhere").exists()) == ("mine", False)
