"""Bringing a baseline up to date with a result."""

import os
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path

from cardlaw import spec
from cardlaw.checks.baseline.coverage import Offers
from cardlaw.checks.baseline.file import ANY, Baseline, Entries
from cardlaw.checks.baseline.holding import Project, find_orphans, nearest_options, scenario_files
from cardlaw.results.result import Result
from cardlaw.results.verdict import Verdict
from cardlaw.spec import Options


def run_under_pins(
    baseline: Baseline, run_under: Callable[[Options], Result], is_update: bool
) -> Result:
    """Call `run_under`, which runs a check, with the baseline's pins, and return its result.

    An update learns the readings afresh. It keeps each `own` and any pin that it could not learn,
    and runs again under those, so that it records what the next run will see.
    """
    if not is_update:
        return run_under(baseline.rulings)
    own = own_pins(baseline.rulings)
    result = run_under(own)
    unsure = result.readings.with_basis("unfit", "open")
    kept = {name: option for name, option in baseline.rulings.items() if name in unsure}
    return run_under(own | kept) if kept and not result.interrupted else result


def own_pins(pins: Options) -> dict[str, str]:
    """Return those of these pinned options that are `own`, which leave a ruling to the engine."""
    return {name: each for name, each in pins.items() if each == spec.all_rulings()[name].own}


def record_result(baseline: Baseline, result: Result, project: Project) -> Baseline:
    """Return the baseline updated so that this result passes. Scenarios not run keep entries."""
    sent = [verdict for verdict in result.verdicts if verdict.was_sent]
    outdated = {verdict.id for verdict in sent} | set(find_orphans(baseline, result.suite, project))
    wrong = [verdict for verdict in sent if verdict.finding]
    reasons = baseline.errored | baseline.failed

    def renew(old: Entries, new: Entries) -> Entries:
        """Return a section with its outdated entries replaced by these new ones."""
        kept = {name: each for name, each in old.items() if name not in outdated}
        return dict(sorted((kept | new).items()))

    failed = renew(baseline.failed, {v.id: reasons.get(v.id) for v in wrong if v.was_checked})
    errored = renew(baseline.errored, {v.id: reasons.get(v.id) for v in wrong if not v.was_checked})
    answers = renew(baseline.answers, _keep_any(baseline.answers, {v.id: v.answer for v in wrong}))
    own = None
    if baseline.own is not None or result.readings.own:
        said = {v.id: v.answer for v in sent if not v.finding} | nearest_options(result)
        own = renew(baseline.own or {}, _keep_any(baseline.own or {}, said))
    offers = Offers.in_result(result)
    return replace(
        baseline,
        covered=offers.update(baseline.covered),
        rulings=_recorded_readings(baseline, result, offers.asked),
        failed=failed,
        errored=errored,
        answers={name: each for name, each in answers.items() if name in failed or name in errored},
        own=own,
        fuzz={name: each for name, each in baseline.fuzz.items() if name in answers},
        files=_recorded_files(baseline, wrong),
    )


def _keep_any(old: Entries, answers: dict[str, str]) -> Entries:
    """Return the new answers that are not empty, but with `any` wherever `old` has that."""
    kept = {name: ANY if old.get(name) == ANY else each for name, each in answers.items()}
    return {name: each for name, each in kept.items() if each}


def _recorded_readings(
    baseline: Baseline, result: Result, games: Collection[str]
) -> dict[str, str]:
    """Return the baseline's pins, plus what was learnt in these games, less any declared."""
    pins = dict(baseline.rulings)
    for name, reading in result.readings.with_basis("learnt", "declared").items():
        if spec.all_rulings()[name].game not in games:
            continue
        if reading.basis == "learnt":
            pins[name] = reading.options[0]
        else:
            pins.pop(name, None)
    return pins


def _recorded_files(baseline: Baseline, wrong: Collection[Verdict]) -> Entries:
    """Return the user's files whose scenarios have entries, by their paths from the baseline."""
    homes = {each.scenario.path for each in wrong if not each.scenario.is_shipped} - {baseline.path}
    folder = (baseline.path or Path()).parent
    files = {Path(os.path.relpath(home, folder)).as_posix() for home in homes}
    files |= {name for name, path in scenario_files(baseline).items() if path.exists()}
    return dict.fromkeys(sorted(files))
