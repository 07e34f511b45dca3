"""A conversation with one engine: a quick check, learning its readings, then the scenarios."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import groupby

from cardlaw.checks.judge import adapter_fault, judge, mismatch_of
from cardlaw.checks.verdicts import Verdict
from cardlaw.checks.vote import learn
from cardlaw.engines.engine import Engine
from cardlaw.engines.link import Fault
from cardlaw.engines.worker import Exchange
from cardlaw.games import game_named
from cardlaw.referee import replay as oracle
from cardlaw.referee.readings import Readings
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario, play_request
from cardlaw.suite.witnesses import WitnessSet
from cardlaw.text import Json

_PROBES = 7

# How many requests in a row may break the engine before its game is given up. One that has answered
# before gets longer, since a bug in one rule may well break it on a whole file of scenarios.
_BREAKS_AT_FIRST = 3
_TIMEOUTS_LATER = 6
_BREAKS_LATER = 40


class Session:
    def __init__(self, engine: Engine, pins: Options) -> None:
        self.engine = engine
        self.hello = engine.hello
        self.readings = Readings.stated(self.hello, pins)
        self.given_up: dict[str, Fault] = {}
        """Why no more is sent of a game."""
        self._answered: set[str] = set()
        self._breaks: dict[str, list[Fault]] = {game: [] for game in self.hello.games}
        # What probes and witnesses were told counts for them, so a fault in it cannot slip away.
        self._early: dict[Scenario, Exchange] = {}
        for game, offer in self.hello.games.items():
            self._probe(game)
            learn(game, offer.players, self.readings, self._try_witnesses)

    def verdicts(self, scenarios: Iterable[Scenario]) -> Iterator[Verdict]:
        """A verdict for each scenario, in order."""
        for _, group in groupby(scenarios, key=lambda scenario: scenario.game):
            plan = [(scenario, self.reason_to_skip(scenario)) for scenario in group]
            fresh = [each for each, skip in plan if not skip and each not in self._early]
            exchanges = self._exchanges(fresh)
            for scenario, skip in plan:
                if skip:
                    yield Verdict(scenario, "skipped", skip)
                else:
                    yield judge(
                        scenario, self._early.get(scenario) or next(exchanges), self.readings
                    )

    def reason_to_skip(self, scenario: Scenario) -> str | None:
        offer = self.hello.games.get(scenario.game)
        if offer is None:
            return f"the engine does not play {scenario.game}"
        if scenario.players not in offer.players:
            return f"the engine does not play {scenario.game} with {scenario.players} seats"
        if offer.omits_legal and scenario.checks == {"legal"}:
            return "the engine omits `legal`"
        if (obstacle := self.readings.obstacle(scenario.rulings)) or scenario.is_shipped:
            return obstacle
        held = self.readings.held(scenario.game, scenario.rulings)
        unfair = loader.unfair(scenario, oracle.rulings_for(game_named(scenario.game), held))
        return next((f"under the engine's readings: {fault.message}" for fault in unfair), None)

    def _probe(self, game: str) -> None:
        """Gives the game up if most of a few positions do not come back as they were loaded."""
        plain = [each for each in loader.shipped() if each.game == game and not each.rulings]
        usable = [each for each in plain if not self.reason_to_skip(each)]
        probes = usable[:: len(usable) // _PROBES + 1]
        exchanges = list(self._exchanges(probes))
        self._early.update(zip(probes, exchanges, strict=True))
        faults = [f for each in exchanges if not each.fault and (f := adapter_fault(each))]
        if 2 * len(faults) > len(probes):
            self.given_up[game] = Fault(
                "not-run", f"not run: the adapter is at fault, since {faults[0]}"
            )

    def _try_witnesses(self, sets: list[WitnessSet]) -> Iterator[set[str]]:
        exchanges = self._exchanges([next(iter(each.values())) for each in sets])
        for witnesses, exchange in zip(sets, exchanges, strict=True):
            self._early.update(dict.fromkeys(witnesses.values(), exchange))
            yield {
                option
                for option, scenario in witnesses.items()
                if not exchange.fault and not mismatch_of(scenario, exchange.reports, self.readings)
            }

    def _exchanges(self, scenarios: Sequence[Scenario]) -> Iterator[Exchange]:
        """An exchange for each of these scenarios of one game."""
        with closing(self.engine.play(map(self._request, scenarios))) as exchanges:
            for scenario in scenarios:
                if fault := self.given_up.get(scenario.game):
                    exchanges.close()
                    yield Exchange(self._request(scenario), fault=fault)
                else:
                    exchange = next(exchanges)
                    self._count_breaks(scenario.game, exchange.fault)
                    yield exchange

    def _request(self, scenario: Scenario) -> Json:
        rulings = self.readings.sent(scenario.game, scenario.rulings)
        return play_request(scenario.game, rulings, scenario.position, scenario.actions)

    def _count_breaks(self, game: str, fault: Fault | None) -> None:
        breaks = self._breaks[game]
        if fault is None or not fault.breaks_link:
            self._answered.add(game)
            breaks.clear()
            return
        breaks.append(fault)
        limit = _BREAKS_LATER if game in self._answered else _BREAKS_AT_FIRST
        if len(breaks) >= limit or Counter(f.kind for f in breaks)["timeout"] >= _TIMEOUTS_LATER:
            message = f"not run: gave up on {game} after {len(breaks)} in a row like this: {fault}"
            self.given_up[game] = Fault("not-run", message, fault.stderr)
