"""How a logged game ends: finished, abandoned or unfinished."""

from pathlib import Path

import pytest

import cardlaw
from cardlaw.checks.audit.archive import Archive
from tests.conformance.checks.audit.kit import audited, write
from tests.conformance.checks.audit.test_input import MOVE, START
from tests.conformance.checks.audit.test_readings import tie
from tests.conformance.checks.audit.test_replay import BATANG, BATTLE, FLANGA, ROUND, moves

ABANDONED = {"abandoned": True}
WHOLE, BROKEN = [BATANG, *ROUND], [BATANG, *ROUND[:7]]


def last_line(result):
    return result.stdout.splitlines()[-1]


def test_games_that_each_end_in_a_traceback_are_no_pass_unless_they_are_expected():
    Path("log").write_text((write(BROKEN).read_text() + "Traceback (most recent call last)\n") * 20)
    result, report = audited("log", "--seeded")
    [gap] = report["gaps"]
    assert (result.exit_code, gap["place"], gap["cause"][:8]) == (2, "log:8", "20 games")
    assert "20 games (0 finished, 0 abandoned, 20 unfinished)" in last_line(result)
    assert audited("log", "--seeded", "--allow-unfinished")[0].exit_code == 0
    assert cardlaw.audit("log", seeded=True, allow_unfinished=True).ok
    Path("cardlaw.toml").write_text("allow_unfinished = true\n")
    assert audited("log", "--seeded")[0].exit_code == 0


@pytest.mark.parametrize(
    ("log", "outcome", "endings"),
    [
        pytest.param([*WHOLE, *BROKEN], "passed", (1, 0, 1), id="still in play"),
        pytest.param([*BROKEN, *WHOLE], "incomplete", (1, 0, 1), id="broken off"),
        pytest.param([*BROKEN, ABANDONED, *WHOLE], "passed", (1, 1, 0), id="abandoned"),
        pytest.param(
            [*BROKEN, {"seat": 1, **ABANDONED}, *WHOLE], "passed", (1, 1, 0), id="by seat"
        ),
        pytest.param([*BROKEN, {"abandoned": False}, *WHOLE], "incomplete", (1, 0, 1), id="not"),
        pytest.param([*WHOLE, ABANDONED], "passed", (1, 0, 0), id="left when over"),
        pytest.param([*WHOLE, BATANG, *WHOLE], "incomplete", (2, 0, 1), id="empty rematch"),
        pytest.param([FLANGA, *BATTLE, *WHOLE], "incomplete", (1, 0, 1), id="early draw"),
        pytest.param([*BROKEN, {"scores": [0, 0], **ABANDONED}], "failed", (0, 1, 0), id="wrong"),
    ],
)
def test_only_the_last_game_may_stop_with_no_reason(log, outcome, endings):
    audit = cardlaw.audit(write(log), seeded=True)
    assert (audit.outcome, tuple(audit.endings.values())) == (outcome, endings)


def test_the_last_game_of_an_earlier_file_is_not_the_last_of_the_input():
    audit = cardlaw.audit(write(BROKEN, "a.jsonl"), write(WHOLE, "b.jsonl"))
    assert [gap.place for gap in audit.gaps] == ["a.jsonl:8"]


def test_moves_after_a_game_is_abandoned_are_passed_over_and_counted():
    result, report = audited(write([*BROKEN, ABANDONED, *moves("0 stash G1; 0 stash G1")]))
    assert (result.exit_code, report["summary"]["moves"]) == (0, 7)
    assert "2 moves of abandoned games passed over" in last_line(result)


@pytest.mark.parametrize("late", [{"seat": 0, "do": "stash G1"}, {"final_scores": [16, 16]}])
def test_a_game_that_is_over_cannot_be_abandoned_to_excuse_what_follows(late):
    audit = cardlaw.audit(write([*WHOLE, ABANDONED, late]))
    assert (audit.outcome, audit.causes[0].results) == ("failed", ["log.jsonl:11"])


