"""Learning from play which listed options an engine plays.

There are millions of readings, and a log may show one only battles later, in who owns a card. So
this searches on a few kept games, and the verdict is one pass over all games under one reading.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from cardlaw.checks.audit.replay import Log, follow
from cardlaw.games import Game
from cardlaw.referee.replay import WatchedReferee
from cardlaw.spec import Options

_FIRST_GAMES = 8
_MOST_GAMES = 60
_PATIENCE = 3_000
"""How many moves a faulty game waits for others to learn from."""
_MOST_WORK = 600_000
_MOST_WORK_ON_PAIRS = 100_000
"""In moves replayed. An engine with a bug has no reading, and the search must end."""


class Trial(NamedTuple):
    """What came of a game under any reading that has these options."""

    consulted: Options
    passes: bool
    followed: int


class Case:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.trials: list[Trial] = []


class Learner:
    def __init__(self, game: Game, pins: Options) -> None:
        self.game = game
        self.own = [name for name, each in game.rulings.items() if pins.get(name) == each.own]
        self.pins = {n: pins[n] for n in game.rulings if n in pins and n not in self.own}
        self.options: Options = {**game.defaults, **self.pins}
        """For a ruling that is left to the engine, the nearest."""
        self.free = [
            n for n, r in game.rulings.items() if n not in self.pins and len(r.options) > 1
        ]
        self._cases: dict[object, Case] = {}
        self._news = self._waited = self._work = self._work_on_pairs = 0
        self._by_listed = Learner(game, self.pins) if self.own else None

    def referee(self, options: Options) -> WatchedReferee:
        referee = WatchedReferee(self.game, options)
        referee.own = frozenset(self.own)
        return referee

    def note(self, log: Log, passes: bool) -> bool:
        """Takes note of a game under the present reading. Says whether that has changed."""
        if self._comes_nearer(log):
            return True
        room = _FIRST_GAMES if passes else _MOST_GAMES
        if (
            self.free
            and len(self._cases) < room
            and (log.path, log.moves[0].line) not in self._cases
        ):
            self._cases[log.path, log.moves[0].line] = Case(log)
            self._news += not passes
        self._waited += len(log.moves) * bool(self._news)
        return (self._news >= _FIRST_GAMES or self._waited > _PATIENCE) and self.reconsider()

    def _comes_nearer(self, log: Log) -> bool:
        """Holding scores to the bounds is slow, and is seldom needed under the nearest options."""
        listed, before = self._by_listed, self.options
        is_early = listed and len(listed._cases) < _FIRST_GAMES // 2 and not self._work
        if listed and is_early and any("scores" in move.said for move in log.moves):
            listed.note(log, passes=False)
            listed.reconsider()
            self.options = {**before, **{name: listed.options[name] for name in self.own}}
        return self.options != before

    def reconsider(self) -> bool:
        """Moves to the reading that explains most of the kept games. Says whether it is another."""
        before = self.options
        while self._news and (better := self._better(self._neighbours(1)) or self._by_pairs()):
            self.options = better
        self._news = self._waited = 0
        return self.options != before

    def _by_pairs(self) -> Options | None:
        """Some options show only together, such as a Jack's target and his choice of equals."""
        started = self._work

        def affordable() -> Iterator[Options]:
            for options in self._neighbours(2):
                if self._work_on_pairs + self._work - started < _MOST_WORK_ON_PAIRS:
                    yield options

        better = self._better(affordable())
        self._work_on_pairs += (self._work - started) * (better is None)
        return better

    def _neighbours(self, distance: int) -> Iterator[Options]:
        changes = [
            (name, option)
            for name in self.free
            for option in self.game.rulings[name].options
            if option != self.options[name]
        ]
        for some in map(dict, combinations(changes, distance)):
            if len(some) == distance:
                yield {**self.options, **some}

    def _better(self, candidates: Iterable[Options]) -> Options | None:
        cases = list(self._cases.values())
        present = {case: self._trial(case, self.options) for case in cases}
        failing = sorted(
            (c for c in cases if not present[c].passes), key=lambda c: present[c].followed
        )
        best, best_merit = None, self._merit(cases, self.options)
        for options in candidates:
            if self._work > _MOST_WORK:
                break
            # Most candidates fall at the first hurdle, which is much cheaper than all the games.
            gains = (self._trial(c, options)[1:] > present[c][1:] for c in failing[:_FIRST_GAMES])
            is_plainer = len(self._house(options)) < len(self._house(self.options))
            if (is_plainer or any(gains)) and (merit := self._merit(cases, options)) > best_merit:
                best, best_merit = options, merit
        return best

    def _merit(self, cases: Sequence[Case], options: Options) -> tuple[int, ...]:
        trials = [self._trial(case, options) for case in cases]
        passed, followed = sum(t.passes for t in trials), sum(t.followed for t in trials)
        return passed, followed, -len(self._house(options))

    def _house(self, options: Options) -> Collection[str]:
        return [name for name in self.free if options[name] != self.game.defaults[name]]

    def _trial(self, case: Case, options: Options) -> Trial:
        for trial in case.trials:
            if trial.consulted.items() <= options.items():
                return trial
        hearing = follow(referee := self.referee(options), case.log)
        self._work += hearing.followed * (1 + 3 * len(self.own))  # The bounds are slow.
        case.trials.append(Trial(referee.consulted, not hearing.breach, hearing.followed))
        return case.trials[-1]
