"""Putting scenarios to an engine, with the further requests that some of them need."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from cardlaw.checks.scenarios.judge import errored, judge, judge_views
from cardlaw.checks.session.session import Session
from cardlaw.checks.session.skips import playable_scenarios, skipped
from cardlaw.engines.link import EngineError
from cardlaw.engines.worker import Exchange
from cardlaw.referee import endings
from cardlaw.referee.mismatches import wrong_reports
from cardlaw.results.finding import Finding
from cardlaw.results.verdict import Verdict
from cardlaw.suite.scenario import Scenario


class ScenarioChecker:
    """Sends scenarios to one engine, and gives a verdict for each."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._views_given_up: dict[str, EngineError] = {}
        self._is_better: dict[tuple[str, str], bool] = {}
        """By ruling and option, whether the engine's answers do better under that option."""

    def verdicts(self, scenarios: Iterable[Scenario]) -> Iterator[Verdict]:
        """Yield a verdict for each scenario, in order. Requests are sent ahead of the answers."""
        session = self.session
        for _, group in groupby(scenarios, key=lambda scenario: scenario.game):
            plan = [(scenario, skipped(session, scenario)) for scenario in group]
            early = dict(session.early)
            exchanges = session.ask([each for each, skip in plan if not skip and each not in early])
            for scenario, skip in plan:
                verdict = skip or self.judge(scenario, early.get(scenario) or next(exchanges))
                if verdict.finding:
                    self._add_advice(verdict.finding, scenario.game)
                yield verdict

    def judge(self, scenario: Scenario, exchange: Exchange) -> Verdict:
        """Judge the answer to a scenario, and then any final scores and views that it expects."""
        verdict = judge(scenario, exchange, self.session.readings)
        finding = verdict.finding
        if finding and finding.clue and finding.clue.key in scenario.position:
            # What the scenario is about may come only after the answer has gone wrong.
            steps = self.session.referee(scenario).replay(scenario.line)
            finding.clue = finding.clue.without_later_rules(steps)
        if verdict.status == "passed" and endings.KEY in scenario.checks:
            verdict = self._check_final_scores(verdict)
        if verdict.status == "passed" and scenario.has_views:
            verdict = self._check_views(verdict)
        return verdict

    def _check_final_scores(self, passed: Verdict) -> Verdict:
        """Ask for the final scores that a passed scenario expects, and return its verdict."""
        session, answers = self.session, [passed.answer]
        for again in passed.scenario.replay_before_scoring(session.referee(passed.scenario)):
            [exchange] = session.ask([again])
            verdict = judge(again, exchange, session.readings)
            if verdict.status != "passed":
                return verdict
            answers.append(verdict.answer)
        return replace(passed, own_answer="; ".join(filter(None, answers)))

    def _check_views(self, passed: Verdict) -> Verdict:
        """Look for leaks in the views of a passed scenario, and return its verdict.

        After one timeout, no more views of that game are asked for.
        """
        scenario = passed.scenario
        if error := self._views_given_up.get(scenario.game):
            return errored(scenario, Exchange({}, error=error))
        found = self.session.find_leaks(scenario.line, scenario.rulings)
        if (error := found.exchange.error) and error.kind == "timeout":
            message = f"gave up on the views of {scenario.game} after this: {error}"
            self._views_given_up[scenario.game] = EngineError("not-run", message)
        return judge_views(passed, found)

    def _add_advice(self, finding: Finding, game: str) -> None:
        """Advise each option that explains a finding, if it suits the other answers too."""
        for advice in finding.explained_by:
            if advice not in self._is_better:
                self._is_better[advice] = self._does_better(game, *advice)
        finding.advice = [each for each in finding.explained_by if self._is_better[each]]

    def _does_better(self, game: str, name: str, option: str) -> bool:
        """Say whether more of the engine's answers about a ruling are right under this option."""
        session = self.session
        scenarios = [each for each in playable_scenarios(session, game) if name in each.rulings]
        wrong_now = wrong_then = 0
        for scenario, exchange in zip(scenarios, session.ask_early(scenarios), strict=True):
            if exchange.error:
                continue
            referee, line, reports = session.referee(scenario), scenario.line, exchange.reports
            if any(wrong_reports(referee, line, reports)):
                wrong_now += 1
            if any(wrong_reports(referee.with_options({name: option}), line, reports)):
                wrong_then += 1
        return wrong_then < wrong_now
