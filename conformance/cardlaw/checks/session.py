"""A conversation with one engine: a quick check, learning its readings, then the scenarios."""

from collections import Counter
from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import groupby
from math import inf
from time import monotonic

from cardlaw.checks.causes import Cause, causes_of, evidence_in
from cardlaw.checks.judge import judge, judge_views, left_to_the_engine
from cardlaw.checks.lookout import Lookout, Sight
from cardlaw.checks.verdicts import Verdict
from cardlaw.checks.vote import doubted, learn
from cardlaw.engines.answers import Offer
from cardlaw.engines.engine import Engine
from cardlaw.engines.link import EngineError
from cardlaw.engines.worker import Exchange
from cardlaw.games import Game
from cardlaw.referee import endings
from cardlaw.referee.blame import Evidence
from cardlaw.referee.mismatches import departures
from cardlaw.referee.readings import Basis, Own, Reading, Readings
from cardlaw.referee.replay import Line, Referee
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario
from cardlaw.suite.witnesses import WitnessSet, first
from cardlaw.text import Json

_PROBES = 7

# How many requests in a row may break the engine before its game is given up. One that has answered
# before gets longer, since a bug in one rule may well break it on a whole file of scenarios.
_BREAKS_AT_FIRST = 3
_TIMEOUTS_LATER = 6
_BREAKS_LATER = 40


