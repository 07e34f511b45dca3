"""What a log must keep to, with and without its hidden cards."""

import json
import re
from pathlib import Path
from random import Random

import pytest

import cardlaw
from cardlaw import spec
from cardlaw.files import schemas
from cardlaw.games import all_games
from cardlaw_reference import batang, flanga
from tests.conformance.checks.audit.kit import DETAILS, any_reading, played, write

FLANGA, BATANG = {"game": "flanga", "players": 2}, {"game": "batang", "players": 2}
TABLES = [(name, seats) for name, game in all_games().items() for seats in game.reference.SEATS]


def moves(text):
    """`0 bid 8S; 1 bid 6D` as records."""
    return [{"seat": int(each.strip()[0]), "do": each.strip()[2:]} for each in text.split(";")]


# Seat 0 takes left by 10 to 4 and center by 52 to 15; right is tied at 5.
BATTLE = moves(
    "0 bid 9S; 1 bid 3D; 0 play 10H left; 1 play 2C left; 0 play 5S right; 1 play 5H right;"
    "0 play 9D center; 1 play 4C center; 0 play 9H center; 1 play AS center;"
    "0 play 9C center; 1 play 7H center; 0 play 8S center; 1 play JC left"
)
# Seat 0 scores 16 and seat 1 scores -16, and the penny is Evil.
ROUND = moves(
    "0 abacus G1; 1 abacus E1; 0 abacus G3; 1 abacus E3; 0 abacus G5; 1 abacus E5;"
    "0 abacus G7; 1 abacus E7"
)


def fault(*records, **options):
    """The line and rule of the one fault, and its message."""
    [cause] = cardlaw.audit(write(records), **options).causes
    return int(cause.results[0].split(":")[1]), cause.rule, cause.findings[0].message


def passes(*records, **options):
    return cardlaw.audit(write(records), **options).ok


def test_the_examples_of_the_format_pass_and_fit_the_schema():
    page = (spec.ROOT / "logs.md").read_text(encoding="utf-8")
    blocks = dict(re.findall(r"```(jsonl|yaml)\n(.*?)```", page, re.S))
    for ending, moves_in_it in (("jsonl", 6), ("yaml", 2)):
        Path(f"log.{ending}").write_text(blocks[ending])
        audit = cardlaw.audit(f"log.{ending}")
        assert (audit.ok, audit.summary["moves"]) == (True, moves_in_it)
    for line in blocks["jsonl"].splitlines():
        assert not list(schemas.full_violations("log", json.loads(line)))
    for record in ({"game": "flanga"}, {"seat": 0}, {"do": "bid 8S", "scores": "none"}):
        assert list(schemas.full_violations("log", record))


@pytest.mark.extended
@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_a_right_engine_passes_in_any_detail_at_any_table(name, seats):
    options = any_reading(name, Random(seats))
    for detail in DETAILS:
        games = 1 if name == "flanga" else 8
        log = write(played(name, seats, games, options=options, detail=detail))
        audit = cardlaw.audit(log, rulings=options, defaults=True)
        assert audit.ok, detail
        assert audit.summary["moves"] == log.read_text().count('"do"')


def test_a_game_may_break_off_anywhere():
    records = list(played("flanga", 3, 1, options={"lone_king": "illegal"}, detail="results"))
    cuts = [record for end in range(2, 50) for record in records[:end]]
    assert passes(*cuts, rulings={"lone_king": "illegal"}, seeded=True, allow_unfinished=True)


def test_the_end_of_a_battle_is_claimed_after_it():
    end = {"final_scores": {"left": [10, 4], "center": [52, 15], "right": [5, 5]}}
    assert passes(FLANGA, *BATTLE, end, {"counts": [32, 20], "out": []}, defaults=True)
    assert fault(FLANGA, *BATTLE, {"counts": [33, 19]})[0] == 16
    assert fault(FLANGA, *BATTLE, {"final_scores": {"left": [10, 2]}})[:2] == (16, "flanga/jack")


def test_final_scores_before_the_end_are_a_fault():
    assert (
        "nothing has just been decided" in fault(BATANG, *ROUND[:-1], {"final_scores": [16, -9]})[2]
    )


def test_a_lost_card_cannot_be_played_by_its_loser():
    assert passes(FLANGA, *BATTLE, *moves("0 bid 2C; 1 bid 5H"))
    line, _, message = fault(FLANGA, *BATTLE, *moves("0 bid 5S; 1 bid 2C"), defaults=True)
    assert (line, message) == (17, "seat 1 has 2C, which belongs to seat 0")


