"""From a scenario and its exchange to a verdict."""

from collections.abc import Iterable, Iterator

from cardlaw.checks.verdicts import Failure, Verdict
from cardlaw.engines.worker import Exchange
from cardlaw.referee.blame import clue_in, clue_without_reports
from cardlaw.referee.mismatches import Mismatch, departures
from cardlaw.referee.replay import Referee
from cardlaw.suite.scenario import Scenario


def judge(scenario: Scenario, exchange: Exchange, referee: Referee) -> Verdict:
    if fault := exchange.fault:
        steps = referee.replay(scenario.line)
        clue = clue_without_reports(steps, scenario.rule_ids) if fault.is_in_play else None
        return Verdict(scenario, "errored", str(fault), fault=fault, exchange=exchange, clue=clue)
    mismatch = next(scenario.unmet(referee, exchange.reports), None)
    if mismatch is None:
        return Verdict(scenario, "passed")

    is_true = not _errs_alike(scenario, referee, mismatch)
    explained_by = list(_explanations(scenario, referee, mismatch)) if is_true else []
    # An answer often goes wrong earlier, or in more ways, than its scenario looks for.
    first = next(departures(referee, scenario.line, exchange.reports), mismatch)
    return Verdict(
        scenario,
        "failed",
        "; ".join(map(str, mismatch.differences)),
        failure=Failure(mismatch, explained_by, reference_agrees=not is_true),
        exchange=exchange,
        clue=clue_in(first, scenario.rule_ids),
    )


def _explanations(
    scenario: Scenario, referee: Referee, mismatch: Mismatch
) -> Iterator[tuple[str, str]]:
    for name, option, other in referee.alternatives():
        if _errs_alike(scenario, other, mismatch):
            yield name, option


def _errs_alike(scenario: Scenario, referee: Referee, mismatch: Mismatch) -> bool:
    """Whether the reference, omitting what the engine omits, breaks the scenario just so."""
    keys = {*mismatch.report, "rejected"}
    reports = [
        {key: value for key, value in step.report.items() if key in keys}
        for step in referee.replay(scenario.line)
    ]
    own = next(scenario.unmet(referee, reports), None)
    return own is not None and (own.due.number, own.differences) == (
        mismatch.due.number,
        mismatch.differences,
    )


def left_to_the_engine(rulings: Iterable[str]) -> str:
    return f"nothing is left to check, since the engine has its own answer to {', '.join(rulings)}"
