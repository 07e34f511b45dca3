"""Making a finding small, by asking the engine about simpler and simpler lines."""

from collections.abc import Container, Iterator
from contextlib import suppress
from functools import partial
from random import Random
from time import monotonic

from cardlaw.checks.fuzz import simplifying
from cardlaw.checks.fuzz.findings import (
    Signature,
    aspect_of,
    breaks_engine,
    signature_of,
    trial_of,
)
from cardlaw.checks.fuzz.generator import keeps_invariants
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
                self._trace_back()
                self._reduce()
                if self._trace_back():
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

    def _trace_back(self) -> bool:
        """Turn to the finding's cause if it has one, and say whether it has.

        A key that is decided after the round's outcome has none: the outcome was right.
        """
        layout = self.game.layout
        later_keys = layout.causes_first[layout.causes_first.index(layout.outcome_key) + 1 :]
        aspect = aspect_of(self.best)
        if aspect in layout.position_keys and aspect in later_keys:
            return False
        if self._turn_to_cause():
            return True
        for found in self._findings_before_the_end():
            if (
                aspect_of(found) in ("scores", *layout.position_keys)
                and signature_of(found) in self._seen
            ):
                self._take(found, shorten(found.line))
        return False

    def _findings_before_the_end(self) -> list[Finding]:
        """List what goes wrong if the round that the best line ends is put off, and goes on.

        Play may never reach such a position, so these serve only to tell a mistake seen before.
        """
        best, game, due = self.best, self.game, self.best.mismatch.due
        if best.error or best.leaks or due.before is None or due.final_scores is None:
            return []
        lines = [Line(game, game.dump(due.before.position))]
        if later := game.judging.without_round_end(due.before.position):
            lines.append(Line(game, game.dump(later), best.line.actions[-1:]))
        trials = (Trial(line, trial_of(best).options) for line in lines)
        return [each for t in trials if t.is_fair for each in self.target.findings_in(t)]

    def _turn_to_cause(self) -> bool:
        """Turn from a wrong ending or rejection to its cause, if a plainer report shows that.

        The cause is a wrong score or position, or a wrong `legal`. Says whether one was found.
        """
        best, game, line = self.best, self.game, self.best.line
        if best.error or best.leaks or len(line.actions) != 1:
            return False
        is_about_legality, lines = aspect_of(best) == "legal", [line.until(0)]
        if not is_about_legality:
            if best.mismatch.due.final_scores is None:
                return False
            if later := game.judging.without_round_end(game.load(line.position)):
                short = simplifying.tidy(game, shorten(line._replace(position=game.dump(later))))
                lines += filter(None, [lengthen(game, short)])

        def is_cause(found: Finding) -> bool:
            """Say whether this finding in a plainer report would lead to the best one."""
            if is_about_legality:
                return aspect_of(found) == "legal" and _lists_wrongly(found, line.actions[0])
            return aspect_of(found) in ("scores", *game.layout.position_keys)

        for plainer in lines:
            for found in filter(is_cause, self._ask(Trial(plainer, trial_of(best).options))):
                if signature_of(found).side == self.signature.side:
                    self._take(found, shorten(found.line))
                    self._isolate()
                    return True
        return False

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
        found = {repr(each): each for _ in range(_DESCENTS) for each in self._descend(rng)}
        size = partial(simplifying.size, self.game)
        return sorted((each for each in found.values() if size(each) < size(self.short)), key=size)

    def _descend(self, rng: Random) -> Iterator[ShortLine]:
        """Yield ever simpler lines, each chosen at random, without asking the engine."""
        short: ShortLine | None = self.short
        passed = set()
        while short:
            yield short
            passed.add(repr(short))
            options = self._simpler_lines(short)
            rng.shuffle(options)
            fresh = (each for each in options if repr(each) not in passed)
            short = next(filter(self._plays_alike, fresh), None)

    def _plays_alike(self, short: ShortLine) -> bool:
        """Say whether a line may be sent, is as long as the best, and ends just as legally."""
        if len(short.actions) < len(self.short.actions):
            return False
        due, line = self.best.mismatch.due, lengthen(self.game, short)
        if line is None or due.referee.flaws(line.position):
            return False
        if not keeps_invariants(Trial(line, trial_of(self.best).options)):
            return False
        return (due.referee.replay(line)[-1].refusal is None) == (due.refusal is None)

    def _simpler_lines(self, short: ShortLine) -> list[ShortLine]:
        """List the lines that are one simplification away, at seat counts that the engines play."""
        return simplifying.simpler_lines(self.game, short, self.target.scope.players)

    def _adopt(self, short: ShortLine, options: Options | None = None) -> bool:
        """Send a line, and take it as the best if the same kind of thing goes wrong in it."""
        line, best, old = lengthen(self.game, short), self.best, trial_of(self.best)
        if line is None:
            return False
        has_views = old.has_views and bool(best.leaks or best.error)
        for found in self._ask(Trial(line, options or old.options, has_views=has_views)):
            if signature_of(found)[:2] == self.signature[:2]:
                self._take(found, short._replace(actions=found.line.actions))
                return True
        return False

    def _take(self, finding: Finding, short: ShortLine) -> None:
        """Make a finding the best so far, and stop if its signature has been seen before."""
        self.best, self.short, self.signature = finding, short, signature_of(finding)
        if self.signature in self._seen:
            raise _StopShrinking

    def _ask(self, trial: Trial) -> list[Finding]:
        """List the findings in a trial, sending it only once. Stops when the budget is spent.

        While a refusal is shrunk, only those in the same words count: another is another mistake.
        """
        key = repr(trial)
        if key not in self._answers:
            is_spent = self._hangs >= _MOST_HANGS or self._crashes >= _MOST_CRASHES
            if is_spent or len(self._answers) >= _MOST_TRIES or monotonic() > self._deadline:
                raise _StopShrinking
            # A finding that a scenario led to may break the invariants from the start.
            may_send = trial.is_fair and (
                keeps_invariants(trial) or not keeps_invariants(trial_of(self.best))
            )
            found = self._answers[key] = self.target.findings_in(trial) if may_send else []
            if any(aspect_of(each) == "timeout" for each in found):
                self._hangs += 1
            if any(map(breaks_engine, found)):
                self._crashes += 1
        if self.signature.aspect == "refused":
            return [each for each in self._answers[key] if signature_of(each) == self.signature]
        return self._answers[key]


def _lists_wrongly(finding: Finding, action: str) -> bool:
    """Say whether the engine's `legal` is wrong about this very action."""
    due, report, _ = finding.mismatch
    return (action in due.legal) != (action in report.get("legal", ()))