def test_a_seat_cannot_show_more_cards_than_it_was_dealt():
    dealt = {"reserves": [flanga.DECK[:26], flanga.DECK[26:]]}
    assert fault(FLANGA, dealt, *moves("0 bid KC"))[2] == "seat 0 has KC, which belongs to seat 1"
    # Seat 0 was dealt only 19 cards besides its first hand.
    unseen = [card for card in flanga.DECK if all(f" {card}" not in m["do"] for m in BATTLE)]
    reserves = {"reserves": [unseen[:25], unseen[25:]]}
    assert fault(FLANGA, *BATTLE, reserves, defaults=True)[0] == 16


@pytest.mark.parametrize(
    ("records", "line", "rule"),
    [
        ([FLANGA, *moves("0 bid 8S; 1 bid 8S")], 3, "flanga/bid"),
        ([FLANGA, *moves("0 bid left")], 2, "flanga/bid"),
        ([FLANGA, *moves("0 bid 8S; 1 bid 6D; 0 play 6D left")], 4, "flanga/turns"),
        ([FLANGA, *moves("0 bid 8S; 0 bid 6D")], 3, "flanga/bid"),
        ([FLANGA, *moves("0 bid 8S; 1 bid 6D; 0 play KC center 8S")], 4, "flanga/king"),
        ([BATANG, *moves("0 stash G1; 1 abacus G1")], 3, "batang/turn"),
        ([BATANG, *moves("1 stash G1; 1 stash G3")], 3, "batang/turn"),
        ([BATANG, *moves("0 stash G1; 1 stash N3"), {"penny": None}], 4, "batang/penny"),
        ([BATANG, {"do": "shuffle G1 G3"}], 2, "batang/round"),
        (
            [BATANG, {"do": " ".join(["shuffle", *batang.DECK])}, {"do": "stash G3"}],
            3,
            "batang/turn",
        ),
    ],
)
def test_a_wrong_line_is_named_with_its_rule(records, line, rule):
    assert fault(*records, defaults=True)[:2] == (line, rule)


@pytest.mark.parametrize(
    ("records", "line", "rule"),
    [
        ([FLANGA, *moves("1 bid 6D; 0 bid 8S; 1 play 2C left")], 4, "flanga/lead"),
        ([BATANG, *ROUND, {"out": [1]}], 10, "batang/elimination"),
        ([BATANG, *ROUND, *moves("1 stash G1")], 10, "batang/match"),
    ],
)
def test_a_wrong_line_that_several_rules_could_cause_is_named_with_a_doubt(records, line, rule):
    [cause] = cardlaw.audit(write(records), defaults=True).causes
    assert (cause.results, cause.rule) == ([f"log.jsonl:{line}"], None)
    assert rule in cause.likely


def test_bids_come_in_any_order_at_a_larger_table():
    bids = moves("2 bid 9S; 0 bid 3D; 1 bid 4D")
    assert passes({"game": "flanga", "players": 3}, *bids, *moves("2 play AS left; 0 play 2S left"))


def test_a_logged_shuffle_is_checked_even_if_the_deal_is_not_logged():
    records = list(played("flanga", 2, 1, detail="hidden"))
    del records[1]
    assert passes(*records)
    last = max(number for number, each in enumerate(records[:200]) if "seat" not in each)
    verb, *cards = records[last]["do"].split()
    records[last]["do"] = " ".join([verb, *reversed(cards)])
    assert fault(*records, defaults=True)[0] in range(last + 2, last + 16)


def test_who_starts_batang_is_learnt_from_claims_alone():
    three = {"game": "batang", "players": 3}
    assert passes(
        three, {"do": "abacus G5", "scores": [0, 0, 5]}, {"do": "abacus G1", "scores": [1, 0, 5]}
    )
    assert (
        fault(
            three,
            {"do": "abacus G5", "scores": [0, 0, 5]},
            {"do": "abacus G1", "scores": [0, 1, 5]},
        )[0]
        == 3
    )


def test_an_engine_may_shuffle_before_it_tells_of_the_state():
    assert passes(
        FLANGA | {"counts": [26, 26]}, *BATTLE, {"phase": "bid", "to_move": 0, "counts": [32, 20]}
    )
    assert fault(FLANGA, *BATTLE, {"phase": "play"})[0] == 16


def test_a_king_may_go_alone_only_with_a_hand_of_kings():
    opening = moves("0 bid QS; 1 bid JD; 0 play KS left; 1 play QD left")
    pinned = {"rulings": {"lone_king": "illegal"}, "defaults": True}
    assert fault(FLANGA, *opening, *moves("0 play 2S left"), **pinned)[:2] == (
        4,
        "flanga/lone-king",
    )


def test_the_audit_goes_on_with_the_next_game_and_groups_by_cause():
    records = list(played("batang", 3, 60))
    for record in records:
        if "scores" in record:
            record["scores"] = [max(score, 0) for score in record["scores"]]
    audit = cardlaw.audit(write(records))
    [cause] = audit.causes
    assert (cause.kind, cause.rule, audit.summary["games"]) == ("fault", "batang/score", 60)
    assert sum(each.count for each in cause.findings) == audit.summary["faults"] > 40
