"""A baseline's contents, and its file."""

import json
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from pathlib import Path

from cardlaw import spec
from cardlaw.checks.baseline.coverage import unknown_items
from cardlaw.errors import CardlawError, InvalidFiles
from cardlaw.files import atomic, documents, schemas
from cardlaw.files.schemas import Violation
from cardlaw.text import Json, counted, unknown

FORMAT = 2
ANY = "any"
"""In place of an answer that is by chance."""

_OPENING = """\
# What the engine is known to do, kept by `--update-baseline`.
# Write a reason after the colon of any failure; updates keep reasons and comments.
"""
_ALWAYS_WRITTEN = ("rulings", "failed", "errored")
_PATIENCE = 60

Entries = dict[str, str | None]


@dataclass
class Baseline:
    path: Path | None = None
    format: int = FORMAT
    covered: Entries = field(default_factory=dict)
    rulings: dict[str, str] = field(default_factory=dict)
    failed: Entries = field(default_factory=dict)
    """A reason, if any, by scenario id."""
    errored: Entries = field(default_factory=dict)
    answers: Entries = field(default_factory=dict)
    """What each known failure is. One without an answer may be anything of its kind."""
    own: Entries | None = None
    """The nearest option by ruling, and other answers by scenario. None if none was recorded."""
    fuzz: Entries = field(default_factory=dict)
    """The scenarios that fuzzing has added to the failures, each on one line."""
    files: Entries = field(default_factory=dict)
    """The user's files that have scenarios with entries, by their paths from the baseline."""

    @classmethod
    def read(cls, path: Path | None, may_be_new: bool = False) -> "Baseline":
        if path is None or (may_be_new and not os.path.exists(path)):
            return cls(path)
        if not os.path.exists(path):
            raise CardlawError(f"{path}: no such baseline; make it with --update-baseline")
        document = documents.read(path)
        data = {} if document.data is None else document.data
        if isinstance(data, dict) and data.get("format") in ("1", "2"):
            data["format"] = int(data["format"])
        faults = (
            list(_lists(data)) or list(schemas.violations("baseline", data)) or list(_faults(data))
        )
        if problems := document.problems + [document.problem(f.where, str(f)) for f in faults]:
            raise InvalidFiles(problems)
        return cls(path, data.pop("format", 1), **{key: data[key] or {} for key in data})

    @property
    def notice(self) -> str | None:
        """What it does not hold the engine to."""
        loose = sum(not self.answers.get(name) for name in self.failed | self.errored)
        if self.format < FORMAT:
            lack = "is of format 1, which excuses any wrong answer and records no coverage"
        else:
            lack = f"has {counted(loose, 'failure')} with no answer, so any is excused"
        is_loose = loose or self.format < FORMAT
        return f"the baseline {lack}; run --update-baseline" if is_loose else None

    def amend(self, change: Callable[["Baseline"], "Baseline"]) -> None:
        """Changes the file as it is now, since another shard may have got there first."""
        from filelock import SoftFileLock, Timeout

        assert self.path
        lock = f"{os.path.realpath(self.path)}.lock"
        try:
            with SoftFileLock(lock, timeout=_PATIENCE):
                atomic.write(self.path, change(self.read(self.path, may_be_new=True))._text())
        except Timeout:
            raise CardlawError(
                f"{self.path} is being updated; if it is not, delete {lock}"
            ) from None
        except OSError as error:
            raise CardlawError(f"{self.path} cannot be written: {error.strerror}") from None

    def _text(self) -> str:
        assert self.path
        sections = {each.name: getattr(self, each.name) for each in fields(self)[2:]}
        due = {*_ALWAYS_WRITTEN, *["own"] * (self.own is not None)}
        wanted = {name: each for name, each in sections.items() if each or name in due}
        if self.path.suffix.lower() == ".json":
            return json.dumps({"format": FORMAT, **wanted}, indent=2, ensure_ascii=False) + "\n"
        from cardlaw.files.sections import amended  # Slow to import, and seldom needed.

        old = documents.read(self.path) if self.path.exists() else None
        emptied: dict[str, Entries] = {
            name: {} for name in sections if old and name in (old.data or ())
        }
        return amended(old.text if old else "", FORMAT, emptied | wanted, _OPENING)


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
    names = [*spec.game_names(), *spec.all_rulings()]
    for name, items in (data.get("covered") or {}).items():
        if name not in names:
            yield Violation(("covered", name), unknown("game or ruling", name, names))
        elif strangers := unknown_items(name, items):
            yield Violation(
                ("covered", name), f"no engine can offer {', '.join(sorted(strangers))}"
            )
