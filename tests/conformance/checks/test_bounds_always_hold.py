"""A fair order of play is never a fault, and an impossible move is never an unlisted answer."""

from pathlib import Path
from random import Random

import pytest

import cardlaw
from cardlaw.checks.fuzz.trials import Trial
from cardlaw.engines.engine import Engine
from cardlaw.games import all_games
from cardlaw.referee.mismatches import wrong_reports
from cardlaw.referee.replay import Line, Referee
from cardlaw_reference import flanga
from tests.conformance.checks.fuzz.kit import altered, edited, targets_for
from tests.conformance.variants import FAIR, UNFAIR
from tests.mistakes.planting import plant

RULES = {"flanga": {"flanga/turns"}, "batang": {"batang/empty-deck", "batang/next-round"}}


def by_id(variants):
    return pytest.mark.parametrize("variant", variants, ids=[each.id for each in variants])


def played_by_itself(engine, game, seats, rng):
    """Return a line of the engine's own legal moves through one round, and its reports."""
    position = game.dump(game.reference.start(seats))
    if game.name == "flanga":  # Seat 1 is out, and the others have even shares.
        piles = [list(game.reference.DECK[seat :: seats - 1]) for seat in range(seats - 1)]
        position |= {"phase": "shuffle", "out": [1], "reserves": [piles[0], [], *piles[1:]]}
    deck = rng.sample(game.reference.DECK, len(game.reference.DECK))
    line = Line(game, position, (" ".join(["shuffle", *deck]),))
    while True:
        [exchange] = engine.play([line.request(game.defaults)])
        legal = exchange.reports[-1]["legal"]
        if not legal or len(line.actions) > 30:
            return line, exchange.reports
        # A seat that stashes whenever it can makes the deck run out.
        stashes = [action for action in legal if action.startswith("stash")]
        line = line._replace(actions=(*line.actions, rng.choice(stashes or legal)))


def wrong_keys(variant):
    """Return the first wrong key in a round of the variant, with one ruling own and with all."""
    game = all_games()[variant.game]
    with Engine(plant(variant, Path("engine"), declares=False)) as engine:
        line, reports = played_by_itself(engine, game, 5, Random(1))
    keys = []
    for own in ([variant.departs], game.rulings):
        referee = Referee(game, game.defaults).with_own(own)
        keys.append(next((each.key for each in wrong_reports(referee, line, reports)), None))
    return keys


@by_id(FAIR)
def test_a_whole_round_in_a_fair_order_keeps_the_bounds(variant):
    assert wrong_keys(variant) == [None, None]


@pytest.mark.parametrize(("variant", "key"), UNFAIR, ids=[each.id for each, _ in UNFAIR])
def test_what_no_reading_allows_breaks_the_bounds_whatever_is_own(variant, key):
    assert wrong_keys(variant) == [key, key]


@pytest.mark.extended
@by_id([each for each in FAIR if each.id != "last-drawer-may-fill-at-once"])
def test_the_scenarios_call_a_fair_order_an_unlisted_answer_to_its_ruling(variant):
    engine = plant(variant, Path("engine"), declares=False)
    some = [each for each in cardlaw.load_scenarios() if RULES[variant.game] & {*each.rule_ids}]
    causes = cardlaw.run(engine, some).causes
    assert [(each.kind, each.ruling) for each in causes] == [("unlisted", variant.departs)]


def test_a_list_of_moves_that_is_cut_short_is_no_answer_about_a_lone_king():
    """The 22nd action, which is all that the engine drops, is the King's play with no target."""
    clip = (
        "return legalPlays(position, rulings);",
        "return legalPlays(position, rulings).slice(0, 21);",
    )
    engine = edited("flanga", clip, ("[2, 3, 4, 5, 6, 7]", "[2]"), declares=False)
    game, hand = all_games()["flanga"], ["2S", "3S", "4S", "5S", "6S", "7S", "KS"]
    position = game.dump(game.reference.start(2)) | {"phase": "play", "to_move": 0}
    position["hands"] = [hand, [f"{rank}D" for rank in range(2, 8)]]
    position["up"]["left"] = [[], ["8D", "9D"]]
    position["reserves"][0] = game.layout.spare(game.layout.cards(position))
    with Engine(engine) as started:
        [target] = targets_for(started)
        [finding] = target.findings_in(Trial(Line(game, position), target.scope.preferred))
    assert finding.message == "legal: lacks [play KS right]"
    assert not finding.unlisted


def test_the_table_may_be_emptied_when_batang_is_over():
    def empty_the_table(report):
        if report["position"]["phase"] == "over":
            report["position"]["deck"] = []

    some = [each for each in cardlaw.load_scenarios() if "batang/match" in each.rule_ids]
    for source_only in (False, True):
        run = cardlaw.run(altered(empty_the_table), some, source_only=source_only)
        assert run.outcome == "passed"


@pytest.mark.parametrize(("option", "rule"), [("cannot_win", "capture"), ("wins", "tie")])
def test_a_lone_seat_wins_a_zone_of_zeros_only_if_the_others_are_passed_over(option, rule):
    position = flanga.start(2)._replace(phase="play", to_move=0, hands=(("QS",), ()))
    _, events = flanga.apply(position, "play QS left", flanga.Rulings(flank_entry=option))
    taking = [each for each in events if each.rule in ("capture", "tie")]
    assert [(each.rule, each.seat, each.zone) for each in taking] == [(rule, 0, "left")]
