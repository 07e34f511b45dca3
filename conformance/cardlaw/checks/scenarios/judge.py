"""Judging an engine's answer to one scenario."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from cardlaw.checks.baseline.answers import spell_differences, spell_error, spell_leaks
from cardlaw.checks.session.leaks import LeakResult
from cardlaw.checks.session.skips import left_to_the_engine
from cardlaw.engines.worker import Exchange
from cardlaw.referee.blame import Clue, clue_from_error, clue_from_report, clue_from_views
from cardlaw.referee.bounds import decided_fields
from cardlaw.referee.comparison import differences
from cardlaw.referee.mismatches import JudgedReport, excusing_rulings, judge_reports, wrong_reports
from cardlaw.referee.readings import Readings
from cardlaw.referee.replay import Referee, WatchedReferee
from cardlaw.results.finding import Finding
from cardlaw.results.verdict import Verdict
from cardlaw.suite.scenario import Scenario

_MOST_LEAKS = 8
_SCENARIO_IS_WRONG = "The reference gives this answer too: check the scenario with `cardlaw lint`."


def judge(scenario: Scenario, exchange: Exchange, readings: Readings) -> Verdict:
    """Judge an engine's answer by the scenario's expectations, and return the verdict.

    Where a ruling is left to the engine, the answer need only keep that ruling's bounds.
    """
    line, referee = scenario.line, readings.referee(scenario.line.game, scenario.rulings)
    if exchange.error:
        clue = None
        if exchange.error.may_be_about_a_rule:
            clue = clue_from_error(referee.replay(line), scenario.rule_ids)
        return errored(scenario, exchange, clue)
    reports = exchange.reports
    if not (wrong := list(scenario.unmet(referee, reports))):
        return Verdict(scenario)

    steps = list(judge_reports(referee, line, reports))
    # An answer often goes wrong earlier, or in more ways, than its scenario looks for.
    departures_found = [each for each in steps if each.differences]
    # A scenario that the reference does not meet has a house answer, which is checked in full.
    is_general = not scenario.own and _reference_mismatch(scenario, referee, wrong[0]) is None
    by_bounds = is_general and any(each.due.reference_step for each in steps)
    if by_bounds:
        if not departures_found:
            return _within_bounds(scenario, steps)
        wrong = departures_found

    first_mismatch = partial(_first_mismatch, scenario, referee, exchange, by_bounds)
    finding = Finding(
        scenario.id,
        "; ".join(map(str, wrong[0].differences)),
        scenario,
        differences=wrong[0].differences,
        step=wrong[0].due.number,
        find_mismatch=first_mismatch,
        exchange=exchange,
        clue=clue_from_report((departures_found or wrong)[0], scenario.rule_ids),
        find_pinned=partial(list, scenario.own),
        size=scenario.size,
        answer=spell_differences((each.due.number, each.differences) for each in wrong),
    )
    if not (is_general or scenario.own) and _errs_alike(scenario, referee, wrong[0]):
        finding.notes.append(_SCENARIO_IS_WRONG)
    else:
        finding.find_options = cache(
            partial(_explaining_options, scenario, referee, first_mismatch)
        )
    if is_general:
        unpinned = excusing_rulings(referee, line, reports, readings.unstated(line.game))
        finding.unlisted = [tuple(names) for names in unpinned]
        if not finding.unlisted:
            finding.find_pinned = partial(_excusing_pins, scenario, readings, exchange)
    exchange.pack()
    return Verdict(scenario, finding)


def judge_views(passed: Verdict, found: LeakResult) -> Verdict:
    """Return the verdict on a scenario that has passed so far, now that its views are known."""
    scenario, (exchange, leaks) = passed.scenario, found
    clue = clue_from_views(scenario.line.game)
    if exchange.error:
        return errored(scenario, exchange, clue._replace(key=""))
    if not leaks:
        return passed
    exchange.pack()
    finding = Finding(scenario.id, str(leaks[0]), scenario, exchange=exchange, clue=clue)
    finding.leaks, finding.answer = leaks[:_MOST_LEAKS], spell_leaks(leaks)
    finding.size = scenario.size
    return Verdict(scenario, finding)


def errored(scenario: Scenario, exchange: Exchange, clue: Clue | None = None) -> Verdict:
    """Return the verdict on a scenario whose exchange has an error in place of an answer."""
    error = exchange.error
    assert error
    finding = Finding(scenario.id, str(error), scenario, error=error, clue=clue, size=scenario.size)
    if finding.was_sent:
        finding.exchange, finding.answer = exchange, spell_error(error)
    return Verdict(scenario, finding)


def _first_mismatch(
    scenario: Scenario, referee: Referee, exchange: Exchange, by_bounds: bool
) -> JudgedReport:
    """Find again the first step that breaks the bounds, or else the scenario's expectations."""
    if by_bounds:
        return next(wrong_reports(referee, scenario.line, exchange.reports))
    return next(scenario.unmet(referee, exchange.reports))


def _excusing_pins(scenario: Scenario, readings: Readings, exchange: Exchange) -> list[str]:
    """List the pinned or declared rulings that would excuse the answer, if left to the engine."""
    line, referee = scenario.line, readings.referee(scenario.line.game, scenario.rulings)
    sets = excusing_rulings(referee, line, exchange.reports, readings.stated(line.game))
    return [name for names in sets for name in names]


def _within_bounds(scenario: Scenario, steps: Sequence[JudgedReport]) -> Verdict:
    """Return the verdict on an answer that differs from the scenario only within the bounds.

    That is a pass, unless the engine's own answer came before anything was expected.
    """
    last = next((each.due for each in steps if each.due.ends_the_line), steps[-1].due)
    game = scenario.line.game
    is_checked = any(claim.expect or claim.illegal for claim in scenario.claims[: last.number + 1])
    if last.reference_step and not is_checked:
        left_open = decided_fields(last.reference_step)
        rulings = [name for name, field in left_open if field.key not in ("scores", "legal")]
        return left_to_the_engine(scenario, rulings)
    own = (
        (step.number, differences(game, step.reference_step.report, report))
        for step, report, _ in steps[: last.number + 1]
        if step.reference_step
    )
    return Verdict(scenario, own_answer=spell_differences(own))


def _explaining_options(
    scenario: Scenario, referee: Referee, find_mismatch: Callable[[], JudgedReport]
) -> list[tuple[str, str]]:
    """List each ruling and other option under which the reference gives the engine's answer."""
    mismatch, watched = find_mismatch(), WatchedReferee(referee.game, referee.options)
    _reference_mismatch(scenario, watched, mismatch)
    arising = watched.consulted.keys() - referee.own
    return [
        (name, option)
        for name, option, other in referee.alternatives()
        if name in arising and _errs_alike(scenario, other, mismatch)
    ]


def _errs_alike(scenario: Scenario, referee: Referee, mismatch: JudgedReport) -> bool:
    """Say whether the reference, under this reading, fails the scenario just as the engine does."""
    own = _reference_mismatch(scenario, referee, mismatch)
    if own is None:
        return False
    return own.due.number == mismatch.due.number and own.differences == mismatch.differences


def _reference_mismatch(
    scenario: Scenario, referee: Referee, like: JudgedReport
) -> JudgedReport | None:
    """Find where the reference itself fails the scenario, if it omits what the engine omits."""
    keys = {*like.report, "rejected"}
    reports = [
        {key: value for key, value in step.report.items() if key in keys}
        for step in referee.replay(scenario.line)
    ]
    return next(scenario.unmet(referee, reports), None)
