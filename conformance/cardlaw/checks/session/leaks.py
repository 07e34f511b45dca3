"""Asking an engine for the seats' views of a line of play and of its twins, to find leaks."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import NamedTuple

from cardlaw.engines.engine import Engine
from cardlaw.engines.worker import Exchange
from cardlaw.errors import Gap
from cardlaw.games import Game
from cardlaw.referee.noise import Noise
from cardlaw.referee.replay import Line, Referee
from cardlaw.referee.twins import twins
from cardlaw.referee.views import WrongView, find_stale_views, find_wrong_views, path_pattern
from cardlaw.spec import Options

_ASKINGS = 6
"""Of each line in turn, before a leak is believed. A tossed coin passes once in 100,000 times."""
_MOST_NAMED = 8
_MEND_THE_VIEW = (
    "in the adapter's `view`, give a time, a number or a long id a key of its own, "
    "and fix or drop whatever else varies, such as a short room code"
)


class LeakResult(NamedTuple):
    """The leaks found in the views of one line, one of each kind."""

    exchange: Exchange
    """That of the line itself, or the first that has an error."""
    leaks: list[WrongView]


class _NoAnswer(Exception):
    """Ends a check of views at the first request that gets an error."""

    def __init__(self, exchange: Exchange) -> None:
        self.exchange = exchange


class LeakChecker:
    """Finds leaks in one engine's views of one game.

    It remembers which parts of a view are noise, and which kinds of leak are real.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine, self._noise = engine, Noise()
        self._confirmed: set[str] = set()
        self._named: set[str] = set()
        self._gaps: set[str] = set()

    def check(self, referee: Referee, line: Line, rulings: Options) -> LeakResult:
        """Find the leaks in a line's views, or the error that the engine gave instead.

        Any part of the views that cannot be compared is a gap of the engine.
        """
        try:
            found = self._compare_with_twins(referee, line, rulings)
        except _NoAnswer as failure:
            found = LeakResult(failure.exchange, [])
        self._warn_of_noise(line.game)
        self._report_gaps(line.game)
        return found

    def _compare_with_twins(self, referee: Referee, line: Line, rulings: Options) -> LeakResult:
        """Compare a line's views with those of each line that differs from it in one secret."""
        others = list(twins(referee, line))
        # The line is asked first and last, so that a clock which ticks meanwhile is seen to.
        first, *theirs, last = self._ask([line, *(each.line for each in others), line], rulings)
        ours, noise = first.reports, self._noise
        self._learn(first, last)
        by_kind: dict[str, WrongView] = {}
        secret_at: dict[object, str] = {}

        def is_news(leak: WrongView) -> bool:
            """Say whether no other secret has shown at this place of the view already.

            To change a hand is to change a reserve too, and that may be all that shows.
            """
            place = leak.seat, leak.path
            return leak.path is None or secret_at.get(place, leak.twin.key) == leak.twin.key

        for twin, exchange in zip(others, theirs, strict=True):
            news = list(
                filter(is_news, find_wrong_views(line, ours, twin, exchange.reports, noise))
            )
            if any(leak.path is not None and leak.kind not in self._confirmed for leak in news):
                self._ask_again(first, exchange, line, twin.line, rulings)
                news = list(
                    filter(is_news, find_wrong_views(line, ours, twin, exchange.reports, noise))
                )
                self._confirmed.update(leak.kind for leak in news)
            for leak in news:
                secret_at[leak.seat, leak.path] = twin.key
                by_kind.setdefault(leak.kind, leak)
        for stale in find_stale_views(line, ours, noise):
            by_kind.setdefault(stale.kind, stale)
        return LeakResult(first, list(by_kind.values()))

    def _ask_again(
        self, ours: Exchange, theirs: Exchange, line: Line, twin: Line, rulings: Options
    ) -> None:
        """Send a line and its twin several times more, and learn what varies as noise.

        Noise that is seldom seen must not pass for a leak, nor must which copy has answered.
        """
        times = max(_ASKINGS, self._engine.jobs)
        firsts = [*[ours] * times, *[theirs] * times, *[ours] * times]
        again = self._ask([*[line] * times, *[twin] * times, *[line] * times], rulings)
        for first, later in zip(firsts, again, strict=True):
            self._learn(first, later)

    def _learn(self, first: Exchange, later: Exchange) -> None:
        """Learn the noise in the views of two answers to the same request."""
        for one, other in zip(first.reports, later.reports, strict=True):
            for view, again in zip(one["views"], other["views"], strict=True):
                self._noise.learn(view, again)

    def _ask(self, lines: Iterable[Line], rulings: Options) -> Sequence[Exchange]:
        """Send lines with a request for their views. Raises `_NoAnswer` at the first error."""
        answered = []
        requests = (each.request(rulings) | {"views": True} for each in lines)
        with closing(self._engine.play(requests)) as exchanges:
            for exchange in exchanges:
                if exchange.error:
                    raise _NoAnswer(exchange)
                answered.append(exchange)
        return answered

    def _warn_of_noise(self, game: Game) -> None:
        """Warn of each part of the views that is newly left out of the comparison as noise."""
        names = set()
        for path, part in self._noise.places():
            if part.is_left_out and not part.is_gap:
                names.add(path_pattern(path, game))
            if part.is_shuffled:
                names.add(f"the order of {path_pattern(path, game)}")
            if part.has_random_keys:
                names.add(f"the keys of {path_pattern(path, game)}")
        if news := names - self._named:
            self._named |= news
            self._engine.warn(
                f"left out of the views of {game.name}, since it differs between two askings "
                f"of the same request: {_list_some(news)}"
            )

    def _report_gaps(self, game: Game) -> None:
        """Give the engine a gap for the parts of its views that are newly beyond comparing."""
        names = {path_pattern(path, game) for path, part in self._noise.places() if part.is_gap}
        if news := names - self._gaps:
            self._gaps |= news
            cause = (
                "it differs between two askings of the same request in more than a number, "
                "a time or an id, so a leak in it would not show"
            )
            self._engine.gaps.append(Gap(f"{game.name}, {_list_some(news)}", cause, _MEND_THE_VIEW))


def _list_some(names: set[str]) -> str:
    """List the first few names, and count the rest."""
    more = f", and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(sorted(names)[:_MOST_NAMED]) + more
