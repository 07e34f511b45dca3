"""A project's settings: cardlaw.toml, or `[tool.cardlaw]` in pyproject.toml."""

import math
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import MappingProxyType
from typing import Any

from cardlaw import spec
from cardlaw.errors import CardlawError, Gap, InvalidFiles, Problem
from cardlaw.files import schemas
from cardlaw.files.encoding import read_text
from cardlaw.spec import Options
from cardlaw.text import Json, near_miss

MAX_JOBS = 256
MAX_TIMEOUT = 86_400

_OWN, _PYPROJECT, _SECTION = "cardlaw.toml", "pyproject.toml", "tool.cardlaw"
_DEMANDS = "engine", "rulings", "defaults", "strict", "baseline", "scenarios", "logs"
"""The settings without which a check may pass that should fail."""
_SETTINGS_FILE = re.compile(r"\.?([\w-]+)(rc|(\.config)?\.(toml|ya?ml|json|ini|cfg)(\.txt)?)")
"""The usual names for a settings file. The first group is the tool's name."""
_OTHER_FILE = re.compile(r"\b(format|game|failed|suite)\W?\s*:")
"""A key of a report, an export, a baseline or a scenario file, which may well have such a name."""


@dataclass(frozen=True)
class Settings:
    """What a project's settings file says, or the defaults if there is none."""

    folder: Path | None = None
    """Where the file is: its paths start there, and its engine runs there."""
    engine: str | None = None
    rulings: Options = field(default_factory=dict)
    defaults: bool = False
    source_only: bool = False
    strict: bool = False
    allow_unfinished: bool = False
    group_by: str | None = None
    """The key of a log's records that says which game each belongs to."""
    seeded: bool = False
    """Whether the logged deals are fixed on purpose. Only a flag or an argument says so."""
    baseline: Path | None = None
    scenarios: tuple[Path, ...] = ()
    """The project's own scenario files and folders, which run beside the shipped ones."""
    logs: tuple[Path, ...] = ()
    """The log files and folders that `check` audits. `-` is standard input."""
    timeout: float | None = None
    jobs: int = 1
    gaps: tuple[Gap, ...] = ()
    """One for each file or section that looks meant for the kit, and is not read."""

    def pins(self, recorded: Options = MappingProxyType({})) -> Options:
        """Return the options that the engine is held to, whatever it declares.

        Those `recorded` in a baseline prevail over `source_only`, and yield to the other settings.
        """
        rulings = spec.all_rulings().values()
        own = {ruling.name: ruling.own for ruling in rulings} if self.source_only else {}
        defaults = {ruling.name: ruling.default for ruling in rulings} if self.defaults else {}
        return {**own, **recorded, **defaults, **self.rulings}

    @property
    def forbidden(self) -> set[tuple[str, str]]:
        """Each ruling and strained option that `strict` makes a fault, since it is not pinned.

        A baseline's pin does not count: an update records whatever the engine plays.
        """
        rulings = spec.all_rulings().values() if self.strict else ()
        strained = {(ruling.name, option) for ruling in rulings for option in ruling.strained}
        return strained - self.rulings.items()

    def with_rulings(
        self, rulings: Options, defaults: bool, source_only: bool, strict: bool = False
    ) -> "Settings":
        """Return these settings with a command's choice of rulings laid over them."""
        if defaults and source_only:
            raise CardlawError("--defaults and --source-only contradict each other; give one")
        chosen = replace(self, rulings={**self.rulings, **rulings}, strict=self.strict or strict)
        if defaults or source_only:
            return replace(chosen, defaults=defaults, source_only=source_only)
        return chosen


def find_settings(start: Path) -> Settings:
    """Read the nearest settings in or above this folder, within its repository."""
    gaps: list[Gap] = []
    for folder in (start, *start.parents):
        own, pyproject = folder / _OWN, folder / _PYPROJECT
        gaps += _misnamed_files(folder)
        sections = dict(_sections_like_ours(pyproject, is_needed=not own.is_file()))
        for name in sections.keys() - {_SECTION}:
            gaps.append(Gap(str(pyproject), f"[{name}] is not read", f"name it [{_SECTION}]"))
        if own.is_file():
            match table := _read_toml(own):
                case {"tool": {"cardlaw": section}} if len(table) == 1:
                    table = section  # It was copied from a pyproject.toml with its heading.
            shadowed = sections[_SECTION] if isinstance(sections.get(_SECTION), dict) else {}
            if lost := [key for key in _DEMANDS if key in shadowed and key not in table]:
                cause = f"[{_SECTION}] is not read, since {_OWN} is beside it"
                gaps.append(Gap(str(pyproject), cause, f"move `{lost[0]}` there"))
            return _settings_from(own, table, gaps)
        if _SECTION in sections:
            return _settings_from(pyproject, sections[_SECTION], gaps)
        if (folder / ".git").exists():
            break
    return Settings(gaps=tuple(gaps))


