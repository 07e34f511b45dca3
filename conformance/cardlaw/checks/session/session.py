"""A session: one engine with its readings, through which every check sends its lines of play."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing

from cardlaw.checks.session.breaks import Breaks
from cardlaw.checks.session.leaks import LeakChecker, LeakResult
from cardlaw.engines.engine import Engine
from cardlaw.engines.worker import Exchange
from cardlaw.referee.readings import Readings
from cardlaw.referee.replay import Line, Referee
from cardlaw.results.result import EngineInfo
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario


class Session:
    """Sends lines of play to one engine, under that engine's readings.

    `start_session` makes one and learns those readings.
    """

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.hello = engine.hello
        self.info = EngineInfo.of(engine)
        self.readings = Readings({})
        self.breaks = Breaks()
        self.early: dict[Scenario, Exchange] = {}
        """The answers to scenarios that were sent to learn about the engine. They count in the
        run too, so that an error in one of them cannot slip away."""
        self._leak_checkers = {game: LeakChecker(engine) for game in self.hello.games}

    def referee(self, scenario: Scenario) -> Referee:
        """Return the referee that judges this engine's answer to a scenario."""
        return self.readings.referee(scenario.line.game, scenario.rulings)

    def play(self, lines: Iterable[tuple[Line, Options]]) -> Generator[Exchange, None, None]:
        """Send each line under the options named with it, and yield the exchanges in order."""
        sent = self.readings.sent
        return self.engine.play(line.request(sent(line.game, named)) for line, named in lines)

    def ask(self, scenarios: Sequence[Scenario]) -> Iterator[Exchange]:
        """Send scenarios of one game, and yield an exchange for each.

        Once the game is given up, the rest get that error without being sent.
        """
        with closing(self.play((each.line, each.rulings) for each in scenarios)) as exchanges:
            for scenario in scenarios:
                if error := self.breaks.given_up.get(scenario.game):
                    exchanges.close()
                    yield Exchange({}, error=error)
                else:
                    exchange = next(exchanges)
                    self.breaks.count(scenario.game, exchange.error)
                    yield exchange

    def ask_early(self, scenarios: Sequence[Scenario]) -> list[Exchange]:
        """Get the exchanges of scenarios that tell about the engine, sending each at most once."""
        fresh = [each for each in scenarios if each not in self.early]
        self.early.update(zip(fresh, self.ask(fresh), strict=True))
        return [self.early[each] for each in scenarios]

    def early_errors(self) -> list[tuple[Scenario, Exchange]]:
        """List, for each kind of error met while learning, the first scenario that met it."""
        found: dict[object, tuple[Scenario, Exchange]] = {}
        for scenario, exchange in self.early.items():
            if exchange.error and exchange.error.kind != "not-run":
                found.setdefault((scenario.game, exchange.error.cause), (scenario, exchange))
        return list(found.values())

    def find_leaks(self, line: Line, named: Options) -> LeakResult:
        """Find the secrets that the seats' views of this line give away."""
        game = line.game
        referee, sent = self.readings.referee(game, named), self.readings.sent(game, named)
        return self._leak_checkers[game.name].check(referee, line, sent)
