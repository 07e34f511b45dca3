"""The fuzzer's use of a baseline: running what it records first, and adding what play finds."""

import sys
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from cardlaw.checks.baseline.coverage import Offers
from cardlaw.checks.baseline.file import Baseline
from cardlaw.checks.baseline.holding import Project, excuse_known
from cardlaw.checks.baseline.updating import record_result, run_under_pins
from cardlaw.checks.fuzz.known import KnownMistakes
from cardlaw.checks.fuzz.target import FuzzTarget
from cardlaw.checks.scenarios.checker import ScenarioChecker
from cardlaw.checks.scenarios.survey import Survey
from cardlaw.checks.session.learning import start_session
from cardlaw.engines.engine import Engine
from cardlaw.errors import CardlawError, InvalidFiles
from cardlaw.files import documents
from cardlaw.files.documents import Document
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result
from cardlaw.settings import Settings
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario


class BaselineRun:
    """Starts a session, and runs the scenarios before any fuzzing if a baseline has failures.

    A baseline knows only scenarios and their answers, so that is how known mistakes are told.
    """

    def __init__(
        self,
        engine: Engine,
        settings: Settings,
        baseline: Baseline,
        games: Collection[str],
        players: Collection[int],
        is_update: bool,
    ) -> None:
        self._baseline, self._is_update = baseline, is_update
        self._new_cases: dict[str, str | None] = {}
        has_failures = is_update or baseline.failed or baseline.errored or baseline.own
        files = loader.suite((), settings.scenarios) if has_failures else loader.shipped()
        cases = _read_cases(baseline.fuzz, baseline.path)
        suite = list({each.id: each for each in (*cases, *files)}.values())
        self._chosen = [
            each
            for each in sorted(suite, key=lambda scenario: scenario.game)
            if (each.game in games or not games) and (each.players in players or not players)
        ]

        def run_under(recorded: Options) -> Result:
            """Start a session under these pins of the baseline, and run the scenarios in it."""
            session = self.session = start_session(engine, settings.pins(recorded), games)
            result = Result("run", session.info, suite=suite, readings=session.readings)
            if has_failures:
                result.verdicts = list(ScenarioChecker(session).verdicts(self._chosen))
            if is_update:
                result.readings = Survey(session).sure_readings(games or engine.hello.games)
            return result

        self._result = run_under_pins(baseline, run_under, is_update)
        held = excuse_known(self._result, self.update(baseline) if is_update else baseline)
        self._known = cache(lambda target: KnownMistakes(target, held))

    def attribute(
        self, target: FuzzTarget, finding: Finding, rule: str
    ) -> tuple[str, Finding | None]:
        """Return the rule to blame for a finding, and any known failure that accounts for it.

        `rule` is blamed by all the engine's failures. A new mistake goes by the new ones alone.
        """
        known = self._known(target)
        match = known.match_case(finding)
        if self._is_update:  # An update wants a case for each mistake.
            return rule, match
        match = match or known.match_scenario(finding)
        if finding.clue and known.new.known and not (match or finding.unlisted):
            rule = known.new.evidence.blame(finding.clue)
        return rule, match

    def add_cases(self, findings: Collection[Finding]) -> None:
        """Send each finding's scenario again, and keep for the update those that still fail."""
        for finding in (each for each in findings if not each.is_from_state):
            assert finding.entry
            entry = {key: value for key, value in finding.entry.items() if key not in ("id", "why")}
            text = yaml.safe_dump(
                entry, default_flow_style=True, sort_keys=False, width=sys.maxsize
            )
            case = {finding.place: text.strip()}
            [verdict] = ScenarioChecker(self.session).verdicts(
                _read_cases(case, self._baseline.path)
            )
            if verdict.finding:
                self._new_cases |= case
                self._result = replace(self._result, verdicts=[*self._result.verdicts, verdict])

    def update(self, baseline: Baseline) -> Baseline:
        """Return the baseline with the scenarios' verdicts and the new cases recorded in it."""
        with_cases = replace(baseline, fuzz=baseline.fuzz | self._new_cases)
        return record_result(with_cases, self._result, Project(is_whole=False))

    def merge(self, played: Result, baseline: Baseline) -> Result:
        """Return the result of the play with the scenarios' verdicts added, held to a baseline."""
        held = excuse_known(self._result, baseline)
        # Whether a shipped scenario's entry is stale is for `run` to say.
        stale = {name: why for name, why in held.stale.items() if name in baseline.fuzz}
        stale.update(Offers.in_result(held, self._chosen).losses(baseline.covered))
        recorded = {each.id for each in held.verdicts if each.status == "known"}
        found = [each for each in played.verdicts if each.id not in recorded]
        others = [each for each in held.verdicts if each.id not in {v.id for v in found}]
        return replace(played, verdicts=[*found, *others], stale=stale, suite=held.suite)


def _read_cases(cases: Mapping[str, str | None], path: Path | None) -> Iterator[Scenario]:
    """Build the scenarios that a baseline's `fuzz` section has, each on one line."""
    for name, text in cases.items():
        game, _, short = name.partition("/")
        try:
            case = documents.parse(Path(), text or "").data
            entry = {"id": short, "why": "A fault that fuzzing found."} | case
        except (InvalidFiles, TypeError):
            entry = {}
        document = Document(path or Path(), "", {"game": game, "scenarios": [entry]}, [])
        scenarios, problems = loader.scenarios_in(document, Scenario.unrunnable, {})
        if problems:
            raise CardlawError(f"{path}: fuzz: {name} is no scenario: {problems[0].message}")
        yield from scenarios
