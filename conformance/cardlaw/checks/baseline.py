"""A checked-in record of an engine's known failures and learnt readings."""

import json
import os
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path

from cardlaw import spec
from cardlaw.checks.run import Run
from cardlaw.checks.verdicts import Verdict
from cardlaw.errors import InvalidFiles
from cardlaw.files import atomic, documents, schemas
from cardlaw.files.schemas import Violation
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.text import Json, unknown

_OPENING = """\
# Known failures, kept by `cardlaw run --update-baseline`.
# Write a reason after any entry's colon; updates keep reasons and comments.
format: 1
"""

_ANY = "any"
"""In place of an own answer that is by chance."""

Entries = dict[str, str | None]
"""An optional reason, by scenario id."""


@dataclass
class Baseline:
    rulings: dict[str, str] = field(default_factory=dict)
    # Kept apart, so that a known wrong answer never excuses a new crash.
    failed: Entries = field(default_factory=dict)
    errored: Entries = field(default_factory=dict)
    own: Entries | None = None
    """The nearest option by ruling, and other answers by scenario. None if none was recorded."""

    @classmethod
    def read(cls, path: Path) -> "Baseline":
        document = documents.read(path)
        data = {} if document.data is None else document.data
        if isinstance(data, dict) and data.get("format") == "1":
            data["format"] = 1
        faults = (
            list(_lists(data)) or list(schemas.violations("baseline", data)) or list(_faults(data))
        )
        if problems := document.problems + [document.problem(f.where, str(f)) for f in faults]:
            raise InvalidFiles(problems)
        rulings, failed, errored, own = (data.get(each.name) or {} for each in fields(cls))
        return cls(rulings, failed, errored, own if "own" in data else None)

    def excuse(self, run: Run, others: Collection[Path] = ()) -> None:
        """Marks the run's listed failures as known, and notes the entries that are stale.

        `others` has files and folders of scenarios that exist, though the run may not have them.
        """
        run.verdicts = [self._excused(self._unchanged(verdict)) for verdict in run.verdicts]
        for name, nearest in _nearest(run).items():
            if (recorded := (self.own or {}).get(name, _ANY)) not in (nearest, _ANY):
                run.stale[name] = (
                    f"the engine's own answer was nearest to {recorded}, and is now to {nearest}"
                )
        if not self.failed and not self.errored:
            return
        passed = {verdict.id for verdict in run.verdicts if verdict.status == "passed"}
        existing = _existing_ids(run, others)
        for name in self.failed | self.errored:
            if name in passed:
                run.stale[name] = "it passes now"
            elif name not in existing:
                run.stale[name] = f"it names no scenario: {unknown('id', name, existing)}"

    def doubted_pins(self, run: Run) -> Iterator[str]:
        """A line for each reading pinned here that the run's failures speak against."""
        failures = (v.failure for v in run.verdicts if v.failure and v.status == "failed")
        explanations = Counter(pair for failure in failures for pair in failure.explained_by)
        for name, pinned in self.rulings.items():
            others = [
                option for (ruling, option), _ in explanations.most_common() if ruling == name
            ]
            if others and run.rulings.get(name) == pinned:
                yield (
                    f"the baseline pins {name}={pinned}, but some answers fit {name}={others[0]}; "
                    "if you changed that reading on purpose, run --update-baseline"
                )

    def lasting_pins(self, run: Run | None = None) -> Options:
        """Those that an update keeps: each `own`, and any that this run could not learn afresh."""
        unsure = run.readings.with_basis("unfit", "open") if run else {}
        register = spec.all_rulings()
        return {n: o for n, o in self.rulings.items() if n in unsure or o == register[n].own}

    def updated(self, run: Run, others: Collection[Path] = ()) -> "Baseline":
        """The baseline under which this run passes. What it did not run is left alone."""
        settled = {verdict.id: verdict for verdict in run.verdicts if verdict.was_sent}
        existing, reasons = _existing_ids(run, others), self.errored | self.failed

        def entries(status: str, old: Entries) -> Entries:
            kept = [name for name in old if name in existing and name not in settled]
            found = [name for name, verdict in settled.items() if verdict.status == status]
            return {name: reasons.get(name) for name in sorted(kept + found)}

        learnt = {name: each.options[0] for name, each in run.readings.with_basis("learnt").items()}
        declared = run.readings.with_basis("declared")
        rulings = {name: option for name, option in self.rulings.items() if name not in declared}
        old = self.own or {}
        own = {name: old[name] for name in old if name in existing and name not in settled}
        own |= {n: _ANY if old.get(n) == _ANY else each for n, each in _nearest(run).items()}
        for name, verdict in settled.items():
            if verdict.own_answer or old.get(name) == _ANY:
                own[name] = _ANY if old.get(name) == _ANY else verdict.own_answer
        failed, errored = entries("failed", self.failed), entries("errored", self.errored)
        return Baseline(
            rulings | learnt,
            failed,
            errored,
            own if self.own is not None or run.readings.own else None,
        )

    def write(self, path: Path) -> None:
        sections = {name: each for name, each in asdict(self).items() if each is not None}
        if path.suffix.lower() == ".json":
            text = json.dumps({"format": 1, **sections}, indent=2, ensure_ascii=False) + "\n"
        else:
            from cardlaw.files.sections import amended  # Slow to import, and seldom needed.

            text = amended(documents.read(path).text if path.exists() else "", sections, _OPENING)
        atomic.write(path, text)

    def _unchanged(self, verdict: Verdict) -> Verdict:
        """An answer of the engine's own fails if it is not the one that was recorded."""
        recorded = (self.own or {}).get(verdict.id) or ""
        if self.own is None or verdict.status != "passed" or recorded in (verdict.own_answer, _ANY):
            return verdict
        was, now = (answer or "the nearest option's" for answer in (recorded, verdict.own_answer))
        message = (
            f"the engine's own answer has changed: the baseline has `{was}`, and it is now `{now}`"
        )
        return replace(verdict, status="failed", message=message)

    def _excused(self, verdict: Verdict) -> Verdict:
        listed = {"failed": self.failed, "errored": self.errored}.get(verdict.status, {})
        if verdict.id in listed and verdict.was_sent:
            return replace(verdict, status="known", reason=listed[verdict.id])
        return verdict


def _lists(data: object) -> Iterator[Violation]:
    """Other kits keep a list of names, so that is what people write first."""
    advice = "write each id on a line of its own, with a colon after it"
    if isinstance(data, list | str):
        yield Violation((), f"a baseline has `failed:`, and under it the entries; {advice}")
    elif isinstance(data, dict):
        listed = [key for key in ("failed", "errored") if isinstance(data.get(key), list | str)]
        yield from (Violation((key,), advice) for key in listed)


def _faults(data: Json) -> Iterator[Violation]:
    for name, option in (data.get("rulings") or {}).items():
        if flaw := spec.option_flaw(name, option):
            yield Violation(("rulings", name), flaw.removeprefix(f"{name}: "))


def _nearest(run: Run) -> dict[str, str]:
    """For each ruling that is left to the engine and has several options, the nearest."""
    known, register = run.readings.by_ruling, spec.all_rulings()
    names = (name for name in run.readings.own if name in known and len(register[name].options) > 1)
    return {name: known[name].preferred or "no option" for name in names if known[name].options}


def _existing_ids(run: Run, others: Collection[Path]) -> Collection[str]:
    own, _ = loader.survey(filter(os.path.exists, others), check=lambda scenario: ())
    return {scenario.id for scenario in (*run.suite, *loader.shipped(), *own)}
