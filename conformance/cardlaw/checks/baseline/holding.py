"""Holding a result to a baseline: excusing what it records, and noting what has changed."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardlaw import spec
from cardlaw.checks.baseline.coverage import Offers
from cardlaw.checks.baseline.file import ANY, Baseline
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result
from cardlaw.results.verdict import Verdict
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario
from cardlaw.text import unknown

_MOST_SUGGESTIONS = 10
_NO_ANSWER = "the baseline lists it with no answer, which excuses nothing; run --update-baseline"


class Project(NamedTuple):
    """The places where the user may keep scenarios that a run has not loaded."""

    paths: Collection[Path] = ()
    is_whole: bool = True
    """False if the user named scenarios, and so may have others anywhere."""


def hold_to_baseline(result: Result, baseline: Baseline, project: Project) -> Result:
    """Return the result with its recorded failures as known, and all that has changed as stale.

    Entries that have outlived their scenarios are stale too.
    """
    held = excuse_known(result, baseline)
    if result.verdicts:
        held.stale |= find_orphans(baseline, result.suite, project)
    held.warnings = [*result.warnings, *_doubtful_pins(baseline, held)]
    return held


def excuse_known(result: Result, baseline: Baseline) -> Result:
    """Return the result with the baseline's failures marked known, and outdated entries stale."""
    verdicts = [_hold_verdict(verdict, baseline) for verdict in result.verdicts]
    listed = baseline.failed | baseline.errored
    stale = {v.id: "it passes now" for v in verdicts if v.status == "passed" and v.id in listed}
    for name, nearest in nearest_options(result).items():
        if (was := (baseline.own or {}).get(name, ANY)) not in (nearest, ANY):
            stale[name] = f"the engine's own answer was nearest to {was}, and is now to {nearest}"
    stale |= Offers.in_result(result).losses(baseline.covered)
    return replace(result, verdicts=verdicts, stale=result.stale | stale)


def _hold_verdict(verdict: Verdict, baseline: Baseline) -> Verdict:
    """Return the verdict with its failure marked as known, if the baseline has the same answer.

    If it has another, the finding says how they differ. A pass goes to `_hold_own_answer`.
    """
    finding = verdict.finding
    if finding is None:
        return _hold_own_answer(verdict, baseline)
    if not finding.was_sent:
        return verdict
    listed = baseline.errored if finding.error else baseline.failed
    recorded = baseline.answers.get(verdict.id)
    if verdict.id in listed and recorded in (finding.answer, ANY):
        finding = replace(finding, is_known=True, reason=listed[verdict.id])
    elif recorded and recorded != finding.answer:
        change = f"the baseline knows another answer: it has `{recorded}`, not `{finding.answer}`"
        finding = replace(finding, change=change)
    elif verdict.id in listed:
        finding = replace(finding, change=_NO_ANSWER)
    return replace(verdict, finding=finding)


def _hold_own_answer(verdict: Verdict, baseline: Baseline) -> Verdict:
    """Return a passing verdict as failed if its answer to an `own` ruling is not as recorded."""
    recorded = (baseline.own or {}).get(verdict.id) or ""
    if baseline.own is None or verdict.skip or recorded in (verdict.answer, ANY):
        return verdict
    was, now = (answer or "the nearest option's" for answer in (recorded, verdict.answer))
    message = (
        f"the engine's own answer has changed: the baseline has `{was}`, and it is now `{now}`"
    )
    scenario = verdict.scenario
    finding = Finding(scenario.id, message, scenario, rule=scenario.rule, size=scenario.size)
    finding.answer = verdict.answer
    return Verdict(scenario, finding)


def nearest_options(result: Result) -> dict[str, str]:
    """Return, for each ruling left to the engine, the listed option nearest to its answers."""
    games, nearest = {each.scenario.game for each in result.verdicts}, {}
    for name in result.readings.own:
        ruling, reading = spec.all_rulings()[name], result.readings.by_ruling.get(name)
        if reading and reading.options and len(ruling.options) > 1 and ruling.game in games:
            nearest[name] = reading.preferred or "no option"
    return nearest


def find_orphans(baseline: Baseline, suite: Iterable[Scenario], project: Project) -> dict[str, str]:
    """Return the baseline's ids that surely name no scenario, each with a message saying so."""
    listed = baseline.failed | baseline.errored
    existing = {*baseline.fuzz, *(each.id for each in suite)}
    if listed.keys() <= existing or (others := _ids_elsewhere(baseline, project)) is None:
        return {}
    existing |= others
    # An entry that has an answer has its file on record too.
    gone = [n for n in listed if n not in existing and (project.is_whole or n in baseline.answers)]
    hints = {name: f": {unknown('id', name, existing)}" for name in gone[:_MOST_SUGGESTIONS]}
    return {name: f"it names no scenario{hints.get(name, '')}" for name in gone}


def _ids_elsewhere(baseline: Baseline, project: Project) -> set[str] | None:
    """Return the ids of the shipped scenarios, the project's, and those in the baseline's files.

    Returns None if some file cannot be read, since it may have any id.
    """
    found = {each.id for each in loader.shipped()}
    for path in filter(os.path.exists, [*project.paths, *scenario_files(baseline).values()]):
        scenarios, problems = loader.read_all([path], check=lambda scenario: ())
        if problems:
            return None
        found |= {each.id for each in scenarios}
    return found


def scenario_files(baseline: Baseline) -> dict[str, Path]:
    """Return the path of each scenario file that the baseline has on record, by its entry."""
    return {name: (baseline.path or Path()).parent / name for name in baseline.files}


def _doubtful_pins(baseline: Baseline, result: Result) -> Iterator[str]:
    """Yield a warning for each of the baseline's pins if some failures fit another option."""
    advised = Counter(pair for finding in result.findings for pair in finding.advice)
    for name, pinned in baseline.rulings.items():
        others = [option for (ruling, option), _ in advised.most_common() if ruling == name]
        if others and result.rulings.get(name) == pinned:
            yield (
                f"the baseline pins {name}={pinned}, but some answers fit {name}={others[0]}; "
                "if you changed that reading on purpose, run --update-baseline"
            )
