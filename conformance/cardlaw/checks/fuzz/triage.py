"""From one game's symptoms to its distinct faults.

One mistake shows in thousands of symptoms, under many signatures until they are shrunk. A symptom
is shrunk only if its signature is no known fault's, and only until it becomes one.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from time import monotonic
from typing import NamedTuple

from cardlaw.checks.fuzz.contest import Contest
from cardlaw.checks.fuzz.finding_files import entry_for
from cardlaw.checks.fuzz.shrinker import Shrinker
from cardlaw.checks.fuzz.symptoms import Signature, Symptom
from cardlaw.checks.fuzz.trials import Trial
from cardlaw.checks.verdicts import Verdict
from cardlaw.text import Json

_LOOKS = 3
"""How many more symptoms of a signature are shrunk each time its batches have doubled."""
_MANY_CARDS = 10
_OTHER_STARTS = 4
_SHRINKING_SECONDS = 60
_CRASHES_BEFORE_AVOIDING = 3
_MOST_HANGS = 3
_MOST_BREAKS = 30


@dataclass
class Finding:
    """A distinct fault."""

    rule: str
    """The full name of the rule that is blamed."""
    symptom: Symptom
    entry: Json
    step: int
    """How many steps had been sent when it first showed."""
    recurs: bool
    is_shrunk: bool
    known: Verdict | None = None
    """The baseline's failure that has the same cause."""


class Attribution(NamedTuple):
    rule: str
    known: Verdict | None = None


Attribute = Callable[[Contest, Symptom, str], Attribution]
"""Has the last word on a symptom, given the rule that is blamed so far."""


class Triage:
    def __init__(
        self, contest: Contest, on_finding: Callable[[Finding], None], attribute: Attribute
    ) -> None:
        self.contest = contest
        self.findings: dict[Signature, Finding] = {}
        self.breaks: Counter[Signature] = Counter()
        self.avoided: dict[str, int] = {}
        """The rules that break the engine, each with the fewest seats at which it did."""
        self._on_finding, self._attribute = on_finding, attribute
        self._waiting: list[Symptom] = []
        self._shrinking: tuple[int, Shrinker] | None = None
        self._first_seen: dict[Signature, int] = {}
        self._batches: Counter[Signature] = Counter()
        self._looks: Counter[Signature] = Counter()

    @property
    def is_worn_out(self) -> bool:
        """Whether the engine has broken so often that going on would be mostly waiting."""
        hangs = sum(times for each, times in self.breaks.items() if each.aspect == "timeout")
        return hangs >= _MOST_HANGS or self.breaks.total() >= _MOST_BREAKS

    def safe_length(self, trial: Trial) -> int:
        """How many steps of the trial come before one that is likely to break the engine."""
        if self.avoided:
            game = self.contest.game
            players = game.layout.players(trial.line.position)
            avoided = {rule for rule, fewest in self.avoided.items() if players >= fewest}
            for index, rules in enumerate(trial.rules):
                if any(game.rules[rule].id in avoided for rule in rules):
                    return index
        return len(trial.rules)

    def notice(self, symptom: Symptom, step: int) -> None:
        if self._may_be_new(symptom):
            self._first_seen.setdefault(symptom.signature, step)
            self._waiting.append(symptom)

    def shrink_waiting(self, deadline: float) -> None:
        self._batches.update({symptom.signature for symptom in self._waiting})
        self._waiting.sort(key=_crowding, reverse=True)
        while self._waiting and monotonic() < deadline:
            symptom = self._waiting.pop()
            signature = symptom.signature
            has_looks = self._looks[signature] < _LOOKS * self._batches[signature].bit_length()
            if symptom.breaks_link or (has_looks and self._may_be_new(symptom)):
                self._looks[signature] += 1
                until = min(monotonic() + _SHRINKING_SECONDS, deadline)
                shrinker = Shrinker(self.contest, symptom, self.findings, until)
                self._shrinking = self._first_seen[signature], shrinker
                shrinker.shrink()
                if shrinker.is_finished or monotonic() < deadline:
                    smallest = self._smallest(shrinker, until)
                    self._record(self._first_seen[signature], smallest, deadline)
                    self._shrinking = None

    def _smallest(self, first: Shrinker, deadline: float) -> Shrinker:
        """Shrinking can get stuck on a large case where another of the same fault would not."""
        best, signature = first, first.best.signature
        others = (each for each in reversed(self._waiting) if each.signature == signature)
        for symptom in islice(others, _OTHER_STARTS):
            if best.cards < _MANY_CARDS or symptom.error or signature in self.findings:
                break
            other = Shrinker(self.contest, symptom, self.findings, deadline)
            other.shrink()
            if other.is_finished and other.best.signature == signature and other.cards < best.cards:
                best = other
        return best

    def keep_waiting(self) -> None:
        """With no time left, keeps an unshrunk symptom unless it may well be a known fault's."""
        left = [self._shrinking] if self._shrinking else []
        for symptom in reversed(self._waiting):
            left.append(
                (self._first_seen[symptom.signature], Shrinker(self.contest, symptom, (), 0))
            )
        for step, shrinker in left:
            is_new_fault = shrinker.best.error and not any(
                known.aspect == shrinker.best.aspect for known in self.findings
            )
            if is_new_fault or not self.findings:
                self._record(step, shrinker, deadline=0)
        self._waiting, self._shrinking = [], None

    def _may_be_new(self, symptom: Symptom) -> bool:
        """Where no report came, the signature is only a guess until the step at fault is found."""
        is_guess = symptom.breaks_link or symptom.aspect == "refused"
        return is_guess or symptom.signature not in self.findings

    def _record(self, step: int, shrinker: Shrinker, deadline: float) -> None:
        symptom = shrinker.best
        signature = symptom.signature if shrinker.recurs else symptom.signature._replace(cause="?")
        if symptom.breaks_link and not shrinker.is_finished and signature not in self.findings:
            # A break that could not be shrunk to the end is most likely one that is known.
            signature = next(
                (each for each in self.findings if each[:2] == signature[:2]), signature
            )
        if signature not in self.findings:
            # The scenarios would only hang the engine again.
            until = 0 if symptom.aspect == "timeout" or symptom.is_reading else deadline
            game = self.contest.game
            rule = symptom.side.session.survey(game, until)[0].blame(symptom.clue)
            for name in symptom.unlisted[:1]:
                rule = game.rules[game.rulings[name].rule].id
            rule, known = self._attribute(self.contest, symptom, rule)
            entry = entry_for(symptom, rule, shrinker.sketch)
            finding = Finding(
                rule, symptom, entry, step, shrinker.recurs, shrinker.is_finished, known
            )
            if not known:
                self._on_finding(finding)
            self.findings[signature] = finding
        if symptom.breaks_link:
            # Each break costs a restart or a timeout, so what causes them is soon left out.
            self.breaks[signature] += 1
            limit = 1 if symptom.aspect == "timeout" else _CRASHES_BEFORE_AVOIDING
            if shrinker.recurs and symptom.mismatch.due.rules and self.breaks[signature] >= limit:
                rule, players = symptom.signature.cause, shrinker.sketch.players
                self.avoided[rule] = min(players, self.avoided.get(rule, players))


def _crowding(symptom: Symptom) -> tuple[bool, bool, int]:
    """What play can reach goes first, then causes before effects. Little going on shrinks best."""
    due = symptom.mismatch.due
    return bool(symptom.oddity), symptom.aspect != "scores", len(due.events) + len(due.reckoning)
