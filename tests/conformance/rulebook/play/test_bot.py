from random import Random

import pytest

from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from cardlaw.rulebook.play.players import bot, new_luck, view


def choices(name, given):
    """What the bot plays from seat 0, whatever its luck."""
    game = all_games()[name]
    spare = game.spare(game.cards(given))
    position = game.load(game.expand({"to_move": 0} | given, 2, spare))
    seen = view(Referee(game, {}).at(position))
    return {bot(seen, new_luck(Random(seed))) for seed in range(8)}


def test_it_makes_a_suit():
    level = {"left": [["6H"], ["9C"]], "center": [["6S"], ["9D"]], "right": [["6D"], ["9S"]]}
    assert choices("flanga", {"hands": [["3H"], ["2C"]], "up": level}) == {"play 3H left"}


def test_it_flanks_from_the_side_that_it_can_hold():
    up = {"center": [["4S"], ["9D"]], "right": [[], ["AC"]]}
    assert choices("flanga", {"hands": [["8H"], ["2C"]], "up": up}) == {"play 8H left"}


@pytest.mark.parametrize(("penny", "order"), [("G5", "G9 N3"), ("E1", "N3 G9")])
def test_it_fills_its_abacus_to_suit_the_penny(penny, order):
    """From 8 it can make 51 or 33, and the other seat has 36."""
    given = {
        "phase": "fill",
        "penny": penny,
        "stashes": [["G9", "N3"], []],
        "abacuses": [["G1", "G7"], ["G5", "E1", "N9", "N1"]],
    }
    assert choices("batang", given) == {f"fill {order}"}
