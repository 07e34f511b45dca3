"""A verdict: what came of one scenario."""

from dataclasses import dataclass, field
from typing import Literal

from cardlaw.results.finding import Finding
from cardlaw.suite.scenario import Scenario

Status = Literal["passed", "failed", "errored", "skipped", "known"]

Skip = Literal["other seats", "other options", "not offered", "left to the engine", "other"]
"""Why a scenario is skipped. `not offered` is for one that needs `seats` or `views`."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """What came of one scenario: a finding, a reason to skip it, or else a pass."""

    scenario: Scenario
    finding: Finding | None = None
    skip: Skip | None = None
    note: str = ""
    """Why it was skipped, or what there is to say of a pass."""
    own_answer: str = field(default="", repr=False)
    """In a pass, what the engine made of a ruling left to it, as a baseline stores that."""

    @property
    def id(self) -> str:
        """The full name of its scenario."""
        return self.scenario.id

    @property
    def status(self) -> Status:
        """How the scenario came out. It is `known` if the baseline excuses its finding."""
        if self.finding is None:
            return "skipped" if self.skip else "passed"
        if self.finding.is_known:
            return "known"
        return "errored" if self.finding.error else "failed"

    @property
    def message(self) -> str:
        """What differs, what went wrong, or why it was skipped."""
        return self.finding.message if self.finding else self.note

    @property
    def reason(self) -> str | None:
        """The baseline's reason for a known failure."""
        return self.finding.reason if self.finding else None

    @property
    def answer(self) -> str:
        """The engine's wrong answer or its own answer, spelled as a baseline stores it."""
        return self.finding.answer if self.finding else self.own_answer

    @property
    def was_checked(self) -> bool:
        """Whether the engine gave an answer that could be judged."""
        return self.finding.error is None if self.finding else not self.skip

    @property
    def was_sent(self) -> bool:
        """Whether the engine was asked, whatever came of that."""
        return self.finding.was_sent if self.finding else not self.skip
