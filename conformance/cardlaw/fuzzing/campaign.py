"""A whole run of the fuzzer: batches of lines, each followed by the shrinking of what it found.

A batch depends only on the seed, its number and the faults of earlier batches, and the engine is
idle between batches. So neither `--jobs` nor the engine's speed changes what is sent or found.
"""

import gc
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import count, islice
from math import ceil, inf
from random import Random
from time import monotonic

from cardlaw.fuzzing import generating
from cardlaw.fuzzing.bench import Bench
from cardlaw.fuzzing.lines import Line
from cardlaw.fuzzing.recording import entry_for
from cardlaw.fuzzing.shrinking import Shrinker
from cardlaw.fuzzing.symptoms import Signature, Symptom
from cardlaw.reading import spec
from cardlaw.text import Json, counted

_STEPS_A_RULE = 50
"""A game's batch has so many steps for each of its rules."""
_SECOND_LOOKS = 12
"""How often a signature that shrank to a known fault is shrunk again, before that gets rarer."""
_SHRINKING_SECONDS = 60
_GRACE_SECONDS = 5
_MOST_HANGS = 3
_MOST_CRASHES = 30
_CRASHES_BEFORE_AVOIDING = 3


@dataclass
class Finding:
    """A distinct fault."""

    game: str
    symptom: Symptom
    entry: Json
    step: int
    """How many steps had been sent when it first showed."""
    recurs: bool
    is_shrunk: bool


