"""Asking an engine for the views of a line of play and of its twins."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import NamedTuple

from cardlaw.engines.engine import Engine
from cardlaw.engines.worker import Exchange
from cardlaw.referee.replay import Line, Referee
from cardlaw.referee.twins import twins
from cardlaw.referee.views import Leak, Noise, Path, in_general, leaks
from cardlaw.spec import Options

_ASKINGS = 6
"""Of each line in turn, before a leak is believed. A tossed coin passes once in 100,000 times."""
_MOST_NAMED = 8


class Sight(NamedTuple):
    exchange: Exchange
    """That of the line itself, or the first that has a fault."""
    leaks: list[Leak]


class _Broken(Exception):
    def __init__(self, exchange: Exchange) -> None:
        self.exchange = exchange


class Lookout:
    """For one game of one engine. It remembers what is noise, and which leaks are real."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._noise = engine, Noise()
        self._confirmed: set[str] = set()
        self._named: set[str] = set()

    def look(self, referee: Referee, line: Line, rulings: Options) -> Sight:
        try:
            return self._look(referee, line, rulings)
        except _Broken as broken:
            return Sight(broken.exchange, [])
        finally:
            self._name_the_noise(line)

    def _look(self, referee: Referee, line: Line, rulings: Options) -> Sight:
        others = list(twins(referee, line))
        # The line is asked first and last, so that a clock which ticks meanwhile is seen to.
        first, *theirs, last = self._asked([line, *(each.line for each in others), line], rulings)
        ours, noise = first.reports, self._noise
        noise.learn(ours, last.reports)
        found: list[Leak] = []
        secret_at: dict[tuple[int, Path | None], str] = {}

        def is_news(leak: Leak) -> bool:
            """To change a hand is to change a reserve too, and that may be all that shows."""
            place = leak.seat, leak.path
            return leak.path is None or secret_at.get(place, leak.twin.key) == leak.twin.key

        for twin, exchange in zip(others, theirs, strict=True):
            news = list(filter(is_news, leaks(line, ours, twin, exchange.reports, noise)))
            if any(leak.path is not None and leak.kind not in self._confirmed for leak in news):
                self._ask_again(first, exchange, line, twin.line, rulings)
                news = list(filter(is_news, leaks(line, ours, twin, exchange.reports, noise)))
                self._confirmed.update(leak.kind for leak in news)
            secret_at |= {(leak.seat, leak.path): twin.key for leak in news}
            found += news
        kinds: dict[str, Leak] = {}
        for leak in found:
            kinds.setdefault(leak.kind, leak)
        return Sight(first, list(kinds.values()))

    def _ask_again(
        self, ours: Exchange, theirs: Exchange, line: Line, twin: Line, rulings: Options
    ) -> None:
        """Noise that is seldom seen must not pass for a leak, nor must which copy has answered."""
        times = max(_ASKINGS, self._engine.jobs)
        firsts = [*[ours] * times, *[theirs] * times, *[ours] * times]
        again = self._asked([*[line] * times, *[twin] * times, *[line] * times], rulings)
        for first, later in zip(firsts, again, strict=True):
            self._noise.learn(first.reports, later.reports)

    def _asked(self, lines: Iterable[Line], rulings: Options) -> Sequence[Exchange]:
        answered = []
        requests = (each.request(rulings) | {"views": True} for each in lines)
        with closing(self._engine.play(requests)) as exchanges:
            for exchange in exchanges:
                if exchange.error:
                    raise _Broken(exchange)
                answered.append(exchange)
        return answered

    def _name_the_noise(self, line: Line) -> None:
        ignored, unordered = self._noise.ignored, self._noise.unordered
        names = {in_general(path, line.game) for path in ignored}
        names |= {f"the order of {in_general(path, line.game)}" for path in unordered - ignored}
        if news := sorted(names - self._named):
            self._named |= names
            more = f", and {len(news) - _MOST_NAMED} more" * (len(news) > _MOST_NAMED)
            self._engine.warn(
                f"left out of the views of {line.game.name}, since it differs between two askings "
                f"of the same request: {', '.join(news[:_MOST_NAMED])}{more}"
            )
