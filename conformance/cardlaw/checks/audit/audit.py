"""A whole audit, which every report of one reads."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from time import monotonic

from cardlaw.checks.audit.faults import Fault
from cardlaw.checks.audit.inquiry import Inquiry
from cardlaw.checks.audit.learner import Learner
from cardlaw.checks.audit.logs.reader import read
from cardlaw.checks.audit.logs.sources import Notes, Source, opened, unread_files
from cardlaw.checks.causes import Cause
from cardlaw.games import Game
from cardlaw.spec import Options


@dataclass
class Audit:
    paths: Sequence[Path] = ()
    inquiries: list[Inquiry] = field(default_factory=list, repr=False)
    causes: list[Cause[Fault]] = field(default_factory=list, repr=False)
    """The differences in the engine that are behind the faulty games, faults first."""
    warnings: list[str] = field(default_factory=list)
    interrupted: bool = False
    error: str | None = None
    """Why the audit could not be made."""
    seconds: float = 0.0
    date: datetime = field(default_factory=lambda: datetime.now(UTC), repr=False)

    @property
    def summary(self) -> Mapping[str, int]:
        """A faulty game has one fault, its first. So has each test that a shuffle fails."""
        of_chance = sum(each.log is None for cause in self.causes for each in cause.verdicts)
        return {
            "games": sum(each.games for each in self.inquiries),
            "moves": sum(each.moves for each in self.inquiries),
            "faults": sum(each.faulty_games for each in self.inquiries) + of_chance,
        }

    @property
    def ok(self) -> bool:
        """Something was checked, and all of it held."""
        counts = self.summary
        return bool(counts["moves"]) and not (counts["faults"] or self.interrupted or self.error)

    @property
    def rulings(self) -> Mapping[str, str | None]:
        """The engine's option of each ruling; None if the logs leave it open, or if none fits."""
        return {
            name: self.reading(each, name)[1]
            for each in self.inquiries
            for name in each.game.rulings
        }

    def reading(self, inquiry: Inquiry, name: str) -> tuple[str, str | None]:
        """How the engine's option is known, and the option."""
        ruling, option, fitting = (
            inquiry.game.rulings[name],
            inquiry.options[name],
            inquiry.fitting(name),
        )
        if name in inquiry.learner.own:
            return "pinned", ruling.own
        if name in inquiry.learner.pins:
            return "pinned", option
        if any(cause.kind == "unlisted" and cause.ruling == name for cause in self.causes):
            return "unfit", None
        is_settled = len(fitting) == 1 or ruling.default not in fitting
        return ("learnt", option) if is_settled else ("open", None)

    @property
    def suspects(self) -> list[str]:
        """The rules most likely misread, the likeliest first."""
        runners_up = (rule for each in self.inquiries for rule in each.suspects)
        return list(dict.fromkeys([*(c.rule for c in self.causes if c.rule), *runners_up]))


Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]
"""Takes a label and a total, and gives a function to call with each amount that is done."""


def _no_progress(label: str, total: int) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda amount: None)


def audit_logs(
    paths: Sequence[Path], pins: Options, is_seeded: bool, progress: Progress = _no_progress
) -> Audit:
    """Raises `CardlawError` for bad input."""
    audit, started = Audit(paths), monotonic()
    learners: dict[Game, Learner] = {}

    def is_heard_out(sources: Sequence[Source], notes: Notes) -> bool:
        """False as soon as a better reading is found, so that all must be heard again."""
        inquiries: dict[Game, Inquiry] = {}
        with progress("Auditing", sum(each.path.stat().st_size for each in sources)) as advance:
            for log in read(sources, notes, advance):
                if (game := log.game) not in inquiries:
                    learners[game] = learners.get(game) or Learner(game, pins)
                    inquiries[game] = Inquiry(learners[game], is_seeded)
                    audit.inquiries = list(inquiries.values())
                if learners[game].note(log, inquiries[game].hear(log)):
                    return False
        changes = [learner.reconsider() for learner in learners.values()]
        return not any(changes)

    notes = Notes()
    try:
        with opened(paths) as sources:
            while not is_heard_out(sources, notes):
                notes = Notes()
        causes = [cause for each in audit.inquiries for cause in each.causes()]
        audit.causes = sorted(causes, key=lambda cause: cause.kind != "fault")
    except KeyboardInterrupt:
        audit.interrupted = True
    audit.warnings = [*unread_files(paths), *notes.warnings]
    if not (audit.interrupted or audit.summary["moves"] or audit.causes):
        audit.error = "nothing to audit: there is no move in the logs"
    audit.seconds = monotonic() - started
    return audit
