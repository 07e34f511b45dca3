"""From the tallies of many games to figures with intervals."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from cardlaw.games import Game
from cardlaw.games.measuring import Plan
from cardlaw.rulebook.rulings import same_moves, statistics, worth
from cardlaw.rulebook.rulings.records import (
    Contest,
    Effect,
    Estimate,
    Sample,
    Share,
    WholeGames,
    Worth,
)
from cardlaw.rulebook.rulings.tallies import Ending, Option, Tally, Trial, other_options


def comparisons(game: Game) -> Mapping[str, int]:
    """The most estimates of each sort that the game's plans can give."""
    options, plans = other_options(game), [plan for plan in game.plans if plan.every]
    with_worth = sum(game.kind(*option) in worth.KINDS for option in options)
    return {
        "worth": with_worth * sum(plan.player == "bot" for plan in plans),
        "whole_games": len(options) * sum(2 + plan.players for plan in plans),
    }


def sample(game: Game, plan: Plan, tallies: Sequence[Tally]) -> Sample:
    endings = [each.ending for each in tallies]
    ended = [each for each in endings if each.winners is not None]
    tried = [(each.ending, each.trial) for each in tallies if each.trial]
    others_win = (first.winners != trial.control.winners for first, trial in tried)
    labels = sorted({label for each in tallies for label, _ in each.incidents})
    return Sample(
        players=plan.players,
        player=plan.player,
        games=len(tallies),
        rounds=sum(each.rounds for each in endings),
        capped=_capped(endings),
        length=statistics.length([each.rounds for each in endings]),
        wins=[_of_games(e.share_of(seat) > 0 for e in ended) for seat in range(plan.players)],
        incidents={label: _of_rounds([t.incidents for t in tallies], label) for label in labels},
        other_winner=_of_games(others_win) if tried else None,
        effects=[_effect(game, plan, option, tallies, tried) for option in other_options(game)],
    )


def contest(seats: int, endings: Sequence[Ending]) -> Contest:
    wins = (each.share_of(number % seats) > 0 for number, each in enumerate(endings))
    return Contest(seats, _capped(endings), _of_games(wins))


def _effect(
    game: Game,
    plan: Plan,
    option: Option,
    tallies: Sequence[Tally],
    tried: Sequence[tuple[Ending, Trial]],
) -> Effect:
    changes = [each.changes[option] for each in tallies]
    return Effect(
        *option,
        kind=game.kind(*option),
        play=_of_rounds(changes, "play"),
        outcome=_of_rounds(changes, "outcome"),
        aspects={each: _of_rounds(changes, each) for each in (*same_moves.PLAY, *game.aspects)},
        worth=_worth(game, plan, option, [trial.gains.get(option, ()) for _, trial in tried]),
        whole_games=_whole_games(game, plan, option, tried) if tried else None,
    )


def _worth(
    game: Game, plan: Plan, option: Option, by_game: Sequence[Sequence[worth.Gain]]
) -> Worth | None:
    if not any(gain.is_played_otherwise for gains in by_game for gain in gains):
        return None
    means = [fmean(gain.payoff for gain in gains) for gains in by_game]
    uses = [(sum(gain.is_freedom_used for gain in gains), len(gains)) for gains in by_game]
    return Worth(
        rounds=sum(map(len, by_game)) // plan.players,
        gain=statistics.difference(means, comparisons(game)["worth"]),
        used=None if game.kind(*option) == "course" else statistics.share(uses),
    )


def _whole_games(
    game: Game, plan: Plan, option: Option, tried: Sequence[tuple[Ending, Trial]]
) -> WholeGames:
    among = comparisons(game)["whole_games"]
    pairs = [(trial.endings[option], trial.control) for _, trial in tried]
    length = [under.rounds - control.rounds for under, control in pairs]
    usual_length = fmean(control.rounds for _, control in pairs)
    # A capped game has no winner yet, which is not the same as having another.
    ended = [
        (first.winners, *pair)
        for (first, _), pair in zip(tried, pairs, strict=True)
        if not _capped([first, *pair])
    ]
    winner = [(under.winners != won) - (control.winners != won) for won, under, control in ended]

    def wins(seat: int) -> Estimate:
        gains = [under.share_of(seat) - control.share_of(seat) for _, under, control in ended]
        return statistics.difference(gains, among)

    is_open, do_most_end = game.kind(*option) != "ending", len(ended) * 2 > len(pairs)
    return WholeGames(
        games=len(pairs),
        capped=_capped(under for under, _ in pairs),
        parted=sum(under != control for under, control in pairs),
        winner=statistics.difference(winner, among) if is_open and do_most_end else None,
        length=statistics.difference(length, among, usual_length) if is_open else None,
        wins=list(map(wins, range(plan.players))) if do_most_end else [],
    )


def _of_games(happened: Iterable[bool]) -> Share:
    return statistics.share([(each, 1) for each in happened])


def _of_rounds(by_game: Sequence[Counter[tuple[str, bool]]], what: str) -> Share:
    return statistics.share([(n[what, True], n[what, True] + n[what, False]) for n in by_game])


def _capped(endings: Iterable[Ending]) -> int:
    return sum(each.winners is None for each in endings)
