"""A checked-in record of what an engine did: holding a run to it, and bringing it up to date."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardlaw import spec
from cardlaw.checks.baseline.coverage import Coverage
from cardlaw.checks.baseline.file import ANY, FORMAT, Baseline, Entries
from cardlaw.checks.run import Run
from cardlaw.checks.verdicts import Verdict
from cardlaw.referee.readings import Readings
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario
from cardlaw.text import unknown

__all__ = ["Baseline"]

_MOST_SUGGESTIONS = 10


class Project(NamedTuple):
    """Where a scenario may be that a run has not loaded."""

    paths: Collection[Path] = ()
    is_whole: bool = True
    """False if the user named scenarios, and so may have others anywhere."""


def excused(run: Run, baseline: Baseline) -> Run:
    """The run with its recorded failures as known, and all that has changed as stale."""
    verdicts = [_excused(baseline, _with_own_answer(baseline, each)) for each in run.verdicts]
    passed = (each.id for each in verdicts if each.status == "passed")
    stale = {n: "it passes now" for n in passed if n in baseline.failed or n in baseline.errored}
    for name, nearest in _nearest(run).items():
        if (recorded := (baseline.own or {}).get(name, ANY)) not in (nearest, ANY):
            stale[name] = (
                f"the engine's own answer was nearest to {recorded}, and is now to {nearest}"
            )
    stale |= _coverage(run).losses(baseline.covered)
    return replace(run, verdicts=verdicts, stale=run.stale | stale)


def held_to(run: Run, baseline: Baseline, project: Project) -> Run:
    """`excused`, and with the entries that have outlived their scenarios."""
    held = excused(run, baseline)
    held.stale |= orphans(baseline, run.suite, project) if run.verdicts else {}
    held.warnings = [*run.warnings, *filter(None, [baseline.notice]), *_doubts(baseline, held)]
    return held


def orphans(baseline: Baseline, suite: Iterable[Scenario], project: Project) -> dict[str, str]:
    """The entries that surely name no scenario, each with a sentence that says so."""
    listed = dict.fromkeys([*baseline.failed, *baseline.errored])
    existing = {*baseline.fuzz, *(each.id for each in suite)}
    if listed.keys() <= existing or (others := _ids_elsewhere(baseline, project)) is None:
        return {}
    existing |= others
    # An entry that has an answer has its file on record too.
    is_sure = project.is_whole or baseline.format < FORMAT
    gone = [n for n in listed if n not in existing and (is_sure or n in baseline.answers)]
    hints = {name: f": {unknown('id', name, existing)}" for name in gone[:_MOST_SUGGESTIONS]}
    return {name: f"it names no scenario{hints.get(name, '')}" for name in gone}


def _ids_elsewhere(baseline: Baseline, project: Project) -> set[str] | None:
    """None if some file cannot be read now, since it may have any."""
    found = {each.id for each in loader.shipped()}
    for path in filter(os.path.exists, [*project.paths, *_files(baseline).values()]):
        scenarios, problems = loader.survey([path], check=lambda scenario: ())
        if problems:
            return None
        found |= {each.id for each in scenarios}
    return found


def _files(baseline: Baseline) -> dict[str, Path]:
    return {name: (baseline.path or Path()).parent / name for name in baseline.files}


def _coverage(run: Run) -> Coverage:
    tables = {(each.scenario.game, each.scenario.players) for each in run.verdicts}
    if run.hello is None or run.interrupted:
        return Coverage({}, {})
    return Coverage.of(run.hello, run.readings, sorted(tables))


def _with_own_answer(baseline: Baseline, verdict: Verdict) -> Verdict:
    """An answer of the engine's own fails if it is not the one that was recorded."""
    recorded = (baseline.own or {}).get(verdict.id) or ""
    if baseline.own is None or verdict.status != "passed" or recorded in (verdict.answer, ANY):
        return verdict
    was, now = (answer or "the nearest option's" for answer in (recorded, verdict.answer))
    message = (
        f"the engine's own answer has changed: the baseline has `{was}`, and it is now `{now}`"
    )
    return replace(verdict, status="failed", message=message)


def _excused(baseline: Baseline, verdict: Verdict) -> Verdict:
    listed = {"failed": baseline.failed, "errored": baseline.errored}.get(verdict.status, {})
    recorded = baseline.answers.get(verdict.id)
    if not verdict.exchange or not verdict.was_sent:
        return verdict
    if verdict.id in listed and recorded in (verdict.answer, ANY, None):
        return replace(verdict, status="known", reason=listed[verdict.id])
    if recorded and recorded != verdict.answer:
        change = f"the baseline knows another answer: it has `{recorded}`, not `{verdict.answer}`"
        return replace(verdict, change=change)
    return verdict


