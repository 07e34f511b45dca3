"""Learning from logged play which listed options an engine plays.

There are millions of readings, and a log may show one only battles later, in who owns a card. So
this searches on a few kept games, and the verdict is one pass over all games under one reading.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import combinations
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from cardlaw.checks.audit.known_rounds import KnownRounds
from cardlaw.checks.audit.logs.log import Log
from cardlaw.games import Game
from cardlaw.referee.replay import WatchedReferee
from cardlaw.spec import Options

_SCORES = frozenset({"scores", "final_scores"})
_FIRST_GAMES = 8
_MOST_GAMES = 60
_PATIENCE = 3_000
"""How many moves a wrong game waits for others to learn from."""
_MOST_WORK = 600_000
_MOST_WORK_ON_PAIRS = 100_000
"""In moves replayed. An engine with a bug has no reading, and the search must end."""


class Fit(NamedTuple):
    """How well a reading explains a logged game. A greater one is better."""

    passes: bool
    followed: int
    finishes: bool
    """Whether it ends if it should, with one seat left: a crash could pass for an earlier end."""


class KeptGame:
    """A logged game to learn from, with its fit under each set of options that it consulted."""

    def __init__(self, log: Log, should_finish: bool) -> None:
        self.log, self.should_finish = log, should_finish
        self.rounds = KnownRounds(log)
        self.fits: list[tuple[Options, Fit]] = []


class Learner:
    """Searches for the reading of one game that best explains an engine's logs."""

    needs_bounds = False
    """Whether some game has shown that listed options alone do not explain the logs."""

    def __init__(
        self, game: Game, pins: Options, adapter: Mapping[str, Sequence[str]] = MappingProxyType({})
    ) -> None:
        self.game = game
        self._expected = {name: adapter.get(name, [each]) for name, each in game.defaults.items()}
        """The options that it starts from and prefers: the adapter's, or else the defaults."""
        self.own = [name for name, each in game.rulings.items() if pins.get(name) == each.own]
        self.pins = {n: pins[n] for n in game.rulings if n in pins and n not in self.own}
        self.options: Options = {n: each[0] for n, each in self._expected.items()} | self.pins
        """The best reading so far. For a ruling that is left to the engine, the nearest option."""
        self.free = [
            n for n, r in game.rulings.items() if n not in self.pins and len(r.options) > 1
        ]
        """The rulings whose options are searched."""
        self._kept: dict[object, KeptGame] = {}
        self._new_failures = self._waited = self._work = self._work_on_pairs = 0
        self._without_own = Learner(game, self.pins) if self.own else None

    def referee(self, options: Options) -> WatchedReferee:
        """Return a referee for these options, which leaves the own rulings to the engine."""
        referee = WatchedReferee(self.game, options)
        referee.own = frozenset(self.own)
        return referee

    def note(self, log: Log, passes: bool, should_finish: bool = False) -> bool:
        """Keep a checked game to learn from, and say whether the best reading has changed.

        `passes` is whether the present reading explains it, and its end too if it `should_finish`.
        """
        if self._learn_nearest_options(log):
            return True
        room, key = _FIRST_GAMES if passes else _MOST_GAMES, (log.path, log.moves[0].line)
        if len(self._kept) < room and key not in self._kept:
            self._kept[key] = KeptGame(log, should_finish)
            if not passes:
                self._new_failures += 1
        if self._new_failures:
            self._waited += len(log.moves)
        is_due = self._new_failures >= _FIRST_GAMES or self._waited > _PATIENCE
        return is_due and self.reconsider()

    def note_unlisted(self, log: Log) -> None:
        """Learn nearer options from a game that the listed ones do not explain, or give them up."""
        if not self._learn_nearest_options(log):
            self.needs_bounds = True

    def wrong_logs(self, options: Options) -> list[Log]:
        """List the kept games that have a wrong line under these options."""
        return [each.log for each in self._kept.values() if not self._fit(each, options).passes]

    def reading_of(self, path: Path) -> Options | None:
        """Find a reading that explains the kept games of one file, if others were kept too."""
        part = copy(self)
        part._kept = {key: each for key, each in self._kept.items() if each.log.path == path}
        if len(part._kept) in (0, len(self._kept)):
            return None
        while better := part._best_of(part._neighbours(1)):
            part.options = better
        return None if part.wrong_logs(part.options) else part.options

    def shown_options(self, name: str) -> tuple[str, ...]:
        """Return the options of an own ruling that fit the early games, unless the default does."""
        listed = self._without_own
        if listed is None or listed.options[name] == self.game.defaults[name]:
            return ()
        return tuple(
            option
            for option in self.game.rulings[name].options
            if not listed.wrong_logs({**listed.options, name: option})
        )

    def _learn_nearest_options(self, log: Log) -> bool:
        """Learn from an early game the option nearest to each own answer, and say if any changes.

        Holding scores to the bounds is slow, and is seldom needed under the nearest options.
        """
        listed, before = self._without_own, self.options
        is_early = listed and len(listed._kept) < _FIRST_GAMES // 2 and not self._work
        if listed and is_early and any(_SCORES & move.said.keys() for move in log.moves):
            listed.note(log, passes=False)
            listed.reconsider()
            self.options = {**before, **{name: listed.options[name] for name in self.own}}
        return self.options != before

    def reconsider(self) -> bool:
        """Move to the reading that explains most of the kept games, and say if it is another."""
        before = self.options
        if self._new_failures and self.free:
            while better := self._best_of(self._neighbours(1)) or self._best_of_pairs():
                self.options = better
        self._new_failures = self._waited = 0
        return self.options != before

    def _best_of_pairs(self) -> Options | None:
        """Look, within a budget, for a better reading that differs in two rulings.

        Some options show only together, such as a Jack's target and his choice of equals.
        """
        limit = self._work + _MOST_WORK_ON_PAIRS - self._work_on_pairs
        started = self._work
        better = self._best_of(each for each in self._neighbours(2) if self._work < limit)
        if better is None:
            self._work_on_pairs += self._work - started
        return better

    def _neighbours(self, distance: int) -> Iterator[Options]:
        """Yield each reading that differs from the present one in just so many rulings."""
        changes = [
            (name, option)
            for name in self.free
            for option in self.game.rulings[name].options
            if option != self.options[name]
        ]
        for some in map(dict, combinations(changes, distance)):
            if len(some) == distance:
                yield {**self.options, **some}

    def _best_of(self, candidates: Iterable[Options]) -> Options | None:
        """Return the candidate reading with the most merit, if it beats the present one."""
        present = {game: self._fit(game, self.options) for game in self._kept.values()}
        failing = sorted(
            (game for game, fit in present.items() if not (fit.passes and fit.finishes)),
            key=present.__getitem__,
        )
        best, best_merit = None, self._merit(self.options)
        for options in candidates:
            if self._work > _MOST_WORK:
                break
            # Most candidates fall at the first hurdle, which is much cheaper than all the games.
            gains = (self._fit(game, options) > present[game] for game in failing[:_FIRST_GAMES])
            is_plainer = self._house_options(options) < self._house_options(self.options)
            if (is_plainer or any(gains)) and (merit := self._merit(options)) > best_merit:
                best, best_merit = options, merit
        return best

    def _merit(self, options: Options) -> tuple[int, ...]:
        """Rank a reading by the games passed, the moves followed, the ends met, and plainness."""
        fits = [self._fit(game, options) for game in self._kept.values()]
        passed, followed = sum(fit.passes for fit in fits), sum(fit.followed for fit in fits)
        return passed, followed, sum(fit.finishes for fit in fits), -self._house_options(options)

    def _house_options(self, options: Options) -> int:
        """Count the options of a reading that are neither the default nor the adapter's."""
        return sum(options[name] not in self._expected[name] for name in self.free)

    def _fit(self, game: KeptGame, options: Options) -> Fit:
        """Return how well a reading explains a kept game, replaying it only if need be."""
        for consulted, fit in game.fits:
            if consulted.items() <= options.items():
                return fit
        replay = game.rounds.replay(referee := self.referee(options))
        self._work += replay.followed * (1 + 3 * len(self.own))  # The bounds are slow.
        is_decided = replay.is_over and len(replay.last.step.position.out) + 1 >= game.log.players
        fit = Fit(not replay.wrong_line, replay.followed, is_decided or not game.should_finish)
        game.fits.append((referee.consulted, fit))
        return fit
