import json
from random import Random

import pytest

from cardlaw_reference import batang, flanga
from tests.conformance.facts import assert_names, lines_naming, names
from tests.support import invoke

FILE = "game: flanga\ngiven:\n  up: {left: [[5S], []], center: [[2H, 9H], [10S, JC, 3D]]}\n"
ROUND = "+5 -9 x3 +1 vs -7 x5 -3 -1 vs +3 +7 +9 +11"


def answer(*words, stdin=None):
    result = invoke("explain", "--json", *words, stdin=stdin)
    assert result.exit_code == 0, result.stderr
    (explanation,) = json.loads(result.stdout)["scenarios"]
    return explanation


def out(found):
    return [e["seat"] for e in found["if_ended"] if e["seat"] is not None]


def test_the_verdict_comes_first_and_then_the_ruling_that_would_change_it():
    for options in ((), ("-v",)):
        text = invoke("explain", "-", *options, stdin=FILE).stdout
        unfinished, first, second, *_ = text.splitlines()
        assert_names(unfinished, "not over", 3, 7)
        assert_names(first, "Seat 0", "left", "5S")
        assert_names(second, "Seat 1", "center", 16, 13)
    assert lines_naming(invoke("explain", "-", stdin=FILE).stdout, "jack_block=outgoing", 18, 16)


@pytest.mark.parametrize(
    ("words", "stdin"),
    [
        (["flanga", "left: 5S vs -  center: 2H 9H vs 10S JC 3D"], None),
        (["Flanga", "left: 5♠", "centre: 2h, 9h / ts, jc, 3d"], None),
        (["flanga", "2H", "9H", "vs", "10S", "JC", "3D", "left:", "5S"], None),
        (["flanga", "2H 9H", "10S JC 3D", "left: 5S"], None),
        (["flanga", "up: {left: [[5S], []], center: [2H 9H, 10S JC 3D]}"], None),
        (["flanga", "left: 5S vs nothing middle: 2H 9H vs 10S JC 3D"], None),
        ([FILE], None),
        (["-"], FILE.encode("utf-16")),
        (["-"], "flanga\nleft: 5S\ncenter: 2H 9H vs 10S JC 3D\n"),
    ],
)
def test_every_way_to_give_a_table_gets_one_answer(words, stdin):
    found = answer(*words, stdin=stdin)
    assert found["steps"][0]["scores"] == {"left": [5, 0], "center": [13, 16], "right": [0, 0]}
    assert len(found["verdict"]) == 3


def test_a_whole_battle_or_round_takes_under_thirty_lines():
    random = Random(1)
    for _ in range(20):
        cards = random.sample(flanga.DECK, 14)
        piles = {zone: [[], []] for zone in flanga.ZONES}
        for number, card in enumerate(cards):
            piles[random.choice(flanga.ZONES)][number % 2].append(
                f"({card})" if card[0] in "QK" else card
            )
        battle = [f"{zone}: {' '.join(a)} vs {' '.join(b)}" for zone, (a, b) in piles.items()]
        cards = random.sample(batang.DECK, 16)
        round_ = [" ".join(cards[seat::4]) for seat in range(4)]
        for words in (["flanga", *battle], ["batang", *round_, "penny: evil"]):
            result = invoke("explain", *words)
            assert (result.exit_code, len(result.stdout.splitlines()) < 30) == (0, True), words


def test_a_face_up_queen_in_a_scenario_with_expectations_is_exact_and_pointed_out():
    found = answer("flanga", "up: {center: [9H 8H, QS 2C]}, expect: {scores: {center: [25, 2]}}")
    assert found["holds"]
    assert_names(found["notes"][0], "QS", "down")


def test_the_order_of_play_and_brackets_say_the_same():
    in_order = answer("flanga", "moves: 9H center, QS center, 8H center, 2C center")
    as_it_lies = answer("flanga", "(9H) 8H vs [QS] 2C")
    assert in_order["final_scores"] == as_it_lies["final_scores"]
    assert in_order["final_scores"]["center"] == [8, 2]


def test_the_stronger_bid_makes_the_first_play():
    found = answer("flanga", "moves: bid 3C, bid 9H, 4H center, KS center 9H, 2D left")
    assert found == answer("flanga", "moves: 3C, 9H, 4H to the middle, KS center takes 9H, 2D left")
    assert found["steps"][-1]["scores"] == {"left": [0, 2], "center": [3, 6], "right": [0, 0]}


def test_an_illegal_move_is_the_verdict():
    text = invoke("explain", "flanga", "first: 1 moves: 9H left, KS left").stdout
    assert_names(text.splitlines()[0], "KS", "illegal", "9H")


def test_spare_cards_put_nobody_out():
    verdict = answer("flanga", "2H vs 3H vs 4H vs 5H vs 6H vs 7H vs 8H")["verdict"]
    assert not names(" ".join(verdict), "out")


