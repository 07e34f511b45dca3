"""A whole run of scenarios on an engine, with an account of what it covered."""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, replace
from time import monotonic

from cardlaw.checks.baseline.file import Baseline
from cardlaw.checks.baseline.holding import Project, hold_to_baseline
from cardlaw.checks.baseline.updating import record_result, run_under_pins
from cardlaw.checks.progress import Progress, no_progress
from cardlaw.checks.scenarios.checker import ScenarioChecker
from cardlaw.checks.scenarios.judge import errored
from cardlaw.checks.scenarios.survey import Survey, doubt_readings
from cardlaw.checks.session.kept_state import StateChecker
from cardlaw.checks.session.learning import confirm_sole_options, start_session
from cardlaw.checks.session.skips import parts_not_checked
from cardlaw.engines.engine import Engine
from cardlaw.engines.link import EngineError
from cardlaw.engines.worker import Exchange
from cardlaw.errors import Gap
from cardlaw.results.result import Coverage, EngineInfo, Result
from cardlaw.settings import Settings
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.filters import Filters
from cardlaw.suite.scenario import Scenario
from cardlaw.text import counted


@dataclass
class Ran:
    """What came of running scenarios, ready to be held to a baseline or recorded in one."""

    result: Result
    project: Project

    @property
    def is_fit_to_record(self) -> bool:
        """Whether the run checked something and went to its end, with no gap."""
        return self.result.has_checked and not (self.result.interrupted or self.result.gaps)

    def record(self, baseline: Baseline) -> Baseline:
        """Return the baseline with the verdicts recorded in it."""
        return record_result(baseline, self.result, self.project)

    def held_to(self, baseline: Baseline) -> Result:
        """Return the result, held to a baseline."""
        return hold_to_baseline(self.result, baseline, self.project)


def run_suite(
    engine: Engine,
    settings: Settings,
    baseline: Baseline,
    suite: Sequence[Scenario],
    filters: Filters,
    is_update: bool = False,
    progress: Progress = no_progress,
) -> Result:
    """Run the scenarios that the filters choose, under the pins of the settings and the baseline.

    The result is not yet held to the baseline.
    """
    chosen = filters.choose(suite)

    def run_under(recorded: Options) -> Result:
        """Run the scenarios under these pins of the baseline."""
        pins = settings.pins(recorded)
        with progress("Checking", len(chosen)) as advance:
            return run_scenarios(engine, suite, chosen, pins, advance, is_update, baseline.answers)

    result = run_under_pins(baseline, run_under, is_update).under(settings)
    result.gaps += unmet_filters(result, filters)
    return result


def run_scenarios(
    engine: Engine,
    suite: Sequence[Scenario],
    chosen: Sequence[Scenario],
    pins: Options,
    advance: Callable[[int], None] = lambda amount: None,
    is_recorded: bool = False,
    known: Container[str] = (),
) -> Result:
    """Check an engine against the chosen scenarios. Even if interrupted, each gets a verdict.

    If the run `is_recorded` in a baseline, its readings are tried against all shipped scenarios,
    so that a fault which the chosen ones miss cannot fake one. A cause that shows only in the
    scenarios whose ids are `known` is not asked for again in a fresh process.
    """
    result = Result("run", EngineInfo(engine.description, stderr=engine.stderr), suite=suite)
    started = monotonic()
    is_whole = sum(scenario.is_shipped for scenario in chosen) == len(loader.shipped())
    try:
        result.engine = EngineInfo.of(engine)
        session = start_session(engine, pins)
        result.readings = session.readings
        for verdict in ScenarioChecker(session).verdicts(chosen):
            result.verdicts.append(verdict)
            advance(1)
        confirm_sole_options(session, [v.scenario for v in result.verdicts if v.status == "passed"])
        result.readings = session.readings
        new = [each for each in result.causes if not all(name in known for name in each.results)]
        StateChecker(engine).mark_causes(new)
        if any(each.is_from_state for each in result.findings):
            result = replace(result)  # Its causes are worked out anew.
        for scenario, exchange in session.early_errors():
            is_told = any(str(exchange.error) in each.message for each in result.findings)
            if scenario not in chosen and not is_told:
                why = "errored when it was sent to learn about the engine"
                result.left_out.append(f"{scenario.id}, which {why}: {exchange.error}")
        if is_recorded and not is_whole:
            result.readings = Survey(session).sure_readings({each.game for each in chosen})
    except KeyboardInterrupt:
        result.interrupted = True
        unsent = Exchange({}, error=EngineError("not-run", "the run was interrupted"))
        result.verdicts += [errored(each, unsent) for each in chosen[len(result.verdicts) :]]
    result.readings = doubt_readings(result.readings, result.causes)
    result.coverage = list(coverage_of(result, is_whole))
    if left_out := len(suite) - len(chosen):
        result.left_out.append(f"{counted(left_out, 'scenario')} that the filters leave out")
    result.left_out += _not_checked(result)
    result.seconds = monotonic() - started
    return result


def unmet_filters(result: Result, filters: Filters) -> Iterator[Gap]:
    """Yield a gap if every scenario was skipped, or else for each filter value whose all were."""
    advice = "choose what the engine plays"
    if result.interrupted:
        return
    if result.summary["skipped"] == len(result.verdicts):
        yield Gap("the scenarios", f"all were skipped ({next(iter(result.skips))})", advice)
        return
    ran = {each.scenario: each for each in result.verdicts}
    # A shard may hold, by chance, only what is written for other options.
    is_whole = filters.shard == (1, 1)
    for flag, value, meant in filters.by_value(list(ran)):
        skips = {ran[each].skip for each in meant}
        if meant and None not in skips and (is_whole or skips <= {"other seats", "not offered"}):
            yield Gap(f"{flag} {value}", f"nothing ran: {ran[meant[0]].message}", advice)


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
    asked = dict.fromkeys(each.scenario.game for each in result.verdicts)
    unplayed = (game for game in asked if game not in result.engine.hello.games)
    yield from (f"{game}, which the engine does not play" for game in unplayed)
    offers = [offer for name, offer in result.engine.hello.games.items() if name in asked]
    if omitting := [offer.game.name for offer in offers if offer.omits_legal]:
        yield f"the `legal` actions of {' and '.join(omitting)}, since the engine omits them"
    if any(each.skip == "not offered" for each in result.verdicts):
        yield from parts_not_checked(offers)
    if count := sum(1 for each in result.verdicts if each.skip and not each.scenario.is_shipped):
        yield f"{count:,} of your own scenarios, which -v explains"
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
        yield f"{counted(len(lost), 'scenario')} written for other options than the pinned ones"
    declared = result.readings.with_basis("declared")
    unmet = {pair for each in lost for pair in each.rulings.items()}
    unmet -= {pair for each in ran for pair in each.rulings.items()}
    if names := sorted(f"{n}={o}" for n, o in unmet if n in declared and o in declared[n].options):
        yield f"{', '.join(names)}, which the engine declares, but for which no scenario ran"
