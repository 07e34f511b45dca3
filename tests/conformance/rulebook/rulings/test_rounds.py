from itertools import islice
from random import Random

import pytest

from cardlaw.games import all_games
from cardlaw.rulebook.play.players import at_random, bot
from cardlaw.rulebook.rulings.rounds import changed_aspects, play_round, rounds_of_a_game
from cardlaw.rulebook.rulings.simulation import other_options
from tests.conformance.facts import RELEASED_OPTIONS

FLANGA, BATANG = all_games()["flanga"], all_games()["batang"]
STASH_AND_UNLOAD = {"unloading=any_turn": {"legal"}}
"""That option always offers a move more, such as `stash N5 N5`."""


def changes(game, given, moves, players=2):
    """By option, what it changes in a round in which each seat prefers these moves."""

    def scripted(view, luck):
        return next((move for move in moves if move in view.legal), view.legal[0])

    spare = game.spare(game.cards(given))
    position = game.load(game.expand({"to_move": 0} | given, players, spare))
    assert not game.reference.flaws(position, game.reference.Rulings())
    played = play_round(game, position, [scripted] * players, Random(1))
    options = RELEASED_OPTIONS.intersection(other_options(game))
    found = {f"{r}={o}": changed_aspects(played, r, o) for r, o in options}
    return {option: aspects for option, aspects in found.items() if aspects}


def test_a_ruling_may_change_a_score_and_leave_the_winner():
    given = {"hands": [["JH"], ["2C"]], "up": {"left": [["10S"], []], "right": [["9D"], ["3D"]]}}
    found = changes(FLANGA, given, ["play JH right", "play 2C left"])
    assert found["jack_target=any"] == {"scores"}
    assert "more_jacks=once" not in found


def test_a_ruling_may_change_who_takes_a_zone():
    given = {"hands": [["JH"], ["2C"]], "up": {"left": [["10S"], []], "right": [["5D"], ["3D"]]}}
    found = changes(FLANGA, given, ["play JH right", "play 2C left"])
    assert found["jack_target=any"] == {"scores", "zones", "cards"}


def test_a_ruling_may_change_who_leads():
    given = {"phase": "bid", "hands": [["JS", "2C"], ["KC", "3C"]]}
    found = changes(FLANGA, given, ["bid JS", "bid KC"])
    assert found["face_bids=rank_first"] == {"lead", "legal"}


def test_a_move_that_an_option_forbids_is_replaced():
    given = {"hands": [["KS"], ["2C"]], "up": {"center": [["4S"], ["9D"]]}}
    found = changes(FLANGA, given, ["play KS left", "play 2C center"])
    assert found["lone_king=illegal"] == {"legal", "scores", "zones", "cards"}


def test_options_that_only_touch_the_next_round_are_counted_for_that():
    abacuses = [["G13", "E5", "N3"], ["G1", "G3", "G5", "G7"], ["G11", "E3", "G9", "E13"]]
    given = {"penny": "G7", "deck": ["N5"], "abacuses": abacuses}
    found = changes(BATANG, given, ["abacus N5"], players=3)
    assert (found["match=one_round"], found["starter=lowest"]) == ({"ending"}, {"lead"})
    assert "tie=nobody" not in found


def test_a_tie_that_spares_both_changes_who_goes_out():
    abacuses = [["G13", "E5", "N3"], ["G1", "G3", "G5", "G7"], ["G11", "E3", "G9", "E1"]]
    given = {"penny": "G7", "deck": ["N5"], "abacuses": abacuses}
    found = changes(BATANG, given, ["abacus N5"], players=3)
    assert found["tie=nobody"] == {"out", "ending"}
    assert found.keys().isdisjoint({"match=one_round", "starter=lowest"})
    # That option always offers a move more, such as `stash N5 N5`.
    assert found["unloading=any_turn"] == {"legal"}


@pytest.mark.parametrize(("game", "seats"), [(FLANGA, 2), (BATANG, 4)])
@pytest.mark.parametrize("player", [at_random, bot])
def test_the_default_changes_nothing_and_skipping_ahead_misses_nothing(game, seats, player):
    for played in islice(rounds_of_a_game(game, [player] * seats, "seed"), 8):
        from_the_start = played._replace(first_consulted=dict.fromkeys(game.rulings, 0))
        for pair in game.defaults.items():
            assert not changed_aspects(from_the_start, *pair)
        for pair in other_options(game):
            quick = changed_aspects(played, *pair)
            assert quick == changed_aspects(from_the_start, *pair)
