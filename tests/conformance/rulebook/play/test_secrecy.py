"""Exchanging cards that a seat cannot see changes neither its screen nor the bot's choice."""

from itertools import islice
from random import Random

import pytest

from cardlaw.games import game_named
from cardlaw.games.playing import playing
from cardlaw.rulebook.play.match import Sitting
from cardlaw.rulebook.play.players import at_random, bot, move, new_luck
from cardlaw.rulebook.play.prompt import Terminal
from cardlaw.rulebook.rulings.rounds import rounds_of_a_game

TABLES = [("flanga", 2), ("flanga", 4), ("batang", 3), ("batang", 5)]


def exchanged(game, position, random):
    """The same position to the seat to move. It does not use the view, which it is to check."""
    fields, seat = game.dump(position), position.to_move
    if game.name == "batang":
        places = [(fields["deck"], index) for index in range(1, len(fields["deck"]))]
    else:
        piles = fields["reserves"] + fields["hands"][:seat] + fields["hands"][seat + 1 :]
        places = [(pile, index) for pile in piles for index in range(len(pile))]
        places += [(fields["bids"], n) for n, bid in enumerate(fields["bids"]) if bid and n != seat]
    cards = random.sample([pile[index] for pile, index in places], len(places))
    for (pile, index), card in zip(places, cards, strict=True):
        pile[index] = card
    return game.load(fields)


def twins(game, seats):
    random = Random(1)
    rounds = islice(rounds_of_a_game(game, [at_random] * seats, "twins"), 2)
    positions = [turn.position for played in rounds for turn in played.turns]
    pairs = [(position, exchanged(game, position, random)) for position in positions]
    assert sum(one != other for one, other in pairs) > 0.7 * len(pairs)
    return pairs


def screen(game, position):
    """All that the seat can get out of the game without making a move."""
    legal = game.reference.legal(position, game.reference.Rulings())
    verb = legal[0].split()[0]
    probes = [f"{verb} {card}{tail}" for card in game.reference.DECK[::5] for tail in ("", " left")]
    typed = ["help", "moves", "hint", "score", "table", *(p for p in probes if p not in legal)]
    lines, answers = [], iter([*typed, "quit"])
    sitting = Sitting(game, position.seats, position.to_move, {}, 1)
    sitting.play(Terminal(lines.extend, lambda prompt: next(answers)), position)
    assert not sitting.actions
    return lines


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_the_screen_is_unchanged(name, seats):
    game = game_named(name)
    for one, other in twins(game, seats):
        assert screen(game, one) == screen(game, other)


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_the_bot_is_handed_the_same_and_chooses_the_same(name, seats):
    game = game_named(name)
    rulings = game.reference.Rulings()
    for pair in twins(game, seats):
        for player in (bot, lambda game, view, rulings, luck: view):
            one, other = (move(player, game, each, rulings, new_luck(Random(1))) for each in pair)
            assert one == other
        assert move(bot, game, pair[0], rulings, new_luck(Random(1))) in game.reference.legal(
            pair[0], rulings
        )


def test_a_bots_bid_is_not_told_before_the_person_has_bid():
    game, lines = game_named("flanga"), []
    sitting = Sitting(game, 3, 2, {}, 4)
    sitting.play(Terminal(lines.extend, lambda prompt: "quit"), game.reference.start(3))
    shown = set(" ".join(lines).split()) & set(game.reference.DECK)
    assert len(shown) == 7
    assert [action.split()[0] for action in sitting.actions[2:]] == ["bid", "bid"]
    assert shown.isdisjoint(action.split()[1] for action in sitting.actions[2:])


def test_only_the_seat_to_move_sees_the_drawn_card():
    position, _ = twins(game_named("batang"), 3)[0]
    assert playing("batang").view(position, 0).deck == (position.deck[0], *"?" * 20)
    assert playing("batang").view(position, 1).deck == ("?",) * 21
