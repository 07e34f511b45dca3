"""One wrong answer, and what tells it apart from the answers that another mistake would give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from cardlaw.checks.fuzz.trials import Trial
from cardlaw.checks.session import Session
from cardlaw.engines.link import EngineError
from cardlaw.referee.blame import Clue, Evidence, clue_in, clue_in_views, clue_without_reports
from cardlaw.referee.comparison import contradictions
from cardlaw.referee.mismatches import Mismatch
from cardlaw.referee.replay import Referee
from cardlaw.referee.views import Leak


class Side(NamedTuple):
    """An engine under test."""

    option: str
    """The command-line option that names it."""
    session: Session

    def referee(self, trial: Trial) -> Referee:
        return self.session.readings.referee(trial.line.game, trial.options)


class Signature(NamedTuple):
    """Symptoms that shrink to the same signature are reported as one fault."""

    side: str
    aspect: str
    cause: str


@dataclass
class Symptom:
    """What is wrong with the last report of a trial."""

    side: Side
    trial: Trial
    mismatch: Mismatch
    aspect: str
    """A kind of fault, or the part of the report that is wrong. Shrinking keeps it."""
    error: EngineError | None = None
    is_reading: bool = False
    """Whether two engines differ here although each is right by its own reading."""
    unlisted: tuple[str, ...] = ()
    """The unpinned rulings of which it may be a fair answer."""
    leak: Leak | None = None

    @property
    def breaks_link(self) -> bool:
        return self.error is not None and self.error.breaks_link

    @property
    def oddity(self) -> str | None:
        """Why real play may never reach the trial's position."""
        game, position, _ = self.trial.line
        return game.generator.oddity(game.load(position), self.mismatch.due.referee.rulings)

    @cached_property
    def clue(self) -> Clue:
        if self.leak or (self.error and self.trial.has_views and "views" in self.error.topic):
            return clue_in_views(self.trial.line.game)
        return clue_without_reports([self.mismatch.due]) if self.error else clue_in(self.mismatch)

    @cached_property
    def signature(self) -> Signature:
        """It goes by this answer alone, so that a known fault hides no new one beside it."""
        if self.unlisted:
            return Signature(f"{self.side.option} on {self.unlisted[0]}", "unlisted", "")
        cause = Evidence().blame(self.clue)
        if self.leak or self.aspect in ("adapter", "rejection", "flag"):
            cause = ""
        elif self.error and self.aspect == "malformed":
            cause = self.error.topic
        return Signature("both" if self.is_reading else self.side.option, self.aspect, cause)


def symptom_of(side: Side, trial: Trial, fault: EngineError) -> Symptom:
    trial = trial.until(0) if fault.kind == "adapter" else trial
    due = side.referee(trial).replay(trial.line)[-1]
    return Symptom(side, trial, Mismatch(due, {}, []), fault.kind, fault)


def symptoms_of_leaks(side: Side, trial: Trial, leaks: Sequence[Leak]) -> Iterator[Symptom]:
    """One for each kind of secret, however many places show it."""
    for leak in {each.twin.key: each for each in reversed(leaks)}.values():
        shorter = trial.until(leak.step)
        due = side.referee(trial).replay(shorter.line)[-1]
        yield Symptom(side, shorter, Mismatch(due, {}, []), f"views of {leak.twin.key}", leak=leak)


def symptoms_in(side: Side, trial: Trial, mismatch: Mismatch) -> Iterator[Symptom]:
    """The separate things that are wrong with a report.

    Scores and legal actions follow from the position, so they count only if that is right.
    """
    due, report, found = mismatch
    game, whole = trial.line.game, Symptom(side, trial.until(due.number), mismatch, "rejection")
    if found[0].key == "rejected":
        moved = any(contradictions(game, due.report["position"], report["position"]))
        yield replace(whole, aspect="flag" if due.refusal and not moved else "legal")
    elif due.refusal:
        yield whole
    elif mismatch.strays:
        own = [each for each in found if each.key not in ("scores", "legal")]
        wrong = mismatch._replace(differences=own)
        yield replace(whole, aspect=wrong.key, mismatch=wrong)
    else:
        for key in dict.fromkeys(each.key for each in found):
            own = [each for each in found if each.key == key]
            yield replace(whole, aspect=key, mismatch=mismatch._replace(differences=own))
