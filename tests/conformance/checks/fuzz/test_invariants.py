"""The invariants on each game's real-play.md hold in play, and in all that `fuzz` sends."""

import re
from itertools import chain
from random import Random

import pytest

import cardlaw
from cardlaw import spec
from cardlaw.checks import perft
from cardlaw.checks.fuzz.trials import Trial
from cardlaw.games import all_games
from cardlaw.referee.replay import Line, Referee
from cardlaw.suite import loader
from tests.conformance.checks.fuzz.kit import altered, fuzzed
from tests.support import house_engine

pytestmark = pytest.mark.usefixtures("few_scenarios")

GAMES = all_games()
each_game = pytest.mark.parametrize("name", GAMES)


def batang_keeps(position, rulings):
    """The page's invariants, checked by dealing the turns out again."""
    piles = zip(position["stashes"], position["abacuses"], strict=True)
    drawn = [len(stash) + len(abacus) for stash, abacus in piles]
    laid = chain(*position["stashes"], *position["abacuses"])
    if position["penny"] is None and any(card[0] != "N" for card in laid):
        return False
    if position["to_move"] is None:
        return True
    seats = [*range(position["starter"], len(drawn)), *range(position["starter"])]
    still_in = [seat for seat in seats if seat not in position["out"]]
    waiting = [seat for seat in still_in if len(position["abacuses"][seat]) < 4]
    turns = [s for lap in range(8) for s in still_in if s in waiting or lap < drawn[s]]
    if [turns[: sum(drawn)].count(seat) for seat in range(len(drawn))] != drawn:
        return False
    if position["deck"]:
        return turns[sum(drawn)] == position["to_move"]
    return all(drawn[seat] >= 4 for seat in still_in)


def flanga_keeps(position, rulings):
    """The page's invariants, each as it is worded."""
    up, down, holds = position["up"], position["down"], []
    for seat, hand in enumerate(position["hands"]):
        laid = {zone: len(up[zone][seat] + down[zone][seat]) for zone in up}
        holds.append(len(hand) + sum(laid.values()) <= 7)
        holds.append(position["phase"] != "play" or len(hand) + laid["left"] + laid["right"] <= 6)
    for zone in up:
        acting = "Q" if rulings["lone_king"] == "face_up" else "QK"
        bids = 1 if zone == "center" and rulings["bid_effects"] == "inert" else 0
        holds += [sum(card[0] in acting for card in pile) <= bids for pile in up[zone]]
        ranks = [card[0] for card in chain(*down[zone])]
        holds.append("Q" in ranks or len(ranks) <= 2 * ranks.count("K"))
    return all(holds)


KEEPS = {"batang": batang_keeps, "flanga": flanga_keeps}


@each_game
def test_play_from_the_start_keeps_them_under_any_options(name):
    game, rng, phases = GAMES[name], Random(1), set()
    for _ in range(60):
        options = {key: rng.choice([*ruling.options]) for key, ruling in game.rulings.items()}
        referee, deck = Referee(game, options), game.reference.DECK
        step = referee.at(game.reference.start(rng.choice(game.reference.SEATS)))
        while step.number < 60 and step.position.phase != "over":
            chance = " ".join([step.position.phase, *rng.sample(deck, len(deck))])
            step = referee.play(step, rng.choice(step.legal or [chance]))
            assert game.generator.why_unreachable(step.position, referee.rulings) is None
            assert KEEPS[name](game.dump(step.position), options)
            phases.add(step.position.phase)
    assert phases >= {"play", "fill" if name == "batang" else "bid"}


@each_game
def test_the_page_lists_just_the_shipped_positions_that_break_them(name):
    game = GAMES[name]
    page = (spec.ROOT / name / "real-play.md").read_text(encoding="utf-8")
    listed = re.findall(r"`(.+?)`", page.partition("scenarios that break it")[2])
    scenarios = [each for each in loader.shipped() if each.game == name]
    breaking = []
    for each in (*scenarios, *(stock.start for stock in perft.stock_positions(game))):
        keeps = Trial(each.line, each.rulings).keeps_invariants
        assert keeps == KEEPS[name](each.position, {**game.defaults, **each.rulings})
        if not keeps:
            breaking.append(each.name)
    assert sorted(breaking) == sorted(listed)


def relying(name, engine):
    """The engine, but with wrong actions wherever an invariant is broken; and those positions."""
    broken = []

    def answer(request):
        reply = engine(request)
        for report in reply.get("reports", ()):
            if not KEEPS[name](report["position"], {**GAMES[name].defaults, **request["rulings"]}):
                broken.append(Line(GAMES[name], request["position"]))
                report["legal"] = ["anything"]
        return reply

    return answer, broken


@each_game
@pytest.mark.parametrize("engine", [cardlaw.reference_engine, house_engine()], ids=["all", "one"])
def test_an_engine_that_relies_on_them_gets_no_fault(name, engine):
    assert fuzzed(relying(name, engine)[0], 700, games=[name]).outcome == "passed"


def miscount_with_three_cards_on_an_abacus(report):
    for seat, abacus in enumerate(report["position"]["abacuses"]):
        if len(abacus) == 3:
            report["scores"][seat] += 1


def drop_an_action_beside_face_down_cards(report):
    if any(chain(*report["position"]["down"].values())):
        report["legal"] = report["legal"][1:]


@pytest.mark.parametrize(
    ("name", "mistake", "most_cards"),
    [
        ("batang", miscount_with_three_cards_on_an_abacus, 5),
        ("flanga", drop_an_action_beside_face_down_cards, 3),
    ],
)
def test_shrinking_keeps_them_and_still_ends_small(name, mistake, most_cards):
    engine, broken = relying(name, altered(mistake, offers=[]))
    result = fuzzed(engine, 200, games=[name])
    scenarios = [each.position for each in loader.shipped()]
    assert result.outcome == "failed"
    assert [line for line in broken if line.position not in scenarios] == []
    for finding in result.findings:
        assert KEEPS[name](finding.line.position, finding.mismatch.due.referee.played)
    cards = (GAMES[name].layout.cards(finding.entry["given"]) for finding in result.findings)
    assert min(map(len, cards)) <= most_cards
