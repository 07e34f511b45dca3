"""A test for each scenario, and the one engine that a process's tests share."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn

import pytest

from cardlaw.checks.baseline import Baseline
from cardlaw.checks.run import Run
from cardlaw.checks.session import Session
from cardlaw.engines.engine import Engine
from cardlaw.errors import CardlawError
from cardlaw.reports import causes, sentences
from cardlaw.settings import Settings, find_settings
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json, indented, one_line, printable, unknown

_UPDATE = "Remove stale entries with `cardlaw run --update-baseline`."


class Suite(pytest.Collector):
    def __init__(self, *, named: Sequence[str], **arguments: Any) -> None:
        super().__init__(**arguments)
        self._named = named
        self._told: set[str] = set()

    def collect(self) -> Iterator[pytest.Item]:
        try:
            self._settings = _settings(self.config)
            self._baseline = _baseline(self._settings.baseline)
            self._suite = loader.suite((), self._settings.scenarios)
        except CardlawError as error:
            raise self.CollectError(f"error: {printable(str(error))}") from None
        scenarios = {scenario.id: scenario for scenario in self._suite}
        self._baseline.excuse(before := Run("", self._suite))
        for name in before.stale:
            self._baseline.failed.pop(name, None)
            self._baseline.errored.pop(name, None)
        for name in dict.fromkeys(self._named or [*scenarios, *before.stale]):
            if name in scenarios:
                yield ScenarioTest.from_parent(self, name=name, scenario=scenarios[name])
            elif name in before.stale:
                yield StaleEntry.from_parent(self, name=one_line(name), flaw=before.stale[name])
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
        if cause and verdict.fault and verdict.fault.kind in ("not-run", "adapter"):
            log = cause.stderr and f"\n{indented(cause.stderr)}"
            self._fail_once(printable(str(cause)) + log, f"not run: gave up on {scenario.game}")
        engine, hello = session.engine, session.hello
        run = Run(engine.description, self._suite, [verdict], hello.name, hello.version)
        run.readings, run.warnings, run.stderr = session.readings, engine.warnings, engine.stderr()
        is_listed = scenario.id in self._baseline.failed or scenario.id in self._baseline.errored
        (self._baseline if is_listed else Baseline(own=self._baseline.own)).excuse(run)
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
            _fail(f"Stale in the baseline: {'; '.join(run.stale.values())}\n{_UPDATE}")
        if verdict.status == "skipped":
            pytest.skip(printable(verdict.message))
        if verdict.status == "known":
            pytest.xfail(one_line(verdict.reason or "listed in the baseline"))
        if verdict.status != "passed":
            self.add_report_section("call", "engine log", run.stderr and indented(run.stderr))
            _fail("\n".join(_failure_lines(run)))

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.scenario.path, None, f"[{self.name}]"


class StaleEntry(pytest.Item):
    """An entry of the baseline that names no scenario."""

    def __init__(self, *, flaw: str, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._flaw = flaw

    def runtest(self) -> None:
        _fail(f"Stale in the baseline: {self._flaw}\n{_UPDATE}")

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.path, None, f"[{self.name}]"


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


def _baseline(path: Path | None) -> Baseline:
    if path and not os.path.exists(path):
        raise CardlawError(f"{path}: no such baseline; make it with cardlaw run --update-baseline")
    return Baseline.read(path) if path else Baseline()
