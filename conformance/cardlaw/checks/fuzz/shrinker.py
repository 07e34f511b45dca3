"""Making a symptom small, by asking the engine about simpler and simpler lines."""

from collections.abc import Container, Iterator
from functools import partial
from random import Random
from time import monotonic

from cardlaw.checks.fuzz import short_lines
from cardlaw.checks.fuzz.contest import Contest
from cardlaw.checks.fuzz.symptoms import Signature, Symptom
from cardlaw.checks.fuzz.trials import Trial
from cardlaw.games.game import ShortLine
from cardlaw.referee.replay import Line
from cardlaw.spec import Options

_MOST_HANGS = 8
_MOST_CRASHES = 40
_MOST_TRIES = 3000
_DESCENTS = 25


class _Enough(Exception):
    """The shrinking must stop where it stands."""


class Shrinker:
    """`best` is at all times the smallest symptom so far, and `sketch` is its short form."""

    def __init__(
        self, contest: Contest, symptom: Symptom, known: Container[Signature], deadline: float
    ) -> None:
        self.contest = contest
        self.game = contest.game
        self.best = symptom
        self.sketch = short_lines.short_line_of(*symptom.trial.line)
        self.recurs = True
        """False if the engine answered rightly when it was asked the same again."""
        self.is_finished = False
        self._known = known
        self._deadline = deadline
        self._answers: dict[str, list[Symptom]] = {}
        self._hangs = self._crashes = 0

    @property
    def cards(self) -> int:
        return len(self.game.layout.cards(self.sketch.given))

    def shrink(self) -> None:
        """Stops early if the symptom turns out to be that of a known fault."""
        try:
            self._isolate()
            if self.recurs:
                self._trace()
                self._reduce()
                if self._trace():
                    self._reduce()
            self.is_finished = True
        except _Enough:
            pass

    def _isolate(self) -> None:
        """Finds the step at fault, and starts from as near to it as still shows the fault."""
        line, game = self.best.trial.line, self.game
        steps, last = self.best.mismatch.due.referee.replay(line), len(line.actions)

        def between(start: int, end: int) -> bool:
            position = game.dump(steps[start].position)
            return self._adopt(short_lines.short_line_of(game, position, line.actions[start:end]))

        if self.best.error:
            # No report says where the engine broke. What it survives is cheap, so that comes first.
            start = game.dump(game.reference.start(self.sketch.players))
            if self._adopt(short_lines.short_line_of(game, start, ())) or between(0, 0):
                return
            if any(between(end, end) or between(end - 1, end) for end in range(1, last + 1)):
                return
            self.recurs = any(between(0, end) for end in range(2, last + 1))
            last = len(self.best.trial.line.actions)
        spans = (span for span in (0, 1, 2, 3, 4, 6, 8, 16, 32, 64, 128) if span < last)
        if self.recurs:
            self.recurs = any(between(last - span, last) for span in (*spans, last))

    def _trace(self) -> bool:
        """Turns to the cause of a wrong ending or rejection, where a plainer report shows it."""
        best, game, line = self.best, self.game, self.best.trial.line
        is_about_legality = best.aspect == "legal"
        if best.error or best.leak or len(line.actions) != 1:
            return False
        lines = [line.until(0)]
        if not is_about_legality:
            if best.mismatch.due.final_scores is None:
                return False
            if later := game.judging.postponed(game.load(line.position)):
                lines.append(line._replace(position=game.dump(later)))

        def is_cause(found: Symptom) -> bool:
            if is_about_legality:
                return found.aspect == "legal" and _lists_wrongly(found, line.actions[0])
            return found.aspect in ("scores", *game.layout.position_keys)

        for plainer in lines:
            for found in filter(is_cause, self._ask(Trial(plainer, best.trial.options))):
                if found.signature.side == best.signature.side:
                    self._take(found, short_lines.short_line_of(*found.trial.line))
                    self._isolate()
                    return True
        return False

    def _reduce(self) -> None:
        if self.best.aspect == "timeout":
            rng = Random(0)
            while any(map(self._adopt, self._from_below(rng))):
                pass
        self._prefer_options()
        seen, place, misses = {repr(self.sketch)}, 0, 0
        candidates = self._simpler(self.sketch)
        # After a success the search goes on from where it was: what failed mostly fails again.
        while misses < len(candidates):
            place %= len(candidates)
            candidate = short_lines.tidied(self.game, candidates[place])
            if repr(candidate) not in seen and self._adopt(candidate):
                seen.add(repr(candidate))
                candidates, misses = self._simpler(self.sketch), 0
            else:
                place, misses = place + 1, misses + 1
        self._prefer_options()

    def _prefer_options(self) -> None:
        preferred = self.contest.scope.preferred
        if not self._adopt(self.sketch, preferred):
            for name, option in preferred.items():
                self._adopt(self.sketch, {**self.best.trial.options, name: option})

    def _from_below(self, rng: Random) -> list[ShortLine]:
        """Much simpler lines, the smallest first, so that each hang waited for gains a lot."""
        found = {repr(each): each for _ in range(_DESCENTS) for each in self._descent(rng)}
        size = partial(short_lines.size, self.game)
        return sorted((each for each in found.values() if size(each) < size(self.sketch)), key=size)

    def _descent(self, rng: Random) -> Iterator[ShortLine]:
        """Ever simpler short_lines, chosen at random without asking the engine."""
        sketch: ShortLine | None = self.sketch
        passed = set()
        while sketch:
            yield sketch
            passed.add(repr(sketch))
            options = self._simpler(sketch)
            rng.shuffle(options)
            tidy = (short_lines.tidied(self.game, each) for each in options)
            fresh = (each for each in tidy if repr(each) not in passed)
            sketch = next(filter(self._is_in_order, fresh), None)

    def _is_in_order(self, sketch: ShortLine) -> bool:
        """Whether the sketch is well-formed, with its actions, the last as legal as before."""
        if len(sketch.actions) < len(self.sketch.actions):
            return False
        due, position = self.best.mismatch.due, short_lines.position_of(self.game, sketch)
        if position is None or due.referee.flaws(position):
            return False
        last = due.referee.replay(Line(self.game, position, sketch.actions))[-1]
        return (last.refusal is None) == (due.refusal is None)

    def _simpler(self, sketch: ShortLine) -> list[ShortLine]:
        return short_lines.simpler(self.game, sketch, self.contest.scope.players)

    def _adopt(self, sketch: ShortLine, options: Options | None = None) -> bool:
        """Takes the sketch as the best, if the engine gets the same kind of thing wrong in it."""
        position = short_lines.position_of(self.game, sketch)
        if position is None:
            return False
        line, old = Line(self.game, position, sketch.actions), self.best.trial
        has_views = old.has_views and bool(self.best.leak or self.best.error)
        trial = Trial(line, options or old.options, has_views=has_views)
        for found in self._ask(trial):
            is_as_real = self.best.oddity or not found.oddity
            if found.signature[:2] == self.best.signature[:2] and is_as_real:
                self._take(found, sketch._replace(actions=found.trial.line.actions))
                return True
        return False

    def _take(self, symptom: Symptom, sketch: ShortLine) -> None:
        self.best, self.sketch = symptom, sketch
        if symptom.signature in self._known:
            raise _Enough

    def _ask(self, trial: Trial) -> list[Symptom]:
        key = repr(trial)
        if key not in self._answers:
            is_spent = self._hangs >= _MOST_HANGS or self._crashes >= _MOST_CRASHES
            if is_spent or len(self._answers) >= _MOST_TRIES or monotonic() > self._deadline:
                raise _Enough
            found = self._answers[key] = self.contest.symptoms(trial) if trial.is_fair else []
            self._hangs += any(each.aspect == "timeout" for each in found)
            self._crashes += any(each.breaks_link for each in found)
        return self._answers[key]


def _lists_wrongly(symptom: Symptom, action: str) -> bool:
    due, report, _ = symptom.mismatch
    return (action in due.legal) != (action in report.get("legal", ()))
