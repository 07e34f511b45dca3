"""From a scenario and its exchange to a verdict."""

from collections.abc import Iterator

from cardlaw import spec
from cardlaw.checks.verdicts import Failure, Verdict
from cardlaw.engines.link import Fault
from cardlaw.engines.worker import Exchange
from cardlaw.games import game_named
from cardlaw.referee import replay as oracle
from cardlaw.referee.comparison import Difference, Mismatch, first_mismatch, load_differences
from cardlaw.referee.readings import Readings
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json
from cardlaw_reference import Event


def judge(scenario: Scenario, exchange: Exchange, readings: Readings) -> Verdict:
    if fault := exchange.fault or adapter_fault(exchange):
        return Verdict(scenario, "errored", fault.message, fault=fault, exchange=exchange)
    mismatch = mismatch_of(scenario, exchange.reports, readings)
    if mismatch is None:
        return Verdict(scenario, "passed")
    held = readings.held(scenario.game, scenario.rulings)
    has_legal = "legal" in exchange.reports[0]
    agrees = _reference_mismatch(scenario, held, has_legal) == mismatch
    explained_by = [
        (name, option)
        for name, option in _other_options(scenario.game, held)
        if not agrees
        and _reference_mismatch(scenario, {**held, name: option}, has_legal) == mismatch
    ]
    failure = Failure(*mismatch, events_behind(scenario, held, mismatch), explained_by, agrees)
    message = "; ".join(map(str, mismatch.differences))
    return Verdict(scenario, "failed", message, failure=failure, exchange=exchange)


def adapter_fault(exchange: Exchange) -> Fault | None:
    """No rule has acted yet when a position is loaded, so a change to it breaks none."""
    game, position = game_named(exchange.request["game"]), exchange.request["position"]
    if found := load_differences(game, position, exchange.reports[0]):
        message = f"the position does not come back as it was loaded: {found[0]}"
        return Fault("adapter", message)
    return None


def mismatch_of(scenario: Scenario, reports: list[Json], readings: Readings) -> Mismatch | None:
    def true_phase(step: int) -> str:
        game = game_named(scenario.game)
        rulings = oracle.rulings_for(game, readings.held(scenario.game, scenario.rulings))
        phase: str = oracle.replay(game, scenario.position, scenario.actions, rulings)[
            step
        ].position.phase
        return phase

    return first_mismatch(scenario, reports, true_phase)


def _other_options(game: str, held: Options) -> Iterator[tuple[str, str]]:
    for name, ruling in spec.rulings(game).items():
        yield from ((name, o) for o in ruling.options if o != held.get(name, ruling.default))


def _reference_mismatch(scenario: Scenario, options: Options, has_legal: bool) -> Mismatch | None:
    game = game_named(scenario.game)
    rulings = oracle.rulings_for(game, options)
    reports = oracle.reports(game, scenario.position, scenario.actions, rulings)
    for report in reports if not has_legal else ():
        del report["legal"]
    return first_mismatch(scenario, reports, lambda step: reports[step]["position"]["phase"])


def events_behind(scenario: Scenario, held: Options, mismatch: Mismatch) -> list[Event]:
    game = game_named(scenario.game)
    rulings = oracle.rulings_for(game, held)
    moment = oracle.replay(game, scenario.position, scenario.actions, rulings)[mismatch.step]
    events = list(moment.events)
    if moment.refusal:
        events.append(Event(moment.refusal.rule, f"Illegal: {moment.refusal.reason}"))
    wrong_scores = [found for found in mismatch.differences if found.field.startswith("scores")]
    reckoning = game.reference.reckoning(moment.position, rulings)
    return events + [e for e in reckoning if any(_bears_on(e, found) for found in wrong_scores)]


def _bears_on(event: Event, scores: Difference) -> bool:
    """Whether the event is part of a score that differs."""
    zone = scores.field.partition(".")[2] or None
    seat = event.seat
    return event.zone == zone and (
        zone is not None or seat is None or scores.expected[seat] != scores.actual[seat]
    )
