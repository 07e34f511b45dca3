"""A whole run of the fuzzer on an engine: what its baseline records first, and then play.

A baseline knows only scenarios and their answers. So a mistake that play finds is recorded as a
scenario, which is called a *case*.
"""

import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from cardlaw.checks.baseline.coverage import Offers
from cardlaw.checks.baseline.file import Baseline
from cardlaw.checks.baseline.holding import Project, excuse_known
from cardlaw.checks.baseline.updating import record_result, run_under_pins
from cardlaw.checks.fuzz.campaign import Campaign, FuzzOptions
from cardlaw.checks.fuzz.findings import Side
from cardlaw.checks.fuzz.target import plan_targets
from cardlaw.checks.scenarios.checker import ScenarioChecker
from cardlaw.checks.scenarios.survey import Survey
from cardlaw.checks.session.learning import start_session
from cardlaw.checks.session.session import Session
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


@dataclass
class Fuzzed:
    """What came of fuzzing an engine, ready to be held to a baseline or recorded in one."""

    played: Result
    """The result of the play alone, with a verdict for each mistake that was not known."""
    scenarios: Result
    """The result of the scenarios and cases, whose `suite` has all that were loaded."""
    chosen: list[Scenario]
    """Those of the games and seat counts that were asked for."""
    new_cases: dict[str, str | None]
    told_elsewhere: set[str]
    """The ids of the scenarios that the caller ran, and will report."""

    @property
    def is_fit_to_record(self) -> bool:
        """Whether the play went to its end, with no gap."""
        return not (self.played.interrupted or self.played.gaps)

    @property
    def mistakes(self) -> list[Finding]:
        """The new findings of the play that have a scenario on which the engine fails alone."""
        return [each for each in self.played.findings if each.entry and not each.is_from_state]

    def record(self, baseline: Baseline) -> Baseline:
        """Return the baseline with the scenarios' verdicts and the new cases recorded in it."""
        return _record(replace(baseline, fuzz=baseline.fuzz | self.new_cases), self.scenarios)

    def held_to(self, baseline: Baseline) -> Result:
        """Return the result of the play and of the scenarios that it ran, held to a baseline."""
        held = excuse_known(self.scenarios, baseline)
        # Whether a shipped scenario's entry is stale is for `run` to say.
        stale = {name: why for name, why in held.stale.items() if name in baseline.fuzz}
        stale.update(Offers.in_result(held, self.chosen).losses(baseline.covered))
        verdicts = {each.id: each for each in self.played.verdicts}
        for each in held.verdicts:
            if each.status == "known" or each.id not in verdicts:
                verdicts[each.id] = each
        own = [each for each in verdicts.values() if each.id not in self.told_elsewhere]
        return replace(self.played, verdicts=own, stale=stale, suite=held.suite)


def run_fuzz(
    engine: Engine,
    settings: Settings,
    options: FuzzOptions,
    baseline: Baseline,
    is_update: bool = False,
    scenarios: Result | None = None,
    rival: Engine | None = None,
) -> Fuzzed:
    """Compare an engine with the reference, or with a rival, in generated play.

    `scenarios` is a finished run on this engine, not yet held to the baseline. If it is given, its
    readings hold, its failures name the rules, and none of its scenarios is sent again.
    """
    cases = list(_read_cases(baseline.fuzz, baseline.path))
    if scenarios is not None:
        session, first = _resume(engine, scenarios, cases, options)
    else:
        session, first = _start(engine, settings, baseline, is_update, cases, options)
    evidence = [each for each in first.verdicts if each.id not in baseline.fuzz]
    sides = [Side("--engine" if rival else "", session, evidence)]
    if rival:
        sides.append(Side("--against", start_session(rival, settings.pins(), options.games)))
    targets, left_out = plan_targets(sides, options.games, options.players)

    held = excuse_known(first, _record(baseline, first) if is_update else baseline)
    played = Campaign(targets, options, held.verdicts, is_update).run().under(settings)
    played.left_out += left_out
    if rival:
        played.left_out.append("a mistake that both engines share, and any baseline")

    fuzzed = Fuzzed(played, first, list(filter(options.covers, first.suite)), {}, set())
    if scenarios is not None:
        fuzzed.told_elsewhere = {each.id for each in scenarios.verdicts}
        played = fuzzed.played = _with_errors_joined(played, scenarios)
    if is_update and fuzzed.is_fit_to_record:
        for finding in fuzzed.mistakes:
            _add_case(fuzzed, finding, session, baseline.path)
    return fuzzed


def _start(
    engine: Engine,
    settings: Settings,
    baseline: Baseline,
    is_update: bool,
    cases: list[Scenario],
    options: FuzzOptions,
) -> tuple[Session, Result]:
    """Start a session, and run the scenarios and cases in it if the baseline has a use for them."""
    is_needed = is_update or baseline.failed or baseline.errored or baseline.own
    files = loader.suite((), settings.scenarios) if is_needed else loader.shipped()
    suite = list({each.id: each for each in (*cases, *files)}.values())
    chosen = sorted(filter(options.covers, suite), key=lambda scenario: scenario.game)
    session = Session(engine)

    def run_under(recorded: Options) -> Result:
        """Start the session under these pins of the baseline, and run the scenarios in it."""
        nonlocal session
        session = start_session(engine, settings.pins(recorded), options.games)
        result = Result("run", session.info, suite=suite, readings=session.readings)
        if is_needed:
            result.verdicts = list(ScenarioChecker(session).verdicts(chosen))
        if is_update:
            survey = Survey(session, result.verdicts)
            result.readings = survey.sure_readings(options.games or engine.hello.games)
        return result

    result = run_under_pins(baseline, run_under, is_update)
    return session, result


def _resume(
    engine: Engine, scenarios: Result, cases: list[Scenario], options: FuzzOptions
) -> tuple[Session, Result]:
    """Make a session that goes on from a finished run, and add the cases' verdicts to that run."""
    session = Session(engine)
    session.readings = scenarios.readings
    for finding in scenarios.findings:
        if finding.error and not finding.was_sent:
            session.breaks.given_up[finding.line.game.name] = finding.error
    ran = {each.id for each in scenarios.verdicts}
    left = [each for each in cases if options.covers(each) and each.id not in ran]
    verdicts = [*scenarios.verdicts, *ScenarioChecker(session).verdicts(left)]
    return session, replace(scenarios, verdicts=verdicts, suite=[*scenarios.suite, *left])


def _with_errors_joined(played: Result, scenarios: Result) -> Result:
    """Clear the rule of each error that the scenarios show too, so that both make one cause."""
    shown = {each.error.cause for each in scenarios.findings if each.error}
    for finding in played.findings:
        if finding.error and finding.error.cause in shown:
            finding.rule = None
    return replace(played)


def _record(baseline: Baseline, scenarios: Result) -> Baseline:
    """Return the baseline with the verdicts of these scenarios and cases recorded in it."""
    return record_result(baseline, scenarios, Project(is_whole=False))


def _add_case(fuzzed: Fuzzed, finding: Finding, session: Session, path: Path | None) -> None:
    """Send a finding's scenario again, and keep it as a new case if it still fails."""
    assert finding.entry
    entry = {key: value for key, value in finding.entry.items() if key not in ("id", "why")}
    text = yaml.safe_dump(entry, default_flow_style=True, sort_keys=False, width=sys.maxsize)
    case = {finding.place: text.strip()}
    [verdict] = ScenarioChecker(session).verdicts(_read_cases(case, path))
    if verdict.finding:
        fuzzed.new_cases |= case
        fuzzed.scenarios.verdicts.append(verdict)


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
