"""What the shipped scenarios show of an engine, so that every check blames as `run` does."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from math import inf
from time import monotonic

from cardlaw import spec
from cardlaw.checks.scenarios.checker import ScenarioChecker
from cardlaw.checks.session.breaks import MOST_BREAKS
from cardlaw.checks.session.session import Session
from cardlaw.checks.session.skips import playable_scenarios
from cardlaw.games import Game
from cardlaw.referee.blame import clue_from_report
from cardlaw.referee.mismatches import JudgedReport
from cardlaw.referee.readings import Readings
from cardlaw.referee.replay import Referee
from cardlaw.results.causes import Cause
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result
from cardlaw.results.verdict import Verdict
from cardlaw.spec import Ruling
from cardlaw.suite.scenario import Scenario
from cardlaw.suite.witnesses import first, witnesses
from cardlaw_reference import Event


class Survey:
    """Runs a game's shipped scenarios on an engine, once, when their evidence is first needed."""

    def __init__(self, session: Session, done: Sequence[Verdict] = ()) -> None:
        """`done` has the verdicts on scenarios that have been run already, and are not again."""
        self._session, self._done = session, done
        self._results: dict[Game, Result] = {}

    def of(self, game: Game, deadline: float = inf) -> Result:
        """Return the result of the game's scenarios. It is empty if they cannot be run in time."""
        session = self._session
        if game not in self._results and monotonic() < deadline:
            verdicts = [each for each in self._done if each.scenario.game == game.name]
            if game.name not in session.breaks.given_up:
                verdicts += self._verdicts(game, deadline)
            self._results[game] = Result("run", verdicts=verdicts, readings=session.readings)
        return self._results.get(game, Result("run"))

    def blame(self, finding: Finding, deadline: float = inf) -> str:
        """Name the rule behind a finding: the one that the scenarios blame for those like it."""
        assert finding.clue
        return self.of(finding.line.game, deadline).evidence.blame(finding.clue)

    def possibly_unlisted(self, game: Game, likely: Collection[str] = ()) -> list[str]:
        """List the rulings to which a wrong answer may be a fair one, these likely ones early.

        A fault can stay within a ruling's bounds. So if the scenarios show any fault, only the
        unlisted answers that they show too are allowed for.
        """
        unpinned = self._session.readings.unstated(game)
        causes = self.of(game).causes if unpinned else []
        shown = [cause.ruling for cause in causes if cause.ruling and cause.kind == "unlisted"]
        if len(shown) < len(causes):
            return shown
        return list(dict.fromkeys([*shown, *likely, *unpinned]))

    def sure_readings(self, games: Collection[str]) -> Readings:
        """Return the engine's readings, marking as unfit any in these games that may be faked."""
        readings = self._session.readings
        for name, offer in self._session.hello.games.items():
            house = readings.with_basis("learnt").keys() & readings.house.keys()
            if name in games and not house.isdisjoint(offer.game.rulings):
                readings = doubt_readings(readings, self.of(offer.game).causes)
        return readings

    def _verdicts(self, game: Game, deadline: float) -> Iterator[Verdict]:
        """Yield the remaining verdicts, until the deadline, a timeout or too many crashes."""
        session, checker = self._session, ScenarioChecker(self._session)
        done, breaks = {each.id for each in self._done}, 0
        scenarios = [each for each in playable_scenarios(session, game.name) if each.id not in done]
        with closing(session.play((each.line, each.rulings) for each in scenarios)) as exchanges:
            for scenario, exchange in zip(scenarios, exchanges, strict=True):
                yield checker.judge(scenario, exchange)
                if exchange.error and exchange.error.breaks_link:
                    breaks += 1
                    if exchange.error.kind == "timeout" or breaks >= MOST_BREAKS:
                        return
                if monotonic() > deadline:
                    return


def wrong_answer(scenario: Scenario, mismatch: JudgedReport) -> Finding:
    """Make the finding for a wrong report on a line that expects nothing but the rules."""
    message, clue = "; ".join(map(str, mismatch.differences)), clue_from_report(mismatch)
    finding = Finding(scenario.id, message, scenario, find_mismatch=lambda: mismatch, clue=clue)
    finding.differences, finding.step = mismatch.differences, mismatch.due.number
    return finding


def doubt_readings(readings: Readings, causes: Sequence[Cause]) -> Readings:
    """Return the readings, giving up any learnt option that may be only the effect of a bug.

    Such a reading gets the basis `unfit`. `causes` are those of the engine's failures.
    """
    faulty = {cause.likeliest for cause in causes if cause.kind == "fault"}
    unlisted = {cause.ruling for cause in causes if cause.kind == "unlisted"}
    for name, reading in readings.with_basis("learnt").items():
        ruling, option = spec.all_rulings()[name], reading.options[0]
        may_be_faked = faulty and option != ruling.default and faulty & _rules_moved(ruling, option)
        if name in unlisted or may_be_faked:
            readings = readings.with_reading(name, reading._replace(basis="unfit"))
    return readings


def _rules_moved(ruling: Ruling, option: str) -> set[str]:
    """Return the rules that act otherwise in a ruling's witnesses under this option."""
    rules = {ruling.rule}
    for case in map(first, witnesses(ruling)):
        changed = _events(case, ruling.name, option) ^ _events(case, ruling.name, ruling.default)
        rules |= {event.rule for event in changed}
    return {f"{ruling.game}/{rule}" for rule in rules}


def _events(scenario: Scenario, name: str, option: str) -> set[Event]:
    """Return all that happens in a scenario, its arithmetic too, under this option of a ruling."""
    steps = Referee(scenario.line.game, {**scenario.rulings, name: option}).replay(scenario.line)
    return {event for step in steps for event in (*step.events, *step.reckoning)}
