"""Making a finding small, by asking the engine about simpler and simpler lines."""

from collections.abc import Container, Iterator
from contextlib import suppress
from functools import partial
from random import Random
from time import monotonic

from cardlaw.checks.fuzz import simplifying
from cardlaw.checks.fuzz.findings import Signature, aspect_of, breaks_engine, signature_of, trial_of
from cardlaw.checks.fuzz.target import FuzzTarget
from cardlaw.checks.fuzz.trials import Trial
from cardlaw.checks.short_lines import lengthen, shorten
from cardlaw.games.game import ShortLine
from cardlaw.referee.replay import Line
from cardlaw.results.finding import Finding
from cardlaw.spec import Options

_MOST_HANGS = 8
_MOST_CRASHES = 40
_MOST_TRIES = 3000
_DESCENTS = 25


class _StopShrinking(Exception):
    """Ends the shrinking where it stands, when time is up or the finding proves an old one."""


class Shrinker:
    """Shrinks one finding. `best` is the smallest so far, and `short` is its line in short form."""

    def __init__(
        self, target: FuzzTarget, finding: Finding, seen: Container[Signature], deadline: float
    ) -> None:
        self.target, self.game = target, target.game
        self.best, self.short = finding, shorten(finding.line)
        self.signature = signature_of(finding)
        self.recurs = True
        """False if the engine answered rightly when it was asked the same again."""
        self.is_finished = False
        self._seen, self._deadline = seen, deadline
        self._answers: dict[str, list[Finding]] = {}
        self._hangs = self._crashes = 0

    @property
    def cards(self) -> int:
        """How many cards the best line names in its position."""
        return len(self.game.layout.cards(self.short.given))

    def shrink(self) -> None:
        """Shrink the finding as far as it goes, or until it has a signature already seen."""
        with suppress(_StopShrinking):
            self._isolate()
            if self.recurs:
                self._turn_to_cause()
                self._reduce()
                if self._turn_to_cause():
                    self._reduce()
            self.is_finished = True

    def _isolate(self) -> None:
        """Find the wrong step, and start the line from as near to it as still shows it."""
        line, game = self.best.line, self.game
        steps, last = self.best.mismatch.due.referee.replay(line), len(line.actions)

        def adopt_part(start: int, end: int) -> bool:
            """Try the part of the line between two of its steps."""
            position = game.dump(steps[start].position)
            return self._adopt(shorten(Line(game, position, line.actions[start:end])))

        if self.best.error:
            # No report says where the engine broke. What it survives is cheap, so that comes first.
            start = game.dump(game.reference.start(self.short.players))
            if self._adopt(shorten(Line(game, start))) or adopt_part(0, 0):
                return
            if any(adopt_part(end, end) or adopt_part(end - 1, end) for end in range(1, last + 1)):
                return
            self.recurs = any(adopt_part(0, end) for end in range(2, last + 1))
            last = len(self.best.line.actions)
        spans = (span for span in (0, 1, 2, 3, 4, 6, 8, 16, 32, 64, 128) if span < last)
        if self.recurs:
            self.recurs = any(adopt_part(last - span, last) for span in (*spans, last))

    def _turn_to_cause(self) -> bool:
        """Replace a wrong ending or rejection by the earlier mistake behind it, if one shows.

        The cause is a wrong score or position, or a wrong `legal`. Says whether one was found. A
        trial that real play cannot reach serves only to tell a mistake that was seen before.
        """
        for line in self._plainer_lines():
            trial = Trial(line, trial_of(self.best).options)
            for found in filter(self._is_cause, self._send(trial) if trial.is_fair else ()):
                if trial.keeps_invariants or signature_of(found) in self._seen:
                    self._take(found, shorten(found.line))
                    self._isolate()
                    return True
        return False

    def _plainer_lines(self) -> Iterator[Line]:
        """Yield the position before the last action, and that action with the round going on.

        A key that is decided after the round's outcome has no such cause: the outcome was right.
        """
        best, game, due = self.best, self.game, self.best.mismatch.due
        keys, aspect = game.layout.causes_first, aspect_of(best)
        later_keys = keys[keys.index(game.layout.outcome_key) + 1 :]
        is_later = aspect in later_keys and aspect in game.layout.position_keys
        if best.error or best.leaks or is_later or due.before is None:
            return
        if aspect == "legal" or due.final_scores is not None:
            yield Line(game, game.dump(due.before.position))
        if aspect == "legal" or due.final_scores is None:
            return
        if position := game.judging.without_round_end(due.before.position):
            line = Line(game, game.dump(position), best.line.actions[-1:])
            yield lengthen(game, simplifying.tidy(game, shorten(line))) or line
            yield line

    def _is_cause(self, found: Finding) -> bool:
        """Say whether a finding in a plainer trial would lead to the best one."""
        if signature_of(found).side != self.signature.side:
            return False
        if self.signature.aspect != "legal":
            return aspect_of(found) in ("scores", *self.game.layout.position_keys)
        (due, report, _), action = found.mismatch, self.best.line.actions[-1]
        is_listed_wrongly = (action in due.legal) != (action in report.get("legal", ()))
        return aspect_of(found) == "legal" and is_listed_wrongly

    def _reduce(self) -> None:
        """Take away actions, seats and cards for as long as the engine still goes wrong."""
        if aspect_of(self.best) == "timeout":
            rng = Random(0)
            while any(map(self._adopt, self._much_simpler_lines(rng))):
                pass
        self._prefer_usual_options()
        seen, place, misses = {repr(self.short)}, 0, 0
        candidates = self._simpler_lines(self.short)
        # After a success the search goes on from where it was: what failed mostly fails again.
        while misses < len(candidates):
            place %= len(candidates)
            candidate = candidates[place]
            if repr(candidate) not in seen and self._adopt(candidate):
                seen.add(repr(candidate))
                candidates, misses = self._simpler_lines(self.short), 0
            else:
                place, misses = place + 1, misses + 1
        self._prefer_usual_options()

    def _prefer_usual_options(self) -> None:
        """Go back to the preferred option of each ruling, where the finding still shows then."""
        preferred = self.target.scope.preferred
        if not self._adopt(self.short, preferred):
            for name, option in preferred.items():
                self._adopt(self.short, {**trial_of(self.best).options, name: option})

    def _much_simpler_lines(self, rng: Random) -> list[ShortLine]:
        """List much simpler lines, the smallest first, so that each hang waited for gains a lot."""
        size, found = partial(simplifying.size, self.game), []
        for _ in range(_DESCENTS):
            short: ShortLine | None = self.short
            while short:
                smaller = [each for each in self._simpler_lines(short) if size(each) < size(short)]
                rng.shuffle(smaller)
                if short := next(filter(self._plays_alike, smaller), None):
                    found.append(short)
        return sorted(found, key=size)

    def _plays_alike(self, short: ShortLine) -> bool:
        """Say whether a line may be sent, is as long as the best, and ends just as legally."""
        due, trial = self.best.mismatch.due, self._trial(short)
        if trial is None or len(short.actions) < len(self.short.actions):
            return False
        return (due.referee.replay(trial.line)[-1].refusal is None) == (due.refusal is None)

    def _simpler_lines(self, short: ShortLine) -> list[ShortLine]:
        """List the lines that are one simplification away, at seat counts that the engines play."""
        return simplifying.simpler_lines(self.game, short, self.target.scope.players)

    def _trial(self, short: ShortLine, options: Options | None = None) -> Trial | None:
        """Make a trial like the best one of another line, or return None if it may not be sent."""
        line, old = lengthen(self.game, short), trial_of(self.best)
        if line is None:
            return None
        has_views = old.has_views and bool(self.best.leaks or self.best.error)
        trial = Trial(line, options or old.options, has_views=has_views)
        return trial if trial.is_fair and trial.keeps_invariants else None

    def _adopt(self, short: ShortLine, options: Options | None = None) -> bool:
        """Send a line, and take it as the best if the same kind of thing goes wrong in it."""
        trial = self._trial(short, options)
        for found in self._send(trial) if trial else ():
            if signature_of(found).is_like(self.signature):
                self._take(found, short._replace(actions=found.line.actions))
                return True
        return False

    def _take(self, finding: Finding, short: ShortLine) -> None:
        """Make a finding the best so far, and stop if its signature has been seen before."""
        self.best, self.short, self.signature = finding, short, signature_of(finding)
        if self.signature in self._seen:
            raise _StopShrinking

    def _send(self, trial: Trial) -> list[Finding]:
        """List the findings in a trial, sending it only once. Stops when the budget is spent."""
        key = repr(trial)
        if key not in self._answers:
            is_spent = self._hangs >= _MOST_HANGS or self._crashes >= _MOST_CRASHES
            if is_spent or len(self._answers) >= _MOST_TRIES or monotonic() > self._deadline:
                raise _StopShrinking
            found = self._answers[key] = self.target.findings_in(trial)
            if any(aspect_of(each) == "timeout" for each in found):
                self._hangs += 1
            if any(map(breaks_engine, found)):
                self._crashes += 1
        return self._answers[key]
