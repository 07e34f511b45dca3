"""The suite has no holes of two kinds: a card never seen in some role, and a thin seat count."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, islice, product
from pathlib import Path

import pytest

from cardlaw.engines.engine import Engine
from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from cardlaw.suite import loader
from tests.mistakes.planting import MISTAKES, plant
from tests.mistakes.sweeping import remembering_passes
from tests.mistakes.test_strength import for_each_mistake

VALUES = ["A", *map(str, range(2, 11))]
FLANGA_ROLES = {
    "plain": VALUES,
    "doubled by its suit": VALUES[:-1],
    "top of a suit": VALUES[1:],
    "doubled by a Jack": VALUES,
    "flanking": VALUES,
    "a King's target": VALUES,
    "under a Queen": VALUES,
    "winning bid": VALUES,
    "losing bid": VALUES,
    "face at work": [rank + suit for rank, suit in product("JQK", "SDHC")],
}
FACE_MIXES = ["".join(ranks) for ranks in combinations_with_replacement("JKQ", 3)]

CARDS = [f"{suit}{value}" for suit, value in product("GEN", range(1, 14, 2))]
PENNY_CARDS = [card for card in CARDS if card[0] != "N"]
BATANG_ROLES = {
    **{f"place {place}": CARDS for place in range(1, 5)},
    "stashed": CARDS,
    "unloaded": CARDS,
    "bearing the penny": PENNY_CARDS,
    "deciding a round": PENNY_CARDS,
}


def rank(card):
    return card[:-1]


def flanga_roles(step, expect):
    """Each role that a rank or a face has in the step, if what is expected depends on it."""
    for zone in expect.get("scores", ()):
        terms = defaultdict(list)
        for event in step.reckoning:
            if event.zone == zone and event.points:
                terms[event.rule].append(event)
        doubled = {event.cards[-1] for event in terms["suit-doubling"] + terms["jack"]}
        suits = {(event.seat, event.cards[0][-1]) for event in terms["suit-doubling"]}
        for event in terms["values"]:
            if (card := event.cards[0]) not in doubled:
                yield "top of a suit" if (event.seat, card[-1]) in suits else "plain", rank(card)
        yield from (("doubled by its suit", rank(e.cards[0])) for e in terms["suit-doubling"])
        yield from (("flanking", rank(card)) for e in terms["flank"] for card in e.cards)
        for jack, card in (event.cards for event in terms["jack"]):
            yield from (("doubled by a Jack", rank(card)), ("face at work", jack))

    for event in step.events:
        if event.rule in ("king", "queen") and event.zone in expect.get("down", ()):
            face, role = step.action.split()[1], "a King's target"
            role = role if event.rule == "king" else "under a Queen"
            for card in set(event.cards) - {face}:
                yield from ((role, rank(card)), ("face at work", face))
        elif event.rule == "lead" and "to_move" in expect:
            winner, *losers = ranks = [rank(card) for card in event.cards]
            yield "winning bid", winner
            yield from (("losing bid", loser) for loser in losers)
            if "center" in expect.get("down", ()):
                yield "bids", "".join(sorted(ranks))


def this_round(step):
    """The events of the step and of those before it, back to the last shuffle."""
    while step and not step.action.startswith("shuffle"):
        yield from step.events
        step = step.before


def batang_roles(step, expect):
    """Each role that a card has in the step, if what is expected depends on it."""
    if "scores" in expect:
        for abacus in step.position.abacuses:
            yield from ((f"place {place}", card) for place, card in enumerate(abacus, 1))
    for event in this_round(step):
        if event.rule == "turn" and "stashes" in expect:
            kept = set(event.cards).intersection(expect["stashes"][event.seat])
            yield from (("stashed", card) for card in kept)
        elif event.rule == "unload" and "abacuses" in expect:
            laid = set(event.cards).intersection(expect["abacuses"][event.seat])
            yield from (("unloaded", card) for card in laid)
    for event in step.events:
        if event.rule == "penny" and expect.get("penny"):
            yield "bearing the penny", expect["penny"]
        elif event.rule == "elimination" and "out" in expect:
            is_decided = step.position.out != step.before.position.out
            yield from (("deciding a round", card) for card in event.cards if is_decided)


@cache
def cast(game):
    """By role and what has it, the scenarios in which that is checked."""
    roles, found = {"flanga": flanga_roles, "batang": batang_roles}[game], defaultdict(set)
    for each in (each for each in loader.shipped() if each.game == game):
        steps = Referee(each.line.game, each.rulings).replay(each.line)
        for step, claim in zip(steps, each.claims, strict=True):
            for role in roles(step, claim.expect):
                found[role].add(each)
    return found


@pytest.mark.parametrize("role", FLANGA_ROLES)
def test_each_flanga_value_has_each_role_at_two_seats_under_every_reading(role):
    def is_met(value):
        return any(each.players == 2 and not each.rulings for each in cast("flanga")[role, value])

    assert [value for value in FLANGA_ROLES[role] if not is_met(value)] == []


def test_three_seats_bid_every_mix_of_faces():
    def is_met(mix):
        return any(each.players == 3 for each in cast("flanga")["bids", mix])

    assert [mix for mix in FACE_MIXES if not is_met(mix)] == []


@pytest.mark.parametrize("role", BATANG_ROLES)
def test_each_batang_card_has_each_role_under_every_reading(role):
    def is_met(card):
        return any(not each.rulings for each in cast("batang")[role, card])

    assert [card for card in BATANG_ROLES[role] if not is_met(card)] == []


CATCHES = Counter()
"""How many mistakes each scenario has caught in this process."""


@cache
def scenarios_under(game, *options):
    """List the scenarios that an engine with these options, and no views or seats, is sent."""
    return [
        each
        for each in loader.shipped()
        if each.game == game and each.rulings.items() <= set(options) and not each.needs
    ]


def seat_counts_that_catch(mistake, folder):
    """Those with a scenario that fails, under the defaults and the mistake's own options.

    It gives what `cardlaw.run` would, many times sooner: the likeliest scenarios go first, a few at
    a time, and a seat count is asked no more once it has caught the mistake. If two seats miss it,
    one other count that catches it is enough.
    """
    game = all_games()[mistake.game]
    reading = {**game.defaults, **mistake.rulings}
    referee, rules = Referee(game, reading), {rule.partition("/")[2] for rule in mistake.rules}
    suite = scenarios_under(game.name, *reading.items())
    suite = sorted(suite, key=lambda each: (rules.isdisjoint(each.rules), -CATCHES[each]))

    def catches(players):
        left, size = [each for each in suite if each.players == players], 2
        while left:
            batch, left, size = left[:size], left[size:], 2 * size
            exchanges = list(engine.play(each.line.request(reading) for each in batch))
            for each, exchange in zip(batch, exchanges, strict=True):
                if not exchange.error and any(each.unmet(referee, exchange.reports)):
                    CATCHES[each] += 1
                    return True
        return False

    with Engine(plant(mistake, folder, declares=False)) as engine:
        two, *more = game.reference.SEATS
        if catches(two):
            return {two, *filter(catches, more)}
        return set(islice(filter(catches, more), 1))


@remembering_passes()
def caught_at(number):
    return seat_counts_that_catch(MISTAKES[number], Path(str(number)))


@pytest.mark.strength
def test_no_seat_count_catches_an_engine_without_a_mistake():
    readings = {(each.game, *each.rulings.items()): each for each in MISTAKES}
    for reading, mistake in readings.items():
        assert not seat_counts_that_catch(replace(mistake, edits=()), Path("engine")), reading


@pytest.mark.strength
def test_every_seat_count_catches_each_mistake_that_two_seats_catch():
    """A larger table can dwindle to two seats, so all can show there but a mistake in the deal."""
    outcomes, missed = list(zip(MISTAKES, for_each_mistake(caught_at), strict=True)), {}
    assert [mistake.id for mistake, caught in outcomes if not caught] == []
    for name, game in all_games().items():
        planted = {mistake.id: caught for mistake, caught in outcomes if mistake.game == name}
        due = {mistake: caught for mistake, caught in planted.items() if 2 in caught}
        due.pop("deal-in-pairs-for-two", None)
        assert len(due) >= len(planted) / 2
        for players in game.reference.SEATS:
            escaped = [mistake for mistake, caught in due.items() if players not in caught]
            print(f"\n{name}, {players} seats: {len(due) - len(escaped)} of {len(due)}", end="")
            missed |= {(name, players): escaped} if escaped else {}
    assert missed == {}
