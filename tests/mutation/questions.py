"""What a mutant is asked: the shipped scenarios, or lines of play from the fuzzer."""

import sys
from collections import defaultdict
from random import Random
from typing import NamedTuple

import orjson

import cardlaw
from cardlaw.checks.fuzz import generator, plan
from cardlaw.checks.fuzz.sides import Side
from cardlaw.checks.judge import adapter_fault, mismatch_of
from cardlaw.checks.session import Session
from cardlaw.engines.answers import check_reports, read_hello
from cardlaw.engines.engine import Engine
from cardlaw.engines.link import Fault, parse_answer
from cardlaw.engines.worker import Exchange
from cardlaw.games import game_named
from cardlaw.referee.comparison import differences
from cardlaw.referee.readings import Readings
from cardlaw.suite.scenario import Scenario, play_request
from tests.mutation.engine import engine_from

_HELLO = cardlaw.reference_engine({"id": 0, "op": "hello", "protocol": 1})
_READINGS = Readings.stated(read_hello(_HELLO, print), {})


class Question(NamedTuple):
    game: str
    request: bytes
    true_answer: bytes
    scenario: Scenario | None

    def __str__(self):
        return self.scenario.id if self.scenario else self.request.decode()

    def failure(self, answer):
        """None, "wrong answer" or "crash", as `cardlaw run` or `cardlaw fuzz` would judge."""
        exchange = Exchange(orjson.loads(self.request))
        try:
            exchange.answer = parse_answer(answer)
            check_reports(exchange.request, exchange.answer, omits_legal=False)
        except Fault as fault:
            if fault.kind != "refused":
                return "wrong answer"
            return "hang" if "MemoryError" in fault.message else "crash"
        if adapter_fault(exchange):
            return "wrong answer"
        if self.scenario:
            is_wrong = mismatch_of(self.scenario, exchange.reports, _READINGS)
        else:
            pairs = zip(orjson.loads(self.true_answer)["reports"], exchange.reports, strict=True)
            is_wrong = any(differences(game_named(self.game), *pair) for pair in pairs)
        return "wrong answer" if is_wrong else None


class Exam:
    """Questions, and which lines of the reference each of them runs."""

    def __init__(self, tree, asked):
        self.tree, self.questions, self._reaching = tree, [], defaultdict(set)
        engine = engine_from(tree)
        # Neighbours are alike, so a mixed order meets a mutant's killer sooner.
        for request, scenario in Random(0).sample(asked, len(asked)):
            text = orjson.dumps({"id": 1, **request})
            answer, lines = _traced(engine, text, tree)
            question = Question(request["game"], text, answer, scenario)
            if failure := question.failure(answer):
                raise SystemExit(f"the reference fails without a mutation ({failure}): {question}")
            for line in lines:
                self._reaching[line].add(len(self.questions))
            self.questions.append(question)

    def reaching(self, mutant):
        """The numbers of the questions that run the mutated statement. No other can tell."""
        if mutant.lines is None:
            folder = mutant.file.rpartition("/")[0]
            return [n for n, question in enumerate(self.questions) if folder in ("", question.game)]
        return sorted({n for row in mutant.lines for n in self._reaching[mutant.file, row]})


def scenario_exam(tree, scenarios):
    def request(each):
        rulings = _READINGS.sent(each.game, each.rulings)
        return play_request(each.game, rulings, each.position, each.actions)

    return Exam(tree, [(request(each), each) for each in scenarios])


def fuzzing_exam(tree, steps, seed):
    """So many steps of each game, over all seat counts and readings."""
    asked = []
    with Engine(None) as engine:
        side = Side("--engine", Session(engine, {}))
        for bench in plan.plan([side], (), ())[0]:
            lines, left = generator.lines(bench, Random(seed)), steps
            while left > 0:
                case, played = next(lines)
                asked.append((side.request(bench.game, case), None))
                left -= len(played)
    return Exam(tree, asked)


def _traced(engine, request, files):
    lines = set()

    def on_line(frame, event, argument):
        lines.add((frame.f_code.co_filename, frame.f_lineno))
        return on_line

    previous = sys.gettrace()
    sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename in files else None)
    try:
        return engine(request), lines
    finally:
        sys.settrace(previous)
