"""Choosing which of one game's findings to shrink, and keeping one for each mistake.

One mistake shows in thousands of findings, under many signatures until they are shrunk. A finding
is shrunk only if its signature is new, and only until it becomes one that is not.
"""

from collections import Counter
from itertools import islice
from time import monotonic

from cardlaw.checks.fuzz.findings import Signature, aspect_of, breaks_engine, signature_of
from cardlaw.checks.fuzz.mistakes import Mistakes
from cardlaw.checks.fuzz.shrinker import Shrinker
from cardlaw.checks.fuzz.target import FuzzTarget
from cardlaw.checks.fuzz.trials import Trial
from cardlaw.results.finding import Finding
from cardlaw.text import counted

_LOOKS = 3
"""How many more findings of a signature are shrunk each time its batches have doubled."""
_MANY_CARDS = 10
_OTHER_STARTS = 4
_SHRINKING_SECONDS = 60
_CRASHES_BEFORE_AVOIDING = 3
_MOST_HANGS = 3
_MOST_BREAKS = 30


class Triage:
    """Queues one game's findings, shrinks those that may be new, and passes on each mistake."""

    def __init__(self, target: FuzzTarget, mistakes: Mistakes) -> None:
        self.target, self.mistakes = target, mistakes
        self.breaks: Counter[Signature] = Counter()
        """How often each mistake has crashed or hung the engine."""
        self.avoided: dict[str, int] = {}
        """The rules that break the engine, each with the fewest seats at which it did."""
        self.unexamined = 0
        """How many findings were left, when time ran out, that may or may not be known ones."""
        self._seen: list[Signature] = []
        self._known: set[Signature] = set()
        self._waiting: list[tuple[Signature, Finding]] = []
        self._shrinking: tuple[int, Shrinker] | None = None
        self._first_seen: dict[Signature, int] = {}
        self._batches: Counter[Signature] = Counter()
        self._looks: Counter[Signature] = Counter()

    def why_worn_out(self) -> str | None:
        """Say how often the engine has broken, if going on would be mostly waiting."""
        hangs = sum(times for each, times in self.breaks.items() if each.aspect == "timeout")
        if hangs >= _MOST_HANGS or self.breaks.total() >= _MOST_BREAKS:
            return f"the engine hung or crashed {counted(self.breaks.total(), 'time')}"
        return None

    def safe_length(self, trial: Trial) -> int:
        """Count the steps of a trial that come before one that is likely to break the engine."""
        if self.avoided:
            game = self.target.game
            players = game.layout.players(trial.line.position)
            avoided = {rule for rule, fewest in self.avoided.items() if players >= fewest}
            for index, rules in enumerate(trial.rules):
                if any(game.rules[rule].id in avoided for rule in rules):
                    return index
        return len(trial.rules)

    def notice(self, finding: Finding, step: int) -> None:
        """Queue a finding, which showed after so many steps, if it may be of a new mistake."""
        signature = signature_of(finding)
        if breaks_engine(finding) or signature not in self._seen:
            self._first_seen.setdefault(signature, step)
            self._waiting.append((signature, finding))

    def shrink_waiting(self, deadline: float) -> None:
        """Shrink a few queued findings of each new signature, and pass on the new mistakes."""
        self._batches.update({signature for signature, _ in self._waiting})
        self._waiting.sort(key=lambda each: _crowding(each[1]), reverse=True)
        while self._waiting and monotonic() < deadline:
            signature, finding = self._waiting.pop()
            if self._is_worth_a_look(signature, finding):
                until = min(monotonic() + _SHRINKING_SECONDS, deadline)
                shrinker = Shrinker(self.target, finding, self._seen, until)
                self._shrinking = self._first_seen[signature], shrinker
                shrinker.shrink()
                if shrinker.is_finished or monotonic() < deadline:
                    smallest = self._try_other_starts(shrinker, until)
                    self._record(self._first_seen[signature], smallest, deadline)
                    self._shrinking = None
                # What follows from a known fault is soon told, and must not crowd out a new one.
                if shrinker.signature not in self._known or shrinker.signature.is_like(signature):
                    self._looks[signature] += 1

    def record_waiting(self) -> None:
        """Report, without shrinking, the first queued finding and each new kind of error.

        If all mistakes so far are known, the other findings are counted as `unexamined`.
        """
        left = [self._shrinking] if self._shrinking else []
        for signature, finding in reversed(self._waiting):
            if self._is_worth_a_look(signature, finding):
                left.append((self._first_seen[signature], Shrinker(self.target, finding, (), 0)))
        for step, shrinker in left:
            aspects = [each.aspect for each in self._seen]
            if not aspects or (shrinker.best.error and aspect_of(shrinker.best) not in aspects):
                self._record(step, shrinker, deadline=0)
        if self._known.issuperset(self._seen):
            self.unexamined = sum(each.signature not in self._known for _, each in left)
        self._waiting, self._shrinking = [], None

    def _is_worth_a_look(self, signature: Signature, finding: Finding) -> bool:
        """Say whether a queued finding is to be shrunk, as every crash or hang is.

        The signature of one of those is only a guess until the wrong step is found.
        """
        has_looks = self._looks[signature] < _LOOKS * max(self._batches[signature].bit_length(), 1)
        return breaks_engine(finding) or (has_looks and signature not in self._seen)

    def _try_other_starts(self, first: Shrinker, deadline: float) -> Shrinker:
        """If a finding stayed large, shrink a few others of its signature and return the best."""
        best, signature = first, first.signature
        others = (finding for each, finding in reversed(self._waiting) if each == signature)
        for finding in islice(others, _OTHER_STARTS):
            if best.cards < _MANY_CARDS or finding.error or signature in self._seen:
                break
            other = Shrinker(self.target, finding, self._seen, deadline)
            other.shrink()
            if other.is_finished and other.signature == signature and other.cards < best.cards:
                best = other
        return best

    def _record(self, step: int, shrinker: Shrinker, deadline: float) -> None:
        """Pass on a shrunk finding if its mistake is new, and count it if it broke the engine."""
        is_break, signature = breaks_engine(shrinker.best), shrinker.signature
        if not shrinker.recurs:
            signature = signature._replace(detail="?")
        if is_break and not shrinker.is_finished and signature not in self._seen:
            # A break that could not be shrunk to the end is most likely one that was seen before.
            signature = next((s for s in self._seen if s.is_like(signature)), signature)
        if signature not in self._seen:
            if self.mistakes.add(shrinker, step, deadline):
                self._known.add(signature)
            self._seen.append(signature)
        if is_break:
            # Each break costs a restart or a timeout, so what causes them is soon left out. Not so
            # for a known one, since the run could then pass with a rule unchecked.
            self.breaks[signature] += 1
            limit = 1 if signature.aspect == "timeout" else _CRASHES_BEFORE_AVOIDING
            has_rule = shrinker.recurs and shrinker.best.mismatch.due.rules
            if has_rule and self.breaks[signature] >= limit and signature not in self._known:
                rule, players = shrinker.signature.detail, shrinker.short.players
                self.avoided[rule] = min(players, self.avoided.get(rule, players))


def _crowding(finding: Finding) -> tuple[bool, int]:
    """Rank a finding for shrinking: wrong scores first, and then quiet steps."""
    due = finding.mismatch.due
    return aspect_of(finding) != "scores", len(due.events) + len(due.reckoning)
