"""Playing a game's samples on every processor, and summing them up as figures."""

import signal
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import islice
from multiprocessing import get_context
from typing import NamedTuple

from cardlaw.games import Game
from cardlaw.referee.replay import Referee, Step
from cardlaw.rulebook.play.players import seats_in, view
from cardlaw.rulebook.play.search import bot
from cardlaw.rulebook.rulings.figures import BotWins, Effect, Figures, Sample, Share, Stall
from cardlaw.spec import Options

from . import intervals, same_moves
from .methods import Plan, method_for
from .rounds import Luck, Player, Round, at_random, rounds_of_a_game

Counts = Counter[tuple[str, bool]]
"""The rounds of one game, by a thing that could happen in them and whether it did."""


class GameCounts(NamedTuple):
    """What was counted in one game under the default rulings."""

    rounds: int
    winners: list[int] | None
    """None if the game reached the cap."""
    incidents: Counts
    changes: dict[tuple[str, str], Counts]
    """By ruling and option. The things counted are the aspects, `play` and `outcome`."""


def measure(game: Game, size: int | None, seed: int) -> Figures:
    """Play all that the game's method asks for, with `size` games in each sample if it is given.

    Each game has a seed of its own, so the figures do not depend on the number of processes.
    """
    method = method_for(game)
    samples, contests, stalls = [], [], []
    leave_interrupts_to_the_parent = (signal.SIGINT, signal.SIG_IGN)
    with get_context("spawn").Pool(None, signal.signal, leave_interrupts_to_the_parent) as pool:
        for plan in method.plans:
            numbers = range(size or plan.games)
            counts = pool.map(partial(count_game, game, plan, seed), numbers)
            samples.append(sum_up(game, plan, counts))
            if plan.player == "bot":
                won = pool.map(partial(_does_bot_win, game, plan.players, seed), numbers)
                wins = intervals.share([(1 if each else 0, 1) for each in won])
                contests.append(BotWins(plan.players, won.count(None), wins))
        for (ruling, option), plan in method.stalls.items():
            play = partial(_is_capped, game, plan, {ruling: option}, seed)
            capped = pool.map(play, range(size or plan.games))
            stalls.append(Stall(ruling, option, plan.players, len(capped), capped.count(True)))
    return Figures(
        game=game.name,
        seed=seed,
        round=game.display.round_name,
        cap=method.cap,
        aspects={**same_moves.PLAY, **method.aspects},
        decisive=method.decisive,
        samples=samples,
        contests=contests,
        stalls=stalls,
    )


def count_game(game: Game, plan: Plan, seed: int, number: int) -> GameCounts:
    """Play one game of a plan under the defaults, and replay its rounds under each other option."""
    method, rounds = method_for(game), _play_game(game, plan, {}, seed, number)
    others = list(Referee(game, {}).alternatives())
    incidents = Counts()
    changes = {(ruling, option): Counts() for ruling, option, _ in others}
    for played in rounds:
        incidents.update(method.incidents(played).items())
        for ruling, option, changed in same_moves.changes_by_option(played, others):
            counts = changes[ruling, option]
            counts.update(changed.items())
            counts["play", any(map(changed.get, same_moves.PLAY))] += 1
            if verdict := [changed[aspect] for aspect in method.decisive if aspect in changed]:
                counts["outcome", any(verdict)] += 1
    return GameCounts(len(rounds), _winners(rounds), incidents, changes)


def sum_up(game: Game, plan: Plan, games: Sequence[GameCounts]) -> Sample:
    """Turn the counts of a plan's games into shares with intervals."""
    effects = []
    for ruling, option in games[0].changes:
        share = partial(_share_of_rounds, [each.changes[ruling, option] for each in games])
        aspects = {key: share(key) for key in (*same_moves.PLAY, *method_for(game).aspects)}
        effects.append(Effect(ruling, option, share("play"), share("outcome"), aspects))
    ended = [each.winners for each in games if each.winners is not None]
    incidents = [each.incidents for each in games]
    labels = sorted({label for counts in incidents for label, _ in counts})
    return Sample(
        players=plan.players,
        player=plan.player,
        games=len(games),
        rounds=sum(each.rounds for each in games),
        capped=len(games) - len(ended),
        length=intervals.length([each.rounds for each in games]),
        wins=[
            intervals.share([(winners.count(seat), 1) for winners in ended])
            for seat in range(plan.players)
        ],
        incidents={label: _share_of_rounds(incidents, label) for label in labels},
        effects=effects,
    )


def _share_of_rounds(by_game: Sequence[Counts], what: str) -> Share:
    """Return the share of rounds in which a thing happened, of those in which it could."""
    return intervals.share([(n[what, True], n[what, True] + n[what, False]) for n in by_game])


def _play_game(game: Game, plan: Plan, options: Options, seed: int, number: int) -> list[Round]:
    """Play the plan's game of this number, until it is over or reaches the cap."""
    player: Player = _bot_move if plan.player == "bot" else at_random
    shuffles = f"{seed} {plan.players} {plan.player} {number}"
    rounds = rounds_of_a_game(game, [player] * plan.players, shuffles, "first", options)
    return list(islice(rounds, method_for(game).cap))


def _is_capped(game: Game, plan: Plan, options: Options, seed: int, number: int) -> bool:
    """Say whether the plan's game of this number reaches the cap under these options."""
    return _winners(_play_game(game, plan, options, seed, number)) is None


def _does_bot_win(game: Game, seats: int, seed: int, number: int) -> bool | None:
    """Say whether a bot beats random players, or return None if the game reaches the cap.

    The bot has seat `number`, counting round the table.
    """
    players: list[Player] = [at_random] * seats
    players[number % seats] = _bot_move
    rounds = rounds_of_a_game(game, players, f"{seed} {seats} contest {number}")
    winners = _winners(list(islice(rounds, method_for(game).cap)))
    return None if winners is None else number % seats in winners


def _bot_move(step: Step, luck: Luck) -> str:
    """Return the bot's move, chosen from what its seat sees."""
    return bot(view(step), luck)


def _winners(rounds: Sequence[Round]) -> list[int] | None:
    """List the seats that won a game, or return None if it is not over."""
    end = rounds[-1].end
    return seats_in(end) if end.phase == "over" else None
