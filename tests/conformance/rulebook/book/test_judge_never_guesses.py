"""Of a round played at random, the judge gives the true verdict or asks what a witness knows."""

import re
from itertools import islice
from random import Random

import pytest

from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from tests.conformance.rulebook.book.judge_cases import ZONES, in_node, script_of

pytestmark = pytest.mark.extended

ROUNDS = {"flanga": 40, "batang": 100}


def played(game, chance):
    """The steps of a whole round, from its first position. Faces are made common."""
    seats = chance.choice([2, 2, *game.reference.SEATS])
    reading = {name: chance.choice(list(each.options)) for name, each in game.rulings.items()}
    rulings = reading if chance.random() < 0.7 else dict(game.defaults)
    favoured = chance.choice([".", "[QK]"])
    deck = sorted(
        game.reference.DECK, key=lambda c: chance.random() / (9 if re.search(favoured, c) else 1)
    )
    if game.name == "flanga":
        hands = [deck[seat : 7 * seats : seats] for seat in range(seats)]
        given = {"phase": "bid", "to_move": 0, "hands": hands}
    else:
        starter = 0 if rulings["starter"] == "lowest" else chance.randrange(seats)
        given = {"deck": deck, "starter": starter, "to_move": starter}
    position = game.notation.expand(given, seats, game.layout.spare(game.layout.cards(given)))
    referee = Referee(game, rulings)
    steps = [referee.at(game.load(position))]
    while legal := steps[-1].legal:
        steps.append(referee.play(steps[-1], chance.choice(legal)))
    return steps


def battle(steps, chance):
    """What a witness knows, and the taps for the cards as played, as they lie, and half of each."""
    turned, cards = {}, []
    for step in steps[1:]:
        verb, card, *rest = step.action.split()
        cards.append(("center" if verb == "bid" else rest[0], step.before.position.to_move, card))
        for event in step.events:
            if event.rule in ("queen", "king", "lone-king", "bid-effects") and event.cards:
                turned[re.search("[QK][SDHC]", event.text)[0]] = event.cards
    down = {card for each in turned.values() for card in each}
    chance.shuffle(cards)
    sides = (set(), down, {card for card in down if card[0] not in "QK"})
    taps = [[(zone, seat, card in side, card) for zone, seat, card in cards] for side in sides]
    return {"turned": turned}, taps


def batang_round(steps, _):
    """What a witness knows, and the taps for the abacuses."""
    taps, penny = [], None
    for step in steps[1:]:
        verb, *cards = step.action.split()
        if verb != "fill":
            penny = {"G": "Good", "E": "Evil"}.get(cards[0][0], penny)
        laid = cards[1:] if verb == "stash" else cards
        taps += [("abacus", step.before.position.to_move, False, card) for card in laid]
    return {"penny": penny, "starter": steps[0].position.starter}, [taps]


def is_tied(last):
    return any(event.rule == "tie" for event in last.events)


def entries(name):
    """Each way of entering each round, with the round's last step."""
    game, chance = all_games()[name], Random(1)
    for number in range(ROUNDS[name]):
        steps = played(game, chance)
        while name == "batang" and number % 8 == 0 and not is_tied(steps[-1]):
            steps = played(game, chance)
        truth, ways = (battle if name == "flanga" else batang_round)(steps, chance)
        seats, rulings = steps[0].position.seats, steps[0].referee.played
        entry = {"rulings": rulings, "seats": seats, "truth": truth}
        yield from ((entry | {"taps": taps}, steps[-1]) for taps in ways)
        if seats < 5 or name == "batang":
            yield entry | {"typed": "moves: " + ", ".join(s.action for s in steps[1:])}, steps[-1]


def is_true(verdict, last):
    """Whether the words name the right winners with their totals, or the right losers."""
    if last.referee.game.name == "batang":
        (clause,) = re.findall("^(.*?) go(?:es)? out", verdict["headline"])
        return sorted(map(int, re.findall(r"\d", clause))) == sorted(last.position.out)
    winners = {e.zone: e.seat for e in last.events if e.rule == "capture"}
    due = [
        f"seat {winners[zone]} wins {last.final_scores[zone][winners[zone]]}\xa0to"
        if zone in winners
        else "(tied|no cards)"
        for zone in ZONES
    ]
    return all(re.search(words, line) for words, line in zip(due, verdict["lines"], strict=True))


@pytest.mark.parametrize("name", ROUNDS)
def test_the_only_verdict_is_the_true_one(name):
    asked, lasts = zip(*entries(name), strict=True)
    said = in_node(script_of(name), "asWitness", asked)
    for entry, last, each in zip(asked, lasts, said, strict=True):
        *questions, verdict = each["verdicts"]
        assert {question["kind"] for question in questions} <= {"question", "unfinished"}
        assert verdict["kind"] == "final", (entry, verdict)
        assert is_true(verdict, last), (entry, verdict)
        assert last.final_scores in (None, each["totals"]), entry

    heard = {" ".join(v["headline"].split()[:2]) for each in said for v in each["verdicts"][:-1]}
    due = {"flanga": {"What did", "Which card"}, "batang": {"Is the", "Who started", "Who draws"}}
    assert heard >= due[name]


def test_a_judge_that_does_not_ask_fails_that():
    right, wrong = "if (question) return question;", ""
    assert right in script_of("flanga")
    asked, lasts = zip(*islice(entries("flanga"), 40), strict=True)
    said = in_node(script_of("flanga").replace(right, wrong), "asWitness", asked)
    verdicts = zip((each["verdicts"][-1] for each in said), lasts, strict=True)
    assert not all(is_true(each, last) for each, last in verdicts if each["kind"] == "final")
