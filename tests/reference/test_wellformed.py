"""Each condition of well-formedness, broken alone."""

import pytest

from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from tests.conformance.facts import assert_names


def flaws(name, players, rulings=None, **given):
    """List the flaws of a position of this game that is given in short form."""
    game = all_games()[name]
    position = game.notation.expand(given, players, game.layout.spare(game.layout.cards(given)))
    return Referee(game, rulings or {}).flaws(position)


SEVEN = ["AS", "2S", "3S", "4S", "5S", "6S", "7S"]
BID = {"phase": "bid", "to_move": 0}


@pytest.mark.parametrize(
    ("players", "given", "facts"),
    [
        (8, {"to_move": 0}, ["2", "7", "seats"]),
        (3, {"to_move": 0, "out": [3]}, ["`out`"]),
        (4, {"to_move": 0, "out": [1, 1]}, ["`out`"]),
        (2, {"to_move": 0, "bids": [None]}, ["length"]),
        (2, {"to_move": 0, "hands": [["AS"], ["AS"]]}, ["AS"]),
        (2, {"to_move": 0, "spare_to": []}, ["3S"]),
        (2, {"phase": "deal", "reserves": [["AS"], []]}, ["deal"]),
        (3, {"phase": "deal", "out": [0]}, ["deal", "out"]),
        (2, {"phase": "over"}, ["over"]),
        (2, {"phase": "shuffle", "out": [1]}, ["shuffle", "seats"]),
        (2, {"phase": "shuffle", "to_move": 0}, ["shuffle", "to_move"]),
        (2, {"phase": "shuffle", "hands": [["AS"], []]}, ["shuffle", "reserves"]),
        (2, {"phase": "shuffle", "reserves": [SEVEN[:6], []], "spare_to": [1]}, ["shuffle", "7"]),
        (3, {"to_move": 0, "out": [2], "reserves": [[], [], SEVEN]}, ["seat 2", "7"]),
        (3, {"to_move": 0, "out": [2], "down": {"left": [[], [], ["AS"]]}}, ["seat 2", "reserve"]),
        (3, {"to_move": 2, "out": [2]}, ["play", "to_move"]),
        (2, {}, ["play", "to_move"]),
        (2, BID | {"up": {"left": [["AS"], []]}}, ["bid", "zones"]),
        (2, BID | {"bids": [None, "AS"]}, ["bid", "to_move"]),
        (2, BID | {"to_move": 1}, ["bid", "to_move"]),
        (2, BID | {"hands": [["AS"], ["2S"]]}, ["bid", "2", "7"]),
        (2, BID | {"hands": [SEVEN[:2], SEVEN[2:5]]}, ["bid", "hand"]),
        (2, {"to_move": 0, "bids": ["AS", None]}, ["play", "bids"]),
        (2, {"to_move": 0, "hands": [[], []]}, ["play", "card"]),
        (2, {"to_move": 0, "hands": [SEVEN[:1], SEVEN[1:3]]}, ["to_move", "hands"]),
        (2, {"to_move": 1, "hands": [SEVEN[:1], SEVEN[1:4]]}, ["to_move", "hands"]),
    ],
)
def test_flanga(players, given, facts):
    (found,) = flaws("flanga", players, **given)
    assert_names(found, *facts)


FOUR = ["G1", "G3", "G5", "G7"]
DECK = all_games()["batang"].reference.DECK
EMPTIED = {
    "stashes": [list(DECK[:3]), list(DECK[3:6]), list(DECK[6:9]), []],
    "abacuses": [list(DECK[9:12]), list(DECK[12:15]), list(DECK[15:18]), list(DECK[18:])],
}


@pytest.mark.parametrize(
    ("players", "given", "facts"),
    [
        (6, {}, ["2", "5", "seats"]),
        (2, {"stashes": [FOUR, []]}, ["stash", "3"]),
        (2, {"abacuses": [[], [*FOUR, "G9"]]}, ["abacus", "4"]),
        (2, {"penny": "G1"}, ["penny"]),
        (2, {"penny": "N1", "stashes": [["N1"], []]}, ["penny"]),
        (2, {"phase": "shuffle", "to_move": None, "stashes": [["N1"], []]}, ["shuffle", "deck"]),
        (2, {"phase": "over"}, ["over", "to_move"]),
        (2, {"out": [1]}, ["play", "seats"]),
        (3, {"out": [1], "stashes": [[], ["G1"], []]}, ["seat 1", "cards"]),
        (3, {"out": [1], "starter": 1}, ["starter"]),
        (3, {"out": [1], "rulings": {"match": "one_round"}}, ["one_round"]),
        (3, {"starter": 1, "rulings": {"starter": "lowest"}}, ["lowest"]),
        (2, {"abacuses": [FOUR, []]}, ["to_move", "done"]),
        (2, {"phase": "fill", "stashes": [["G1"], []]}, ["fill", "deck"]),
        (4, EMPTIED, ["play", "deck"]),
        (4, EMPTIED | {"phase": "fill", "to_move": 3}, ["fill", "stash"]),
        (4, EMPTIED | {"phase": "fill", "rulings": {"empty_deck": "score"}}, ["empty_deck"]),
    ],
)
def test_batang(players, given, facts):
    (found,) = flaws("batang", players, **{"to_move": 0} | given)
    assert_names(found, *facts)
