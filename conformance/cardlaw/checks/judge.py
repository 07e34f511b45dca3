"""From a scenario and its exchange to a verdict."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from cardlaw.checks.answers import answer_in, answer_in_views, answer_without_reports
from cardlaw.checks.lookout import Sight
from cardlaw.checks.verdicts import Failure, Verdict
from cardlaw.engines.link import EngineError
from cardlaw.engines.worker import Exchange
from cardlaw.referee.blame import Clue, clue_in, clue_in_views, clue_without_reports
from cardlaw.referee.bounds import decided
from cardlaw.referee.comparison import differences
from cardlaw.referee.mismatches import Mismatch, departures, judged, rulings_behind
from cardlaw.referee.readings import Readings
from cardlaw.referee.replay import Referee, WatchedReferee
from cardlaw.suite.scenario import Scenario

_MOST_LEAKS = 8


def judge(scenario: Scenario, exchange: Exchange, readings: Readings) -> Verdict:
    line, referee = scenario.line, readings.referee(scenario.line.game, scenario.rulings)
    if fault := exchange.error:
        steps = referee.replay(line)
        clue = clue_without_reports(steps, scenario.rule_ids) if fault.is_in_play else None
        return _errored(scenario, exchange, fault, clue)
    reports = exchange.reports
    if not (wrong := list(scenario.unmet(referee, reports))):
        return Verdict(scenario, "passed")
    mismatch, find = wrong[0], _first_unmet

    hearing = list(judged(referee, line, reports))
    # An answer often goes wrong earlier, or in more ways, than its scenario looks for.
    departure = next((each for each in hearing if each.differences), None)
    # A scenario that the reference does not meet has a house answer, which is checked in full.
    is_general = not scenario.own and _reference_mismatch(scenario, referee, mismatch) is None
    if is_general and any(each.due.reference_step for each in hearing):
        if departure is None:
            return _within_bounds(scenario, hearing)
        mismatch, wrong, find = departure, hearing, _first_departure

    agrees = not scenario.own and _errs_alike(scenario, referee, mismatch)
    explained_by = [] if agrees else list(_explanations(scenario, referee, mismatch))
    stated, unstated = readings.stated(line.game), readings.unstated(line.game)
    unlisted = list(rulings_behind(referee, line, reports, unstated * is_general))
    pinned = [] if unlisted else rulings_behind(referee, line, reports, stated * is_general)
    exchange.pack()
    found = mismatch.due.number, mismatch.differences, partial(find, scenario, referee, exchange)
    return Verdict(
        scenario,
        "failed",
        "; ".join(map(str, mismatch.differences)),
        failure=Failure(*found, explained_by, bool(explained_by), agrees),
        exchange=exchange,
        clue=clue_in(departure or mismatch, scenario.rule_ids),
        unlisted=unlisted,
        answer=answer_in((each.due.number, each.differences) for each in wrong),
        departs_from=[*scenario.own, *(name for names in pinned for name in names)],
    )


def judge_views(scenario: Scenario, found: Sight) -> Verdict | None:
    """None if they are right."""
    clue, (exchange, leaks) = clue_in_views(scenario.line.game), found
    if fault := exchange.error:
        return _errored(scenario, exchange, fault, clue._replace(key=""))
    if not leaks:
        return None
    exchange.pack()
    answer, message = answer_in_views(leaks), str(leaks[0])
    return Verdict(
        scenario,
        "failed",
        message,
        exchange=exchange,
        clue=clue,
        answer=answer,
        leaks=leaks[:_MOST_LEAKS],
    )


def _errored(
    scenario: Scenario, exchange: Exchange, fault: EngineError, clue: Clue | None
) -> Verdict:
    answer = answer_without_reports(fault)
    return Verdict(
        scenario, "errored", str(fault), error=fault, exchange=exchange, clue=clue, answer=answer
    )


def _first_unmet(scenario: Scenario, referee: Referee, exchange: Exchange) -> Mismatch:
    return next(scenario.unmet(referee, exchange.reports))


def _first_departure(scenario: Scenario, referee: Referee, exchange: Exchange) -> Mismatch:
    return next(departures(referee, scenario.line, exchange.reports))


def left_to_the_engine(scenario: Scenario, rulings: Iterable[str]) -> Verdict:
    names = ", ".join(dict.fromkeys(rulings))
    reason = f"nothing is left to check, since the engine has its own answer to {names}"
    return Verdict(scenario, "skipped", reason, skip="left to it")


def _within_bounds(scenario: Scenario, hearing: Sequence[Mismatch]) -> Verdict:
    last, game = hearing[-1].due, scenario.line.game
    is_checked = any(claim.expect or claim.illegal for claim in scenario.claims[: last.number + 1])
    if last.reference_step and not is_checked:
        rulings = (
            name
            for name, field in decided(last.reference_step)
            if field.key not in ("scores", "legal")
        )
        return left_to_the_engine(scenario, rulings)
    own = (
        (step.number, differences(game, step.reference_step.report, report))
        for step, report, _ in hearing
        if step.reference_step
    )
    return Verdict(scenario, "passed", answer=answer_in(own))


def _explanations(
    scenario: Scenario, referee: Referee, mismatch: Mismatch
) -> Iterator[tuple[str, str]]:
    watched = WatchedReferee(referee.game, referee.options)
    _reference_mismatch(scenario, watched, mismatch)
    for name, option, other in referee.alternatives():
        if name in watched.consulted.keys() - referee.own and _errs_alike(
            scenario, other, mismatch
        ):
            yield name, option


def _errs_alike(scenario: Scenario, referee: Referee, mismatch: Mismatch) -> bool:
    own = _reference_mismatch(scenario, referee, mismatch)
    return own is not None and (own.due.number, own.differences) == (
        mismatch.due.number,
        mismatch.differences,
    )


def _reference_mismatch(scenario: Scenario, referee: Referee, like: Mismatch) -> Mismatch | None:
    """Where the reference breaks the scenario, if it omits what the engine omits."""
    keys = {*like.report, "rejected"}
    reports = [
        {key: value for key, value in step.report.items() if key in keys}
        for step in referee.replay(scenario.line)
    ]
    return next(scenario.unmet(referee, reports), None)
