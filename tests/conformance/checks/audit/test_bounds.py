"""Fair answers that no option describes pass under `own`, and impossible moves never do."""

from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import cardlaw
from cardlaw.checks.audit.logs.log import Log, Move
from cardlaw.checks.audit.replay import replay_log
from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from tests.conformance.checks.audit.house import BATANG_WAYS, FLANGA_WAYS, batang_log, flanga_log
from tests.conformance.checks.audit.kit import played, write
from tests.conformance.checks.audit.test_replay import FLANGA, moves

WAYS = FLANGA_WAYS | BATANG_WAYS
FOLLOWED = (
    *("stronger leads", "lead goes round", "by bid strength", "anticlockwise"),
    *("first defeat ends", "fills at once"),
)


def house(way, players=4, seed=1):
    write_log = flanga_log if way in FLANGA_WAYS else batang_log
    return list(write_log(way, players, Random(seed)))


def without_seats(records):
    return [{key: each[key] for key in each if key != "seat"} for each in records]


def replayed(records, *own):
    """The replay under the default options, which is quicker than an audit that learns them."""
    game, logged = all_games()[records[0]["game"]], [Move(1, None, "", [])]
    for line, record in enumerate(records[1:], 2):
        if "do" in record:
            logged.append(Move(line, record.get("seat"), record["do"], []))
        claims = {key: record[key] for key in record.keys() - {"do", "seat"}}
        if claims:
            logged[-1].claims.append((line, claims))
    log = Log("log", game, records[0]["players"], logged)
    return replay_log(Referee(game, dict.fromkeys(own, "own")), log)


def only_cause(records, **options):
    audit = cardlaw.audit(write(records), **options)
    assert audit.outcome == "failed"
    [cause] = audit.causes
    return cause


def first(records, text):
    """The index of the first record that has this key, or whose move starts so."""
    return next(n for n, r in enumerate(records) if text in r or r.get("do", "").startswith(text))


@pytest.mark.parametrize(
    "way",
    [
        each
        if each in ("stronger leads", "by bid strength", "fills at once")
        else pytest.param(each, marks=pytest.mark.extended)
        for each in WAYS
    ],
)
def test_a_fair_answer_is_unlisted_and_passes_with_the_flag_advised(way):
    # A log cannot show that unloading is refused at other times, so that is pinned.
    records, pins = house(way, 3 if way in FLANGA_WAYS else 5), {"unloading": "full_stash"}
    cause = only_cause(records, rulings=pins)
    assert (cause.kind, cause.ruling) == ("unlisted", WAYS[way])
    assert cardlaw.audit(write(records), rulings=pins | {WAYS[way]: "own"}).outcome == "passed"


@pytest.mark.parametrize("way", WAYS)
def test_every_move_of_a_fair_answer_is_checked_by_the_rules_or_else_by_the_bounds(way):
    records = house(way, 3 if way in FLANGA_WAYS else 5)
    for own in ([WAYS[way]], all_games()[records[0]["game"]].rulings):
        replay = replayed(records, *own)
        assert (replay.wrong_line, replay.unchecked_lines) == (None, ())
        assert (replay.moves_within_bounds == 0) == (way in FOLLOWED)
        assert replay.is_over or way in FLANGA_WAYS


def test_the_stronger_of_two_cards_may_lead_the_next_pair():
    records = [
        FLANGA,
        *moves("0 bid 4D; 1 bid 3C; 0 play 5H right; 1 play 10S center; 1 play 2D left"),
    ]
    cause = only_cause(records)
    assert (cause.kind, cause.ruling) == ("unlisted", "bid_timing")
    for options in ({"rulings": {"bid_timing": "own"}}, {"source_only": True}):
        audit = cardlaw.audit(write(records), **options)
        assert (audit.outcome, audit.summary["moves"]) == ("passed", 5)
        assert only_cause([*records, *moves("1 play 3D left")], **options).kind == "fault"


def test_the_rules_take_over_again_in_the_next_round():
    records = house("deck of stashes")
    end = first(records, "out")
    assert replayed(records[: end + 1], "empty_deck").moves_within_bounds == end - 21
    records[end + 2]["seat"] = records[end + 1]["seat"]
    wrong = replayed(records, "empty_deck").wrong_line
    assert (wrong.line, wrong.is_breach) == (end + 3, False)


