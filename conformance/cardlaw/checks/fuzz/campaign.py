"""A whole run of the fuzzer: batches of trials, each followed by the shrinking of what it found.

A batch depends only on the seed, its number and the faults of earlier batches, and the engine is
idle between batches. So neither `--jobs` nor the engine's speed changes what is sent or found.
"""

import gc
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from math import ceil, inf
from time import monotonic

from cardlaw.checks.fuzz.batches import batches
from cardlaw.checks.fuzz.contest import Contest
from cardlaw.checks.fuzz.triage import Attribute, Attribution, Finding, Triage
from cardlaw.checks.fuzz.trials import Trial
from cardlaw.games import Game
from cardlaw.text import counted

_STEPS_A_RULE = 50
"""A game's batch has so many steps for each of its rules."""
_GRACE_SECONDS = 5
"""How long shrinking may go on after the time is up."""


@dataclass
class Tally:
    """How one game has fared."""

    contest: Contest
    triage: Triage
    compared: int = 0
    rules: Counter[str] = field(default_factory=Counter)
    stopped: str | None = None
    """Why no more of the game is sent."""

    @property
    def game(self) -> Game:
        return self.contest.game

    @property
    def batch_size(self) -> int:
        return _STEPS_A_RULE * len(self.game.rules_under())


class Campaign:
    def __init__(
        self,
        contests: Sequence[Contest],
        seed: int,
        steps: int | None,
        seconds: float | None,
        on_finding: Callable[[Finding], None],
        on_steps: Callable[[int], None] = lambda steps: None,
        attribute: Attribute = lambda contest, symptom, rule: Attribution(rule),
    ) -> None:
        self.tallies = [Tally(each, Triage(each, on_finding, attribute)) for each in contests]
        self.sent = 0
        self.seconds = 0.0
        self.interrupted = False
        self._seed = seed
        self._steps = steps or inf
        self._started = monotonic()
        self._seconds = seconds or inf
        self._deadline = self._started + self._seconds
        self._on_steps = on_steps

    @property
    def compared(self) -> int:
        return sum(tally.compared for tally in self.tallies)

    @property
    def findings(self) -> list[Finding]:
        """The new ones."""
        return [each for each in self._all_findings() if not each.known]

    @property
    def known(self) -> list[Finding]:
        return [each for each in self._all_findings() if each.known]

    def _all_findings(self) -> Iterator[Finding]:
        return (each for tally in self.tallies for each in tally.triage.findings.values())

    @property
    def is_complete(self) -> bool:
        """Whether the run went its whole length, and compared something of each game."""
        return not self.interrupted and all(t.compared and not t.stopped for t in self.tallies)

    def run(self) -> None:
        supply = {
            tally.game: batches(tally.contest.scope, self._seed, self._batch_size(tally))
            for tally in self.tallies
        }
        try:
            for tally in self.tallies:
                for symptom in tally.contest.early_symptoms():
                    tally.triage.notice(symptom, 0)
            for turns in self._rounds():
                for tally, until in turns:
                    with _collector_paused():
                        self._batch(tally, next(supply[tally.game]), until)
                for tally in self.tallies:
                    tally.triage.shrink_waiting(self._deadline + _GRACE_SECONDS)
                    if tally.triage.is_worn_out and not tally.stopped:
                        times = counted(tally.triage.breaks.total(), "time")
                        tally.stopped = f"the engine hung or crashed {times}"
        except KeyboardInterrupt:
            self.interrupted = True
        finally:
            for each in supply.values():
                each.close()
        for tally in self.tallies:
            tally.triage.keep_waiting()
        self.seconds = monotonic() - self._started

    def _rounds(self) -> Iterator[Iterator[tuple[Tally, float]]]:
        """Each game's turn, with its deadline. At first, each has its share of the time."""
        yield ((t, monotonic() + self._seconds * self._share(t)) for t in self.tallies)
        while any(map(self._goes_on, self.tallies)):
            yield ((tally, self._deadline) for tally in self.tallies if self._goes_on(tally))

    def _goes_on(self, tally: Tally) -> bool:
        return self.sent < self._steps and monotonic() < self._deadline and not tally.stopped

    def _batch(self, tally: Tally, trials: list[Trial], until: float) -> None:
        sides, compared_before = tally.contest.sides, tally.compared
        given_up = next(
            filter(None, (s.session.given_up.get(tally.game.name) for s in sides)), None
        )
        if given_up:
            # Its readings were not learnt, so all that can be looked for is what it cannot answer.
            tally.stopped = given_up.message
        with closing(tally.contest.examine(self._cut(tally, trials))) as outcomes:
            for trial, (compared, symptoms) in outcomes:
                self.sent += len(trial.reports)
                self._on_steps(len(trial.reports))
                tally.compared += compared
                tally.rules.update([rule for rules in trial.rules[:compared] for rule in rules])
                for symptom in symptoms:
                    if symptom.error or not given_up:
                        tally.triage.notice(symptom, self.sent)
                # The trials sent ahead might each break the engine too, so they are called back.
                if any(each.breaks_link for each in symptoms) or monotonic() > until:
                    return
        if tally.compared == compared_before and self.sent < self._steps:
            tally.stopped = tally.stopped or "nothing is left that the engine answers usably"

    def _batch_size(self, tally: Tally) -> int:
        """Even a short run is shared among the games."""
        return ceil(min(tally.batch_size, self._steps * self._share(tally)))

    def _share(self, tally: Tally) -> float:
        return tally.batch_size / sum(each.batch_size for each in self.tallies)

    def _cut(self, tally: Tally, trials: list[Trial]) -> Iterator[Trial]:
        """The trials, as far as there are steps left and the engine can bear them."""
        left, size = self._steps - self.sent, self._batch_size(tally)
        if size < tally.batch_size:
            left = min(left, size)
        for trial in trials:
            if length := int(min(tally.triage.safe_length(trial), left)):
                yield trial.until(length - 1)
            left -= length


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A batch is many small lists and no cycles. Looking for them slows it by a third."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
