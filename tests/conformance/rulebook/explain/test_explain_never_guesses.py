"""What `explain` says of a table is true of the battle or round that it came from."""

import json
import re
from functools import cache
from random import Random

import pytest

from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from cardlaw.rulebook.book.stories import before_clearing
from cardlaw.rulebook.explain.explanation import explain
from cardlaw.rulebook.explain.questions import scenarios_for
from cardlaw_reference.flanga import ZONES
from tests.conformance.facts import assert_names
from tests.support import invoke

ROUNDS = 20


def verdict(game, table, options):
    (scenario,) = scenarios_for([game, table], tuple, options)
    return explain(scenario, options).verdict


@cache
def played(name, seed):
    """The options, seat count, moves and last step of a round of random moves."""
    game, chance = all_games()[name], Random(seed)
    options = {n: chance.choice(list(r.options)) for n, r in game.rulings.items() if seed % 2}
    referee = Referee(game, options)
    seats = chance.choice({"flanga": [2, 2, 2, 2, 3], "batang": [2, 3, 4, 5]}[name])
    step, moves = referee.at(game.reference.start(seats)), []
    while step.position.to_move is None:
        deck = chance.sample(game.reference.DECK, len(game.reference.DECK))
        step = referee.play(step, " ".join([step.position.phase, *deck]))
    while step.position.to_move is not None:
        moves.append(chance.choice(step.legal))
        step = referee.play(step, moves[-1])
    return options, seats, ", ".join(moves), step


@pytest.fixture
def no_other_options(monkeypatch):
    """They take nearly all the time, and are no part of the verdict."""
    monkeypatch.setattr(Referee, "alternatives", lambda self: ())


def listed_results(sentences, zone):
    """For each sentence on a zone: its winner or None, the cards taken, and the totals."""
    for sentence in sentences:
        if found := re.search(rf"(?:Seat (\d)|Nobody) wins {zone}, (.*?), and ([^;]*)", sentence):
            totals = sorted(map(int, re.findall(r"\d+", found[2])))
            cards = set(re.findall(r"\b\w+[SDHC]\b", found[3]))
            yield found[1] and int(found[1]), cards, totals


def true_results(step):
    for zone in ZONES:
        totals = sorted(step.final_scores[zone])
        for event in step.events:
            if event.zone == zone and event.rule == "capture" and event.cards:
                yield zone, (event.seat, set(event.cards), totals)
            elif event.zone == zone and event.rule == "tie":
                yield zone, (None, set(), totals)


def as_it_lies(table, face_down):
    def pile(zone, seat):
        cards = [*table.up[zone][seat], *map(face_down.format, table.down[zone][seat])]
        return " ".join(sorted(cards)) or "-"

    seats = range(table.seats)
    return " ".join(f"{z}: {' vs '.join(pile(z, seat) for seat in seats)}" for z in ZONES)


@pytest.mark.usefixtures("no_other_options")
def test_a_battle_gets_its_true_verdict_or_has_it_among_the_outcomes():
    left_open = 0
    for seed in range(ROUNDS):
        options, _, moves, step = played("flanga", seed)
        table = before_clearing(step).position
        exact = [f"moves: {moves}"]
        if any(any(piles) for piles in table.down.values()):
            exact.append(as_it_lies(table, "({})"))
        for typed in exact:
            said = verdict("flanga", typed, options)
            assert "not over" not in said[0]
            for zone, result in true_results(step):
                assert list(listed_results(said, zone)) == [result], (typed, options)

        typed = as_it_lies(table, "{}")
        said = verdict("flanga", typed, options)
        if "too many ways" in said[0]:
            assert table.seats > 2
            continue
        left_open += "depends" in said[0]
        for zone, (winner, cards, _) in true_results(step):
            listed = [each[:2] for each in listed_results(said, zone)]
            assert (winner, cards) in listed, (typed, options)
            assert len(listed) == 1 or zone in said[0]
    assert left_open > ROUNDS / 3