@pytest.mark.parametrize(
    "crash",
    [
        "Traceback (most recent call last):",
        "    at play (a.js:3:9)",
        "web-1  |     at play (a.js:3:9)",
        r'{"level": 60, "err": {"stack": "TypeError: x\n    at play (a.js:3:9)"}}',
        "\tat Game.play(Game.java:3)",
        "web-1  | panic: index out of range",
        "terminate called after throwing an instance of 'std::out_of_range'",
    ],
)
def test_a_last_game_that_ends_in_a_traceback_is_not_still_in_play(crash):
    for records, outcome in ((BROKEN, "incomplete"), (WHOLE, "passed")):
        Path("log").write_text(f"{write(records).read_text()}{crash}\n")
        assert cardlaw.audit("log").outcome == outcome
    Path("log").write_text(f"{crash}\n{write(BROKEN).read_text()}")
    assert cardlaw.audit("log").ok


def test_a_match_of_one_round_must_say_so_since_a_crash_looks_the_same():
    game = tie(0)
    pins = {"seeded": True, "rulings": {"tie": "first"}}
    assert cardlaw.audit(write(game * 2), **pins).outcome == "incomplete"
    audit = cardlaw.audit(write([*game, {"phase": "over"}] * 2), **pins)
    assert (audit.ok, audit.rulings["match"], audit.summary["finished"]) == (True, "one_round", 2)


def test_a_game_is_finished_under_a_reading_that_shows_only_in_its_end():
    """Both seats score 16. By default they play on, but under `full_tie=first` one goes out."""
    level = moves(
        "0 abacus G1; 1 abacus G11; 0 abacus G3; 1 abacus E3; 0 abacus G5; 1 abacus G9;"
        "0 abacus G7; 1 abacus E1"
    )
    log = write([BATANG, *level, *WHOLE])
    assert cardlaw.audit(log).endings == {"finished": 2, "abandoned": 0, "unfinished": 0}
    assert cardlaw.audit(log, defaults=True).outcome == "incomplete"


@pytest.mark.parametrize(
    ("log", "is_hinted"),
    [
        ([*BROKEN, {"out": [1]}], True),
        ([FLANGA, *BATTLE[:3], {"out": [1]}], True),
        ([FLANGA, *BATTLE, {"phase": "over"}], True),
        ([*WHOLE, {"final_scores": [16, -16], "out": [1]}], False),
    ],
)
def test_a_player_who_leaves_is_pointed_to_abandoned(log, is_hinted):
    result, _ = audited(write(log))
    assert (result.exit_code, '{"abandoned": true}' in result.stdout) == (1, is_hinted)


@pytest.mark.parametrize("passes", [1, 2])
def test_an_interrupted_audit_keeps_the_wrong_games_that_it_has_seen(passes, monkeypatch):
    """With two passes, it is interrupted just as it starts again under a better reading."""
    wrong = [*WHOLE, {"final_scores": [16, 16]}]
    log = write([*wrong, *(tie() if passes == 2 else WHOLE)])
    begun, games = [], Archive.games

    def interrupted(*arguments):
        begun.append(arguments)
        if len(begun) == 1:
            yield from games(*arguments)
        if len(begun) == passes:
            raise KeyboardInterrupt

    monkeypatch.setattr(Archive, "games", interrupted)
    result, report = audited(log, "--seeded")
    assert (result.exit_code, [each["id"] for each in report["results"]]) == (130, ["log.jsonl:10"])
    assert "1 fault" in last_line(result)


def test_an_early_end_is_a_fault_though_the_game_is_then_abandoned():
    Path("log").write_text(START + MOVE + '{"phase": "over"}\n{"abandoned": true}\n')
    [cause] = cardlaw.audit("log").causes
    assert (cause.kind, cause.results) == ("fault", ["log:3"])
    assert '{"abandoned": true} instead' in cause.findings[0].notes[-1]


def test_a_game_may_be_called_over_in_the_record_that_abandons_it():
    Path("log").write_text(START + MOVE + '{"phase": "over", "abandoned": true}\n')
    audit = cardlaw.audit("log")
    assert (audit.outcome, audit.summary["abandoned"]) == ("passed", 1)
