"""The extremes on each game's real-play.md are reached, are never passed, and are checked."""

import re
from collections import defaultdict
from functools import cache, reduce
from itertools import chain, combinations_with_replacement, permutations, product
from random import Random

import pytest

import cardlaw
from cardlaw import spec
from cardlaw.checks import perft
from cardlaw.engines.engine import Engine
from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from cardlaw.suite import loader
from cardlaw_reference import batang, flanga
from tests.conformance.checks.fuzz.kit import altered, session_for
from tests.support import house_engine

GAMES = all_games()
each_game = pytest.mark.parametrize("name", GAMES)


@cache
def rows(name):
    """The cells of the page's tables of extremes, by row."""
    page = (spec.ROOT / name / "real-play.md").read_text(encoding="utf-8")
    page = page.partition("## Invariants")[0].replace("\N{MINUS SIGN}", "-")
    return [line[2:-2].split(" | ") for line in re.findall(r"(?m)^\| .*", page)]


@cache
def extreme_scenarios(name):
    return loader.load([spec.ROOT / name / "scenarios" / "extremes.yaml"])


def figures(name, seats, options):
    """The page's figures for a seat count, as raised by these options."""
    column, found = rows(name)[0].index(str(seats)), {}
    for row in rows(name)[1:]:
        if needs := re.findall(r"`(\w+): (\w+)`", row[0]):
            if set(needs) <= options.items():
                factor, _, rest = row[2].rpartition("*n*")
                found[row[1]] = int(factor or 0) * seats + int(rest.replace(" ", ""))
        elif row[0] != "options":
            found[row[0]] = int(row[column].replace(",", ""))
    return found


def sizes(name, report):
    """What one report shows of each figure."""
    position, scores = report["position"], report["scores"]
    if name == "batang":
        found = {"highest score": max(scores), "lowest score": min(scores)}
        piles = {"stash": position["stashes"], "abacus": position["abacuses"]}
        piles["deck"] = [position["deck"]]
    else:
        totals, up, down = [*chain(*scores.values())], position["up"], position["down"]
        found = {"highest total": max(totals), "lowest total": min(totals)}
        piles = {
            "hand": position["hands"],
            "one seat's face-up cards in a zone": chain(*up.values()),
            "one seat's face-down cards in a zone": chain(*down.values()),
            "all cards in a zone": [[*chain(*up[zone], *down[zone])] for zone in up],
            "reserve": position["reserves"],
        }
    piles["legal actions"] = [report["legal"]]
    return found | {label: max(map(len, each)) for label, each in piles.items()}


def extremes(name, reports):
    seen = [sizes(name, report) for report in reports]
    pick = {label: min if label.startswith("lowest") else max for label in seen[0]}
    return {label: pick[label](each[label] for each in seen) for label in pick}


@each_game
def test_the_scenarios_reach_each_figure_at_each_seat_count(name):
    game, reports = GAMES[name], defaultdict(list)
    referee = Referee(game, {})
    for each in loader.shipped():
        if each.game == name and each.rulings.items() <= game.defaults.items():
            reports[each.players] += [step.report for step in referee.replay(each.line)]
    for seats in game.reference.SEATS:
        assert extremes(name, reports[seats]) == figures(name, seats, {})


@each_game
def test_the_scenarios_reach_each_figure_that_an_option_raises(name):
    game = GAMES[name]
    scenarios = extreme_scenarios(name)
    raising = [row for row in rows(name) if row[0].startswith("`")]
    assert raising
    for row in raising:
        options = dict(re.findall(r"`(\w+): (\w+)`", row[0]))
        referee = Referee(game, options)
        named = [each for each in scenarios if options.items() <= each.rulings.items()]
        for seats in {each.players for each in named} | {2}:
            lines = (each.line for each in named if each.players == seats)
            reports = [step.report for line in lines for step in referee.replay(line)]
            assert extremes(name, reports)[row[1]] == figures(name, seats, options)[row[1]]


@each_game
def test_random_play_under_any_options_passes_no_figure(name):
    game, rng = GAMES[name], Random(1)
    for _ in range(600):
        options = {key: rng.choice([*ruling.options]) for key, ruling in game.rulings.items()}
        referee = Referee(game, options)
        steps = [referee.at(game.generator.compose(rng, game.reference.SEATS, referee.rulings)[0])]
        while len(steps) < 6 and (legal := steps[-1].legal):
            steps.append(referee.play(steps[-1], rng.choice(legal)))
        most = figures(name, steps[0].position.seats, options)
        for label, size in extremes(name, [step.report for step in steps]).items():
            assert size >= most[label] if label.startswith("lowest") else size <= most[label]


