"""Reports, saved scenarios, and the log of `play`."""

import json
import os
import pty
import signal
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

import cardlaw
from cardlaw.files import schemas
from tests.conformance.checks.audit.kit import audited, played, write
from tests.conformance.checks.audit.test_replay import BATANG, BATTLE, FLANGA, ROUND, moves
from tests.support import CARDLAW, invoke

REPORTS = [word for end in ("json", "xml", "md", "html") for word in ("--report", f"r.{end}")]
WRONG = [BATANG, *ROUND, {"final_scores": [16, 16]}]


def test_a_fault_has_its_line_its_table_and_its_arithmetic():
    text = invoke("audit", write(WRONG)).output
    for part in (
        "log.jsonl:10",
        "expected [16, -16], got [16, 16]",
        "E1 E3 E5 E7*",
        "-9 - 7 = -16",
    ):
        assert part in text


def test_a_broken_rule_is_not_called_idle():
    log = [BATANG, {"do": "abacus E9", "scores": [9, 0]}]
    (idle,) = [
        line for line in invoke("audit", "-v", write(log)).output.splitlines() if "Never at" in line
    ]
    assert ("tie" in idle, "score" in idle) == (True, False)


def test_final_scores_logged_as_scores_get_a_hint():
    log = write([BATANG | {"players": 3}, *list(played("batang", 3, 1, detail="results"))[1:]])
    log.write_text(log.read_text().replace("final_scores", "scores"))
    assert "as `final_scores`" in invoke("audit", log).output


@pytest.mark.parametrize(("records", "status"), [(WRONG, 1), (WRONG[:-1], 0)])
def test_all_four_reports_agree_and_keep_a_file_name_as_text(records, status):
    name = "<b>`x`\x1b[31m.jsonl"
    for _ in range(2):  # The second audit replaces the first one's reports.
        result = invoke("audit", write(records, name), *REPORTS)
        assert (result.exit_code, "\x1b" in result.output) == (status, False)
    report = json.loads(Path("r.json").read_text())
    assert not list(schemas.full_violations("audit-report", report))
    endings = {"finished": 1 - status, "abandoned": 0, "unfinished": status}
    assert report["summary"] == {"games": 1, "moves": 8, "faults": status, **endings}
    assert report["suspects"][:1] == ["batang/score"] * status
    suite = ElementTree.parse("r.xml").getroot()
    assert (suite.get("failures"), suite.get("tests")) == (str(status), "12")
    for page in (Path("r.md").read_text(), Path("r.html").read_text()):
        assert ("Failed" if status else "Passed") in page
        assert "\x1b" not in page
    assert "<b>`" not in Path("r.html").read_text()


def test_an_audit_that_cannot_be_made_leaves_no_old_pass():
    assert invoke("audit", log := write(WRONG[:-1]), *REPORTS).exit_code == 0
    assert invoke("audit", write([{"game": "chess", "players": 2}]), *REPORTS).exit_code == 2
    assert json.loads(Path("r.json").read_text())["ok"] is False
    assert ElementTree.parse("r.xml").getroot().get("errors") == "1"
    assert (
        "would overwrite" in invoke("audit", log.rename("log.json"), "--report", "log.json").stderr
    )


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        (WRONG, ", -16]"),
        ([BATANG, *ROUND, {"out": [1]}], "out: [0]"),
        ([BATANG, *moves("0 stash G1; 1 stash G3; 0 abacus G5 G1")], "illegal: abacus G5 G1"),
        ([FLANGA, *moves("1 bid 6D; 0 bid 8S; 1 play 2C left")], "to_move: 0"),
        ([FLANGA, *BATTLE, {"final_scores": {"left": [10, 2]}}], "scores: {left: [10, 4]}"),
        ([FLANGA, *BATTLE[:3], {"scores": {"center": [9, 3]}}], "scores: {center: [19, 3]}"),
        ([FLANGA, *BATTLE, *moves("0 bid 5S; 1 bid 2C")], "[5H]]"),
    ],
)
def test_a_fault_is_saved_as_a_scenario_that_is_true(records, expected):
    _, report = audited(write(records), "--defaults", "--out", "saved")
    [path] = Path("saved").iterdir()
    assert report["results"][0]["saved"] == str(path)
    assert expected in path.read_text()
    assert invoke("lint", path).exit_code == invoke("run", path).exit_code == 0


def test_a_long_audit_shows_a_bar_and_an_interrupt_still_gets_its_report():
    text = write(played("batang", 3, 200)).read_text()
    Path("long.jsonl").write_text(text * 100)
    terminal, theirs = pty.openpty()
    words = [*CARDLAW, "audit", "long.jsonl", "--seeded", "--report", "r.json"]
    env = {key: value for key, value in os.environ.items() if key != "NO_COLOR"} | {"TERM": "xterm"}
    with subprocess.Popen(words, stdout=theirs, stderr=theirs, env=env) as process:
        os.close(theirs)
        shown = b""
        while b"Auditing" not in shown:
            shown += os.read(terminal, 4096)
        process.send_signal(signal.SIGINT)
    os.close(terminal)
    report = json.loads(Path("r.json").read_text())
    assert (process.returncode, report["interrupted"], report["ok"]) == (130, True, False)


@pytest.mark.parametrize("name", ["games.jsonl", "games.yaml"])
def test_play_adds_each_game_to_a_log_that_passes(name):
    invoke("play", "batang", "--seed", 1, "--ruling", "tie=first", "--log", name, stdin="1\n" * 99)
    invoke("play", "flanga", "--seed", 1, "--log", name, stdin="1\n" * 20)
    audit = cardlaw.audit(name)
    assert (audit.ok, audit.summary["games"], audit.warnings) == (True, 2, [])
    assert audit.summary["moves"] > 50
    assert audit.endings == {"finished": 1, "abandoned": 1, "unfinished": 0}


def test_play_adds_to_no_other_file():
    Path("notes.txt").write_text("mine")
    assert invoke("play", "batang", "--log", "notes.txt", stdin="quit\n").exit_code == 2
    assert invoke("play", "batang", "--log", "a.yaml", "--save", "a.yaml", stdin="").exit_code == 2
    assert Path("notes.txt").read_text() == "mine"


def test_the_rules_behind_scores_that_were_checked_in_mid_round_count_as_at_work():
    moves = [{"do": "abacus E9"}, {"do": "stash G5", "scores": [-9, 0]}]
    _, report = audited(write([{"game": "batang", "players": 2}, *moves]))
    assert report["games"]["batang"]["rules"]["batang/score"] == 1
