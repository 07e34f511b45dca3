"""What came of each scenario, and of the run. Every report reads these."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from cardlaw import spec
from cardlaw.engines.link import Fault
from cardlaw.engines.worker import Exchange
from cardlaw.referee.blame import Clue, Evidence
from cardlaw.referee.mismatches import Mismatch
from cardlaw.referee.readings import Readings
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario, suite_hash

Status = Literal["passed", "failed", "errored", "skipped", "known"]


class Failure(NamedTuple):
    """A wrong answer, and what the reference makes of it."""

    mismatch: Mismatch
    explained_by: Sequence[tuple[str, str]]
    """Each ruling and option under which the reference would give this same answer."""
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
    fault: Fault | None = field(default=None, repr=False)
    exchange: Exchange | None = field(default=None, repr=False)
    """Kept for a scenario that did not pass."""
    clue: Clue | None = field(default=None, repr=False)

    @property
    def id(self) -> str:
        return self.scenario.id

    @property
    def was_checked(self) -> bool:
        """Whether the engine gave an answer that could be judged."""
        return self.status == "passed" or self.failure is not None


def evidence_in(verdicts: Sequence[Verdict]) -> Evidence:
    """Known failures are left out: the question is what is newly wrong."""
    clues = [each.clue for each in verdicts if each.clue and each.status != "known"]
    return Evidence(clues, (each.scenario.rule for each in verdicts if each.status == "passed"))


@dataclass
class Run:
    engine: str
    """How the engine was reached: its command, say."""
    suite: Sequence[Scenario] = field(repr=False)
    """Every scenario loaded, those filtered out included."""
    verdicts: list[Verdict] = field(default_factory=list, repr=False)
    name: str = "unnamed"
    version: str = ""
    readings: Readings = field(default_factory=lambda: Readings({}), repr=False)
    stale: dict[str, str] = field(default_factory=dict)
    """What is wrong with each stale entry of the baseline, by scenario id."""
    warnings: list[str] = field(default_factory=list)
    legal_unchecked: int = 0
    """How many scenarios ran without their check of `legal`, which the engine omits."""
    stderr: str = field(default="", repr=False)
    interrupted: bool = False
    seconds: float = 0.0

    @property
    def summary(self) -> Mapping[Status, int]:
        counts = Counter(verdict.status for verdict in self.verdicts)
        return {status: counts[status] for status in get_args(Status)}

    @property
    def rulings(self) -> Mapping[str, str | None]:
        """The option that the engine prefers for each ruling; None if open, or if none fits."""
        return self.readings.preferred

    @property
    def suspects(self) -> list[str]:
        """The rules most likely misread, the likeliest first."""
        return list(self.diagnosis)

    @property
    def ok(self) -> bool:
        """Something was checked, and all of it held."""
        counts = self.summary
        faults = counts["failed"] or counts["errored"] or self.stale or self.interrupted
        return not faults and self.has_checked

    @property
    def has_checked(self) -> bool:
        return any(verdict.was_checked for verdict in self.verdicts)

    @cached_property
    def diagnosis(self) -> Mapping[str, Verdict]:
        """Each suspect, with the simplest failure that points to it."""
        clues = [
            (each.clue, each) for each in self.verdicts if each.clue and each.status != "known"
        ]

        def simplest(rule: str) -> Verdict:
            return min(clues, key=lambda each: (each[0].distance(rule), each[1].scenario.size))[1]

        return {rule: simplest(rule) for rule in evidence_in(self.verdicts).suspects}

    @property
    def house_readings(self) -> Options:
        """The options that the engine prefers and that are not the default."""
        register = spec.all_rulings()
        return {n: o for n, o in self.rulings.items() if o and o != register[n].default}

    @property
    def rules_not_run(self) -> list[str]:
        checked = (verdict.scenario for verdict in self.verdicts if verdict.was_checked)
        met = {rule for scenario in checked for rule in scenario.rule_ids}
        return [rule for rule in spec.all_rules() if rule not in met]

    @property
    def skips(self) -> Mapping[str, int]:
        """How many scenarios were skipped for each reason, the commonest first."""
        reasons = (verdict.message for verdict in self.verdicts if verdict.status == "skipped")
        return dict(Counter(reasons).most_common())

    @cached_property
    def suite_hash(self) -> str:
        return suite_hash(self.suite)
