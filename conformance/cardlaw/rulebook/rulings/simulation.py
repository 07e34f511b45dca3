"""Playing many seeded games, and counting what each option would have changed."""

import signal
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from multiprocessing import get_context
from multiprocessing.pool import Pool
from typing import Any, NamedTuple

from cardlaw import spec
from cardlaw.games import game_named
from cardlaw.games.playing import playing
from cardlaw.rulebook.play.players import at_random, bot
from cardlaw.rulebook.rulings import statistics
from cardlaw.rulebook.rulings.figures import Contest, Effect, Figures, Sample, Share
from cardlaw.rulebook.rulings.rounds import changed_aspects, rounds_of_a_game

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


def games_to_play(game: str, size: int | None) -> int:
    own = playing(game)
    return (size or own.SAMPLE) * len(own.USUAL_SEATS) * (len(PLAYERS) + 1)


def measure(game: str, size: int | None, seed: int, advance: Callable[[], None]) -> Figures:
    """Each game has a seed of its own, so the figures do not depend on the number of processes."""
    own, samples, contests = playing(game), [], []
    with get_context("spawn").Pool(initializer=_leave_interrupts_to_the_parent) as pool:
        play = partial(_play_all, pool, size or own.SAMPLE, advance)
        for seats in own.USUAL_SEATS:
            for player in PLAYERS:
                tallies = play(partial(tally, game, seats, player, seed))
                samples.append(_sample(game, seats, player, tallies))
            tallies = play(partial(contest, game, seats, seed))
            wins = [(each.winner == number % seats, 1) for number, each in enumerate(tallies)]
            contests.append(Contest(seats, _capped(tallies), statistics.share(wins)))
    aspects = {**_PLAY, **own.ASPECTS}
    return Figures(game, seed, own.ROUND, CAP, aspects, list(own.DECISIVE), samples, contests)


def tally(name: str, seats: int, player: str, seed: int, number: int) -> Tally:
    game, own, options = game_named(name), playing(name), other_options(name)
    rounds = rounds_of_a_game(game, [PLAYERS[player]] * seats, f"{seed} {seats} {player} {number}")
    changes: Counter[tuple[str, ...]] = Counter()
    incidents: Counter[tuple[str, bool]] = Counter()
    played = list(islice(rounds, CAP))
    for each in played:
        incidents.update(own.incidents(each.turns[0].position, each.events()).items())
        for ruling, option in options:
            changed = changed_aspects(game, each, ruling, option)
            for measure, aspects in (("play", _PLAY), ("outcome", own.DECISIVE)):
                if not changed.isdisjoint(aspects):
                    changed.add(measure)
            changes.update((ruling, option, aspect) for aspect in changed)
    return Tally(len(played), _winner(played[-1].after), changes, incidents)


def contest(name: str, seats: int, seed: int, number: int) -> Tally:
    """A game in which the bot has seat `number`, counting round the table, and the rest is luck."""
    players = [bot if seat == number % seats else at_random for seat in range(seats)]
    rounds = rounds_of_a_game(game_named(name), players, f"{seed} {seats} contest {number}")
    played = list(islice(rounds, CAP))
    return Tally(len(played), _winner(played[-1].after), Counter(), Counter())


def other_options(game: str) -> list[tuple[str, str]]:
    """Each ruling with each of its options but the default."""
    rulings = spec.rulings(game).values()
    return [(r.name, option) for r in rulings for option in r.options if option != r.default]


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


def _winner(position: Any) -> int | None:
    return position.still_in[0] if position.phase == "over" else None


def _capped(tallies: Sequence[Tally]) -> int:
    return sum(each.winner is None for each in tallies)


def _sample(game: str, seats: int, player: str, tallies: Sequence[Tally]) -> Sample:
    def changes(*key: str) -> Share:
        return statistics.share([(each.changes[key], each.rounds) for each in tallies])

    def incident(label: str) -> Share:
        counts = [(each.incidents[label, True], each.incidents[label, False]) for each in tallies]
        return statistics.share([(hits, hits + misses) for hits, misses in counts])

    def wins(seat: int) -> Share:
        return statistics.share([(t.winner == seat, t.winner is not None) for t in tallies])

    aspects = [*_PLAY, *playing(game).ASPECTS]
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