@pytest.mark.parametrize(
    "typed",
    ["+5 -9 x3 +1", "G5 e9 ×3 +1", "good 5 Evil 9 neutral 3 good 1", "+5, −9, *3, +1"],  # noqa: RUF001
)
def test_an_abacus_as_people_think_of_it(typed):
    for words in ([typed], typed.split()):
        assert_names(invoke("explain", "batang", *words).stdout.splitlines()[0], -11)


def test_a_penny_that_is_just_good_or_evil():
    assert out(answer("batang", ROUND, "penny: good")) == [1]
    assert out(answer("batang", *ROUND.split(" vs "), "penny:", "Evil")) == [2]
    assert out(answer("batang", "-9 -1", "-3 x3", "penny: good")) == [0]
    either = answer("batang", ROUND)["verdict"]
    assert lines_naming("\n".join(either), "Good", "seat 1", -39)
    assert lines_naming("\n".join(either), "Evil", "seat 2", 30)


def decisive(found):
    return {f"{a['ruling']}={a['option']}" for a in found["alternatives"] if a["is_decisive"]}


def test_the_rulings_on_a_tie_are_named_with_or_without_the_penny():
    tied = "+5 -3 x7 +1 vs +13 +11 -9 x1 vs +3 +7 +9 -7"
    assert decisive(answer("batang", tied)) == {"tie=nobody", "tie=first"}
    assert decisive(answer("batang", tied, "penny: evil")) == {"tie=nobody", "tie=first"}
    assert decisive(answer("batang", tied, "penny: good")) == set()


def test_another_winner_of_a_zone_is_another_verdict_though_no_card_changes_hands():
    assert "flank_home=leaves" in decisive(answer("flanga", "left: 8H center: 5C vs 10S"))


def test_a_round_with_a_short_abacus_is_not_called_final():
    assert "not over" in invoke("explain", "batang", "+5 -3 vs +7 penny: good").stdout
    assert "not over" not in invoke("explain", "batang", ROUND, "penny: good").stdout


def test_a_file_has_signs_for_cards_and_numbers_for_scores():
    table = """
    game: batang
    given: {penny: evil, deck: [+1], abacuses: [[+5 -9 x3], [-1, x9, +3, -3]]}
    steps: [{do: abacus +1, expect: {final_scores: [-11, -9], out: [0]}}]
    """
    assert answer("-", stdin=table)["holds"]
    assert not answer("-", stdin=table.replace("-11", "-12"))["holds"]


def test_the_final_scores_of_a_table_that_is_played_out_can_be_asserted():
    table = FILE + "  hands: [[], []]\nexpect: {final_scores: {center: [13, 16]}}"
    assert answer("-", stdin=table)["holds"]
    assert_names(invoke("explain", "-", stdin=table.replace("16", "17")).stdout, "does not hold")


@pytest.mark.parametrize(
    ("words", "facts"),
    [
        (["flanga"], ["no card", "center"]),
        (["flang", "2H vs 3H"], ["flang", "flanga"]),
        (["flanga", "midle: 2H"], ["midle"]),
        (["flanga", "15 vs 12"], ["totals"]),
        (["flanga", "2H vs 2H"], ["2H", "twice"]),
        (["flanga", "2H vs 1X"], ["1X"]),
        (["flanga", "left: 2H left: 3H"], ["left", "twice"]),
        (["flanga", "moves: 2H"], ["2H", "move"]),
        (["flanga", "moves: 2H midle"], ["midle"]),
        (["flanga", "moves: 2H left, bid 3H"], ["bids"]),
        (["flanga", "moves: KS 2H left"], ["KS", "move"]),
        (["flanga", "2H vs 3H moves: KS center 2H"], ["first"]),
        (["flanga", "first: 1 moves: bid 2H, bid 3H"], ["bids", "first"]),
        (["batang", "moves: +1, +3, +5"], ["players"]),
        (["flanga", "2H first: 2"], ["seats", 2]),
        (["flanga", "2H players: many"], ["players", "many"]),
        (["flanga", "up: {center: [[2H]"], ["table"]),
        (["batang", "+4"], ["+4"]),
        (["batang", "+1 +3 +5 +7 +9"], ["abacus", 4]),
        (["batang", "(+1)"], ["brackets"]),
        (["batang", "+1 penny: neutral"], ["neutral"]),
        (["batang", " vs ".join(["+1", "+3", "+5", "+7", "+9", "-1"])], [5, 6]),
        (["-"], ["stdin"]),
    ],
)
def test_mistakes(words, facts):
    result = invoke("explain", *words, stdin="")
    assert result.exit_code == 2
    assert_names(result.stderr, *facts)
