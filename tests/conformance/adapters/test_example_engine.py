"""The JavaScript example's `seats` and `views`, by raw requests."""

import json
import shlex
import subprocess

import pytest

from tests.support import JS_ENGINE

CARDS = [rank + suit for suit in "SDHC" for rank in ["A", *map(str, range(2, 11)), *"JQK"]]
GOBLINS = [f"{suit}{value}" for suit in "GEN" for value in range(1, 14, 2)]
SPADES_AND_DIAMONDS, HEARTS_AND_CLUBS = CARDS[:26], CARDS[26:]


def flanga(first=SPADES_AND_DIAMONDS, second=HEARTS_AND_CLUBS):
    """Before the bids, each seat having drawn the first seven of its cards."""
    zones = {zone: [[], []] for zone in ("left", "center", "right")}
    cards = {"hands": [first[:7], second[:7]], "reserves": [first[7:], second[7:]]}
    position = {"phase": "bid", "to_move": 0, "out": [], "bids": [None, None]}
    return {"game": "flanga", "position": position | cards | {"up": zones, "down": zones}}


def batang(deck=GOBLINS, phase="play", to_move=0):
    position = {"phase": phase, "to_move": to_move, "starter": 0, "out": [], "penny": None}
    cards = {"deck": deck, "stashes": [[], [], []], "abacuses": [[], [], []]}
    return {"game": "batang", "position": position | cards}


def ask(request):
    line = json.dumps({"id": 1, "op": "play", "rulings": {}, "actions": []} | request)
    return json.loads(subprocess.check_output(shlex.split(JS_ENGINE), input=line, text=True))


def views(table, *actions):
    return ask(table | {"actions": actions, "views": True})["reports"][-1]["views"]


def test_it_offers_both_in_each_game():
    games = ask({"op": "hello"})["games"]
    assert [game["offers"] for game in games.values()] == [["seats", "views"]] * 2


@pytest.mark.parametrize(
    ("table", "opening", "opener", "action", "seat", "intruder"),
    [
        (flanga(), "bid AS", 0, "bid AH", 1, 0),
        (
            batang(phase="shuffle", to_move=None),
            f"shuffle {' '.join(GOBLINS)}",
            None,
            "stash G1",
            0,
            2,
        ),
    ],
)
def test_only_the_seat_to_move_may_act(table, opening, opener, action, seat, intruder):
    request = table | {"actions": [opening, action, action]}
    _, opened, refused, taken = ask(request | {"seats": [opener, intruder, seat]})["reports"]
    assert refused == opened | {"rejected": True}
    assert [opened, taken] == ask(request)["reports"][1:3]
    assert not taken["rejected"]
    assert "seats" in ask(request | {"seats": [opener]})["error"]


def test_a_flanga_seat_sees_its_own_hand_and_bid_and_no_other_secret():
    mine, theirs = views(flanga(), "bid AS")
    reordered = SPADES_AND_DIAMONDS[:7] + SPADES_AND_DIAMONDS[:6:-1]
    assert views(flanga(first=reordered), "bid AS") == [mine, theirs]
    for other in views(flanga(), "bid 2S"), views(flanga(SPADES_AND_DIAMONDS[::-1]), "bid KD"):
        assert (other[0] == mine, other[1] == theirs) == (False, True)


def test_a_batang_seat_sees_only_the_top_of_the_deck():
    seen = views(batang())
    assert len(seen) == 3
    assert views(batang(GOBLINS[:1] + GOBLINS[:0:-1])) == seen
    assert views(batang(GOBLINS[::-1])) != seen
