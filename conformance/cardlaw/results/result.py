"""The result of any check, from which the outcome and every report are drawn."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, NoReturn, get_args

from cardlaw import spec
from cardlaw.engines.answers import Hello
from cardlaw.engines.engine import Engine
from cardlaw.errors import Gap
from cardlaw.games import Game, all_games
from cardlaw.referee.blame import Evidence
from cardlaw.referee.readings import Readings
from cardlaw.results.causes import Cause, group_into_causes, rule_of, simplest_first, weigh
from cardlaw.results.finding import Finding
from cardlaw.results.joining import join_causes
from cardlaw.results.verdict import Status, Verdict
from cardlaw.settings import Settings
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json, one_line

Check = Literal["check", "run", "fuzz", "perft", "audit"]
Outcome = Literal["passed", "failed", "incomplete"]

ENDINGS = ("finished", "abandoned", "unfinished")
"""The ways in which a logged game may end."""
_UNITS_OF_PLAY = {"fuzz": ("steps",), "audit": ("games", "moves")}
_WITHOUT = {
    "run": "rare cases, without the scenarios",
    "fuzz": "long play, as with a stale cache, without fuzzing",
    "audit": "the shuffle and whole games, without logs",
}
"""By check, what stays unseen unless it is made."""
_BEYOND_THE_PROTOCOL = "your user interface, such as a repeated click in a turn"
_BEYOND_LOGS = "illegal moves, secrets and rare cases, without an adapter (`cardlaw init`)"


class EngineInfo(NamedTuple):
    """How an engine was reached, and what it said of itself in `hello`."""

    description: str = ""
    """Its command, say."""
    hello: Hello = Hello("unnamed", "", {})
    stderr: Callable[[], str] = lambda: ""
    """Gives the end of its standard error, which is whole only once the engine has stopped."""
    gaps: Sequence[Gap] = ()
    warnings: Sequence[str] = ()
    """Both lists are shared with the `Engine`, so they grow as it is asked more."""

    @classmethod
    def of(cls, engine: Engine) -> "EngineInfo":
        """Return what is known of an engine that has answered `hello`."""
        return cls(engine.description, engine.hello, engine.stderr, engine.gaps, engine.warnings)

    def __str__(self) -> str:
        name = f"{self.hello.name} {self.hello.version}".strip()
        return one_line(f"{name} ({self.description})", 600)


@dataclass
class Coverage:
    """What a check covered of one game."""

    game: Game
    players: Collection[int]
    counts: Mapping[str, int]
    """How much was checked, by a plural noun such as `scenarios` or `moves`."""
    rules: Mapping[str, int] = field(default_factory=dict)
    """For each rule that the check could have met, how often it did."""
    is_whole: bool = False
    """Whether all the shipped scenarios were taken, with no filter."""
    notes: list[str] = field(default_factory=list)
    """What else was and was not checked, in words."""
    details: Json = field(default_factory=dict)
    """The same for programs, as further keys of the JSON report."""


@dataclass(repr=False)
class Result:
    """What a check found and what it covered. The Python API calls it `Run` and `Audit`.

    Its causes are worked out once, so change the verdicts only by `dataclasses.replace`.
    """

    check: Check

    # What was checked.
    engine: EngineInfo = field(default_factory=EngineInfo)
    against: str = ""
    """What the fuzzer compared the engine with, and on which seed."""
    logs: Sequence[Path] = ()
    group_by: str | None = None
    """The key by which the records of the logs were sorted into games."""
    suite: Sequence[Scenario] = ()
    """Every scenario that was loaded, those filtered out included."""

    # What came of it.
    parts: Mapping[str, "Result"] = field(default_factory=dict)
    """For `check`, the result of each of `scenarios`, `fuzz` and `logs` that it joins."""
    verdicts: list[Verdict] = field(default_factory=list)
    other_findings: list[Finding] = field(default_factory=list)
    """The findings that belong to no verdict: those in logs, and forbidden options."""
    stale: dict[str, str] = field(default_factory=dict)
    """What is wrong with each stale entry of the baseline, by the entry's name."""
    readings: Readings = field(default_factory=lambda: Readings({}))
    coverage: list[Coverage] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """What the user did not ask for, or the engine does not offer. That stops no pass."""
    warnings: list[str] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)
    """Phrases for the verdict's last line on what stops no pass, such as a line that is cut off."""
    interrupted: bool = False

    # When it was made, and how to repeat it.
    date: datetime = field(default_factory=lambda: datetime.now(UTC))
    seconds: float = 0.0
    command: Sequence[str] = ()
    rerun: Callable[[Finding], Sequence[str]] = lambda finding: ()
    """Gives the words of a command that shows just one finding again, if there is one."""
    is_verbose: bool = False
    """Whether its reports are to leave nothing out."""

    def __repr__(self) -> str:
        return f"Result({self.check!r}, {self.outcome}, {self.summary})"

    def __bool__(self) -> NoReturn:
        """Raise `TypeError`, since `assert result` would otherwise pass a check that has failed."""
        raise TypeError("a result is neither true nor false; ask for its `ok` or its `outcome`")

    def under(self, settings: Settings) -> "Result":
        """Return the finished result: with a finding for what the settings forbid, and all gaps.

        Every check ends with this, so none can drop what the engine or the settings have kept
        from being checked.
        """
        played = (pair for pair in self.strained.items() if pair in settings.forbidden)
        findings = [
            *self.other_findings,
            *(_strained_finding(*pair, self.readings) for pair in played),
        ]
        gaps = [*self.engine.gaps, *self.gaps, *settings.gaps]
        warnings = [*self.engine.warnings, *self.warnings]
        return replace(self, gaps=gaps, warnings=warnings, other_findings=findings)

    @property
    def outcome(self) -> Outcome:
        """The one decision whether a check has passed, failed, or is incomplete."""
        if self.interrupted:
            return "incomplete"
        if self.findings or self.stale:
            return "failed"
        return "passed" if self.has_checked and not self.gaps else "incomplete"

    @property
    def ok(self) -> bool:
        """Whether something was checked, and all of it held."""
        return self.outcome == "passed"

    @property
    def has_checked(self) -> bool:
        """Whether any answer of the engine, or any logged move, was judged."""
        if self.parts:
            return all(part.has_checked for part in self.parts.values())
        if self.play:
            return all(self.play.values())
        return any(verdict.was_checked for verdict in self.verdicts)

    @property
    def play(self) -> dict[str, int]:
        """How much play was fuzzed or audited, by unit. It is empty for other checks."""
        units = (unit for check in self.done for unit in _UNITS_OF_PLAY.get(check, ()))
        return {unit: sum(each.counts.get(unit, 0) for each in self.coverage) for unit in units}

    @property
    def done(self) -> list[Check]:
        """The checks that were made: this one, or those that it joins."""
        return [part.check for part in self.parts.values()] or [self.check]

    @property
    def checks(self) -> dict[str, Mapping[str, int]]:
        """The summary of each check that this one joins."""
        return {name: part.summary for name, part in self.parts.items()}

    @property
    def not_checked(self) -> Sequence[str]:
        """What was left out, and what the checks that were made cannot see, in words."""
        if self.done == ["audit"]:
            return [*self.left_out, _BEYOND_LOGS]
        unseen = (words for check, words in _WITHOUT.items() if check not in self.done)
        return [*self.left_out, *unseen, _BEYOND_THE_PROTOCOL]

    @property
    def endings(self) -> dict[str, int]:
        """How many of an audit's games ended in each way."""
        return {way: sum(each.details.get(way, 0) for each in self.coverage) for way in ENDINGS}

    @property
    def summary(self) -> Mapping[str, int]:
        """The number of verdicts of each status, or an audit's games, moves and faulty games."""
        if self.check == "audit":
            return (
                self.play
                | self.endings
                | {"faults": sum(finding.count for finding in self.findings)}
            )
        counts = Counter(verdict.status for verdict in self.verdicts)
        counts["failed"] += sum(each.is_in_a_log for each in self.other_findings)
        return {status: counts[status] for status in get_args(Status)} | self.play

    @cached_property
    def findings(self) -> list[Finding]:
        """All the findings that the baseline does not excuse."""
        of_verdicts = [verdict.finding for verdict in self.verdicts if verdict.finding]
        return [each for each in (*of_verdicts, *self.other_findings) if not each.is_known]

    @property
    def known(self) -> list[Finding]:
        """The findings that the baseline excuses."""
        return [each.finding for each in self.verdicts if each.finding and each.finding.is_known]

    @cached_property
    def causes(self) -> list[Cause]:
        """The few causes behind the findings, faults first."""
        if self.parts:
            return join_causes([part.causes for part in self.parts.values()])
        unfit = [name for name, each in self.readings.by_ruling.items() if each.basis == "unfit"]
        return group_into_causes(self.findings, self._passed_rules, unfit)

    @property
    def strained(self) -> Options:
        """The strained options that the engine plays, by ruling, even if that is left to it."""
        games, played = {each.game.name for each in self.coverage}, {}
        for name, reading in self.readings.by_ruling.items():
            ruling = spec.all_rulings()[name]
            if ruling.game in games and reading.is_among(ruling.strained):
                played[name] = reading.options[0]
        return played

    @cached_property
    def evidence(self) -> Evidence:
        """The clues that the faults leave, with the scenarios that passed to weigh against."""
        return weigh(self._faulty, self._passed_rules)

    @cached_property
    def suspects(self) -> list[str]:
        """The rules most likely misread, the likeliest first."""
        if self.parts:
            first = next((part.suspects for part in self.parts.values() if part.suspects), [])
            named = (cause.likeliest for cause in self.causes if cause.kind == "fault")
            return list(dict.fromkeys([*first, *filter(None, named)]))
        blamed = [finding.rule for finding in self._faulty if finding.rule]
        return list(dict.fromkeys([*self.evidence.suspects, *blamed]))

    def simplest_finding(self, rule: str) -> Finding:
        """Return the simplest of the findings that point to one of the suspects."""
        pointing = [each for each in self._faulty if each.rule == rule]
        pointing = pointing or [each for each in self._faulty if each.clue]
        return simplest_first(pointing, rule)[0]

    @property
    def rulings(self) -> Mapping[str, str | None]:
        """The option that the engine prefers for each ruling; None if open, or if none fits."""
        return self.readings.preferred

    @property
    def name(self) -> str:
        """What the engine calls itself."""
        return self.engine.hello.name

    @property
    def version(self) -> str:
        """The engine's version, by its own account."""
        return self.engine.hello.version

    @property
    def skips(self) -> Mapping[str, int]:
        """How many scenarios were skipped for each reason, the commonest first."""
        return dict(Counter(each.note for each in self.verdicts if each.skip).most_common())

    @property
    def legal_unchecked(self) -> int:
        """How many scenarios ran without their check of `legal`, which the engine omits."""
        omitting = [name for name, offer in self.engine.hello.games.items() if offer.omits_legal]
        checked = (verdict.scenario for verdict in self.verdicts if verdict.was_checked)
        return sum(each.game in omitting and "legal" in each.checks for each in checked)

    @property
    def rules_not_run(self) -> list[str]:
        """The full names of the rules that the check could have met in any game, and did not."""
        met = {each.game: each.rules for each in self.coverage}
        return [
            game.rules[rule].id
            for game in all_games().values()
            for rule, count in met.get(game, dict.fromkeys(game.rules_under(), 0)).items()
            if not count
        ]

    @cached_property
    def _faulty(self) -> list[Finding]:
        """The findings whose cause is a fault, since no other shows that a rule is misread."""
        faulty = {f for cause in self.causes if cause.kind == "fault" for f in cause.findings}
        return [each for each in self.findings if each in faulty]

    @property
    def _passed_rules(self) -> list[str]:
        """The main rule of each scenario that passed."""
        passed = (verdict.scenario for verdict in self.verdicts if verdict.status == "passed")
        return [scenario.rule for scenario in passed if scenario.rules]


def _strained_finding(name: str, option: str, readings: Readings) -> Finding:
    """Return the finding that the engine plays a strained option, which `--strict` forbids."""
    place = f"{name}={option}"
    options = " or ".join([place, *readings.by_ruling[name].rivals])
    message = f"the engine plays the strained option {options}"
    notes = [strain(name, option), f"--strict forbids that; accept it with --ruling {place}"]
    return Finding(place, message, rule=rule_of(name), forbidden=name, notes=notes)


def strain(name: str, option: str) -> str:
    """Quote the statement of the source that a ruling's strained option goes against."""
    ruling = spec.all_rulings()[name]
    statement = spec.source_statement(ruling.game, ruling.strained[option])
    return f"It goes against the plain sense of the source, {statement}"
