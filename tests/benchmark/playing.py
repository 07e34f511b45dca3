"""Random play, in decisions a second. Dealing and shuffling take time but are not counted."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import median
from time import process_time

from cardlaw.games import all_games
from tests.benchmark.commands import CARDLAW, log_of
from tests.benchmark.measuring import cost, row

DECISIONS = 60_000
AUDITED = 500_000
MOST_DECISIONS_A_GAME = 2_000


def play_reference(rules, seats):
    rulings, deck = rules.Rulings(), list(rules.DECK)

    def game(random):
        position, decisions = rules.start(seats), 0
        while position.phase != "over" and decisions < MOST_DECISIONS_A_GAME:
            if position.to_move is None:
                random.shuffle(deck)
                action = f"{position.phase} {' '.join(deck)}"
            else:
                action = random.choice(rules.legal(position, rulings))
                decisions += 1
            position, _ = rules.apply(position, action, rulings)
        return decisions

    return game


def play_dominoes():
    import pyspiel
    from open_spiel.python.games import block_dominoes  # noqa: F401 (registers the game)

    rules = pyspiel.load_game("python_block_dominoes")

    def game(random):
        state, decisions = rules.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(random.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(random.choice(state.legal_actions()))
                decisions += 1
        return decisions

    return game


def play_uno():
    from rlcard.games.uno.game import UnoGame

    uno = UnoGame()
    uno.np_random.seed(1)

    def game(random):
        (state, _), decisions = uno.init_game(), 0
        while not uno.is_over():
            state, _ = uno.step(random.choice(state["legal_actions"]))
            decisions += 1
        return decisions

    return game


def rate(game):
    random, decisions, started = Random(1), 0, process_time()
    while decisions < DECISIONS:
        decisions += game(random)
    return decisions / (process_time() - started)


def rates(trials):
    from cardlaw_reference import batang, flanga

    games = [play_reference(flanga, 2), play_reference(batang, 3), play_dominoes(), play_uno()]
    rounds = [[rate(game) for game in games] for _ in range(trials)]
    return list(map(median, zip(*rounds, strict=True)))


def reference(folder, trials):
    # The peers' libraries are large, and a command started later would inherit their memory.
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        flanga, batang, dominoes, uno = pool.submit(rates, trials).result()
    for name, ours in (("Flanga, two seats", flanga), ("Batang, three seats", batang)):
        measure = f"reference, {name}, decisions"
        yield row(measure, ours, "OpenSpiel's block dominoes", dominoes, "a second", at_least=3)
        yield row(measure, ours, "RLCard's Uno", uno, "a second")


def audit(folder, trials):
    """Whole processes, so that starting up and learning the reading are counted."""
    for name, seats in (("flanga", 2), ("batang", 3)):
        peer = play_reference(all_games()[name].reference, seats)
        for detail, claims in (
            ("results", "final scores"),
            ("onlooker", "scores after every move"),
        ):
            log = log_of(folder, name, seats, AUDITED, detail)
            words = [CARDLAW, "audit", log]
            pairs = [(AUDITED / cost(words, folder).seconds, rate(peer)) for _ in range(trials)]
            ours, theirs = map(median, zip(*pairs, strict=True))
            measure = f"`audit`, {name.title()}, {claims}, moves"
            yield row(
                measure, ours, "the reference's random play", theirs, "a second", at_least=0.5
            )
