"""Adding the scenarios to what pytest collects, and summing up what came of them."""

import os
from collections.abc import Generator
from typing import Any

import pytest

NODE = "cardlaw"
"""The node id of all the scenarios. One of them is `cardlaw::ID`."""
_PASSING = pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED
"""The exit statuses that a CI job may take for a pass."""


class Hooks:
    """The pytest hooks that add the scenarios to a test run, and sum up what came of them."""

    def __init__(self, is_asked: bool) -> None:
        self._is_wanted = is_asked
        self._named: list[str] = []
        self._checked: list[bool] = []
        self._gaps: dict[str, None] = {}
        self._notes: dict[str, None] = {}

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> None:
        """Take the scenarios' node ids out of the arguments, and decide whether any is wanted.

        pytest would otherwise look for a file of that name.
        """
        config = session.config
        has_arguments = config.args_source == pytest.Config.ArgsSource.ARGS
        # In a subfolder, pytest prints each node id as a path from there.
        nodes = (NODE, os.path.relpath(config.rootpath / NODE, config.invocation_params.dir))
        ours = [arg for arg in config.args if has_arguments and arg.partition("::")[0] in nodes]
        config.args = [arg for arg in config.args if arg not in ours]
        here = config.invocation_params.dir
        names_all = any(
            whole.is_relative_to(os.path.abspath(here / arg))
            for arg in config.args
            for whole in (here, config.rootpath)
        )
        self._is_wanted = self._is_wanted or bool(ours) or not has_arguments or names_all
        if not self._is_wanted:
            self._notes[
                "No scenario ran, since other tests were named. Add --cardlaw for both."
            ] = None
        names = [arg.partition("::")[2] for arg in ours]
        self._named = names if all(names) else []

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        """Add the suite of scenarios to what pytest's session has collected."""
        report = yield
        if isinstance(collector, pytest.Session) and self._is_wanted:
            from cardlaw.pytest_plugin.nodes import Suite

            suite = Suite.from_parent(collector, name=NODE, nodeid=NODE, named=self._named)
            report.result.append(suite)
        return report

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, Any]:
        """Copy what a scenario's test has to tell onto its report."""
        report = yield
        if report.when == "call":
            # A report's attributes are all that reaches the main process of xdist.
            report.cardlaw = getattr(item, "cardlaw", None)
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Gather from each report whether its scenario was checked, its notes and its gaps."""
        if outcome := getattr(report, "cardlaw", None):
            self._checked.append(outcome["checked"])
            self._notes.update(dict.fromkeys(outcome["notes"]))
            self._gaps.update(dict.fromkeys(outcome["gaps"]))

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        """Make the exit status 1 if there is a gap, whichever tests were selected."""
        is_xdist_worker = hasattr(session.config, "workerinput")
        if is_xdist_worker or not self._is_wanted:
            return
        from cardlaw.pytest_plugin.nodes import gaps_in_settings

        self._gaps.update(dict.fromkeys(gaps_in_settings(session.config)))
        if session.exitstatus not in _PASSING:
            return
        if self._checked and not any(self._checked):
            self._gaps["nothing was checked: no scenario got an answer to judge"] = None
        if self._gaps:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        """Print the notes about the engine, and then the gaps, in a section of their own."""
        if self._notes or self._gaps:
            terminalreporter.section(NODE)
        for note in self._notes:
            terminalreporter.line(note)
        for gap in self._gaps:
            terminalreporter.line(f"gap: {gap}", red=True)