@pytest.mark.usefixtures("no_other_options")
def test_a_round_gets_its_true_verdict_or_has_it_among_the_outcomes():
    def losers(sentence):
        return list(map(int, re.findall(r"\d", re.split(r"\bgo(?:es)? out", sentence)[0])))

    for seed in range(ROUNDS):
        options, seats, moves, step = played("batang", seed)
        table, out = before_clearing(step).position, list(step.position.out)
        as_played = verdict("batang", f"players: {seats} moves: {moves}", options)
        typed = " vs ".join(" ".join(abacus) or "-" for abacus in table.abacuses)
        penny = "Good" if table.penny[0] == "G" else "Evil"
        with_penny = verdict("batang", f"{typed} penny: {penny} first: 0", options)
        if not step.final_scores:
            assert "void" in as_played[0]
            assert "void" in with_penny[0]
            continue
        assert losers(as_played[0]) == losers(with_penny[-2]) == out, (moves, options)
        (either,) = [s for s in verdict("batang", typed, options) if f"penny is {penny}" in s]
        assert losers(either) == out or ("whichever" in either and out[0] in losers(either))


@pytest.mark.parametrize(
    ("table", "facts"),
    [
        ("center: 9H 8H vs QS 2C", ["depends", "QS", "Seat 0 wins", "Nobody wins"]),
        ("left: 9H 8H vs QS 2C", ["depends", "QS", "Seat 0 wins", "Seat 1 wins", "Nobody wins"]),
        ("left: 9H 2S vs KS 5C", ["depends", "KS", "Seat 0 wins", "Seat 1 wins"]),
        ("left: 9H 8S vs KS 5C", ["no difference", "Seat 0 wins"]),
        ("left: (9H) vs 5C", ["cannot arise", "9H", "left"]),
        ("center: 9H 8H vs (QS) 2C", ["cannot arise", "QS", "center"]),
        ("center: 9H vs (KS)", ["cannot arise", "KS"]),
        ("left: (9H) (8H) vs (KS)", ["cannot arise"]),
        ("AS 2S 3S 4S 5S 6S 7S 8S vs 2H", ["cannot arise", "seat 0", 8]),
        ("AS 2S 3S 4S 5S 6S 7S vs AH 2H 3H 4H 5H 6H", ["not over", 7, 6]),
    ],
)
def test_what_is_open_impossible_or_unfinished_is_said_in_the_verdict(table, facts):
    said = " ".join(verdict("flanga", table, {}))
    assert_names(said, *facts)
    if facts[0] != "not over":
        for verbose in ((), ("-v",)):
            text = invoke("explain", "flanga", table, *verbose).stdout
            assert text.count(" wins ") == said.count(" wins ")


def test_typed_moves_get_their_seats_under_the_chosen_options():
    typed = "moves: bid JS, bid KC, 9H left, 2D left"
    assert "Seat 1 wins left, 9 to 2" in " ".join(
        verdict("flanga", typed, {"face_bids": "rank_first"})
    )


def test_an_option_that_changes_the_leader_does_not_make_typed_moves_illegal():
    text = invoke("explain", "flanga", "moves: bid JS, bid KC, 9H left, 2D left").stdout
    assert "face_bids=rank_first: Move 3 is seat 1's" in text
    assert "illegal" not in text


def test_the_json_of_an_open_table_has_no_winner_outside_its_verdict():
    result = invoke("explain", "flanga", "center: 9H 8H vs QS 2C", "--json")
    (found,) = json.loads(result.stdout)["scenarios"]
    assert (found["final_scores"], found["if_ended"], found["alternatives"]) == (None, [], [])


def test_a_tie_that_the_starter_decides_is_left_open_until_the_starter_is_given():
    tied, options = "+5 -3 x7 +1 vs +13 +11 -9 x1 vs +3 +7 +9 -7 penny: evil", {"tie": "first"}
    assert "Seat 0 or seat 1" in verdict("batang", tied, options)[0]
    assert "Seat 1 goes out" in verdict("batang", f"{tied} first: 1", options)[0]
