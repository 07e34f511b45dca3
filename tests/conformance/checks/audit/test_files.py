"""Files of logs as servers keep them: compressed, rotated, and among others in a folder."""

import bz2
import gzip
import lzma
import os
from pathlib import Path

import pytest

import cardlaw
from cardlaw.checks.audit.logs import reader
from cardlaw.checks.audit.logs.lines import MAX_LINE
from tests.conformance.checks.audit.test_input import MOVE, START, WRONG
from tests.conformance.checks.audit.test_unread import BAD, GOOD
from tests.support import invoke

COMPRESSIONS = [gzip.compress, bz2.compress, lzma.compress]
SECOND = '{"seat": 1, "do": "abacus G7", "scores": [5, 7]}\n'
THIRD = '{"seat": 0, "do": "abacus G1", "scores": [6, 7]}\n'


def folder(files):
    for name, text in files.items():
        path = Path("logs", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(gzip.compress(text.encode()) if name.endswith(".gz") else text.encode())
    return "logs"


@pytest.mark.parametrize("compress", COMPRESSIONS)
@pytest.mark.parametrize("name", ["log", "log.gz", "log.xz"])
def test_a_compressed_log_is_read_whatever_its_name_and_in_all_its_streams(compress, name):
    Path(name).write_bytes(compress(GOOD.encode()) + compress(BAD.encode()))
    assert cardlaw.audit(name).causes[0].results == [f"{name}:6"]


@pytest.mark.parametrize("compress", COMPRESSIONS)
def test_an_archive_that_is_damaged_cut_off_or_followed_by_anything_else_is_refused(compress):
    good, bad = compress(GOOD.encode()), compress(BAD.encode())
    damaged = bad[:40] + bytes([bad[40] ^ 85]) + bad[41:]
    for content in (good[:-5], damaged, good + damaged, good + bad[:30], good + BAD.encode()):
        Path("log").write_bytes(content)
        with pytest.raises(cardlaw.CardlawError, match="log: cannot be read: the archive is dam"):
            cardlaw.audit("log")


def test_a_line_that_expands_past_the_limit_is_refused_before_the_rest_is_unpacked():
    Path("log").write_bytes(gzip.compress(b"x" * MAX_LINE) * 3 + b"damage that is never reached")
    with pytest.raises(cardlaw.CardlawError, match=r"log:1: .* limit of 1,000,000 characters"):
        cardlaw.audit("log")


@pytest.mark.parametrize("group_by", [None, "room"])
def test_a_game_with_too_many_records_is_refused(group_by, monkeypatch):
    monkeypatch.setattr(reader, "MAX_RECORDS", 50)
    with pytest.raises(cardlaw.CardlawError, match=r"a:1: .* limit of 50 records"):
        cardlaw.audit(folder({"a": START + MOVE * 50}), group_by=group_by)


@pytest.mark.parametrize(
    "names",
    [
        ["games.log.2.gz", "games.log.1", "games.log"],
        ["games.log.11", "games.log.10.gz", "games.log.9"],
        ["games.log-20241231.gz", "games.log-20250101", "games.log"],
        ["games.log.2024-12-31", "games.log.2025-01-01_09", "games.log"],
        ["games-2024-12-31.log", "games-2025-01-01.log", "games.log"],
        ["old/games.log.2.gz", "old/games.log.1.gz", "games.log"],
        ["part8", "part9", "part10"],
    ],
)
def test_a_game_goes_on_through_a_folders_files_oldest_first(names):
    audit = cardlaw.audit(folder(dict(zip(names, [START + MOVE, SECOND, THIRD], strict=True))))
    assert (audit.outcome, audit.summary["moves"]) == ("passed", 3)


def test_a_finding_in_a_game_that_spans_files_names_each_line_with_its_file():
    files = {"a.2": "noise\n" * 5 + START + MOVE, "a.1": "noise\n" + SECOND, "a": '{"out": [1]}\n'}
    output = invoke("audit", folder(files)).stdout
    assert all(place in output for place in ("logs/a:1", "from logs/a.2:6", "logs/a.1:2"))
    files["a.1"] = "noise\n" + WRONG
    assert cardlaw.audit(folder(files)).causes[0].results == ["logs/a.1:2"]


def test_named_files_come_in_the_order_given():
    folder({"a.1": SECOND, "a": START + MOVE, "b": THIRD})
    assert cardlaw.audit("logs/a", "logs/a.1", "logs/b").summary["moves"] == 3


def test_rotated_files_that_a_shell_has_listed_newest_first_are_not_blamed_on_the_rules():
    folder({"a.2": START + MOVE, "a.1": SECOND + START + MOVE, "a": SECOND + START + MOVE + SECOND})
    result = invoke("audit", *sorted(Path("logs").iterdir()))
    assert (result.exit_code, "name the oldest first" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    "files",
    [
        {"a.1": SECOND + GOOD, "a": GOOD},
        {"a.3": START + MOVE, "a.1": THIRD + GOOD},
        {"a": START + MOVE, "b.1": THIRD + GOOD},
        {"a.2": START + MOVE + SECOND[:20], "a.1": THIRD + GOOD},
    ],
    ids=["oldest deleted", "one missing", "another log", "cut off"],
)
def test_moves_whose_game_never_began_are_a_gap_and_the_rest_is_checked(files):
    audit = cardlaw.audit(folder(files))
    assert (audit.outcome, "never began" in audit.gaps[-1].cause) == ("incomplete", True)
    allowed = invoke("audit", "logs", "--allow-unfinished")
    assert (allowed.exit_code, "1 record with no start" in allowed.stdout) == (0, True)
    assert cardlaw.audit(folder({"z": BAD})).outcome == "failed"


def test_a_folder_is_read_whole_but_for_hidden_files_and_follows_links_once():
    others = {"README": "Friday's games\n", "config.yaml": "port: 80\n", "empty.log": ""}
    folder({"a.txt": GOOD, ".hidden": BAD, ".git/log": BAD, "../elsewhere/b": GOOD, **others})
    Path("logs/old").symlink_to("../elsewhere")
    Path("logs/again").symlink_to("a.txt")
    Path("logs/circle").symlink_to(".")
    audit = cardlaw.audit("logs", "logs/a.txt")
    assert (audit.outcome, audit.summary["games"]) == ("passed", 2)
    Path("elsewhere/b").write_text(BAD)
    assert cardlaw.audit("logs").causes[0].results == ["logs/old/b:3"]


def test_what_cannot_be_read_in_a_folder_is_a_gap():
    folder({"a": GOOD, "../notes/README": "none yet\n"})
    os.mkfifo("logs/pipe")
    Path("logs/lost").symlink_to("nowhere")
    Path("logs/picture").write_bytes(bytes(range(14, 256)))
    gaps = cardlaw.audit("logs", "notes").gaps
    assert [gap.place for gap in gaps] == ["logs/lost", "logs/picture:1", "notes"]
    assert "no such file" in invoke("audit", "nowhere").stderr


@pytest.mark.parametrize(
    ("older", "newer"), [("g.2.log", "g.1.log"), ("g-31-01-2025.log", "g-01-02-2025.log")]
)
def test_names_that_do_not_give_the_order_cannot_hide_a_fault(older, newer):
    logs = folder({older: START + MOVE, newer: WRONG})
    [gap] = cardlaw.audit(logs, allow_unfinished=True).gaps
    assert "oldest first" in gap.advice
    assert cardlaw.audit(f"{logs}/{older}", f"{logs}/{newer}").outcome == "failed"


def test_dates_that_begin_with_the_year_give_the_order():
    logs = folder({"g-2025-01-31.log": THIRD, "g-2025-02-01.log": START + MOVE})
    assert cardlaw.audit(logs, allow_unfinished=True).ok


def test_files_whose_numbers_count_up_are_not_blamed_on_the_rules():
    files = {"g.log": START + MOVE, "g.log.1": SECOND, "g.log.2": THIRD + START + MOVE + SECOND}
    audit = cardlaw.audit(folder(files))
    assert (audit.outcome, "out of order" in audit.gaps[0].cause) == ("incomplete", True)
    assert cardlaw.audit(*(f"logs/{name}" for name in files), allow_unfinished=True).ok


def test_a_log_that_has_every_record_twice_is_refused_and_one_repeat_is_pointed_out():
    with pytest.raises(cardlaw.CardlawError, match="every record stands twice"):
        cardlaw.audit(folder({"log": 2 * START + 2 * MOVE + 2 * SECOND}))
    [cause] = cardlaw.audit(folder({"log": START + MOVE + 2 * SECOND})).causes
    assert "logged it twice" in cause.findings[0].notes[-1]
