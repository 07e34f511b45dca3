"""With `-m slow -s`, this prints how the bot fares against fixed habits."""

from itertools import islice
from random import Random

import pytest

from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from cardlaw.rulebook.play.players import new_luck, seats_in, view
from cardlaw.rulebook.play.search import bot, guess
from tests.conformance.rulebook.play.habits import by_habit
from tools.measure.intervals import share
from tools.measure.methods import method_for
from tools.measure.rounds import at_random, rounds_of_a_game

EVERY_TABLE = [
    (game.name, seats) for game in all_games().values() for seats in game.reference.SEATS
]


def choices(name, given, **options):
    """What the bot plays from seat 0, whatever its luck."""
    game = all_games()[name]
    spare = game.layout.spare(game.layout.cards(given))
    position = game.load(game.notation.expand({"to_move": 0} | given, 2, spare))
    seen = view(Referee(game, options).at(position))
    return {bot(seen, new_luck(Random(seed))) for seed in range(8)}


def test_it_makes_a_suit():
    level = {"left": [["6H"], ["9C"]], "center": [["6S"], ["9D"]], "right": [["6D"], ["9S"]]}
    assert choices("flanga", {"hands": [["3H"], ["2C"]], "up": level}) == {"play 3H left"}


def test_it_wins_a_zone_by_a_flank():
    """Under `doubled`, the 8 and the 7 of a suit add 22 to the center from the side."""
    up = {"left": [["7H"], []], "center": [["AS"], ["9D", "10S"]], "right": [["2S"], ["10C"]]}
    given = {"hands": [["8H"], []], "up": up}
    assert choices("flanga", given, flank_value="doubled") == {"play 8H left"}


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


def test_it_plays_to_the_reading_in_force():
    """A Jack in the center doubles the other seat's 5 under `any`, and loses the zone."""
    up = {
        "left": [["9S"], ["AD"]],
        "center": [["6S", "9D"], ["5C", "8H"]],
        "right": [["9H"], ["AH"]],
    }
    given = {"hands": [["JH"], []], "up": up}
    assert "play JH center" in choices("flanga", given)
    assert "play JH center" not in choices("flanga", given, jack_target="any")


def test_it_unloads_early_to_win_where_the_reading_allows():
    """Only G13 at once takes it past the other seat's 16, with the penny on a Good card."""
    given = {
        "deck": ["G9"],
        "stashes": [["G13"], []],
        "abacuses": [["E1", "N3"], ["G1", "G3", "G5", "G7"]],
    }
    assert choices("batang", given, unloading="any_abacus") == {"abacus G9 G13"}


def first_round(game, seats, seed="a seed"):
    return next(rounds_of_a_game(game, [at_random] * seats, seed))


def test_it_has_no_fixed_habit():
    flanga, batang = all_games()["flanga"], all_games()["batang"]
    views = [view(first_round(flanga, 2, str(n)).steps[0]) for n in range(40)]
    with_a_queen = [each for each in views if any("Q" in bid for bid in each.legal)]
    assert {"Q" in bot(each, 1) for each in with_a_queen} == {True, False}
    views = [view(step) for n in range(8) for step in first_round(batang, 2, str(n)).steps[:-1]]
    may_stash = [each for each in views if each.legal[0].startswith("stash")]
    assert {bot(each, 1).split()[0] for each in may_stash} == {"stash", "abacus"}


@pytest.mark.parametrize(("name", "seats"), EVERY_TABLE)
def test_a_guess_is_a_sound_position_with_the_same_view(name, seats):
    game, random = all_games()[name], Random(1)
    for step in first_round(game, seats).steps[:-1]:
        seen = view(step).position
        guessed = guess(game, seen, random)
        assert not game.reference.flaws(guessed, step.referee.rulings)
        assert game.secrecy.view(guessed, seen.to_move) == seen


@pytest.mark.parametrize(("name", "seats"), EVERY_TABLE)
def test_a_choice_takes_a_bounded_number_of_moves(name, seats, monkeypatch):
    game, moves = all_games()[name], []
    steps, apply = first_round(game, seats).steps, game.reference.apply
    monkeypatch.setattr(game.reference, "apply", lambda *move: moves.append(0) or apply(*move))
    for step in steps[:-1:3]:
        moves.clear()
        assert bot(view(step), 1) in step.legal
        assert len(moves) < 400


def wins(game, seats, rival, deals):
    """The bot has each seat by turns, on the same shuffles."""

    def is_won(deal, seat):
        players = [bot if each == seat else rival for each in range(seats)]
        seeing = [lambda step, luck, player=each: player(view(step), luck) for each in players]
        rounds = rounds_of_a_game(game, seeing, f"match {seats} {deal}")
        *_, last = islice(rounds, method_for(game).cap)
        return seats_in(last.end) == [seat]

    return share([(sum(is_won(n, seat) for seat in range(seats)), seats) for n in range(deals)])


@pytest.mark.extended
@pytest.mark.parametrize(("name", "deals"), [("flanga", 4), ("batang", 20)])
def test_it_beats_random_play(name, deals):
    assert wins(all_games()[name], 2, at_random, deals).low > 1 / 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "seats", "deals"),
    [
        ("flanga", 2, 80),
        ("flanga", 3, 30),
        ("batang", 2, 1500),
        ("batang", 3, 150),
        ("batang", 4, 100),
        ("batang", 5, 100),
    ],
)
def test_it_beats_fixed_habits(name, seats, deals):
    won = wins(all_games()[name], seats, by_habit, deals)
    print(f"\n{name}, {seats} seats: {won} of {won.of} games; a fair share is {1 / seats:.1%}")
    assert won.low > 1 / seats
