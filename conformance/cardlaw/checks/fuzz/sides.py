"""An engine under test, and the judging of its answers by the reference."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardlaw import spec
from cardlaw.checks.fuzz.lines import Case, Due, Referee, Step
from cardlaw.checks.fuzz.symptoms import Symptom, accounts, main_rule
from cardlaw.checks.judge import adapter_fault
from cardlaw.checks.session import Session
from cardlaw.engines.worker import Exchange
from cardlaw.games import Game
from cardlaw.referee import replay as oracle
from cardlaw.referee.comparison import Difference, differences
from cardlaw.spec import Options
from cardlaw.suite.scenario import play_request
from cardlaw.text import Json


class Outcome(NamedTuple):
    """What came of a case. It is judged only as far as the engine keeps to the right position."""

    steps: Sequence[Due | Step]
    symptoms: list[Symptom]


class Side:
    def __init__(self, option: str, session: Session) -> None:
        self.option = option
        """The command-line option that names the engine."""
        self.session = session
        self.engine = session.engine
        self.readings = session.readings

    def held(self, game: Game, options: Options) -> Options:
        return self.readings.held(game.name, options)

    def request(self, game: Game, case: Case) -> Json:
        rulings = self.readings.sent(game.name, case.options)
        return play_request(game.name, rulings, case.position, list(case.actions))

    def judge(self, game: Game, case: Case, known: list[Due], exchange: Exchange) -> Outcome:
        """`known` has the case's steps under this engine's reading, or is empty."""
        if known and not exchange.fault:
            pairs = zip(known, exchange.reports, strict=True)
            if all(_agrees(game, due.report, report) for due, report in pairs):
                return Outcome(known, [])
        return _Hearing(self, game, case).outcome(exchange)


def _agrees(game: Game, due: Json, report: Json) -> bool:
    """Nothing but `legal` need be sorted for an engine that orders piles as the reference does."""
    legal = (report if "legal" in report else due)["legal"]
    return (
        due["position"] == report["position"]
        and due["scores"] == report["scores"]
        and due.get("rejected", False) == report.get("rejected", False)
        and (due["legal"] == legal or sorted(due["legal"]) == sorted(legal))
    ) or not differences(game, due, report)


def _strays(found: list[Difference]) -> bool:
    """Whether the engine has left the line, so that its later reports cannot be judged."""
    return any(each.key not in ("scores", "legal") for each in found)


class _Hearing:
    """Goes through one answer, report by report."""

    def __init__(self, side: Side, game: Game, case: Case) -> None:
        self.side = side
        self.game = game
        self.case = case
        self.steps: list[Step] = []
        self.held = self.options = side.held(game, case.options)
        self.referee = Referee.under(game, self.held)

    def outcome(self, exchange: Exchange) -> Outcome:
        if fault := exchange.fault or adapter_fault(exchange):
            last = len(self.case.actions) if exchange.fault else 0
            due = [self._due(index) for index in range(last + 1)][-1]
            case, rule = self.case.until(last), main_rule(self.referee, due)
            symptom = Symptom(self.side, case, self.options, due, fault.kind, rule, fault=fault)
            return Outcome([], [symptom])
        symptoms: list[Symptom] = []
        for index, report in enumerate(exchange.reports):
            if not _agrees(self.game, self._due(index).report, report):
                found = list(self._symptoms(index, exchange.reports))
                symptoms += found
                if any(_strays(each.differences) for each in found):
                    return Outcome(self.steps[: index + 1], symptoms)
        return Outcome(self.steps, symptoms)

    def _due(self, index: int) -> Step:
        if index == len(self.steps):
            self.steps.append(self._step(self.referee, index))
        return self.steps[index]

    def _step(self, referee: Referee, index: int) -> Step:
        if index == 0:
            return referee.load(self.game.load(self.case.position))
        before = self.steps[index - 1]
        step = referee.play(before, self.case.actions[index - 1])
        if step.refusal and len(self.held) < len(spec.rulings(self.game.name)):
            # The report before may have been accepted under another reading than this one.
            again = referee.load(before.position)
            return again._replace(report=again.report | {"rejected": True}, refusal=step.refusal)
        return step

    def _symptoms(self, index: int, reports: list[Json]) -> Iterator[Symptom]:
        report = reports[index]
        found = differences(self.game, self.steps[index].report, report)
        if found and len(self.held) < len(spec.rulings(self.game.name)):
            found = self._reread(index, report)
        due = self.steps[index]
        if found and due.refusal and report.get("rejected"):
            # What was wrong before a rejection is still wrong after it, and is not news.
            found = differences(self.game, reports[index - 1] | {"rejected": True}, report)
        for aspect, rule, own in accounts(self.referee, due, report, found) if found else ():
            case = self.case.until(index)
            yield Symptom(self.side, case, self.options, due, aspect, rule, report, own)

    def _reread(self, index: int, report: Json) -> list[Difference]:
        """Goes on under whichever options of the open rulings come nearest to this report."""

        def attempt(rulings: Any) -> tuple[Step, list[Difference]]:
            step = self._step(Referee(self.game, rulings), index)
            return step, differences(self.game, step.report, report)

        attempts = []
        for options, (step, found) in oracle.under_every_reading(self.game, self.held, attempt):
            attempts.append((options, step, found))
            if not found:
                break
        options, step, found = min(attempts, key=lambda each: (_strays(each[2]), len(each[2])))
        self.steps[index:] = [step]
        self.options = {**self.held, **options}
        self.referee = Referee.under(self.game, self.options)
        return found