def _doubts(baseline: Baseline, run: Run) -> Iterator[str]:
    """A line for each reading pinned there that the run's failures speak against."""
    failures = (v.failure for v in run.verdicts if v.failure and v.status == "failed")
    explanations = Counter(pair for failure in failures for pair in failure.explained_by)
    for name, pinned in baseline.rulings.items():
        others = [option for (ruling, option), _ in explanations.most_common() if ruling == name]
        if others and run.rulings.get(name) == pinned:
            yield (
                f"the baseline pins {name}={pinned}, but some answers fit {name}={others[0]}; "
                "if you changed that reading on purpose, run --update-baseline"
            )


def run_under_pins(
    baseline: Baseline, run_under: Callable[[Options], Run], is_to_be_updated: bool
) -> Run:
    """For an update, that is under the pins that the next run will have, which may take two."""
    if not is_to_be_updated:
        return run_under(baseline.rulings)
    run = run_under(pins := _lasting_pins(baseline))
    if run.interrupted or (lasting := _lasting_pins(baseline, run.readings)) == pins:
        return run
    return run_under(lasting)


def _lasting_pins(baseline: Baseline, readings: Readings | None = None) -> Options:
    """Those that an update keeps: each `own`, and any that could not be learnt afresh."""
    unsure = readings.with_basis("unfit", "open") if readings else {}
    register = spec.all_rulings()
    return {n: o for n, o in baseline.rulings.items() if n in unsure or o == register[n].own}


def with_offer(baseline: Baseline, readings: Readings, coverage: Coverage) -> Baseline:
    """With what the engine covers and how it reads the rules, in the games that were checked."""
    register = spec.all_rulings()
    known = {n: each for n, each in readings.as_told.items() if register[n].game in coverage.asked}
    learnt = {name: each.options[0] for name, each in known.items() if each.basis == "learnt"}
    declared = {name for name, each in known.items() if each.basis == "declared"}
    rulings = {name: option for name, option in baseline.rulings.items() if name not in declared}
    covered = coverage.over(baseline.covered)
    return replace(baseline, format=FORMAT, rulings=rulings | learnt, covered=covered)


def updated(baseline: Baseline, run: Run, project: Project) -> Baseline:
    """The baseline under which this run passes. What it did not run is left alone."""
    baseline = with_offer(baseline, run.readings, _coverage(run))
    sent = {verdict.id: verdict for verdict in run.verdicts if verdict.was_sent}
    outdated = sent.keys() | orphans(baseline, run.suite, project).keys()

    def renewed(old: Entries, found: Entries) -> Entries:
        kept = {name: each for name, each in old.items() if name not in outdated}
        return dict(sorted((kept | found).items()))

    def answers(old: Entries, *statuses: str) -> Entries:
        found = {name: each.answer for name, each in sent.items() if each.status in statuses}
        return renewed(
            old,
            {
                n: ANY if old.get(n) == ANY else found[n]
                for n in found
                if found[n] or old.get(n) == ANY
            },
        )

    reasons, old_own = baseline.errored | baseline.failed, baseline.own or {}
    failed, errored = (
        renewed(old, {n: reasons.get(n) for n, each in sent.items() if each.status == status})
        for status, old in (("failed", baseline.failed), ("errored", baseline.errored))
    )
    own = answers(old_own, "passed")
    own |= {n: ANY if old_own.get(n) == ANY else each for n, each in _nearest(run).items()}
    wrong = answers(baseline.answers, "failed", "errored")
    homes = {
        each.scenario.path
        for name, each in sent.items()
        if name in wrong and not each.scenario.is_shipped
    } - {baseline.path}
    folder = (baseline.path or Path()).parent
    files = {Path(os.path.relpath(home, folder)).as_posix() for home in homes}
    files |= {name for name, path in _files(baseline).items() if path.exists()}
    return replace(
        baseline,
        failed=failed,
        errored=errored,
        fuzz={name: each for name, each in baseline.fuzz.items() if name in wrong},
        answers={name: each for name, each in wrong.items() if name in failed or name in errored},
        own=own if baseline.own is not None or run.readings.own else None,
        files=dict.fromkeys(sorted(files)),
    )


def _nearest(run: Run) -> dict[str, str]:
    """For each ruling that is left to the engine and has several options, the nearest."""
    known, register = run.readings.by_ruling, spec.all_rulings()
    games = {each.scenario.game for each in run.verdicts}
    names = (n for n in run.readings.own if n in known and len(register[n].options) > 1)
    return {
        name: known[name].preferred or "no option"
        for name in names
        if known[name].options and register[name].game in games
    }
