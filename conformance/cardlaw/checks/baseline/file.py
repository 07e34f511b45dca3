"""The contents of a baseline, and the reading and writing of its file."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from time import monotonic

from cardlaw import spec
from cardlaw.checks.baseline.coverage import unknown_items
from cardlaw.errors import CardlawError, Gap, InvalidFiles
from cardlaw.files import atomic, documents, schemas
from cardlaw.files.encoding import read_text
from cardlaw.files.schemas import Violation
from cardlaw.text import Json, unknown

FORMAT = 2
ANY = "any"
"""Stands in a baseline for an answer that varies from run to run, and matches any."""

_OPENING = """\
# What the engine is known to do, kept by `--update-baseline`.
# Write a reason after the colon of any failure; updates keep reasons and comments.
"""
_WRITTEN_WHEN_EMPTY = ("rulings", "failed", "errored", "own")
_LOCK_SECONDS = 60

Entries = dict[str, str | None]


@dataclass
class Baseline:
    """What an engine is known to do: what it covers, its reading and its known failures."""

    path: Path | None = None
    covered: Entries = field(default_factory=dict)
    rulings: dict[str, str] = field(default_factory=dict)
    failed: Entries = field(default_factory=dict)
    """A reason, if any, by scenario id."""
    errored: Entries = field(default_factory=dict)
    answers: Entries = field(default_factory=dict)
    """What each known failure is. An entry without an answer excuses nothing."""
    own: Entries | None = None
    """The nearest option by ruling, and other answers by scenario. None if none was recorded."""
    fuzz: Entries = field(default_factory=dict)
    """The scenarios that fuzzing has added to the failures, each on one line."""
    files: Entries = field(default_factory=dict)
    """The user's files that have scenarios with entries, by their paths from the baseline."""

    @classmethod
    def read(cls, path: Path | None, may_be_new: bool = False) -> "Baseline":
        """Return the baseline in a file, or raise an error if the file is invalid or missing.

        With no path, or with a missing file and `may_be_new`, return an empty baseline.
        """
        if path is None or (may_be_new and not os.path.exists(path)):
            return cls(path)
        if not os.path.exists(path):
            raise CardlawError(f"{path}: no such baseline; make it with --update-baseline")
        document = documents.read(path)
        data = {} if document.data is None else document.data
        if isinstance(data, dict) and data.get("format") in ("1", "2"):
            data["format"] = int(data["format"])
        violations = (
            list(_lists_for_mappings(data))
            or list(schemas.violations("baseline", data))
            or list(_unknown_names(data))
        )
        located = [document.problem(each.where, str(each)) for each in violations]
        if problems := document.problems + located:
            raise InvalidFiles(problems)
        return cls(path, **{key: data[key] or {} for key in data if key != "format"})

    @classmethod
    def if_made(cls, path: Path | None) -> tuple["Baseline", list[Gap]]:
        """Read the baseline that the settings name. If it is missing, that is a gap."""
        if path and not os.path.exists(path):
            advice = "make it with `cardlaw check --update-baseline`"
            return cls(), [Gap(str(path), "there is no such baseline", advice)]
        return cls.read(path), []

    def amend(
        self, change: Callable[["Baseline"], "Baseline"], is_interrupted: Callable[[], bool]
    ) -> None:
        """Reread the file under a lock, apply the change, and write the result.

        It is read again since another shard may have updated it meanwhile. Raises
        `KeyboardInterrupt`, and writes nothing, if it `is_interrupted` while it waits for the lock.
        """
        from filelock import SoftFileLock, Timeout

        assert self.path
        lock, deadline = f"{os.path.realpath(self.path)}.lock", monotonic() + _LOCK_SECONDS
        while monotonic() < deadline:
            if is_interrupted():
                raise KeyboardInterrupt
            try:
                with suppress(Timeout), SoftFileLock(lock, timeout=0.1):
                    latest = self.read(self.path, may_be_new=True)
                    return atomic.write(self.path, change(latest)._file_text())
            except OSError as error:
                raise CardlawError(f"{self.path} cannot be written: {error.strerror}") from None
        raise CardlawError(f"{self.path} is being updated; if it is not, delete {lock}")

    def _file_text(self) -> str:
        """Return the text to write, with the comments of the YAML file that it replaces."""
        assert self.path
        sections = {each.name: getattr(self, each.name) for each in fields(self)[1:]}
        # An empty `own` is written too: it says that there were no such answers to record.
        written = {
            name: entries
            for name, entries in sections.items()
            if entries or (entries is not None and name in _WRITTEN_WHEN_EMPTY)
        }
        if self.path.suffix.lower() == ".json":
            return json.dumps({"format": FORMAT, **written}, indent=2, ensure_ascii=False) + "\n"
        from cardlaw.files.sections import rewrite_sections  # PyYAML is slow to import.

        old = read_text(self.path) if self.path.exists() else ""
        return rewrite_sections(old, FORMAT, written, _OPENING)


def _lists_for_mappings(data: object) -> Iterator[Violation]:
    """Yield a violation, with advice, for each list or text where a baseline needs a mapping.

    Other kits keep a list of names, so that is what people write first.
    """
    advice = "write each id on a line of its own, with a colon after it"
    if isinstance(data, list | str):
        yield Violation((), f"a baseline has `failed:`, and under it the entries; {advice}")
    elif isinstance(data, dict):
        listed = [key for key in ("failed", "errored") if isinstance(data.get(key), list | str)]
        yield from (Violation((key,), advice) for key in listed)


def _unknown_names(data: Json) -> Iterator[Violation]:
    """Yield a violation for each unknown ruling, option, game or `covered` item of a baseline."""
    for name, option in (data.get("rulings") or {}).items():
        if problem := spec.option_problem(name, option):
            yield Violation(("rulings", name), problem.removeprefix(f"{name}: "))
    names = [*spec.game_names(), *spec.all_rulings()]
    for name, items in (data.get("covered") or {}).items():
        if name not in names:
            yield Violation(("covered", name), unknown("game or ruling", name, names))
        elif extras := unknown_items(name, items):
            yield Violation(("covered", name), f"no engine can offer {', '.join(sorted(extras))}")
