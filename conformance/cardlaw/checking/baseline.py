"""A checked-in record of an engine's known failures and learnt readings."""

import io
import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cardlaw import files
from cardlaw.checking.verdicts import Run, Verdict
from cardlaw.errors import InvalidFiles
from cardlaw.reading import documents, schemas, spec
from cardlaw.reading.schemas import Violation
from cardlaw.scenarios import loading
from cardlaw.text import Json, unknown

_HEADER = """\
# Known failures, kept by `cardlaw run --update-baseline`.
# Write a reason after any entry's colon; updates keep reasons and comments.
"""

Entries = dict[str, str | None]
"""An optional reason, by scenario id."""


@dataclass
class Baseline:
    rulings: dict[str, str] = field(default_factory=dict)
    # Kept apart, so that a known wrong answer never excuses a new crash.
    failed: Entries = field(default_factory=dict)
    errored: Entries = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Baseline":
        document = documents.read(path)
        data = {} if document.data is None else document.data
        if isinstance(data, dict) and data.get("format") == "1":
            data["format"] = 1
        faults = list(schemas.violations("baseline", data)) or list(_faults(data))
        if problems := document.problems + [document.problem(f.where, str(f)) for f in faults]:
            raise InvalidFiles(problems)
        return cls(*(data.get(key) or {} for key in ("rulings", "failed", "errored")))

    def excuse(self, run: Run) -> None:
        """Marks the run's listed failures as known, and notes the entries that are stale."""
        run.verdicts = [self._excused(verdict) for verdict in run.verdicts]
        passed = {verdict.id for verdict in run.verdicts if verdict.status == "passed"}
        existing = _existing_ids(run)
        for name in self.failed | self.errored:
            if name in passed:
                run.stale[name] = "it passes now"
            elif name not in existing:
                run.stale[name] = f"it names no scenario: {unknown('id', name, existing)}"

    def updated(self, run: Run) -> "Baseline":
        """The baseline under which this run passes. What it did not run is left alone."""
        settled = {verdict.id: verdict for verdict in run.verdicts if _was_sent(verdict)}
        existing, reasons = _existing_ids(run), self.errored | self.failed

        def entries(status: str, old: Entries) -> Entries:
            kept = [name for name in old if name in existing and name not in settled]
            found = [name for name, verdict in settled.items() if verdict.status == status]
            return {name: reasons.get(name) for name in sorted(kept + found)}

        learnt = {name: each.options[0] for name, each in run.readings.with_basis("learnt").items()}
        declared = run.readings.with_basis("declared")
        rulings = {name: option for name, option in self.rulings.items() if name not in declared}
        return Baseline(
            rulings | learnt, entries("failed", self.failed), entries("errored", self.errored)
        )

    def write(self, path: Path) -> None:
        data = {
            "format": 1,
            "rulings": self.rulings,
            "failed": self.failed,
            "errored": self.errored,
        }
        if path.suffix.lower() == ".json":
            files.write(path, json.dumps(data, indent=2, ensure_ascii=False) + "\n")
        else:
            files.write(path, _edited(documents.read(path).text if path.exists() else "", data))

    def _excused(self, verdict: Verdict) -> Verdict:
        listed = {"failed": self.failed, "errored": self.errored}.get(verdict.status, {})
        if verdict.id in listed and _was_sent(verdict):
            return replace(verdict, status="known", reason=listed[verdict.id])
        return verdict


def _faults(data: Json) -> Iterator[Violation]:
    for name, option in (data.get("rulings") or {}).items():
        if flaw := spec.option_flaw(name, option):
            yield Violation(("rulings", name), flaw.removeprefix(f"{name}: "))


def _was_sent(verdict: Verdict) -> bool:
    return verdict.status != "skipped" and not (verdict.fault and verdict.fault.kind == "not-run")


def _existing_ids(run: Run) -> Collection[str]:
    return {scenario.id for scenario in (*run.suite, *loading.shipped())}


def _edited(old_text: str, data: Json) -> str:
    """The old file changed as little as will make it hold the data, so that comments survive."""
    from ruamel.yaml import YAML
    from ruamel.yaml.comments import CommentedMap
    from ruamel.yaml.error import YAMLError

    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096
    try:
        tree: Any = yaml.load(old_text)
    except (YAMLError, ValueError):
        tree = None
    header = (
        "" if tree else (old_text.rstrip() + "\n" if old_text.strip().startswith("#") else _HEADER)
    )
    tree = tree or CommentedMap()
    tree.setdefault("format", data["format"])
    for key in ("rulings", "failed", "errored"):
        section = tree[key] = tree.get(key) or CommentedMap()
        for name in [name for name in section if name not in data[key]]:
            del section[name]
        for name, value in data[key].items():
            if name not in section:
                section.insert(sum(other < name for other in section), name, value)
            elif section[name] != value:
                section[name] = value
    text = io.StringIO()
    yaml.dump(tree, text)
    return header + text.getvalue()
