"""Each condition of well-formedness, broken alone."""

import pytest

from cardlaw.games import game_named
from cardlaw.referee import replay as oracle


def flaws(name, players, rulings=None, **given):
    game = game_named(name)
    named = str([given.get(key) for key in game.card_keys])
    spare = [card for card in game.reference.DECK if f"'{card}'" not in named]
    position = game.load(game.expand(given, players, spare))
    return game.reference.flaws(position, oracle.rulings_for(game, rulings or {}))


SEVEN = ["AS", "2S", "3S", "4S", "5S", "6S", "7S"]
BID = {"phase": "bid", "to_move": 0}


@pytest.mark.parametrize(
    ("players", "given", "flaw"),
    [
        (8, {"to_move": 0}, "2 to 7 seats play"),
        (3, {"to_move": 0, "out": [3]}, "`out` names seats"),
        (4, {"to_move": 0, "out": [1, 1]}, "none twice"),
        (2, {"to_move": 0, "bids": [None]}, "of one length"),
        (2, {"to_move": 0, "hands": [["AS"], ["AS"]]}, "too many of AS"),
        (2, {"to_move": 0, "spare_to": []}, "there is no 3S"),
        (2, {"phase": "deal", "reserves": [["AS"], []]}, "no seat has a card"),
        (3, {"phase": "deal", "out": [0]}, "or is out"),
        (2, {"phase": "over"}, "exactly one seat"),
        (2, {"phase": "shuffle", "out": [1]}, "at least two seats"),
        (2, {"phase": "shuffle", "to_move": 0}, "`to_move` is null"),
        (2, {"phase": "shuffle", "hands": [["AS"], []]}, "no card is outside"),
        (2, {"phase": "shuffle", "reserves": [SEVEN[:6], []], "spare_to": [1]}, "at least 7"),
        (3, {"to_move": 0, "out": [2], "reserves": [[], [], SEVEN]}, "fewer than 7"),
        (3, {"to_move": 0, "out": [2], "down": {"left": [[], [], ["AS"]]}}, "in its reserve"),
        (3, {"to_move": 2, "out": [2]}, "a seat still in"),
        (2, {}, "a seat still in"),
        (2, BID | {"up": {"left": [["AS"], []]}}, "zones are empty"),
        (2, BID | {"bids": [None, "AS"]}, "just the seats below"),
        (2, BID | {"to_move": 1}, "just the seats below"),
        (2, BID | {"hands": [["AS"], ["2S"]]}, "2 to 7"),
        (2, BID | {"hands": [SEVEN[:2], SEVEN[2:5]]}, "as many cards"),
        (2, {"to_move": 0, "bids": ["AS", None]}, "no bids"),
        (2, {"to_move": 0, "hands": [[], []]}, "holds a card"),
        (2, {"to_move": 0, "hands": [SEVEN[:1], SEVEN[1:3]]}, "never grow"),
        (2, {"to_move": 1, "hands": [SEVEN[:1], SEVEN[1:4]]}, "at most one"),
    ],
)
def test_flanga(players, given, flaw):
    (found,) = flaws("flanga", players, **given)
    assert flaw in found


FOUR = ["G1", "G3", "G5", "G7"]
DECK = game_named("batang").reference.DECK
EMPTIED = {
    "stashes": [list(DECK[:3]), list(DECK[3:6]), list(DECK[6:9]), []],
    "abacuses": [list(DECK[9:12]), list(DECK[12:15]), list(DECK[15:18]), list(DECK[18:])],
}


@pytest.mark.parametrize(
    ("players", "given", "flaw"),
    [
        (6, {}, "2 to 5 seats play"),
        (2, {"stashes": [FOUR, []]}, "a stash holds at most 3"),
        (2, {"abacuses": [[], [*FOUR, "G9"]]}, "an abacus holds at most 4"),
        (2, {"penny": "G1"}, "the penny lies on"),
        (2, {"penny": "N1", "stashes": [["N1"], []]}, "the penny lies on"),
        (2, {"phase": "shuffle", "to_move": None, "stashes": [["N1"], []]}, "in the deck"),
        (2, {"phase": "over"}, "`to_move` is null"),
        (2, {"out": [1]}, "at least two seats"),
        (3, {"out": [1], "stashes": [[], ["G1"], []]}, "has no cards"),
        (3, {"out": [1], "starter": 1}, "`starter` is a seat still in"),
        (3, {"out": [1], "rulings": {"match": "one_round"}}, "one_round"),
        (3, {"starter": 1, "rulings": {"starter": "lowest"}}, "lowest"),
        (2, {"abacuses": [FOUR, []]}, "not done"),
        (2, {"phase": "fill", "stashes": [["G1"], []]}, "the deck is empty"),
        (4, EMPTIED, "the deck has a card"),
        (4, EMPTIED | {"phase": "fill", "to_move": 3}, "has a stash"),
        (4, EMPTIED | {"phase": "fill", "rulings": {"empty_deck": "score"}}, "only under"),
    ],
)
def test_batang(players, given, flaw):
    (found,) = flaws("batang", players, **{"to_move": 0} | given)
    assert flaw in found
