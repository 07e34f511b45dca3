"""A test for each scenario, and the one engine that a process's tests share."""

import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NoReturn

import pytest

from cardlaw.checks.baseline.file import Baseline
from cardlaw.checks.baseline.holding import Project, excuse_known, find_orphans
from cardlaw.checks.scenarios.checker import ScenarioChecker
from cardlaw.checks.scenarios.run import coverage_of
from cardlaw.checks.session.learning import start_session
from cardlaw.engines.engine import NO_ENGINE, Engine
from cardlaw.errors import CardlawError
from cardlaw.reports import causes, closing, findings, overview
from cardlaw.results.result import Result
from cardlaw.settings import Settings, find_settings
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json, indented, one_line, printable, unknown


class Suite(pytest.Collector):
    """Collects a test for each scenario, and holds the one engine that those tests share."""

    def __init__(self, *, named: Sequence[str], **arguments: Any) -> None:
        super().__init__(**arguments)
        self._named = named
        self._told: set[str] = set()
        self._first_to_meet: dict[str, str] = {}
        """For each trouble of the engine as a whole, the id of the one test that it fails."""

    def collect(self) -> Iterator[pytest.Item]:
        """Yield a test for each scenario wanted, and a failing one for each gap or stale entry."""
        try:
            self._settings = _find_settings(self.config)
            self._baseline, _ = Baseline.if_made(self._settings.baseline)
            self._suite = loader.suite((), self._settings.scenarios)
        except CardlawError as error:
            raise self.CollectError(f"error: {printable(str(error))}") from None
        for number, gap in enumerate(gaps_in_settings(self.config), 1):
            yield FailingTest.from_parent(self, name=f"gap-{number}", message=f"gap: {gap}")
        if self._settings.engine is None:
            return
        scenarios = {scenario.id: scenario for scenario in self._suite}
        stale = find_orphans(self._baseline, self._suite, Project())
        for name in dict.fromkeys(self._named or [*scenarios, *stale]):
            if name in scenarios:
                yield ScenarioTest.from_parent(self, name=name, scenario=scenarios[name])
            elif name in stale:
                message = (
                    f"Stale in the baseline: {stale[name]}\n{overview.UPDATE.format(check='run')}"
                )
                yield FailingTest.from_parent(self, name=one_line(name), message=message)
            else:
                raise self.CollectError(f"error: {unknown('scenario', name, scenarios)}")

    def check(self, scenario: Scenario) -> Result:
        """Check the engine on this one scenario, and hold the result to the baseline."""
        checker = self._checker
        if isinstance(checker, str):
            self._fail_first(scenario, checker, "the engine did not start")
        session = checker.session
        [verdict] = checker.verdicts([scenario])
        # The probes that showed the adapter's fault share their cause with what was never sent.
        cause = session.breaks.given_up.get(scenario.game)
        error = verdict.finding and verdict.finding.error
        if cause and error and error.kind in ("not-run", "adapter"):
            log = f"\n{indented(cause.stderr)}" if cause.stderr else ""
            reason = f"not run: gave up on {scenario.game}"
            self._fail_first(scenario, printable(str(cause)) + log, reason)
        result = Result("run", session.info, verdicts=[verdict], readings=session.readings)
        result.coverage = list(coverage_of(result))
        result = excuse_known(result, self._baseline).under(self._settings)
        # What is wrong with the engine as a whole fails only the first test that meets it.
        is_first = partial(self._is_first, scenario)
        result.stale = {name: why for name, why in result.stale.items() if is_first(name + why)}
        result.other_findings = [each for each in result.other_findings if is_first(each.place)]
        return result

    def news(self, result: Result) -> list[str]:
        """List the lines about the engine, its readings and its warnings that are not yet told."""
        warnings = (f"warning: {printable(warning)}" for warning in result.warnings)
        lines = [f"Engine: {result.engine}", *closing.reading_lines(result), *warnings]
        news = [line for line in lines if line not in self._told]
        self._told.update(news)
        return news

    @cached_property
    def _checker(self) -> ScenarioChecker | str:
        """The checker on the engine, which the first test starts; or the message if that fails."""
        stack = ExitStack()
        self.config.add_cleanup(stack.close)
        _close_on_sigterm(stack)
        try:
            engine = stack.enter_context(Engine.from_settings(self._settings))
            return ScenarioChecker(
                start_session(engine, self._settings.pins(self._baseline.rulings))
            )
        except CardlawError as error:
            return f"error: {printable(str(error))}"

    def _is_first(self, scenario: Scenario, trouble: str) -> bool:
        """Say whether this scenario's test was the first to meet a trouble. A rerun still is."""
        return self._first_to_meet.setdefault(trouble, scenario.id) == scenario.id

    def _fail_first(self, scenario: Scenario, message: str, reason: str) -> NoReturn:
        """Fail the first test that is stopped for this reason, and skip the others."""
        if not self._is_first(scenario, reason):
            pytest.skip(reason)
        _fail(message)


