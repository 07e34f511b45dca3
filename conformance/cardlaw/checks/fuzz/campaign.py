"""A whole run of the fuzzer: batches of lines, each followed by the shrinking of what it found.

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

from cardlaw import spec
from cardlaw.checks.fuzz.batches import batches as batches_for
from cardlaw.checks.fuzz.contest import Bench
from cardlaw.checks.fuzz.lines import Line
from cardlaw.checks.fuzz.triage import Finding, Triage
from cardlaw.text import counted

_STEPS_A_RULE = 50
"""A game's batch has so many steps for each of its rules."""
_GRACE_SECONDS = 5
"""How long shrinking may go on after the time is up."""


@dataclass
class Tally:
    """How one game has fared."""

    bench: Bench
    triage: Triage
    compared: int = 0
    rules: Counter[str] = field(default_factory=Counter)
    stopped: str | None = None
    """Why no more of the game is sent."""

    @property
    def game(self) -> str:
        return self.bench.game.name


class Campaign:
    def __init__(
        self,
        benches: Sequence[Bench],
        seed: int,
        steps: int | None,
        seconds: float | None,
        on_finding: Callable[[Finding], None],
        on_steps: Callable[[int], None] = lambda steps: None,
    ) -> None:
        self.tallies = [Tally(bench, Triage(bench, on_finding)) for bench in benches]
        self.sent = 0
        self.seconds = 0.0
        self.interrupted = False
        self._seed = seed
        self._steps = steps or inf
        self._started = monotonic()
        self._deadline = self._started + (seconds or inf)
        self._on_steps = on_steps

    @property
    def compared(self) -> int:
        return sum(tally.compared for tally in self.tallies)

    @property
    def findings(self) -> list[Finding]:
        return [each for tally in self.tallies for each in tally.triage.findings.values()]

    @property
    def is_clean(self) -> bool:
        """Whether the run went its whole length, compared something, and found nothing."""
        has_stopped = self.interrupted or any(tally.stopped for tally in self.tallies)
        return self.compared > 0 and not has_stopped and not self.findings

    def run(self) -> None:
        batches = {
            tally.game: batches_for(tally.bench, self._seed, self._batch_size(tally))
            for tally in self.tallies
        }
        try:
            for tally in self._turns():
                with _collector_paused():
                    self._batch(tally, next(batches[tally.game]))
                tally.triage.shrink_waiting(self._deadline + _GRACE_SECONDS)
                if tally.triage.is_worn_out and not tally.stopped:
                    times = counted(tally.triage.breaks.total(), "time")
                    tally.stopped = f"the engine hung or crashed {times}"
        except KeyboardInterrupt:
            self.interrupted = True
        finally:
            for each in batches.values():
                each.close()
        for tally in self.tallies:
            tally.triage.keep_waiting()
        self.seconds = monotonic() - self._started

    def _turns(self) -> Iterator[Tally]:
        while not all(tally.stopped for tally in self.tallies):
            for tally in self.tallies:
                if self.sent >= self._steps or monotonic() > self._deadline:
                    return
                if not tally.stopped:
                    yield tally

    def _batch(self, tally: Tally, lines: list[Line]) -> None:
        sides, compared_before = tally.bench.sides, tally.compared
        given_up = next(filter(None, (s.session.given_up.get(tally.game) for s in sides)), None)
        if given_up:
            # Its readings were not learnt, so all that can be looked for is what it cannot answer.
            tally.stopped = given_up.message.removeprefix("not run: ")
        with closing(tally.bench.examine(self._cut(tally, lines))) as outcomes:
            for line, (steps, symptoms) in outcomes:
                self.sent += len(line.steps)
                self._on_steps(len(line.steps))
                tally.compared += len(steps)
                tally.rules.update([rule for step in steps for rule in step.rules])
                for symptom in symptoms:
                    if symptom.fault or not given_up:
                        tally.triage.notice(symptom, self.sent)
                # The lines sent ahead might each break the engine too, so they are called back.
                if any(each.breaks_link for each in symptoms) or monotonic() > self._deadline:
                    return
        if tally.compared == compared_before and self.sent < self._steps:
            tally.stopped = tally.stopped or "nothing is left that the engine answers usably"

    def _batch_size(self, tally: Tally) -> int:
        """Even a short run is shared among the games."""
        rules = len(spec.rules(tally.game))
        share = rules / sum(len(spec.rules(each.game)) for each in self.tallies)
        return ceil(min(_STEPS_A_RULE * rules, self._steps * share))

    def _cut(self, tally: Tally, lines: list[Line]) -> Iterator[Line]:
        """The lines, as far as there are steps left and the engine can bear them."""
        left, size = self._steps - self.sent, self._batch_size(tally)
        if size < _STEPS_A_RULE * len(spec.rules(tally.game)):
            left = min(left, size)
        for line in lines:
            if length := int(min(tally.triage.safe_length(line), left)):
                yield line if length == len(line.steps) else line.first(length)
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
