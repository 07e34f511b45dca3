"""What came of a scenario."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardlaw.engines.link import EngineError
from cardlaw.engines.worker import Exchange
from cardlaw.referee.blame import Clue
from cardlaw.referee.comparison import Difference
from cardlaw.referee.mismatches import Mismatch
from cardlaw.referee.views import Leak
from cardlaw.suite.scenario import Scenario

Status = Literal["passed", "failed", "errored", "skipped", "known"]
Skip = Literal["readings", "games or seat counts", "left to it", "not offered"]
"""It is for others of these; an own answer decides all of it; or it needs `seats` or `views`."""


class Failure(NamedTuple):
    """A wrong answer, and what the reference makes of it."""

    step: int
    differences: Sequence[Difference]
    find_mismatch: Callable[[], Mismatch]
    """A run may have a great many failures and show few, so the bulky part is not kept."""
    explained_by: Sequence[tuple[str, str]]
    """Each ruling and option under which the reference would give this same answer."""
    is_listed: bool
    """Whether some option gives this answer, even if it is no good advice."""
    reference_agrees: bool
    """The reference gives this answer too, so it is the scenario that is wrong."""


@dataclass(frozen=True, slots=True)
class Verdict:
    scenario: Scenario
    status: Status
    message: str = ""
    """What differs, what went wrong, or why it was skipped."""
    reason: str | None = None
    """The baseline's reason for a known failure."""
    failure: Failure | None = field(default=None, repr=False)
    error: EngineError | None = field(default=None, repr=False)
    exchange: Exchange | None = field(default=None, repr=False)
    """Kept for a scenario that did not pass."""
    clue: Clue | None = field(default=None, repr=False)
    unlisted: Sequence[frozenset[str]] = field(default=(), repr=False)
    """Each least set of unpinned rulings of which this failure may be a fair answer."""
    departs_from: Sequence[str] = field(default=(), repr=False)
    """The pinned or declared rulings of which it would be one."""
    answer: str = field(default="", repr=False)
    """What the engine said instead. In a pass, that is its own answer to a ruling left to it."""
    change: str = field(default="", repr=False)
    """How a failure differs from the one that the baseline knows."""
    skip: Skip | None = field(default=None, repr=False)
    leaks: Sequence[Leak] = field(default=(), repr=False)
    """What is wrong with the seats' views, if nothing else is."""

    @property
    def id(self) -> str:
        return self.scenario.id

    @property
    def rule(self) -> str:
        return self.scenario.rule

    @property
    def size(self) -> tuple[int, ...]:
        return self.scenario.size

    def blurs(self, ruling: str) -> tuple[bool, ...]:
        """An unlisted answer shows best in a scenario about it, and unlike any option."""
        return ruling not in self.scenario.rulings, bool(self.failure and self.failure.is_listed)

    @property
    def was_checked(self) -> bool:
        """Whether the engine gave an answer that could be judged."""
        return self.status in ("passed", "failed") or bool(self.failure or self.leaks)

    @property
    def was_sent(self) -> bool:
        return self.status != "skipped" and not (self.error and self.error.kind == "not-run")