@pytest.mark.parametrize("own", [{}, {"play_order": "own"}])
def test_one_card_again_and_again_is_a_fault_in_a_log_without_seats(own):
    records = list(played("flanga", 4, 1, detail="actions"))[:21]
    pins = dict(all_games()["flanga"].defaults)
    del pins["play_order"]
    cause = only_cause([*records, *[{"do": "play AS left"}] * 30], rulings=pins | own)
    assert (cause.kind, "AS has been seen" in cause.findings[0].message) == ("fault", True)


def test_a_move_whose_seat_cannot_be_told_is_not_counted_as_checked():
    records = without_seats(house("bids again"))
    records = [{"do": each["do"]} if "do" in each else each for each in records[:29]]
    replay = replayed(records, "bid_timing")
    assert replay.wrong_line is None
    assert replay.unchecked_lines == tuple(range(10, 30))


@pytest.mark.parametrize("own", [{}, {"empty_deck": "own"}])
def test_a_second_deck_is_a_fault_even_if_its_first_card_could_be_a_stashed_one(own):
    records = house("deck of stashes")
    end = first(records, "out")
    laid = records[first(records, "abacus")]["do"]
    records[end - 1]["do"] = laid
    cause = only_cause(records[: end + 1], rulings=own)
    assert (cause.kind, cause.results) == ("fault", [f"log.jsonl:{end}"])
    assert "drawn again, but it lies on an abacus" in cause.findings[0].message


@pytest.mark.parametrize(
    ("way", "key", "claim", "reason"),
    [
        ("deck of stashes", "out", {"final_scores": [500, 0, 0, 0]}, "seat 0 scores 500"),
        ("fifth card", "out", {"final_scores": [500, 0, 0, 0]}, "seat 0 scores 500"),
        ("bids again", "counts", {"final_scores": {"left": [900, 0, 0, 0]}}, "seat 0 has 900"),
        ("bids again", "counts", {"counts": [12, 12, 12, 12], "out": []}, "add up to 48"),
        ("bids again", "counts", {"took": [["AS"], ["AS"], [], []]}, "`took`"),
    ],
)
def test_a_total_follows_from_the_cards_where_the_rules_cannot_follow(way, key, claim, reason):
    records = house(way)
    end = first(records, key)
    wrong = replayed([*records[:end], claim], WAYS[way]).wrong_line
    assert (wrong.line, wrong.is_breach) == (end + 1, True)
    assert reason in wrong.reason


def repeat_a_card(records, random):
    """Play a card again in its round, in Batang from an abacus, where it cannot be drawn again."""
    end = first(records, "out")
    laid = [n for n in range(1, end - 1) if not records[n]["do"].startswith(("stash", "fill"))]
    again = random.choice(laid)
    place = random.randrange(again + 1, end)
    verb, card, *_ = records[again]["do"].split()
    if verb != "abacus":
        verb, _, *rest = records[place]["do"].split()
        card = " ".join([card, *rest[:1]])
    return [*records[:place], {**records[place], "do": f"{verb} {card}"}, *records[place + 1 :]]


def move_a_seat_that_is_out(records, random):
    place = next(n for n, each in enumerate(records) if each.get("out")) + 1
    move = {"seat": random.choice(records[place - 1]["out"]), "do": records[1]["do"]}
    return [*records[:place], move]


def move_after_the_end(records, random):
    return [*records, {"phase": "over"}, records[1]]


@settings(
    max_examples=20,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    way=st.sampled_from(list(WAYS)),
    spoil=st.sampled_from([repeat_a_card, move_a_seat_that_is_out, move_after_the_end]),
    seed=st.integers(0, 1000),
    data=st.data(),
)
def test_no_own_ruling_excuses_an_impossible_move(way, spoil, seed, data):
    records = house(way, seed=seed)
    if not any(each.get("out") for each in records):
        spoil = repeat_a_card
    game = all_games()[records[0]["game"]]
    own = data.draw(st.sets(st.sampled_from(sorted(game.rulings))))
    # Learning the listed options is slow, so only the rulings that have just one are left open.
    pins = {name: each.default for name, each in game.rulings.items() if len(each.options) > 1}
    pins.pop("empty_deck", None)
    spoilt = spoil(records, Random(seed))
    cause = only_cause(spoilt, rulings=pins | dict.fromkeys(own, "own"))
    assert cause.kind == "fault"
