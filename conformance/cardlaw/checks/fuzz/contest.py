"""One game with the one or two engines that play it: what may be asked, and what comes of it."""

from collections.abc import Collection, Generator, Iterable, Sequence
from contextlib import ExitStack, closing
from itertools import tee

from cardlaw import spec
from cardlaw.checks.fuzz.lines import Case, Line, Referee, Step
from cardlaw.checks.fuzz.scope import Scope
from cardlaw.checks.fuzz.sides import Outcome, Side
from cardlaw.checks.fuzz.symptoms import Symptom, accounts, is_same_position
from cardlaw.engines.worker import Exchange
from cardlaw.games import Game
from cardlaw.referee import replay as oracle
from cardlaw.referee.comparison import differences
from cardlaw.spec import Options


class Bench(Scope):
    def __init__(self, game: Game, sides: Sequence[Side], players: Collection[int]) -> None:
        choices = {}
        for name in spec.rulings(game.name):
            first, *others = (side.readings.by_ruling[name].options for side in sides)
            if shared := [option for option in first if all(option in each for each in others)]:
                choices[name] = shared
        super().__init__(game.name, sorted(players), choices, sides[0].held(game, {}))
        self.sides = sides

    def examine(self, lines: Iterable[Line]) -> Generator[tuple[Line, Outcome], None, None]:
        """What comes of each line, in order. Lines are drawn, and sent, ahead of the answers."""
        ours, *copies = tee(lines, len(self.sides) + 1)
        with ExitStack() as stack:
            streams = [
                stack.enter_context(closing(self._sent(side, copy)))
                for side, copy in zip(self.sides, copies, strict=True)
            ]
            for line, *exchanges in zip(ours, *streams, strict=True):
                outcome = self.sides[0].judge(self.game, line.case, line.steps, exchanges[0])
                yield line, self._against(line, outcome, exchanges) if exchanges[1:] else outcome

    def symptoms(self, case: Case) -> list[Symptom]:
        [(_, outcome)] = self.examine([Line(case, [])])
        return outcome.symptoms

    def _sent(self, side: Side, lines: Iterable[Line]) -> Generator[Exchange, None, None]:
        return side.engine.play(side.request(self.game, line.case) for line in lines)

    def _against(self, line: Line, first: Outcome, exchanges: list[Exchange]) -> Outcome:
        """Only where the engines differ is it asked which of them is wrong."""
        case, other = line.case, self.sides[1]
        known = line.steps if self.is_settled(case.options) else []
        second = other.judge(self.game, case, known, exchanges[1])
        suspects = first.symptoms + second.symptoms
        if not first.steps or not second.steps:
            return Outcome([], [each for each in suspects if each.fault])
        symptoms, steps = [], first.steps[: len(second.steps)]
        for index in range(len(steps)):
            ours, theirs = (exchange.reports[index] for exchange in exchanges)
            if ours == theirs or not (found := differences(self.game, theirs, ours)):
                continue
            keys = {wrong.key for wrong in found}
            here = [each for each in suspects if len(each.case.actions) == index]
            blamed = [
                each for each in here if keys.intersection(wrong.key for wrong in each.differences)
            ]
            if differences(self.game, second.steps[index].report, steps[index].report):
                blamed = blamed or self._of_reading(case.until(index), first, second)
            symptoms += blamed
            if not is_same_position(self.game, ours, theirs):
                return Outcome(steps[: index + 1], symptoms)
        return Outcome(steps, symptoms)

    def _of_reading(self, case: Case, first: Outcome, second: Outcome) -> list[Symptom]:
        """Each engine is right by its own reading. The second sets the standard."""
        game, index = self.game, len(case.actions)
        due, report = second.steps[index], first.steps[index].report
        assert isinstance(due, Step)  # Where readings differ, the second is judged from scratch.
        if due.refusal and report.get("rejected"):
            return []
        options = self._reading_of(case, second)
        found = differences(game, due.report, report)
        return [
            Symptom(self.sides[0], case, options, due, aspect, rule, report, own, is_reading=True)
            for aspect, rule, own in accounts(Referee.under(game, options), due, report, found)
        ]

    def _reading_of(self, case: Case, outcome: Outcome) -> Options:
        """The second engine's options, with those of its open rulings that its report shows."""
        game, index = self.game, len(case.actions)
        held, due = self.sides[1].held(game, case.options), outcome.steps[index].report
        position, actions = outcome.steps[max(index - 1, 0)].report["position"], case.actions[-1:]
        readings = oracle.under_every_reading(
            game, held, lambda rulings: oracle.reports(game, position, actions, rulings)[-1]
        )
        return next(({**held, **o} for o, report in readings if report == due), held)
