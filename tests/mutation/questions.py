"""What a mutant is asked: the shipped scenarios, or lines of play from the fuzzer."""

import sys
from collections import defaultdict
from random import Random
from typing import NamedTuple

import orjson

import cardlaw
from cardlaw.checks.fuzz import generator
from cardlaw.checks.fuzz.findings import Side
from cardlaw.checks.fuzz.target import plan_targets
from cardlaw.checks.session.learning import start_session
from cardlaw.engines.answers import check_reports, read_hello
from cardlaw.engines.engine import Engine
from cardlaw.engines.link import EngineError, parse_answer
from cardlaw.engines.worker import Exchange
from cardlaw.games import all_games
from cardlaw.referee.comparison import differences
from cardlaw.referee.replay import Referee
from cardlaw.suite.scenario import Scenario
from tests.mutation.engine import engine_from

_HELLO = read_hello(cardlaw.reference_engine({"id": 0, "op": "hello", "protocol": 1}), print)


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
            check_reports(exchange.request, exchange.answer, _HELLO.games[self.game])
        except EngineError as fault:
            if fault.kind != "refused":
                return "wrong answer"
            return "hang" if "MemoryError" in fault.message else "crash"
        game = all_games()[self.game]
        if self.scenario:
            referee = Referee(game, exchange.request["rulings"])
            is_wrong = any(self.scenario.unmet(referee, exchange.reports))
        else:
            pairs = zip(orjson.loads(self.true_answer)["reports"], exchange.reports, strict=True)
            is_wrong = any(differences(game, *pair) for pair in pairs)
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
    return Exam(tree, [(_request(each.line, each.rulings), each) for each in scenarios])


def fuzzing_exam(tree, steps, seed):
    """So many steps of each game, over all seat counts and readings."""
    asked = []
    with Engine(cardlaw.reference_engine) as engine:
        side = Side("--engine", start_session(engine, {}))
        for target in plan_targets([side], (), ())[0]:
            trials, left = generator.trials(target.scope, Random(seed)), steps
            while left > 0:
                trial = next(trials)
                asked.append((_request(trial.line, trial.options), None))
                left -= len(trial.reports)
    return Exam(tree, asked)


def _request(line, options):
    return line.request({**line.game.defaults, **options})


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
