"""An engine beside its baseline, for the fuzzer: what has changed, and what to add."""

import sys
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from cardlaw.checks.baseline import Baseline, Project, excused, run_under_pins, updated
from cardlaw.checks.baseline.coverage import Coverage
from cardlaw.checks.fuzz.contest import Contest
from cardlaw.checks.fuzz.known import Known
from cardlaw.checks.fuzz.symptoms import Symptom
from cardlaw.checks.fuzz.triage import Attribution, Finding
from cardlaw.checks.run import Run
from cardlaw.checks.session import Session
from cardlaw.engines.engine import Engine
from cardlaw.errors import CardlawError
from cardlaw.files.documents import Document
from cardlaw.settings import Settings
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.findings import name_of
from cardlaw.suite.scenario import Scenario


class Record:
    """A baseline knows scenarios and their answers, so those are run first, its own cases too."""

    def __init__(
        self,
        engine: Engine,
        settings: Settings,
        baseline: Baseline,
        games: Collection[str],
        players: Collection[int],
        is_to_be_updated: bool,
    ) -> None:
        self._baseline, self._is_to_be_updated = baseline, is_to_be_updated
        self._cases: dict[str, str | None] = {}
        self._known = cache(lambda contest: Known(contest, self.held))
        has_failures = is_to_be_updated or baseline.failed or baseline.errored or baseline.own
        own = loader.suite((), settings.scenarios) if has_failures else loader.shipped()
        suite = list({each.id: each for each in (*_cases_in(baseline), *own)}.values())
        chosen = [
            each
            for each in sorted(suite, key=lambda scenario: scenario.game)
            if (each.game in games or not games) and (each.players in players or not players)
        ]

        def run_under(recorded: Options) -> Run:
            self.session = Session(engine, settings.pins(recorded), games)
            verdicts = list(self.session.verdicts(chosen if has_failures else ()))
            run = Run(engine.description, suite, verdicts, hello=engine.hello)
            run.readings = self.session.readings
            return (
                replace(run, readings=self.session.sure_readings(games or engine.hello.games))
                if is_to_be_updated
                else run
            )

        self._run = run_under_pins(baseline, run_under, is_to_be_updated)
        self.held = excused(self._run, self.update(baseline) if is_to_be_updated else baseline)
        """The scenarios' verdicts, as the baseline has them."""
        tables = sorted({(each.game, each.players) for each in chosen})
        losses = Coverage.of(engine.hello, self.session.readings, tables).losses(baseline.covered)
        # Whether a shipped scenario's entry is stale is for `run` to say.
        self.stale = {n: f for n, f in self.held.stale.items() if n in baseline.fuzz} | dict(losses)

    def attribute(self, contest: Contest, symptom: Symptom, rule: str) -> Attribution:
        known = self._known(contest)
        if self._is_to_be_updated:  # An update wants a case for each fault.
            return Attribution(rule, known.case_like(symptom))
        return known.attribute(symptom, rule)

    def add(self, findings: Sequence[Finding]) -> list[Finding]:
        """Gives back those that cannot be recorded, since they do not recur."""
        left = []
        for finding in findings:
            entry = {key: value for key, value in finding.entry.items() if key != "why"}
            text = yaml.safe_dump(
                entry, default_flow_style=True, sort_keys=False, width=sys.maxsize
            )
            case = {
                f"{finding.symptom.trial.line.game.name}/{name_of(finding.entry)}": text.strip()
            }
            [verdict] = self.session.verdicts(_cases_in(replace(self._baseline, fuzz={**case})))
            if verdict.status in ("failed", "errored"):
                self._cases |= case
                self._run = replace(self._run, verdicts=[*self._run.verdicts, verdict])
            else:
                left.append(finding)
        return left

    def update(self, baseline: Baseline) -> Baseline:
        with_cases = replace(baseline, fuzz=baseline.fuzz | self._cases)
        return updated(with_cases, self._run, Project(is_whole=False))


def _cases_in(baseline: Baseline) -> Iterator[Scenario]:
    for name, text in baseline.fuzz.items():
        game, _, short = name.partition("/")
        try:
            entry = {"id": short, "why": "A fault that fuzzing found."} | yaml.safe_load(text or "")
        except (yaml.YAMLError, TypeError):
            entry = {}
        document = Document(baseline.path or Path(), "", {"game": game, "scenarios": [entry]}, [])
        scenarios, faults = loader.scenarios_in(document, Scenario.unrunnable, {})
        if faults:
            raise CardlawError(f"{baseline.path}: fuzz: {name} is no scenario: {faults[0].message}")
        yield from scenarios
