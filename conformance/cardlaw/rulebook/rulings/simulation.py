"""Playing many seeded games, and counting what each option would have changed."""

import signal
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from multiprocessing import get_context
from multiprocessing.pool import Pool
from typing import NamedTuple

from cardlaw.games import Game
from cardlaw.referee.replay import Referee
from cardlaw.rulebook.play.players import at_random, bot, seats_in
from cardlaw.rulebook.rulings import statistics
from cardlaw.rulebook.rulings.figures import Contest, Effect, Figures, Sample, Share
from cardlaw.rulebook.rulings.rounds import Round, changed_aspects, events_in, rounds_of_a_game

CAP = 200
SEED = 1
PLAYERS = {"random": at_random, "bot": bot}

_PLAY = {"legal": "the legal actions", "scores": "a final score"}


class Tally(NamedTuple):
    """One game, in counts of rounds."""

    rounds: int
    winner: int | None
    """None if it reached the cap."""
    changes: Counter[tuple[str, ...]]
    """By ruling, option and aspect, with `play` and `outcome` among the aspects."""
    incidents: Counter[tuple[str, bool]]


def games_to_play(game: Game, size: int | None) -> int:
    return (size or game.sample_size) * len(game.usual_seats) * (len(PLAYERS) + 1)


def measure(game: Game, size: int | None, seed: int, advance: Callable[[], None]) -> Figures:
    """Each game has a seed of its own, so the figures do not depend on the number of processes."""
    samples, contests = [], []
    with get_context("spawn").Pool(initializer=_leave_interrupts_to_the_parent) as pool:
        play = partial(_play_all, pool, size or game.sample_size, advance)
        for seats in game.usual_seats:
            for player in PLAYERS:
                tallies = play(partial(tally, game, seats, player, seed))
                samples.append(_sample(game, seats, player, tallies))
            tallies = play(partial(contest, game, seats, seed))
            wins = [(each.winner == number % seats, 1) for number, each in enumerate(tallies)]
            contests.append(Contest(seats, _capped(tallies), statistics.share(wins)))
    aspects, decisive = {**_PLAY, **game.aspects}, list(game.decisive)
    return Figures(game.name, seed, game.round_name, CAP, aspects, decisive, samples, contests)


def tally(game: Game, seats: int, player: str, seed: int, number: int) -> Tally:
    rounds = rounds_of_a_game(game, [PLAYERS[player]] * seats, f"{seed} {seats} {player} {number}")
    changes: Counter[tuple[str, ...]] = Counter()
    incidents: Counter[tuple[str, bool]] = Counter()
    played, options = list(islice(rounds, CAP)), other_options(game)
    for each in played:
        incidents.update(game.incidents(each.steps[0].position, events_in(each.steps)).items())
        for ruling, option in options:
            changed = changed_aspects(each, ruling, option)
            for measure, aspects in (("play", _PLAY), ("outcome", game.decisive)):
                if not changed.isdisjoint(aspects):
                    changed.add(measure)
            changes.update((ruling, option, aspect) for aspect in changed)
    return Tally(len(played), _winner(played[-1]), changes, incidents)


def contest(game: Game, seats: int, seed: int, number: int) -> Tally:
    """A game in which the bot has seat `number`, counting round the table, and the rest is luck."""
    players = [bot if seat == number % seats else at_random for seat in range(seats)]
    played = list(islice(rounds_of_a_game(game, players, f"{seed} {seats} contest {number}"), CAP))
    return Tally(len(played), _winner(played[-1]), Counter(), Counter())


def other_options(game: Game) -> list[tuple[str, str]]:
    """Each ruling with each of its options but the default."""
    return [(ruling, option) for ruling, option, _ in Referee(game, {}).alternatives()]


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_all(
    pool: Pool, size: int, advance: Callable[[], None], play: Callable[[int], Tally]
) -> list[Tally]:
    tallies = []
    for each in pool.imap(play, range(size), chunksize=1 + size // 200):
        tallies.append(each)
        advance()
    return tallies


def _winner(last: Round) -> int | None:
    position = last.steps[-1].position
    return seats_in(position)[0] if position.phase == "over" else None


def _capped(tallies: Sequence[Tally]) -> int:
    return sum(each.winner is None for each in tallies)


def _sample(game: Game, seats: int, player: str, tallies: Sequence[Tally]) -> Sample:
    def changes(*key: str) -> Share:
        return statistics.share([(each.changes[key], each.rounds) for each in tallies])

    def incident(label: str) -> Share:
        counts = [(each.incidents[label, True], each.incidents[label, False]) for each in tallies]
        return statistics.share([(hits, hits + misses) for hits, misses in counts])

    def wins(seat: int) -> Share:
        return statistics.share([(t.winner == seat, t.winner is not None) for t in tallies])

    aspects = [*_PLAY, *game.aspects]
    effects = [
        Effect(
            *option,
            play=changes(*option, "play"),
            outcome=changes(*option, "outcome"),
            aspects={aspect: changes(*option, aspect) for aspect in aspects},
        )
        for option in other_options(game)
    ]
    labels = sorted({label for each in tallies for label, _ in each.incidents})
    lengths = [each.rounds for each in tallies]
    return Sample(
        players=seats,
        player=player,
        games=len(tallies),
        rounds=sum(lengths),
        capped=_capped(tallies),
        length=statistics.length(lengths),
        wins=list(map(wins, range(seats))),
        incidents={label: incident(label) for label in labels},
        effects=effects,
    )
