"""What is in the logs and is not read cannot pass, unless it can hide no fault."""

import zlib
from pathlib import Path

import pytest

import cardlaw
from tests.conformance.checks.audit.kit import audited
from tests.conformance.checks.audit.test_input import MOVE, START, WRONG, log
from tests.support import invoke

GOOD, BAD = START + MOVE + '{"abandoned": true}\n', START + MOVE + WRONG


def gap_places(*paths):
    audit = cardlaw.audit(*paths)
    assert audit.outcome == ("incomplete" if audit.gaps else "passed")
    return [gap.place for gap in audit.gaps]


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ('{"ts": 1, "after": {"scores": [27, 0]}}', '`scores` in {"ts": 1, "after"'),
        ('{"out": [], "after": {"scores": [27, 0]}}', "`scores` under `after`"),
        ('{"state": {"table": [{"penny": "E9"}]}}', "`penny`"),
        ('{"event": {"seat": 1, "do": "stash G1"}}', "a move"),
        ('{"msg": "moved", "action": "stash G1"}', "a move"),
        ('{"abandon": true}', "for `abandoned`"),
        ('{"out": [], "final_score": [3, 5]}', "`final_score`"),
        ('{"points": [27, 0]}', "`points`"),
        ('{"results": [27, 0]}', "`results`"),
        ('{"winner": 0}', "`winner`"),
        ('{"phase": "play", "winner": "seat1"}', "`winner`"),
        ('{"out": [], "eliminated": "p0"}', "`eliminated`"),
        ('{"standings": [{"seat": 0, "pts": 3}]}', "`standings`"),
        ('{"out": [], "left": [3, 5]}', "`left`"),
        ('{"out": [], "card_counts": [50, 2]}', "for `counts`"),
        ('{"eliminated": [1]}', "`eliminated`"),
        ('{"final_score": [5, 0]}', "for `final_scores`"),
        ('{"finalScores": [5, 0]}', "for `final_scores`"),
        ('{"score": 27}', "for `scores`"),
        ('seat=1 do="stash G1"', "a move"),
        ("INFO scores: [99, 0]", "`scores`"),
        ("INFO {'scores': [99, 0]}", "`scores`"),
        ('scores: {"left": [99, 0]}', "`scores`"),
        ('out=[1] {"phase": "play"}', "`out`"),
        ('level=info final_scores="-4,14"', "`final_scores`"),
        ('{"players": [{"seat": 0, "score": -4}]}', "`score`"),
        ('{"final_scores.0": -4, "final_scores.1": 14}', "`final_scores`"),
        ('{"final_scores.left.0": 4}', "`final_scores`"),
        ('{"seat": 1, "final_score": 46}', "`final_score`"),
        ('{"standings": [-4, 14]}', "`standings`"),
        ('{"event": "move", "action": "stash", "card": "G5"}', "a move"),
        ("0,abacus G5", "a move"),
    ],
)
def test_a_claim_or_move_that_is_not_compared_is_a_gap_and_hides_no_other_fault(line, named):
    audit = cardlaw.audit(log(f"{START}{MOVE}{line}\n"))
    [gap] = audit.gaps
    assert (audit.outcome, gap.place, named in gap.cause) == ("incomplete", "log.jsonl:3", True)
    assert cardlaw.audit(log(f"{START}{MOVE}{line}\n{WRONG}")).outcome == "failed"


def test_a_loggers_own_keys_are_no_gap_and_are_all_named():
    own = '{"ts": 1.5, "level": "info", "tags": ["a"], "http": {"out": 12}, "state": "ok", '
    audit = cardlaw.audit(log(START + MOVE.replace("{", own)))
    assert audit.outcome == "passed"
    assert audit.warnings == ["passed over unknown keys: ts, level, tags, http, state"]


@pytest.mark.parametrize("content", [zlib.compress(BAD.encode()), b"", b"Traceback\n"])
def test_a_named_file_with_no_game_is_a_gap(content):
    Path("game.log.1").write_bytes(content)
    assert "game.log.1" in gap_places("game.log.1", log(GOOD))


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("utf-8", "utf-16"),
        ("utf-8", "utf-16-le"),
        ("utf-16", "utf-8"),
        ("utf-16-be", "utf-8"),
        ("utf-32", "utf-8"),
    ],
)
def test_a_log_appended_in_another_encoding_is_refused(first, then):
    Path("log").write_bytes(GOOD.encode(first) + BAD.encode(then))
    with pytest.raises(cardlaw.CardlawError, match=r"log:\d: this is in another encoding"):
        cardlaw.audit("log")


@pytest.mark.parametrize("start", ["{'game': 'batang', 'players': 2}", f'{{"new": {START[:-1]}}}'])
def test_a_game_whose_start_is_not_read_does_not_pass_for_an_abandoned_one(start):
    assert gap_places(log(f"{GOOD}{start}\n{MOVE}{WRONG}")) == ["log.jsonl:4"]


def test_the_last_line_of_the_verdict_tells_of_a_line_that_is_cut_off():
    result = invoke("audit", log(BAD.removesuffix("}\n")))
    assert (result.exit_code, "1 last line cut off" in result.stdout.splitlines()[-1]) == (0, True)


def test_an_audit_does_not_read_its_own_output():
    Path("logs").mkdir()
    log(BAD, "logs/game.log")
    reports = [f"--report=logs/r.{ending}" for ending in ("json", "xml", "md", "html")]
    first, second = (audited("logs", "--out", "logs/faults", *reports)[1] for _ in range(2))
    assert (first["outcome"], first["gaps"], first["warnings"]) == ("failed", [], [])
    assert first | {"date": ""} == second | {"date": ""}


def test_the_verdict_names_prose_unknown_keys_and_moves_without_a_seat():
    Path("log").write_text(START + 'Scores 9 to 9\n{"actor": 0, "do": "stash G1", "cores": 4}\n')
    audit = cardlaw.audit("log")
    assert audit.outcome == "passed"
    assert audit.not_checked[-2] == (
        "1 line of other output; the keys actor, cores; who made 1 move that names no `seat`"
    )


ROUND = "".join(
    f'{{"do": "abacus {card}"}}\n' for card in ["G1", "E3", "N5", "G7", "E9", "N11", "G13"]
)


def test_a_wrong_claim_about_the_table_of_a_finished_game_fails():
    last = '{"do": "abacus E1", "penny": "N3"}\n'
    Path("log").write_text('{"game": "batang", "players": 2}\n' + ROUND + last)
    audit = cardlaw.audit("log")
    assert (audit.outcome, audit.findings[0].message) == ("failed", "penny: expected E1, got N3")
