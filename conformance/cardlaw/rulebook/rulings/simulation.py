"""Playing a game's plans on every processor."""

import signal
from collections.abc import Callable
from functools import partial
from multiprocessing import get_context
from multiprocessing.pool import Pool
from typing import TypeVar

from cardlaw.games import Game
from cardlaw.games.measuring import Plan
from cardlaw.rulebook.rulings import same_moves, samples, tallies
from cardlaw.rulebook.rulings.figures import Figures

SEED = 1

T = TypeVar("T")


def games_to_play(game: Game, size: int | None) -> int:
    return sum(plan.games * (1 + (plan.player == "bot")) for plan in _plans(game, size))


def measure(game: Game, size: int | None, seed: int, advance: Callable[[], None]) -> Figures:
    """Each game has a seed of its own, so the figures do not depend on the number of processes."""
    found, contests = [], []
    with get_context("spawn").Pool(initializer=_leave_interrupts_to_the_parent) as pool:
        for plan in _plans(game, size):
            games, seats = plan.games, plan.players
            played = _play_all(pool, games, advance, partial(tallies.tally, game, plan, seed))
            found.append(samples.sample(game, plan, played))
            if plan.player == "bot":
                ends = _play_all(pool, games, advance, partial(tallies.contest, game, seats, seed))
                contests.append(samples.contest(seats, ends))
    return Figures(
        game=game.name,
        seed=seed,
        round=game.display.round_name,
        cap=game.cap,
        aspects={**same_moves.PLAY, **game.aspects},
        decisive=list(game.decisive),
        payoff_unit=game.payoff_unit,
        comparisons=samples.comparisons(game),
        samples=found,
        contests=contests,
    )


def _plans(game: Game, size: int | None) -> list[Plan]:
    return [plan._replace(games=size or plan.games) for plan in game.plans]


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_all(
    pool: Pool, size: int, advance: Callable[[], None], play: Callable[[int], T]
) -> list[T]:
    results = []
    for each in pool.imap(play, range(size), chunksize=1 + size // 200):
        results.append(each)
        advance()
    return results
