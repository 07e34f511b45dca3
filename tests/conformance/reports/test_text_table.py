import re
from collections import Counter

import pytest

from cardlaw.games import game_named
from cardlaw.referee import replay as oracle
from cardlaw.reports.text_table import table_lines
from cardlaw.suite import loader

FLANGA, BATANG = game_named("flanga"), game_named("batang")


def test_a_battle_is_drawn_in_aligned_columns():
    given = {
        "to_move": 1,
        "hands": [["?"], ["2D", "10C"]],
        "up": {"center": [["8S", "3S"], ["6D"]]},
        "down": {"left": [["KH"], ["?"]]},
        "reserves": [["?"] * 20, ["AS"]],
    }
    scores = {"left": [0, 0], "center": [14, 6], "right": [0, 0]}
    assert table_lines("flanga", FLANGA.expand(given, 2, []), scores) == [
        "Seat 1 to play",
        "",
        "           left       center       right",
        "  seat 0   [KH] = 0   8S 3S = 14   - = 0",
        "> seat 1   [?]  = 0   6D    =  6   - = 0",
        "",
        "           hand     reserve",
        "  seat 0   ?        20 cards",
        "> seat 1   2D 10C   1 card",
        "",
        "  [ ] face down   ? hidden",
    ]


def test_a_round_shows_the_penny_the_starter_and_who_is_out():
    given = {
        "to_move": 2,
        "out": [1],
        "penny": "E7",
        "deck": ["G9", "?", "N1"],
        "abacuses": [["G3", "E7"], [], []],
        "stashes": [[], [], ["N3"]],
    }
    assert table_lines("batang", BATANG.expand(given, 3, []), [-4, 0, 0]) == [
        "Seat 2 to play",
        "deck: 3 cards, G9 on top",
        "",
        "                     abacus        stash",
        "  seat 0 (starter)   G3 E7* = -4   -",
        "  seat 1 (out)       -             -",
        "> seat 2             -      =  0   N3",
        "",
        "  * penny",
    ]


@pytest.mark.parametrize(
    ("out", "ending"), [([0, 2], "seat 1 has won"), ([1], "seats 0 and 2 have won")]
)
def test_a_finished_game_names_its_winners(out, ending):
    position = BATANG.expand({"phase": "over", "out": out}, 3, [])
    assert table_lines("batang", position, None)[0] == f"The game is over: {ending}"


@pytest.mark.parametrize("players", FLANGA.reference.SEATS)
def test_crowded_zones_wrap_and_lose_no_card(players):
    deck = list(FLANGA.reference.DECK)
    down = {zone: [deck[n::3], *[[]] * (players - 1)] for n, zone in enumerate(FLANGA.zones)}
    position = FLANGA.expand({"down": down, "out": [1], "to_move": 0}, players, [])
    lines = table_lines("flanga", position, {zone: [100] * players for zone in FLANGA.zones})
    assert max(map(len, lines)) <= 80
    assert Counter(re.findall(r"\[(\w+)]", "\n".join(lines))) == Counter(deck)


def test_the_end_of_every_shipped_scenario_fits_a_terminal():
    for scenario in loader.shipped():
        game = game_named(scenario.game)
        rulings = oracle.rulings_for(game, scenario.rulings)
        last = oracle.reports(game, scenario.position, scenario.actions, rulings)[-1]
        lines = table_lines(scenario.game, last["position"], last["scores"])
        assert max(map(len, lines)) <= 80, scenario.id
        assert sum("seat " in line[:8] for line in lines) >= scenario.players
