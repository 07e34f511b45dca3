"""The experiments with a control, and what is said of them."""

from collections import Counter
from dataclasses import replace

import pytest

from cardlaw.games import all_games
from cardlaw.games.measuring import Plan
from cardlaw.referee.replay import Referee
from cardlaw.rulebook.play.players import at_random, bot, view
from cardlaw.rulebook.rulings import figures, samples, tallies, worth
from cardlaw.rulebook.rulings.rounds import Bots, play_round, rounds_of_a_game
from cardlaw.rulebook.rulings.tallies import Ending, Tally, Trial
from tests.conformance.facts import assert_names

FLANGA, BATANG = all_games()["flanga"], all_games()["batang"]


def gains(game, given, ruling, option):
    start = game.load(
        game.notation.expand({"to_move": 0} | given, 2, game.layout.spare(game.layout.cards(given)))
    )
    dealt = play_round(Referee(game, {}), start, [at_random] * 2, 1)
    return list(worth.gains(dealt, Bots(game), ruling, option))


def test_a_freedom_is_worth_what_it_wins_for_the_seat_that_has_it():
    """Seat 0 can pass 16 only by unloading G13 at once, and seat 1 is done."""
    given = {
        "deck": ["G9", "N1", "N5", "N7", "N9"],
        "stashes": [["G13"], []],
        "abacuses": [["E1", "N3"], ["G1", "G3", "G5", "G7"]],
    }
    found = gains(BATANG, given, "unloading", "any_abacus")
    assert found == [(100, True, True), (0, False, False)]


def test_a_restriction_is_measured_as_the_freedom_that_it_takes_away():
    """The King's only targets are in a zone that is lost, and he would be lost with it."""
    given = {"hands": [["KS"], []], "up": {"center": [["2S"], ["9D", "8C"]]}}
    first, second = gains(FLANGA, given, "lone_king", "illegal")
    assert (first.payoff, first.is_freedom_used, second) == (1, True, (0, False, False))


@pytest.mark.parametrize(("game", "seats"), [(FLANGA, 2), (BATANG, 4)])
def test_bots_that_share_their_searches_choose_as_they_would_alone(game, seats):
    bots = Bots(game)
    steps = next(rounds_of_a_game(game, [at_random] * seats, "shared")).steps
    for step in steps[-6:-1:2]:
        for options in [{}, *(dict([each]) for each in tallies.other_options(game))]:
            alone = bot(view(Referee(game, options).at(step.position)), 1)
            assert bots.playing_to(options)(step, 1) == alone


def test_the_control_has_the_same_shuffles_and_other_luck():
    first, again = (next(rounds_of_a_game(BATANG, [at_random] * 3, "s", luck)) for luck in "ab")
    assert first.start == again.start
    assert first.actions != again.actions


def test_an_option_that_never_acts_plays_the_controls_games():
    plan = Plan(3, "random", 20)
    played = [tallies.tally(BATANG, plan, 1, number) for number in range(plan.games)]
    found = samples.sample(BATANG, plan, played)
    assert found.other_winner.hits > 0
    assert found.effect("fill_order", "drawer").whole_games.parted == 0
    assert found.effect("unloading", "any_turn").whole_games.parted > 0


def test_the_seed_and_the_number_each_make_another_game():
    def game(seed, number):
        return repr(tallies.tally(FLANGA, Plan(2, "random", 1), seed, number))

    assert len({game(1, 0), game(1, 0), game(1, 1), game(2, 0)}) == 3


def test_a_game_stops_at_the_cap_and_has_no_winner(monkeypatch):
    monkeypatch.setattr(FLANGA, "cap", 1)
    assert tallies.tally(FLANGA, Plan(2, "random", 1), 1, 0).ending == (1, None)


def measured(under):
    """Figures for 200 games that `tie=nobody` alone ends as given. Luck decides the control."""
    options, played = tallies.other_options(BATANG), []
    for number in range(200):
        first, control = Ending(3, (number % 2,)), Ending(3, (number // 2 % 2,))
        endings = dict.fromkeys(options, control) | {("tie", "nobody"): under(first, control)}
        changes = {option: Counter({("outcome", False): 3}) for option in options}
        played.append(Tally(first, Counter(), changes, Trial(control, endings, {})))
    sample = samples.sample(BATANG, Plan(2, "bot", 200), played)
    return replace(figures.shipped("batang"), samples=[sample])


@pytest.mark.parametrize(
    ("under", "due", "facts"),
    [
        (lambda first, control: control, (0, 0, 0), [200]),
        (lambda first, control: control._replace(rounds=10), (0, 7, 0), [7]),
        (lambda first, control: Ending(3, (1,)), (0, 0, 0.5), [50]),
        (lambda first, control: Ending(3, (1 - first.winners[0],)), (0.5, 0, 0), [50]),
    ],
    ids=["luck alone", "length", "a seat's edge", "winner"],
)
def test_only_a_change_beyond_the_controls_is_found_and_told(under, due, facts):
    found = measured(under)
    games = found.samples[0].effect("tie", "nobody").whole_games
    estimates = games.winner, games.length, games.wins[1]
    assert tuple(each.value for each in estimates) == due
    assert [each.clear for each in estimates] == list(map(bool, due))
    assert ("too small to see" in found.finding("tie")) != any(due)
    assert_names(found.finding("tie"), *facts)


def test_games_that_do_not_end_are_told_as_such_and_have_no_other_winner():
    found = measured(lambda first, control: Ending(20, None))
    games = found.samples[0].effect("tie", "nobody").whole_games
    assert (games.capped, games.length.value, games.winner, games.wins) == (200, 17, None, [])
    assert_names(found.finding("tie"), 200, BATANG.cap)
