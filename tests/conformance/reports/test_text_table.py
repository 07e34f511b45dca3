import re
from collections import Counter

import pytest

from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from cardlaw.reports.text_table import table_lines
from cardlaw.suite import loader
from tests.conformance.facts import assert_names, lines_naming

FLANGA, BATANG = all_games()["flanga"], all_games()["batang"]


def drawn(game, given, players, scores=None):
    return table_lines(game.display.table(game.notation.expand(given, players, []), scores))


def row(lines, *facts):
    (line,) = lines_naming("\n".join(lines), *facts)
    return line


def test_a_battle_is_drawn_in_aligned_columns():
    given = {
        "to_move": 1,
        "hands": [["?"], ["2D", "10C"]],
        "up": {"center": [["8S", "3S"], ["6D"]]},
        "down": {"left": [["KH"], ["?"]]},
        "reserves": [["?"] * 20, ["AS"]],
    }
    scores = {"left": [0, 0], "center": [14, 6], "right": [0, 0]}
    status, *lines = drawn(FLANGA, given, 2, scores)
    assert_names(status, 1, "play")
    zones = row(lines, *FLANGA.layout.zones)
    first, second = row(lines, "seat 0", "[KH]", "8S 3S", 14), row(lines, "seat 1", "[?]", "6D", 6)
    assert zones.index("left") == first.index("[KH]") == second.index("[?]")
    assert zones.index("center") == first.index("8S") == second.index("6D")
    assert first.index("14") + 1 == second.rindex("6")

    held = row(lines, "hand", "reserve")
    theirs, own = row(lines, "seat 0", "?", 20), row(lines, "seat 1", "2D 10C")
    assert held.index("hand") == theirs.index("?") == own.index("2D")
    assert held.index("reserve") == theirs.index("20") == own.rindex("1")
    assert "AS" not in own
    assert [line.startswith(">") for line in (first, second, theirs, own)] == [False, True] * 2
    assert_names(lines[-1], "[ ]", "?")


def test_a_round_shows_the_penny_the_starter_and_who_is_out():
    given = {
        "to_move": 2,
        "out": [1],
        "penny": "E7",
        "deck": ["G9", "?", "N1"],
        "abacuses": [["G3", "E7"], [], []],
        "stashes": [[], [], ["N3"]],
    }
    status, *lines = drawn(BATANG, given, 3, [-4, 0, 0])
    assert_names(status, 2, "play")
    assert "N1" not in row(lines, "deck", 3, "G9")
    assert_names(row(lines, "seat 0"), "starter", "G3 E7*", -4)
    assert re.findall(r"out|\d+", row(lines, "seat 1")) == ["1", "out"]
    assert row(lines, ">", "seat 2", 0).index("N3") == row(lines, "abacus", "stash").index("stash")
    assert_names(lines[-1], "*", "penny")


@pytest.mark.parametrize(("out", "winners"), [([0, 2], ["1"]), ([1], ["0", "2"])])
def test_a_finished_game_names_its_winners(out, winners):
    status, *_ = drawn(BATANG, {"phase": "over", "out": out}, 3)
    assert re.findall(r"\d", status) == winners


@pytest.mark.parametrize("players", FLANGA.reference.SEATS)
def test_crowded_zones_wrap_and_lose_no_card(players):
    deck = list(FLANGA.reference.DECK)
    down = {zone: [deck[n::3], *[[]] * (players - 1)] for n, zone in enumerate(FLANGA.layout.zones)}
    given = {"down": down, "out": [1], "to_move": 0}
    lines = drawn(FLANGA, given, players, {zone: [100] * players for zone in FLANGA.layout.zones})
    assert max(map(len, lines)) <= 80
    assert Counter(re.findall(r"\[(\w+)]", "\n".join(lines))) == Counter(deck)


def test_the_end_of_every_shipped_scenario_fits_a_terminal():
    for scenario in loader.shipped():
        game = scenario.line.game
        last = Referee(game, scenario.rulings).replay(scenario.line)[-1].report
        lines = table_lines(game.display.table(last["position"], last["scores"]))
        assert max(map(len, lines)) <= 80, scenario.id
        assert sum("seat " in line[:8] for line in lines) >= scenario.players