def rulings_line(pins: Options) -> str:
    """Return the line of cardlaw.toml that pins these options."""
    table = ", ".join(f'{name} = "{option}"' for name, option in pins.items())
    return f"rulings = {{ {table} }}"


def setting_problems(table: Json) -> list[str]:
    """List what is wrong with a table of settings."""
    violations = list(schemas.violations("settings", table))
    problems = [str(violation) for violation in violations]
    if table.get("defaults") is True and table.get("source_only") is True:
        problems.append("`defaults` and `source_only` contradict each other; set one")
    # To a JSON Schema 2.0 is a whole number, and NaN is within any limits.
    if isinstance(jobs := table.get("jobs"), float) and jobs.is_integer():
        problems.append(f"jobs: must be a whole number, not {jobs}")
    if isinstance(timeout := table.get("timeout"), float) and math.isnan(timeout):
        problems.append("timeout: must be a number, not nan")
    if not any(violation.where[0] == "rulings" for violation in violations):
        for name, option in table.get("rulings", {}).items():
            if problem := spec.option_problem(name, option):
                problems.append(problem)
    return problems


def _settings_from(path: Path, table: Any, gaps: list[Gap]) -> Settings:
    """Check a file's table of settings and return them, with paths taken from its folder."""
    if not isinstance(table, dict):
        raise InvalidFiles([Problem(path, None, f"`{_SECTION}` must be a table")])
    if problems := setting_problems(table):
        raise InvalidFiles(Problem(path, None, problem) for problem in problems)
    folder = path.parent
    if "baseline" in table:
        table["baseline"] = folder / table["baseline"]
    table["scenarios"] = tuple(folder / each for each in table.get("scenarios", ()))
    logs = table.get("logs", ())
    table["logs"] = tuple(Path(each) if each == "-" else folder / each for each in logs)
    return Settings(folder, gaps=tuple(gaps), **table)


def _misnamed_files(folder: Path) -> Iterator[Gap]:
    """Yield a gap for each file in the folder that is named almost like cardlaw.toml."""
    with suppress(OSError, InvalidFiles):  # What is not needed must not stop a command.
        for name in sorted(os.listdir(folder)):
            parts, path = _SETTINGS_FILE.fullmatch(name.lower()), folder / name
            if not (parts and _is_like(parts[1], "cardlaw") and path.is_file()):
                continue
            is_read = name.lower() == _OWN and (folder / _OWN).is_file()
            if not is_read and not _OTHER_FILE.search(read_text(path)):
                yield Gap(str(path), "it is not read", f"settings belong in {_OWN}")


def _sections_like_ours(pyproject: Path, is_needed: bool) -> Iterator[tuple[str, Any]]:
    """Yield the name and table of `[tool.cardlaw]`, and of each section that is named almost so.

    A broken file stops the command only if it `is_needed` and mentions the kit.
    """
    try:
        data = _read_toml(pyproject) if pyproject.is_file() else {}
    except InvalidFiles:
        if is_needed and "cardlaw" in read_text(pyproject):
            raise
        return
    for name, table in data.items():
        if _is_like(name, "cardlaw"):
            yield name, table
        elif _is_like(name, "tool") and isinstance(table, dict):
            for tool in table:
                if _is_like(tool, "cardlaw"):
                    yield f"{name}.{tool}", table[tool]


def _is_like(name: str, due: str) -> bool:
    """Say whether a name is the one that is due, or a near misspelling of it."""
    return near_miss(name, [due], likeness=0.8) is not None


def _read_toml(path: Path) -> Json:
    """Read and parse a TOML file. Raises `InvalidFiles` if that fails."""
    import tomllib

    text = read_text(path)
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        message = f"not valid TOML: {error}"
        if "\xa0" in text:
            message += "; it has a no-break space, which is not a space to TOML"
        raise InvalidFiles([Problem(path, None, message)]) from None
