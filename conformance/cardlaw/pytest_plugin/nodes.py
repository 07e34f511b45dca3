"""A test for each scenario, and the one engine that a process's tests share."""

import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn

import pytest

from cardlaw.checks.baseline import Baseline, Project, excused, orphans
from cardlaw.checks.run import Run
from cardlaw.checks.session import Session
from cardlaw.engines.engine import Engine
from cardlaw.errors import CardlawError
from cardlaw.reports import causes, sentences
from cardlaw.settings import Settings, find_settings
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json, indented, one_line, printable, unknown


class Suite(pytest.Collector):
    def __init__(self, *, named: Sequence[str], **arguments: Any) -> None:
        super().__init__(**arguments)
        self._named = named
        self._told: set[str] = set()

    def collect(self) -> Iterator[pytest.Item]:
        try:
            self._settings = _settings(self.config)
            self._baseline = Baseline.read(self._settings.baseline)
            self._notice = self._baseline.notice
            self._suite = loader.suite((), self._settings.scenarios)
        except CardlawError as error:
            raise self.CollectError(f"error: {printable(str(error))}") from None
        scenarios = {scenario.id: scenario for scenario in self._suite}
        stale = orphans(self._baseline, self._suite, Project())
        for name in dict.fromkeys(self._named or [*scenarios, *stale]):
            if name in scenarios:
                yield ScenarioTest.from_parent(self, name=name, scenario=scenarios[name])
            elif name in stale:
                yield StaleEntry.from_parent(self, name=one_line(name), flaw=stale[name])
            else:
                raise self.CollectError(f"error: {unknown('scenario', name, scenarios)}")

    def run(self, scenario: Scenario) -> Run:
        """A run of this one scenario, held to the baseline."""
        session = self._session
        if isinstance(session, str):
            self._fail_once(session, "the engine did not start")
        (verdict,) = session.verdicts([scenario])
        # The probes that showed the adapter's fault share their cause with what was never sent.
        cause = session.given_up.get(scenario.game)
        if cause and verdict.error and verdict.error.kind in ("not-run", "adapter"):
            log = cause.stderr and f"\n{indented(cause.stderr)}"
            self._fail_once(printable(str(cause)) + log, f"not run: gave up on {scenario.game}")
        engine, hello = session.engine, session.hello
        run = Run(engine.description, self._suite, [verdict], hello.name, hello.version)
        run.readings, run.hello, run.stderr = session.readings, hello, engine.stderr()
        run.warnings = [*self._settings.warnings, *engine.warnings, *filter(None, [self._notice])]
        run = excused(run, self._baseline)
        # What has changed in the engine as a whole fails only the first test that meets it.
        run.stale = {
            name: flaw for name, flaw in run.stale.items() if name + flaw not in self._told
        }
        self._told.update(name + flaw for name, flaw in run.stale.items())
        return run

    def news(self, run: Run) -> list[str]:
        """What there is to say of the engine that has not been said."""
        lines = [f"warning: {printable(warning)}" for warning in run.warnings]
        if (heading := f"Engine: {sentences.engine_line(run)}") not in self._told:
            lines = [heading, *sentences.reading_lines(run), *lines]
        news = [line for line in lines if line not in self._told]
        self._told.update(news)
        return news

    @cached_property
    def _session(self) -> Session | str:
        """Started by the first test that needs it. If that fails, this is the message."""
        stack = ExitStack()
        self.config.add_cleanup(stack.close)
        _close_on_sigterm(stack)
        try:
            engine = stack.enter_context(Engine.from_settings(self._settings))
            return Session(engine, self._settings.pins(self._baseline.rulings))
        except CardlawError as error:
            return f"error: {printable(str(error))}"

    def _fail_once(self, message: str, reason: str) -> NoReturn:
        """One cause is one failure, and not one for every scenario that it stops."""
        if reason in self._told:
            pytest.skip(reason)
        self._told.add(reason)
        _fail(message)


class ScenarioTest(pytest.Item):
    parent: Suite

    def __init__(self, *, scenario: Scenario, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.scenario = scenario
        self.cardlaw: Json | None = None
        """What the hooks need for the summary."""

    def runtest(self) -> None:
        run = self.parent.run(self.scenario)
        (verdict,) = run.verdicts
        self.cardlaw = {"checked": verdict.was_checked, "notes": self.parent.news(run)}
        if run.stale:
            stale = "; ".join(f"{name}: {flaw}" for name, flaw in run.stale.items())
            _fail(f"Stale in the baseline: {stale}\n{sentences.UPDATE}")
        if verdict.status == "skipped":
            pytest.skip(printable(verdict.message))
        if verdict.status == "known":
            pytest.xfail(one_line(verdict.reason or "listed in the baseline"))
        if verdict.status != "passed":
            self.add_report_section("call", "engine log", run.stderr and indented(run.stderr))
            _fail("\n".join(_failure_lines(run)))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.scenario.path, 0, f"[{self.name}]"


class StaleEntry(pytest.Item):
    """An entry of the baseline that names no scenario."""

    def __init__(self, *, flaw: str, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._flaw = flaw

    def runtest(self) -> None:
        _fail(f"Stale in the baseline: {self._flaw}\n{sentences.UPDATE}")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"[{self.name}]"


def _fail(message: str) -> NoReturn:
    pytest.fail(message, pytrace=False)


def _failure_lines(run: Run) -> Iterator[str]:
    (verdict,) = run.verdicts
    # The first line is what pytest's short summary shows.
    yield one_line(verdict.message)
    yield ""
    yield from sentences.details(verdict)
    for cause in run.causes:
        yield from causes.unlisted_lines(cause) if cause.kind == "unlisted" else ()
    yield f"rules: {', '.join(verdict.scenario.rule_ids)}"


def _settings(config: pytest.Config) -> Settings:
    here = config.invocation_params.dir
    settings = find_settings(here)
    if settings.folder is None:
        settings = find_settings(config.rootpath)
    if (engine := config.getoption("cardlaw_engine")) is not None:
        settings = replace(settings, engine=engine, folder=here)
    settings = settings.reading({}, False, config.getoption("cardlaw_source_only"))
    if settings.engine is None:
        raise CardlawError(
            "no engine is named: give --cardlaw-engine=ENGINE, or set `engine` in cardlaw.toml "
            "or under [tool.cardlaw] in pyproject.toml"
        )
    return replace(settings, jobs=1)


def _close_on_sigterm(stack: ExitStack) -> None:
    """pytest leaves that signal to kill it at once, which would leave the engine running."""

    def close_and_die(number: int, frame: object) -> None:
        stack.close()
        signal.raise_signal(number)

    is_main = threading.current_thread() is threading.main_thread()
    if is_main and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
        stack.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, close_and_die))
