from itertools import islice

import pytest

from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from tools.measure import same_moves
from tools.measure.methods import BatangMethod, FlangaMethod
from tools.measure.rounds import at_random, play_round, rounds_of_a_game

FLANGA, BATANG = all_games()["flanga"], all_games()["batang"]


def compared(game, given, moves, players=2):
    """By option, how it compares on a round in which each seat prefers these moves."""

    def scripted(step, luck):
        return next((move for move in moves if move in step.legal), step.legal[0])

    spare, referee = game.layout.spare(game.layout.cards(given)), Referee(game, {})
    position = game.load(game.notation.expand({"to_move": 0} | given, players, spare))
    assert not game.reference.flaws(position, referee.rulings)
    played = play_round(referee, position, [scripted] * players, 1)
    found = same_moves.changes_by_option(played, list(referee.alternatives()))
    return {f"{ruling}={option}": each for ruling, option, each in found}


def changes(*round_, **more):
    found = {o: set(filter(each.get, each)) for o, each in compared(*round_, **more).items()}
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


def test_who_gets_the_cards_is_part_of_a_verdict():
    up = {"left": [["2S"], []], "center": [[], ["9D"]]}
    given = {"hands": [["3C"], ["4D"]], "up": up}
    found = changes(FLANGA, given, ["play 3C right", "play 4D center"])
    assert found["flank_return=taken"] == {"cards"} < set(FlangaMethod.decisive)


def test_moves_that_another_leader_cannot_repeat_have_no_verdict():
    given = {"phase": "bid", "hands": [["JS", "2C"], ["KC", "3C"]]}
    found = compared(FLANGA, given, ["bid JS", "bid KC"])
    assert found["face_bids=rank_first"] == {"legal": True, "course": True}


def test_a_move_that_an_option_forbids_has_no_verdict():
    given = {"hands": [["KS"], ["2C"]], "up": {"center": [["4S"], ["9D"]]}}
    found = compared(FLANGA, given, ["play KS left", "play 2C center"])
    assert found["lone_king=illegal"] == {"legal": True, "course": False}


def test_options_that_only_touch_the_next_round_change_no_verdict():
    abacuses = [["G13", "E5", "N3"], ["G1", "G3", "G5", "G7"], ["G11", "E3", "G9", "E13"]]
    given = {"penny": "G7", "deck": ["N5"], "abacuses": abacuses}
    found = changes(BATANG, given, ["abacus N5"], players=3)
    assert (found["match=one_round"], found["starter=lowest"]) == ({"ending"}, {"lead"})
    assert {"ending", "lead"}.isdisjoint(BatangMethod.decisive)
    assert "tie=nobody" not in found


def test_a_tie_that_spares_both_changes_who_goes_out():
    abacuses = [["G13", "E5", "N3"], ["G1", "G3", "G5", "G7"], ["G11", "E3", "G9", "E1"]]
    given = {"penny": "G7", "deck": ["N5"], "abacuses": abacuses}
    found = changes(BATANG, given, ["abacus N5"], players=3)
    assert found["tie=nobody"] == {"out", "ending"}
    assert found.keys().isdisjoint({"match=one_round", "starter=lowest"})
    # That option always offers a move more, such as `stash N5 N5`.
    assert found["unloading=any_turn"] == {"legal"}


@pytest.mark.parametrize(("game", "seats"), [(FLANGA, 2), (FLANGA, 3), (BATANG, 4)])
def test_skipping_ahead_misses_nothing(game, seats):
    default = Referee(game, {})
    others = list(default.alternatives())
    for seed in "abcdef":
        for played in islice(rounds_of_a_game(game, [at_random] * seats, seed), 3):
            assert not any(same_moves.changes(played, default).values())
            quick = same_moves.changes_by_option(played, others)
            for (*_, found), (*_, referee) in zip(quick, others, strict=True):
                assert found == same_moves.changes(played, referee)