class ScenarioTest(pytest.Item):
    """The pytest item that checks the engine on one scenario."""

    parent: Suite

    def __init__(self, *, scenario: Scenario, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.scenario = scenario
        self.cardlaw: Json | None = None
        """What the hooks need for the summary."""

    def runtest(self) -> None:
        """Check the scenario, and pass, fail, skip or xfail by its verdict."""
        result = self.parent.check(self.scenario)
        [verdict] = result.verdicts
        notes, gaps = self.parent.news(result), [printable(str(gap)) for gap in result.gaps]
        self.cardlaw = {"checked": verdict.was_checked, "notes": notes, "gaps": gaps}
        for finding in result.other_findings:
            _fail("\n".join(findings.details(finding)))
        if result.stale:
            stale = "; ".join(f"{name}: {why}" for name, why in result.stale.items())
            _fail(f"Stale in the baseline: {stale}\n{overview.UPDATE.format(check='run')}")
        if verdict.status == "skipped":
            pytest.skip(printable(verdict.message))
        if verdict.status == "known":
            pytest.xfail(one_line(verdict.reason or "listed in the baseline"))
        if verdict.status != "passed":
            if stderr := result.engine.stderr():
                self.add_report_section("call", "engine log", indented(stderr))
            _fail("\n".join(_failure_lines(result)))

    def reportinfo(self) -> tuple[Path, int, str]:
        """Tell pytest the scenario's file, and the name for the heading of a failure."""
        return self.scenario.path, 0, f"[{self.name}]"


class FailingTest(pytest.Item):
    """The pytest item for a gap in the settings, or a baseline's entry that names no scenario."""

    def __init__(self, *, message: str, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._message = message

    def runtest(self) -> None:
        """Fail with the message."""
        _fail(self._message)

    def reportinfo(self) -> tuple[Path, int, str]:
        """Tell pytest the name for the heading of the failure."""
        return self.path, 0, f"[{self.name}]"


def _fail(message: str) -> NoReturn:
    """Fail the present test with this message and no traceback."""
    pytest.fail(message, pytrace=False)


def _failure_lines(result: Result) -> Iterator[str]:
    """Yield the text of a failed test. Its first line is what pytest's short summary shows."""
    [verdict], [finding] = result.verdicts, result.findings
    yield from (one_line(finding.message), "", *findings.details(finding))
    for cause in result.causes:
        if cause.kind == "unlisted":
            yield from causes.grounds(result, cause)
    yield f"rules: {', '.join(verdict.scenario.rule_ids)}"


def gaps_in_settings(config: pytest.Config) -> list[str]:
    """List what the settings leave unchecked: an unread file, a missing baseline, or the engine."""
    try:
        settings = _find_settings(config)
        gaps = [*settings.gaps, *Baseline.if_made(settings.baseline)[1]]
    except CardlawError:
        return []  # Collecting the scenarios has failed with that error.
    if settings.engine is None:
        gaps.append(NO_ENGINE._replace(place="--cardlaw-engine"))
    return [printable(str(gap)) for gap in gaps]


def _find_settings(config: pytest.Config) -> Settings:
    """Find the project's settings and apply the plugin's flags."""
    here = config.invocation_params.dir
    settings = find_settings(here)
    if settings.folder is None:
        settings = find_settings(config.rootpath)
    if (engine := config.getoption("cardlaw_engine")) is not None:
        settings = replace(settings, engine=engine, folder=here)
    source_only, strict = map(config.getoption, ("cardlaw_source_only", "cardlaw_strict"))
    return replace(settings.with_rulings({}, False, source_only, strict), jobs=1)


def _close_on_sigterm(stack: ExitStack) -> None:
    """Have SIGTERM close the stack first, since pytest would die and leave the engine running."""

    def close_and_die(number: int, frame: object) -> None:
        """End the engine, and then let the signal take its usual course."""
        stack.close()
        signal.raise_signal(number)

    is_main = threading.current_thread() is threading.main_thread()
    if is_main and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
        stack.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, close_and_die))
