"""Replaying one logged game under many readings, each only in the rounds that it may change."""

from collections import defaultdict
from typing import NamedTuple

from cardlaw.checks.audit.logs.log import Log
from cardlaw.checks.audit.replay import LogReplay, Pause, replay_log
from cardlaw.referee.replay import WatchedReferee
from cardlaw.spec import Options

_MOST_WAYS = 3
"""How many replays of one round are remembered: those that were used last."""


class _Round(NamedTuple):
    """A round that fitted the log, with all that its end depended on."""

    start: Pause
    own: frozenset[str]
    consulted: Options
    end: Pause


class KnownRounds:
    """A logged game, with the rounds of it that earlier replays have found right."""

    def __init__(self, log: Log) -> None:
        self.log = log
        self._rounds: dict[int, list[_Round]] = defaultdict(list)

    def replay(self, referee: WatchedReferee) -> LogReplay:
        """Replay the game but for its known rounds, whose steps the result therefore lacks.

        The referee's `consulted` is left with all that the whole game depended on.
        """
        start: Pause | None = None
        earlier: dict[str, str] = {}

        def skip_known(pause: Pause) -> Pause:
            """Remember the round that ends at this pause, and go past any known ones after it."""
            nonlocal start
            if start:
                self._remember(_Round(start, referee.own, dict(referee.consulted), pause))
            earlier.update(referee.consulted)
            referee.consulted.clear()
            while known := self._take(referee, pause):
                self._remember(known)
                earlier.update(known.consulted)
                pause = known.end
            start = pause
            return pause

        referee.consulted.clear()
        replay = replay_log(referee, self.log, skip=skip_known)
        referee.consulted.update(earlier)
        return replay

    def _remember(self, latest: _Round) -> None:
        """Keep a round, and forget the replay of it that was used longest ago."""
        ways = self._rounds[latest.start.next_move]
        ways[:] = [latest, *ways][:_MOST_WAYS]

    def _take(self, referee: WatchedReferee, pause: Pause) -> _Round | None:
        """Take out a round that this referee would replay in just the same way from this pause."""
        ways = self._rounds[pause.next_move]
        for index, each in enumerate(ways):
            is_same_reading = each.consulted.items() <= referee.played.items()
            if is_same_reading and each.own == referee.own and each.start == pause:
                return ways.pop(index)
        return None