def test_a_search_of_every_abacus_finds_the_extreme_scores():
    scores = [reduce(batang.scoring.count, each, 0) for each in permutations(batang.DECK, 4)]
    stated = figures("batang", 2, {})
    assert (min(scores), max(scores)) == (stated["lowest score"], stated["highest score"])


@pytest.mark.parametrize("target", ["own", "any"])
@pytest.mark.parametrize("more", ["next_lowest", "redouble"])
def test_a_search_of_suits_and_jacks_finds_the_highest_total(target, more):
    """A higher card never lowers a total, so each suit is taken from its 10 down."""
    options, jacks, totals = (
        {"jack_target": target, "more_jacks": more},
        ["JS", "JD", "JH", "JC"],
        [],
    )
    for lengths, own in product(combinations_with_replacement(range(8), 4), range(5)):
        if sum(lengths) + own == 7:
            suits = zip("SDHC", lengths, strict=True)
            cards = [f"{10 - place}{suit}" for suit, length in suits for place in range(length)]
            table = flanga.start(2)
            up = {**table.up, "center": ((*cards, *jacks[:own]), tuple(jacks[own:]))}
            scores = flanga.scores(table._replace(up=up), flanga.Rulings(**options))
            totals.append(scores["center"][0])
    assert max(totals) == figures("flanga", 2, options)["highest total"]


@pytest.mark.parametrize("declines", ["never", "freely"])
@pytest.mark.parametrize("seats", flanga.SEATS)
def test_a_search_of_hands_and_targets_finds_the_most_actions(seats, declines):
    rulings, table, counts = flanga.Rulings(king_declines=declines), flanga.start(seats), []
    kings, plain = ["KS", "KD", "KH", "KC"], [card for card in flanga.DECK if card[0] not in "QK"]
    for size, held, at_sides in product(range(1, 7), range(5), range(3)):
        hand, targets = (*kings[:held], *plain)[:size], plain[6:][: (seats - 1) * (8 - size)]
        piles = targets[:at_sides][:1], targets[at_sides:], targets[1:at_sides]
        empty = [()] * (seats - 1)
        up = {zone: (*empty, tuple(pile)) for zone, pile in zip(flanga.ZONES, piles, strict=True)}
        position = table._replace(phase="play", to_move=0, hands=(hand, *empty), up=up)
        counts.append(len(flanga.legal(position, rulings)))
    assert max(counts) == figures("flanga", seats, {"king_declines": declines})["legal actions"]


def clipped(name, key, most, seats):
    """An engine for one seat count whose lists under a key of its reports hold only so much."""

    def clip(value):
        if isinstance(value, dict):
            return {zone: clip(each) for zone, each in value.items()}
        if isinstance(value, int):
            return min(value, most) if most > 0 else max(value, most)
        if value and isinstance(value[0], str):
            return value[:most]
        return [clip(each) for each in value]

    def change(report):
        holder = report if key in report else report["position"]
        holder[key] = clip(holder[key])

    return altered(change, house_engine({name: [seats]}))


def outcome_of_run(name, engine):
    return cardlaw.run(engine, extreme_scenarios(name)).outcome


@pytest.mark.parametrize(
    ("name", "seats", "most"),
    [("flanga", 2, 18), ("flanga", 2, 23), ("flanga", 7, 103), ("batang", 5, 15)],
)
def test_a_fixed_buffer_of_legal_actions_fails_run_and_perft(name, seats, most):
    assert outcome_of_run(name, clipped(name, "legal", most, seats)) == "failed"
    with Engine(clipped(name, "legal", most, seats)) as engine:
        stocks = list(perft.stock_positions(GAMES[name]))
        assert perft.count_lines(session_for(engine), stocks, 1).outcome == "failed"


@pytest.mark.parametrize(
    ("name", "seats", "key", "label"),
    [
        ("flanga", 3, "scores", "highest total"),
        ("flanga", 4, "up", "one seat's face-up cards in a zone"),
        ("flanga", 5, "down", "one seat's face-down cards in a zone"),
        ("flanga", 6, "reserves", "reserve"),
        ("batang", 2, "scores", "highest score"),
        ("batang", 3, "scores", "lowest score"),
        ("batang", 4, "stashes", "stash"),
        ("batang", 5, "abacuses", "abacus"),
    ],
)
def test_an_engine_that_stops_just_short_of_a_figure_fails_run(name, seats, key, label):
    most = figures(name, seats, {})[label]
    assert outcome_of_run(name, clipped(name, key, most, seats)) == "passed"
    nearly = most - 1 if most > 0 else most + 1
    assert outcome_of_run(name, clipped(name, key, nearly, seats)) == "failed"