@dataclass
class Tally:
    """How one game has fared."""

    bench: Bench
    compared: int = 0
    rules: Counter[str] = field(default_factory=Counter)
    findings: dict[Signature, Finding] = field(default_factory=dict)
    sightings: Counter[Signature] = field(default_factory=Counter)
    breaks: Counter[Signature] = field(default_factory=Counter)
    avoided: dict[str, int] = field(default_factory=dict)
    """The rules that break the engine, each with the fewest seats at which it did."""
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
        self.tallies = [Tally(bench) for bench in benches]
        self.seed = seed
        self.sent = 0
        self.seconds = 0.0
        self.interrupted = False
        self._steps = steps or inf
        self._duration = seconds or inf
        self._on_finding = on_finding
        self._on_steps = on_steps
        self._waiting: list[tuple[int, Shrinker]] = []

    @property
    def compared(self) -> int:
        return sum(tally.compared for tally in self.tallies)

    @property
    def findings(self) -> list[Finding]:
        return [each for tally in self.tallies for each in tally.findings.values()]

    @property
    def is_clean(self) -> bool:
        """Whether the run went its whole length, compared something, and found nothing."""
        has_stopped = self.interrupted or any(tally.stopped for tally in self.tallies)
        return self.compared > 0 and not has_stopped and not self.findings

    def run(self) -> None:
        started = monotonic()
        self._deadline = started + self._duration
        for number, tally in self._turns():
            try:
                with _collector_paused():
                    self._batch(tally, Random(f"{self.seed} {tally.game} {number}"))
                self._shrink_waiting(tally)
            except KeyboardInterrupt:
                self.interrupted = True
            self._keep_waiting(tally)
        self.seconds = monotonic() - started

    def _turns(self) -> Iterator[tuple[int, Tally]]:
        for number in count():
            if all(tally.stopped for tally in self.tallies):
                return
            for tally in self.tallies:
                if self.interrupted or self.sent >= self._steps or monotonic() > self._deadline:
                    return
                if not tally.stopped:
                    yield number, tally

    def _batch(self, tally: Tally, rng: Random) -> None:
        sides, compared_before = tally.bench.sides, tally.compared
        given_up = next(filter(None, (s.session.given_up.get(tally.game) for s in sides)), None)
        if given_up:
            # Its readings were not learnt, so all that can be looked for is what it cannot answer.
            tally.stopped = given_up.message.removeprefix("not run: ")
        with closing(tally.bench.examine(self._lines(tally, rng))) as outcomes:
            for line, (steps, symptoms) in outcomes:
                self.sent += len(line.steps)
                self._on_steps(len(line.steps))
                tally.compared += len(steps)
                for step in steps:
                    tally.rules.update(step.rules)
                for symptom in symptoms:
                    if symptom.fault or not given_up:
                        self._notice(tally, symptom)
                # The lines sent ahead might each break the engine too, so they are called back.
                if any(each.fault and each.fault.breaks_link for each in symptoms):
                    return
                if monotonic() > self._deadline:
                    return
        if tally.compared == compared_before and self.sent < self._steps:
            tally.stopped = tally.stopped or "nothing is left that the engine answers usably"

    def _lines(self, tally: Tally, rng: Random) -> Iterator[Line]:
        """The lines of one batch, cut short of what is known to break the engine."""
        rules = len(spec.rules(tally.game))
        share = rules / sum(len(spec.rules(each.game)) for each in self.tallies)
        left = self._steps - self.sent
        due = ceil(min(_STEPS_A_RULE * rules, self._steps * share))
        for line in islice(generating.lines(tally.bench, rng), due):
            length = min(_safe_length(tally, line), left)
            if length:
                yield line if length == len(line.steps) else line.first(int(length))
            due, left = due - int(length), left - length
            if due <= 0 or not left:
                return

    def _notice(self, tally: Tally, symptom: Symptom) -> None:
        """Queues a symptom that may be new. A fault's signature says little until it is shrunk."""
        signature = symptom.signature
        if signature in tally.findings and symptom.aspect != "refused" and not _breaks(symptom):
            return
        tally.sightings[signature] += 1
        seen = tally.sightings[signature]
        if _breaks(symptom) or seen <= _SECOND_LOOKS or seen % 2 ** (seen.bit_length() - 2) == 0:
            shrinker = Shrinker(tally.bench, symptom, tally.findings, self._is_late)
            self._waiting.append((self.sent, shrinker))

    def _is_late(self) -> bool:
        return monotonic() > self._shrink_by

    def _shrink_waiting(self, tally: Tally) -> None:
        while self._waiting and monotonic() < self._deadline + _GRACE_SECONDS:
            step, shrinker = self._waiting[0]
            self._shrink_by = min(monotonic() + _SHRINKING_SECONDS, self._deadline + _GRACE_SECONDS)
            if shrinker.best.fault or shrinker.best.signature not in tally.findings:
                shrinker.shrink()
                self._record(tally, step, shrinker)
            if _breaks(shrinker.best):
                _count_break(tally, shrinker)
            del self._waiting[0]

    def _keep_waiting(self, tally: Tally) -> None:
        """With no time left to shrink them, keeps the symptoms that are of a new kind."""
        for step, shrinker in self._waiting:
            if all(known[:2] != shrinker.best.signature[:2] for known in tally.findings):
                self._record(tally, step, shrinker)
        self._waiting.clear()

    def _record(self, tally: Tally, step: int, shrinker: Shrinker) -> None:
        symptom = shrinker.best
        signature = symptom.signature if shrinker.recurs else symptom.signature._replace(cause="?")
        if signature not in tally.findings:
            entry = entry_for(tally.bench, symptom, shrinker.sketch)
            is_shrunk = shrinker.is_finished
            finding = Finding(tally.game, symptom, entry, step, shrinker.recurs, is_shrunk)
            self._on_finding(finding)
            tally.findings[signature] = finding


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


def _breaks(symptom: Symptom) -> bool:
    return symptom.fault is not None and symptom.fault.breaks_link


def _count_break(tally: Tally, shrinker: Shrinker) -> None:
    """Each break costs a restart or a timeout, so what causes them is soon left out."""
    symptom, players = shrinker.best, shrinker.sketch.players
    tally.breaks[symptom.signature] += 1
    is_hang = symptom.aspect == "timeout"
    if shrinker.recurs and (is_hang or tally.breaks[symptom.signature] >= _CRASHES_BEFORE_AVOIDING):
        tally.avoided[symptom.rule] = min(players, tally.avoided.get(symptom.rule, players))
    hangs = sum(times for each, times in tally.breaks.items() if each.aspect == "timeout")
    if hangs >= _MOST_HANGS or tally.breaks.total() >= _MOST_CRASHES:
        times = counted(tally.breaks.total(), "time")
        tally.stopped = tally.stopped or f"the engine had to be restarted {times}"


def _safe_length(tally: Tally, line: Line) -> int:
    if tally.avoided:
        players = tally.bench.game.players(line.case.position)
        avoided = {rule for rule, fewest in tally.avoided.items() if players >= fewest}
        for index, step in enumerate(line.steps):
            if not avoided.isdisjoint(step.rules):
                return index
    return len(line.steps)
