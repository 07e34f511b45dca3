"""A whole run, which every report reads. Even if interrupted, each scenario has a verdict."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from time import monotonic
from typing import get_args

from cardlaw import spec
from cardlaw.checks.causes import Cause, causes_of, evidence_in
from cardlaw.checks.session import Session
from cardlaw.checks.verdicts import Status, Verdict
from cardlaw.checks.vote import doubted
from cardlaw.engines.answers import Hello
from cardlaw.engines.engine import Engine
from cardlaw.engines.link import EngineError
from cardlaw.games import all_games
from cardlaw.referee.readings import Readings
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario, suite_hash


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
    error: str | None = None
    """Why the check, or some part of it that was asked for, could not be made."""
    seconds: float = 0.0
    date: datetime = field(default_factory=lambda: datetime.now(UTC), repr=False)
    hello: Hello | None = field(default=None, repr=False)
    command: Sequence[str] = field(default=(), repr=False)
    """The words that repeat this run, without its filters."""
    _causes: tuple[object, list[Cause]] = field(default_factory=lambda: (None, []), repr=False)
    """With the list of verdicts that they are of. A baseline replaces that list."""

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
    def causes(self) -> list[Cause]:
        """The differences in the engine that are behind the failures and errors, faults first."""
        if self._causes[0] is not self.verdicts:
            self._causes = self.verdicts, causes_of(self.verdicts, self.readings)
        return self._causes[1]

    @property
    def ok(self) -> bool:
        """Something was checked, and all of it held."""
        counts = self.summary
        faults = counts["failed"] or counts["errored"] or self.stale or self.interrupted
        return not faults and not self.error and self.has_checked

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
        return {
            n: o
            for n, o in self.rulings.items()
            if o not in (None, register[n].default, register[n].own) and o
        }

    @property
    def rules_not_run(self) -> list[str]:
        """Apart from those that need a part of the protocol which the engine does not offer."""
        checked = (verdict.scenario for verdict in self.verdicts if verdict.was_checked)
        met = {rule for scenario in checked for rule in scenario.rule_ids}
        offers = self.hello.games if self.hello else {}
        rules = (
            game.rules[rule].id
            for name, game in all_games().items()
            for rule in game.rules_under(offers[name].parts if name in offers else ())
        )
        return [rule for rule in rules if rule not in met]

    @property
    def skips(self) -> Mapping[str, int]:
        """How many scenarios were skipped for each reason, the commonest first."""
        reasons = (verdict.message for verdict in self.verdicts if verdict.status == "skipped")
        return dict(Counter(reasons).most_common())

    @property
    def is_whole(self) -> bool:
        """Whether it took all the shipped scenarios, with no filter."""
        return sum(each.scenario.is_shipped for each in self.verdicts) == len(loader.shipped())

    @cached_property
    def suite_hash(self) -> str:
        return suite_hash(self.suite)


def run_scenarios(
    engine: Engine,
    suite: Sequence[Scenario],
    chosen: Sequence[Scenario],
    pins: Options,
    on_verdict: Callable[[], None] = lambda: None,
    is_recorded: bool = False,
) -> Run:
    """If it `is_recorded`, no fault that the chosen scenarios miss is left to fake a reading."""
    run, started = Run(engine.description, suite, warnings=engine.warnings), monotonic()
    try:
        run.hello = hello = engine.hello
        run.name, run.version = hello.name, hello.version
        session = Session(engine, pins)
        run.readings = session.readings
        for verdict in session.verdicts(chosen):
            run.verdicts.append(verdict)
            if verdict.was_checked and hello.games[verdict.scenario.game].omits_legal:
                run.legal_unchecked += "legal" in verdict.scenario.checks
            on_verdict()
        for scenario, fault in session.early_faults():
            if scenario not in chosen:
                engine.warn(
                    f"{scenario.id} was sent to learn about the engine, and errored: {fault}"
                )
        if is_recorded and not run.is_whole:
            run.readings = session.sure_readings({each.game for each in chosen})
    except KeyboardInterrupt:
        run.interrupted = True
        fault = EngineError("not-run", "the run was interrupted")
        rest = chosen[len(run.verdicts) :]
        run.verdicts += [Verdict(each, "errored", str(fault), error=fault) for each in rest]
    run.readings = doubted(run.readings, run.causes)
    run.stderr, run.seconds = engine.stderr(), monotonic() - started
    return run
