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
@pytest.mark.extended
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


def first_round(way):
    """The first round of a log, without its last move."""
    records = house(way)
    return records[: first(records, "out") - 1]


def piles_of(records):
    """The abacuses that a round's moves name."""
    abacuses = [[] for _ in range(4)]
    for record in records[1:]:
        verb, *cards = record["do"].split()
        abacuses[record["seat"]] += cards if verb == "abacus" else []
    return abacuses


def test_an_abacus_and_the_penny_keep_the_bounds_in_a_log_as_in_a_report():
    records = first_round("deck of stashes")
    abacuses, drawn = piles_of(records), [each["do"].split()[1] for each in records[1:]]
    penny = [card for card in drawn if card[0] != "N"][-1]
    assert not replayed([*records, {"abacuses": abacuses, "penny": penny}], "empty_deck").wrong_line
    other = next(card for card in abacuses[0] + abacuses[1] if card[0] != "N" and card != penny)
    for claim in ({"abacuses": [pile[::-1] for pile in abacuses]}, {"penny": other}):
        wrong = replayed([*records, claim], "empty_deck").wrong_line
        assert (wrong.line, wrong.key, wrong.is_breach) == (len(records) + 1, *claim, True)


def test_a_lone_worst_seat_goes_out_where_the_rules_cannot_follow():
    records = house("deck of stashes")
    end = first(records, "out")
    assert len(records[end]["out"]) == 1
    assert replayed([*records[:end], records[end] | {"out": []}], "empty_deck").wrong_line


BIDS_AGAIN = "0 bid 8S; 1 bid 3C; 0 play 5H right; 1 play 2D right; 0 bid 4D; 1 bid 6H"


@pytest.mark.parametrize(
    ("more", "right", "wrong"),
    [
        ("", {"scores": {"center": [12, 9]}}, {"scores": {"center": [13, 9]}}),
        ("", {"up": {"right": [["5H"], ["2D"]]}}, {"up": {"right": [["2D"], ["5H"]]}}),
        ("", {"down": {"right": [[], []]}}, {"down": {"right": [["5H"], []]}}),
        ("; 0 play QS right", {"scores": {"right": [0, 0]}}, {"scores": {"right": [5, 2]}}),
        ("; 0 play KS right 2D", {"up": {"right": [["5H"], []]}}, {"down": {"right": [[], []]}}),
        ("; 0 play KS left", {"down": {"left": [["KS"], []]}}, {"down": {"left": [[], ["KS"]]}}),
        ("; 0 bid QS; 1 bid 9C", {"scores": {"center": [0, 0]}}, {"scores": {"center": [50, 0]}}),
    ],
)
def test_laid_cards_and_totals_keep_the_bounds_in_a_log_as_in_a_report(more, right, wrong):
    records = [FLANGA, *moves(BIDS_AGAIN + more)]
    assert not replayed([*records, right], "bid_timing").wrong_line
    assert replayed([*records, wrong], "bid_timing").wrong_line.is_breach


def finished_game(way):
    """A game of Batang without its last claims, and the abacuses as they were left."""
    records = house(way, players=4 if way == "deck of stashes" else 2)
    if way == "deck of stashes":
        records = [*records[: first(records, "out")], {"phase": "over"}]
        return records, piles_of(records[:-1])
    return records[:-1], piles_of(records[:-1])[:2]


@pytest.mark.parametrize("way", ["fills at once", "deck of stashes"], ids=["followed", "bounded"])
def test_the_table_of_a_finished_game_is_as_it_was_left_or_emptied(way):
    records, left = finished_game(way)
    own = ["empty_deck", "match"] if way == "deck of stashes" else []
    empty, deck = [[] for _ in left], list(all_games()["batang"].reference.DECK)
    over = {"phase": "over", "starter": 1}
    for claim in ({"abacuses": left}, {"abacuses": empty, "penny": None, "deck": deck}):
        assert not replayed([*records, over | claim], *own).wrong_line
    assert not replayed([*records, over | {"stashes": empty, "deck": []}], *own).wrong_line
    for claim in ({"abacuses": left[::-1]}, {"stashes": [p[:1] for p in left]}, {"penny": "N3"}):
        assert replayed([*records, over | claim], *own).wrong_line.key in claim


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
@pytest.mark.extended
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
