"""A whole run of scenarios on an engine, with an account of what it covered."""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from time import monotonic

from cardlaw.checks.scenarios.checker import ScenarioChecker
from cardlaw.checks.scenarios.judge import errored
from cardlaw.checks.scenarios.survey import Survey, doubt_readings
from cardlaw.checks.session.kept_state import StateChecker
from cardlaw.checks.session.learning import confirm_sole_options, start_session
from cardlaw.checks.session.skips import parts_not_checked
from cardlaw.engines.engine import Engine
from cardlaw.engines.link import EngineError
from cardlaw.engines.worker import Exchange
from cardlaw.results.result import Coverage, EngineInfo, Result
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario
from cardlaw.text import counted

BEYOND_THE_PROTOCOL = (
    "the shuffle and whole games, without logs (`cardlaw audit`); and what the protocol cannot "
    "ask, such as a repeated click within a turn, or whether a view shows the right card in the "
    "right place"
)


def run_scenarios(
    engine: Engine,
    suite: Sequence[Scenario],
    chosen: Sequence[Scenario],
    pins: Options,
    on_verdict: Callable[[], None] = lambda: None,
    is_recorded: bool = False,
    known: Container[str] = (),
) -> Result:
    """Check an engine against the chosen scenarios. Even if interrupted, each gets a verdict.

    If the run `is_recorded` in a baseline, its readings are tried against all shipped scenarios,
    so that a fault which the chosen ones miss cannot fake one. A cause that shows only in the
    scenarios whose ids are `known` is not asked for again in a fresh process.
    """
    result = Result("run", EngineInfo(engine.description), suite=suite, warnings=engine.warnings)
    started = monotonic()
    is_whole = sum(scenario.is_shipped for scenario in chosen) == len(loader.shipped())
    try:
        result.engine = EngineInfo(engine.description, engine.hello)
        session = start_session(engine, pins)
        result.readings = session.readings
        for verdict in ScenarioChecker(session).verdicts(chosen):
            result.verdicts.append(verdict)
            on_verdict()
        confirm_sole_options(session, [v.scenario for v in result.verdicts if v.status == "passed"])
        new = [each for each in result.causes if not all(name in known for name in each.results)]
        StateChecker(engine).mark_causes(new)
        if any(each.is_from_state for each in result.findings):
            result = replace(result)  # Its causes are worked out anew.
        for scenario, exchange in session.early_errors():
            is_told = any(str(exchange.error) in each.message for each in result.findings)
            if scenario not in chosen and not is_told:
                why = "errored when it was sent to learn about the engine"
                result.not_checked.append(f"{scenario.id}, which {why}: {exchange.error}")
        if is_recorded and not is_whole:
            result.readings = Survey(session).sure_readings({each.game for each in chosen})
    except KeyboardInterrupt:
        result.interrupted = True
        unsent = Exchange({}, error=EngineError("not-run", "the run was interrupted"))
        result.verdicts += [errored(each, unsent) for each in chosen[len(result.verdicts) :]]
    result.readings = doubt_readings(result.readings, result.causes)
    result.coverage = list(coverage_of(result, is_whole))
    result.gaps = list(engine.gaps)
    if left_out := len(suite) - len(chosen):
        result.not_checked.append(f"{counted(left_out, 'scenario')} that the filters leave out")
    result.not_checked += [*_not_checked(result), BEYOND_THE_PROTOCOL]
    result.stderr, result.seconds = engine.stderr(), monotonic() - started
    return result


def coverage_of(result: Result, is_whole: bool = False) -> Iterator[Coverage]:
    """Yield, for each game, what the scenarios that got an answer have covered."""
    checked = [verdict.scenario for verdict in result.verdicts if verdict.was_checked]
    for name, offer in result.engine.hello.games.items():
        if scenarios := [each for each in checked if each.game == name]:
            met = Counter(rule for each in scenarios for rule in each.rules)
            rules = {rule: met[rule] for rule in offer.game.rules_under(offer.parts)}
            players = {each.players for each in scenarios}
            yield Coverage(offer.game, players, {"scenarios": len(scenarios)}, rules, is_whole)


def _not_checked(result: Result) -> Iterator[str]:
    """Yield a phrase for each thing that the engine's offer or a pin left unchecked."""
    if count := result.legal_unchecked:
        yield f"`legal` in {counted(count, 'scenario')}, since the engine omits it"
    lacking = {each.scenario.game for each in result.verdicts if each.skip == "not offered"}
    offers = result.engine.hello.games
    yield from parts_not_checked([offer for name, offer in offers.items() if name in lacking])
    yield from _options_not_checked(result)
    for each in result.coverage:
        if each.is_whole and (idle := [rule for rule, count in each.rules.items() if not count]):
            names = ", ".join(each.game.rules[rule].id for rule in idle)
            yield f"{names}, for which no scenario ran"


def _options_not_checked(result: Result) -> Iterator[str]:
    """Yield a phrase on the declared options and the questions that pins kept from being asked."""
    pinned = result.readings.with_basis("pinned")
    ran = [each.scenario for each in result.verdicts if not each.skip]
    asked = {each.question for each in ran}
    lost = [
        each.scenario
        for each in result.verdicts
        if each.skip == "other options"
        and each.scenario.question not in asked
        and any(o not in pinned[n].options for n, o in each.scenario.rulings.items() if n in pinned)
    ]
    if lost:
        yield f"{counted(len(lost), 'scenario')} with no case for the pinned options"
    declared = result.readings.with_basis("declared")
    unmet = {pair for each in lost for pair in each.rulings.items()}
    unmet -= {pair for each in ran for pair in each.rulings.items()}
    if names := sorted(f"{n}={o}" for n, o in unmet if n in declared and o in declared[n].options):
        yield f"{', '.join(names)}, which the engine declares, but for which no scenario ran"
