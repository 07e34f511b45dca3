"""Exchanging cards that a seat cannot see changes neither its screen nor the bot's choice."""

from itertools import islice
from random import Random

import pytest

from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from cardlaw.rulebook.play.match import Match
from cardlaw.rulebook.play.players import new_luck, view
from cardlaw.rulebook.play.prompt import Console, ask_for_move
from cardlaw.rulebook.play.search import bot
from tools.measure.rounds import at_random, rounds_of_a_game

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
    positions = [step.position for played in rounds for step in played.steps[:-1]]
    # Seven is prime to the seat counts, so every seat has its turn.
    positions = positions[:seats] + positions[seats::7]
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
    terminal = Console(lines.extend, lambda prompt: next(answers))
    assert ask_for_move(view(Referee(game, {}).at(position)), terminal) is None
    return lines


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_the_screen_is_unchanged(name, seats):
    game = all_games()[name]
    for one, other in twins(game, seats):
        assert screen(game, one) == screen(game, other)


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_the_bot_is_handed_the_same_and_chooses_the_same(name, seats):
    referee = Referee(all_games()[name], {})
    for pair in twins(referee.game, seats):
        one, other = (view(referee.at(position)) for position in pair)
        assert one.position == other.position
        choice = bot(one, new_luck(Random(1)))
        assert choice == bot(other, new_luck(Random(1)))
        assert choice in referee.at(pair[0]).legal


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_a_match_hands_the_person_and_the_bot_only_their_views(name, seats, monkeypatch):
    game, handed = all_games()[name], []

    def choose(seen, *_):
        handed.append(seen.position)
        return seen.legal[0]

    monkeypatch.setattr("cardlaw.rulebook.play.match.MAX_STEPS", 40)
    monkeypatch.setattr("cardlaw.rulebook.play.match.bot", choose)
    monkeypatch.setattr("cardlaw.rulebook.play.match.ask_for_move", choose)
    match = Match(Referee(game, {}), seats, seat=1, seed=1)
    match.play(Console(list, input))
    turns = [step for step in match.steps[:-1] if step.position.to_move is not None]
    assert handed == [view(step).position for step in turns]
    assert handed != [step.position for step in turns]


def test_a_bots_bid_is_not_told_before_the_person_has_bid():
    game, lines = all_games()["flanga"], []
    match = Match(Referee(game, {}), players=3, seat=2, seed=4)
    match.play(Console(lines.extend, lambda prompt: "quit"))
    bids = [step.action.split() for step in match.steps[3:]]
    shown = set(" ".join(lines).split()) & set(game.reference.DECK)
    assert len(shown) == 7
    assert [verb for verb, _ in bids] == ["bid", "bid"]
    assert shown.isdisjoint(card for _, card in bids)


def test_every_seat_sees_the_top_card_and_no_other():
    game = all_games()["batang"]
    position, _ = twins(game, 3)[0]
    assert (
        game.secrecy.view(position, 0).deck
        == game.secrecy.view(position, 1).deck
        == (position.deck[0], *"?" * 20)
    )
