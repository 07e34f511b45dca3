"""Games that were played at the same time, with `--group-by` and without."""

import sqlite3
from pathlib import Path
from random import Random

import pytest

import cardlaw
from cardlaw.files import schemas
from tests.conformance.checks.audit.kit import audited, interleaved, records, write
from tests.conformance.checks.audit.test_endings import ABANDONED, BROKEN, WHOLE
from tests.conformance.checks.audit.test_replay import BATANG, moves


def in_room(room, game):
    return [{"room": room} | record for record in game]


def some_games(seed, count=6, **more):
    random = Random(seed)
    return [list(records("batang", random.choice((2, 3)), random, **more)) for _ in range(count)]


def test_grouped_games_get_the_verdict_of_the_clean_log():
    games = some_games(1, options={"unloading": "any_turn"})
    games[3][5]["scores"] = [99] * games[3][0]["players"]
    mixed = list(interleaved(games, 4, Random(1)))
    clean = cardlaw.audit(write((each for game in games for each in game), "clean"))
    audit = cardlaw.audit(write(mixed), group_by="room")
    assert (audit.summary, audit.rulings, audit.gaps) == (clean.summary, clean.rulings, [])
    line = 1 + [99 in each.get("scores", ()) for each in mixed].index(True)
    assert (audit.outcome, audit.causes[0].results) == ("failed", [f"log.jsonl:{line}"])


def test_the_key_is_a_flag_and_a_setting_and_stands_in_the_reports():
    log = write(interleaved(some_games(2, 2), 2, Random(2)))
    result, report = audited(log, "--group-by", "room")
    assert (result.exit_code, report["group_by"]) == (0, "room")
    assert "--group-by room" in report["rerun"]
    assert not list(schemas.full_violations("audit-report", report))
    Path("cardlaw.toml").write_text('group_by = "room"\n')
    assert audited(log, write(WHOLE, "sheet"))[0].exit_code == 0


@pytest.mark.parametrize("seed", range(8))
def test_interleaved_games_are_not_blamed_on_the_rules_and_the_key_is_named(seed):
    random, detail = Random(seed), ("actions", "seats", "results", "onlooker")[seed % 4]
    flanga = list(records("flanga", 2, random, detail=detail))[:20]
    games = [*some_games(seed, 8, detail=detail), flanga]
    random.shuffle(games)
    mixed = [{"ts": n} | each for n, each in enumerate(interleaved(games, 2 + seed // 2, random))]
    audit = cardlaw.audit(write(mixed[20 * (seed % 2) :]))
    assert (audit.outcome, audit.causes) == ("incomplete", [])
    assert audit.gaps[0].advice == "add --group-by room"


def test_interleaved_games_with_no_key_are_not_blamed_either():
    log = write([BATANG, BATANG, *moves("0 abacus G5; 0 abacus G7; 1 stash E1; 1 stash E3")])
    audit = cardlaw.audit(log)
    assert (audit.outcome, "--group-by" in audit.gaps[0].advice) == ("incomplete", True)
    assert cardlaw.audit(log, allow_unfinished=True).outcome == "failed"


def test_keys_that_vary_within_a_game_hide_no_fault():
    random, games = Random(3), some_games(3)
    games[4][6]["seat"] = games[4][5]["seat"]
    own = [
        record | {"nick": random.choice("ab"), "ms": random.randrange(3), "room": number % 2}
        for number, game in enumerate(games)
        for record in game
    ]
    assert cardlaw.audit(write(own)).outcome == "failed"


A, B, C = in_room("a", WHOLE), in_room("b", BROKEN), in_room("c", BROKEN)


@pytest.mark.parametrize(
    ("log", "outcome"),
    [
        pytest.param([*A, *B, *C], "passed", id="begun after the last finished one"),
        pytest.param([A[0], *B, *A[1:]], "passed", id="silent since that one began"),
        pytest.param([*B[:-1], A[0], B[-1], *A[1:]], "passed", id="heard of since"),
        pytest.param([*B, *A], "incomplete", id="outlived by a later game"),
        pytest.param([*B, *in_room("b", [ABANDONED]), *A], "passed", id="abandoned"),
        pytest.param([*A, *B, *B], "incomplete", id="replaced in its room"),
        pytest.param([*B, *C], "incomplete", id="none finished"),
        pytest.param(B, "passed", id="the only game"),
        pytest.param([*B[1:], *A], "incomplete", id="never began"),
    ],
)
def test_which_unfinished_games_are_still_in_play(log, outcome):
    assert cardlaw.audit(write(log), seeded=True, group_by="room").outcome == outcome
    assert cardlaw.audit(write(log), seeded=True, group_by="room", allow_unfinished=True).ok


def test_a_record_without_the_key_among_others_with_it_is_refused():
    with pytest.raises(cardlaw.CardlawError, match=r'log.jsonl:10: only some .* "room"'):
        cardlaw.audit(write([*A, {"out": [1]}]), group_by="room")


def test_there_is_no_limit_to_the_games_that_are_open_at_once():
    rooms = range(1200)
    log = [{"room": room} | each for each in (*BROKEN[:2], ABANDONED) for room in rooms]
    audit = cardlaw.audit(write(log), seeded=True, group_by="room")
    assert (audit.outcome, audit.summary["games"]) == ("passed", 1200)


def test_a_full_disk_is_named_as_the_reason_why_games_cannot_be_sorted(monkeypatch):
    def on_a_small_disk(path, connect=sqlite3.connect):
        database = connect(path)
        database.execute("PRAGMA max_page_count = 3")
        return database

    monkeypatch.setattr(sqlite3, "connect", on_a_small_disk)
    log = write({"room": room} | BATANG for room in range(500))
    with pytest.raises(cardlaw.CardlawError, match=r"cannot keep the records in .* disk is full"):
        cardlaw.audit(log, group_by="room")


def test_no_game_is_still_in_play_once_the_server_has_crashed():
    log = write([*in_room("a", WHOLE), *in_room("b", BROKEN)])
    assert cardlaw.audit(log, group_by="room").ok
    Path(log).write_text(Path(log).read_text() + "Traceback (most recent call last):\n")
    assert cardlaw.audit(log, group_by="room").outcome == "incomplete"
