"""Starting the right program, and leaving nothing behind."""

import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conformance.runner import (
    OLD_REPORT,
    TRAP,
    assert_none_left,
    check,
    own_file,
    read_report,
    wait_until,
    wrong,
)
from tests.support import CARDLAW


def script(name, text, mode=0o755):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode())
    path.chmod(mode)


@pytest.mark.parametrize(
    "command",
    ["my engines/the engine", "'./my engines/the engine' -x", r"sh my\ engines/the\ engine"],
)
def test_a_path_with_spaces_runs(command):
    script("my engines/the engine", f"#!/bin/sh\nexec {wrong()}\n")
    script("my", "#!/bin/sh\nexit 9\n")
    assert check(command).status == 0


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("./missing", "./missing was not found"),
        ("./plain", "is not executable"),
        ("./bare", "has no #! line"),
        ("./windows", "ends in CRLF"),
        ("bare", "is not on the PATH; write ./bare"),
        ("./folder", "is a folder"),
        ("./my engines/engine -x", "quote a path that has spaces"),
        ("DEBUG=1 ./bare", "runs without a shell"),
        ("~/engine", "write the path in full"),
        ("localhost:8000/engine", "begin a URL with http://"),
        ("sh 'engine", "No closing quotation"),
        ("", "is empty"),
        ("sh missing.sh", "missing.sh"),
        ("true", "exited with status 0 without answering"),
    ],
)
def test_an_engine_that_cannot_start_gives_the_cause(command, cause):
    script("plain", "#!/bin/sh\n", mode=0o644)
    script("bare", "echo hello\n")
    script("windows", "#!/bin/sh\r\necho hello\r\n")
    Path("folder").mkdir()
    run = check(command)
    assert run.status == 2
    assert cause in run.err


def test_no_shell_reads_the_command():
    check(f"{wrong()} ; touch ran $(touch ran)")
    assert Path("pids").exists()
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("habit", "on", "not_passed", "processes"),
    [
        ("children", "hello", {}, 3),
        ("linger", "hello", {}, 1),
        ("children, hang", "trap", {TRAP: "errored"}, 4),
        ("child, crash", "trap", {TRAP: "errored"}, 3),
    ],
)
def test_no_process_is_left_behind(habit, on, not_passed, processes, impatient):
    assert check(wrong(habit, on)).not_passed == not_passed
    assert_none_left(processes)


def test_no_process_is_left_behind_a_run_that_cannot_be_made():
    assert check(wrong("children", hello={"games": {}}), "--jobs", 2).status == 2
    assert_none_left(6)


def test_nothing_is_imported_between_starting_an_engine_and_killing_it():
    """A signal during an import would leave the engine running."""
    code = f"""
import builtins
from cardlaw.engines.engine import Engine
engine = Engine({wrong()!r})
builtins.__import__ = None
with engine:
    pass
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def start(*args):
    words = [*CARDLAW, "run", *map(str, args), "--timeout", "100", "--report", "report.json"]
    pipe = subprocess.PIPE
    return subprocess.Popen(words, stdout=pipe, stderr=pipe, text=True)


def interrupted_report(process):
    out, err = process.communicate(timeout=60)
    assert process.returncode == 130
    assert "Interrupted: " in out
    assert "Traceback" not in err
    report = read_report("report.json")
    assert (report["interrupted"], report["ok"]) == (True, False)
    return report


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_an_interrupted_run_reports_and_leaves_nothing(name):
    baseline = Path("known.yaml")
    baseline.write_text("failed:\n  batang/my-3: a reason\n")
    engine = wrong("children, hang", "trap")
    process = start(own_file(), "--engine", engine, "--baseline", baseline, "--update-baseline")
    wait_until(Path("hanging").exists)
    process.send_signal(getattr(signal, name))
    results = interrupted_report(process)["results"]
    assert [each.get("fault") for each in results[2:]] == ["not-run"] * 3
    assert baseline.read_text() == "failed:\n  batang/my-3: a reason\n"
    assert_none_left(3)


def test_a_repeated_signal_does_not_cut_the_tidying_short():
    process = start(own_file(), "--engine", wrong("children, hang", "hello"))
    wait_until(Path("hanging").exists)
    signals = iter([signal.SIGTERM, signal.SIGINT] * 2)
    wait_until(lambda: not (number := next(signals, None)) or process.send_signal(number))
    interrupted_report(process)
    assert_none_left(3)


def test_an_interrupt_while_files_are_read_replaces_the_old_report():
    Path("report.json").write_text(OLD_REPORT)
    os.mkfifo("slow.yaml")
    process = start("slow.yaml", "--engine", wrong(), "--report", "r.html", "--report", "r.md")
    with open("slow.yaml", "w"):
        wait_until(Path("requests").exists)
        process.send_signal(signal.SIGINT)
        assert interrupted_report(process)["results"] == []
    assert_none_left()


def test_an_interrupt_while_the_engine_is_ending_keeps_the_verdicts():
    lingering = shlex.join(["sh", "-c", f"{wrong()}; kill -INT $PPID; sleep 300"])
    assert interrupted_report(start(own_file(), "--engine", lingering))["summary"]["passed"] == 5