class Session:
    def __init__(self, engine: Engine, pins: Options, games: Collection[str] = ()) -> None:
        """If `games` are named, the engine is asked nothing of any other."""
        self.engine = engine
        self.hello = engine.hello
        self.readings = Readings({})
        self.given_up: dict[str, EngineError] = {}
        """Why no more is sent of a game."""
        self._views_given_up: dict[str, EngineError] = {}
        self._answered: set[str] = set()
        self._breaks: dict[str, list[EngineError]] = {game: [] for game in self.hello.games}
        # What probes and witnesses were told counts for them, so a fault in it cannot slip away.
        self._early: dict[Scenario, Exchange] = {}
        self._surveys: dict[Game, tuple[Evidence, list[Cause]]] = {}
        self._advice: dict[tuple[str, str], bool] = {}
        self._lookouts = {game: Lookout(engine) for game in self.hello.games}
        for game, offer in self.hello.games.items():
            if game in games or not games:
                _take_as_stated(self.readings, offer, pins)
                self._probe(game)
                learn(offer, self.readings, self._try_witnesses)
        self.readings.settle()

    def play(self, lines: Iterable[tuple[Line, Options]]) -> Generator[Exchange, None, None]:
        """An exchange for each line, under the options named with it."""
        return self.engine.play(self._request(*each) for each in lines)

    def look(self, line: Line, named: Options) -> Sight:
        """What the seats' views of this line give away."""
        game = line.game
        sent, referee = self.readings.sent(game, named), self.readings.referee(game, named)
        return self._lookouts[game.name].look(referee, line, sent)

    def verdicts(self, scenarios: Iterable[Scenario]) -> Iterator[Verdict]:
        """A verdict for each scenario, in order."""
        for _, group in groupby(scenarios, key=lambda scenario: scenario.game):
            plan = [(scenario, self._skipped(scenario)) for scenario in group]
            fresh = [each for each, skipped in plan if not skipped and each not in self._early]
            early, exchanges = dict(self._early), self._exchanges(fresh)
            for scenario, skipped in plan:
                if skipped:
                    yield skipped
                else:
                    exchange = early.get(scenario) or next(exchanges)
                    yield self._with_tried_advice(self._judged(scenario, exchange))

    def survey(self, game: Game, deadline: float = inf) -> tuple[Evidence, list[Cause]]:
        """What the shipped scenarios show, so that every command blames as `run` does."""
        if game not in self._surveys and game.name not in self.given_up and monotonic() < deadline:
            verdicts = list(self._while_it_bears_up(game, deadline))
            self._surveys[game] = evidence_in(verdicts), causes_of(verdicts, self.readings)
        return self._surveys.get(game, (Evidence(), []))

    def sure_readings(self, games: Collection[str]) -> Readings:
        """The readings, but for any in these games that a fault in some scenario could fake."""
        readings = self.readings
        for game in (offer.game for name, offer in self.hello.games.items() if name in games):
            learnt = self.readings.with_basis("learnt")
            if any(learnt[n].preferred != o for n, o in game.defaults.items() if n in learnt):
                readings = doubted(readings, self.survey(game)[1])
        return readings

    def early_faults(self) -> Iterator[tuple[Scenario, EngineError]]:
        """For each cause, a scenario sent only to learn about the engine that got no answer."""
        broken = ((each, exchange.error) for each, exchange in reversed(self._early.items()))
        sent = ((each, fault) for each, fault in broken if fault and fault.kind != "not-run")
        return iter({(each.game, fault.cause): (each, fault) for each, fault in sent}.values())

    def not_offered(self, scenario: Scenario) -> str | None:
        offer = self.hello.games.get(scenario.game)
        if offer is None:
            return f"the engine does not play {scenario.game}"
        if scenario.players not in offer.players:
            return f"the engine does not play {scenario.game} with {scenario.players} seats"
        return None

    def _judged(self, scenario: Scenario, exchange: Exchange) -> Verdict:
        verdict = judge(scenario, exchange, self.readings)
        if verdict.status == "passed" and endings.KEY in scenario.checks:
            verdict = self._with_final_scores(verdict)
        if not scenario.has_views or verdict.status != "passed":
            return verdict
        if fault := self._views_given_up.get(scenario.game):
            return Verdict(scenario, "errored", str(fault), error=fault)
        sight = self.look(scenario.line, scenario.rulings)
        if (fault := sight.exchange.error) and fault.kind == "timeout":
            message = f"gave up on the views of {scenario.game} after this: {fault}"
            self._views_given_up[scenario.game] = EngineError("not-run", message)
        return judge_views(scenario, sight) or verdict

    def _with_final_scores(self, passed: Verdict) -> Verdict:
        scenario, answers = passed.scenario, [passed.answer]
        for again in scenario.replay_before_scoring(self._referee(scenario)):
            (exchange,) = self._exchanges([again])
            if (verdict := judge(again, exchange, self.readings)).status != "passed":
                return verdict
            answers.append(verdict.answer)
        return replace(passed, answer="; ".join(filter(None, answers)))

    def _skipped(self, scenario: Scenario) -> Verdict | None:
        game, named = scenario.line.game, scenario.rulings
        if reason := self.not_offered(scenario):
            return Verdict(scenario, "skipped", reason, skip="games or seat counts")
        if lacking := [p for p in scenario.needs if p not in self.hello.games[game.name].parts]:
            reason = f"the engine does not offer `{lacking[0]}`"
            return Verdict(scenario, "skipped", reason, skip="not offered")
        if reason := self.readings.obstacle(game, named):
            return Verdict(scenario, "skipped", reason, skip="readings")
        left = [name for name in named if self.readings.by_ruling[name].basis == "unfit"]
        if left and scenario.needs_options_of(left):
            return left_to_the_engine(scenario, left)
        if self.hello.games[scenario.game].omits_legal and scenario.checks == {"legal"}:
            reason = "the engine omits `legal`"
        elif not scenario.is_shipped and (unfair := scenario.unfair(self._referee(scenario))):
            reason = f"under the engine's readings: {unfair[0].message}"
        return Verdict(scenario, "skipped", reason) if reason else None

    def _shipped(self, game: str) -> list[Scenario]:
        return [each for each in loader.shipped() if each.game == game and not self._skipped(each)]

    def _with_tried_advice(self, verdict: Verdict) -> Verdict:
        if not (failure := verdict.failure):
            return verdict
        for advice in set(failure.explained_by) - self._advice.keys():
            self._advice[advice] = self._does_better(verdict.scenario.game, *advice)
        sound = list(filter(self._advice.__getitem__, failure.explained_by))
        return replace(verdict, failure=failure._replace(explained_by=sound))

    def _does_better(self, game: str, name: str, option: str) -> bool:
        """Whether more of the engine's answers about a ruling are right under this other option."""
        scenarios, gain = [each for each in self._shipped(game) if name in each.rulings], 0
        for each, exchange in zip(scenarios, self._answered_early(scenarios), strict=True):
            now = self._referee(each)
            for referee, sign in ((now, 1), (now.under({name: option}), -1)):
                gain += sign * (
                    not exchange.error and any(departures(referee, each.line, exchange.reports))
                )
        return gain > 0

    def _answered_early(self, scenarios: Sequence[Scenario]) -> list[Exchange]:
        fresh = [each for each in scenarios if each not in self._early]
        self._early.update(zip(fresh, self._exchanges(fresh), strict=True))
        return [self._early[each] for each in scenarios]

    def _while_it_bears_up(self, game: Game, deadline: float) -> Iterator[Verdict]:
        scenarios, breaks = self._shipped(game.name), Counter[str]()
        with closing(self.play((each.line, each.rulings) for each in scenarios)) as exchanges:
            for scenario, exchange in zip(scenarios, exchanges, strict=True):
                yield self._judged(scenario, exchange)
                if exchange.error and exchange.error.breaks_link:
                    breaks[exchange.error.kind] += 1
                if breaks["timeout"] or breaks.total() >= _BREAKS_LATER or monotonic() > deadline:
                    return

    def _probe(self, game: str) -> None:
        """Gives the game up if most of a few positions do not come back as they were loaded."""
        plain = (each for each in loader.shipped() if not each.rulings and each.game == game)
        usable = [each for each in plain if not (each.needs or self._skipped(each))]
        probes = usable[:: len(usable) // _PROBES + 1]
        exchanges = self._answered_early(probes)
        faults = [each.error for each in exchanges if each.error and each.error.kind == "adapter"]
        if 2 * len(faults) > len(probes):
            message = f"the adapter is at fault, since {faults[0]}"
            self.given_up[game] = EngineError("not-run", message, topic="adapter")
            # What such an adapter makes of a position that it happens to load says nothing.
            self._early = {k: v for k, v in self._early.items() if v.error or k.game != game}

    def _try_witnesses(self, sets: list[WitnessSet]) -> Iterator[set[str]]:
        for witnesses, exchange in zip(
            sets, self._answered_early(list(map(first, sets))), strict=True
        ):
            self._early.update(dict.fromkeys(witnesses.values(), exchange))
            yield {
                option
                for option, scenario in witnesses.items()
                if not exchange.error
                and not any(scenario.unmet(self._referee(scenario), exchange.reports))
            }

    def _exchanges(self, scenarios: Sequence[Scenario]) -> Iterator[Exchange]:
        """An exchange for each of these scenarios of one game."""
        with closing(self.play((each.line, each.rulings) for each in scenarios)) as exchanges:
            for scenario in scenarios:
                if fault := self.given_up.get(scenario.game):
                    exchanges.close()
                    yield Exchange(self._request(scenario.line, scenario.rulings), error=fault)
                else:
                    exchange = next(exchanges)
                    self._count_breaks(scenario.game, exchange.error)
                    yield exchange

    def _request(self, line: Line, named: Options) -> Json:
        return line.request(self.readings.sent(line.game, named))

    def _referee(self, scenario: Scenario) -> Referee:
        return self.readings.referee(scenario.line.game, scenario.rulings)

    def _count_breaks(self, game: str, fault: EngineError | None) -> None:
        breaks = self._breaks[game]
        if fault is None or not fault.breaks_link:
            self._answered.add(game)
            breaks.clear()
            return
        breaks.append(fault)
        limit = _BREAKS_LATER if game in self._answered else _BREAKS_AT_FIRST
        if len(breaks) >= limit or Counter(f.kind for f in breaks)["timeout"] >= _TIMEOUTS_LATER:
            message = f"gave up on {game} after {len(breaks)} in a row like this: {fault}"
            self.given_up[game] = EngineError("not-run", message, fault.stderr)


def _take_as_stated(readings: Readings, offer: Offer, pins: Options) -> None:
    """Adds the readings that need no learning."""
    for name, ruling in offer.game.rulings.items():
        declared = [option for option in offer.rulings.get(name, ()) if option != ruling.own]
        basis: Basis = "pinned" if name in pins else "declared"
        options = [pins[name]] if name in pins else offer.rulings.get(name, [])
        if options[:1] == [ruling.own]:
            # An engine that has said which options it plays may refuse any other.
            sent = declared[0] if declared and ruling.default not in declared else ruling.default
            readings.own[name] = Own(basis, sent)
        elif options:
            readings.by_ruling[name] = Reading(basis, tuple(options if name in pins else declared))
