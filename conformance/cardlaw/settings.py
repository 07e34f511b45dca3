"""A project's settings: cardlaw.toml, or `[tool.cardlaw]` in pyproject.toml."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from types import MappingProxyType
from typing import Any

from cardlaw import spec
from cardlaw.errors import CardlawError, InvalidFiles, Problem
from cardlaw.files.encoding import read_text
from cardlaw.spec import Options
from cardlaw.text import Json, shown, unknown

MAX_JOBS = 256
MAX_TIMEOUT = 86_400

_OWN, _SHARED = "cardlaw.toml", "pyproject.toml"
_SETTINGS_FILE = re.compile(r"\.?([\w-]+)(rc|(\.config)?\.(toml|ya?ml|json|ini|cfg)(\.txt)?)")
_OTHER_FILE = re.compile(r"\b(format|game|failed|suite)\W?\s*:")
"""A key of a report, an export, a baseline or a scenario file, which may well have such a name."""


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and bool(value.strip()) and "\0" not in value


def _are_texts(value: Any) -> bool:
    return isinstance(value, list) and all(map(_is_text, value))


_KEYS = {
    "engine": ("text", _is_text),
    "rulings": ("a table of options", lambda v: isinstance(v, dict) and _are_texts([*v.values()])),
    "defaults": ("true or false", lambda v: isinstance(v, bool)),
    "source_only": ("true or false", lambda v: isinstance(v, bool)),
    "baseline": ("a path", _is_text),
    "scenarios": ("a list of paths", _are_texts),
    "timeout": ("seconds, above 0", lambda v: type(v) in (int, float) and 0 < v <= MAX_TIMEOUT),
    "jobs": (
        f"a whole number from 1 to {MAX_JOBS}",
        lambda v: type(v) is int and 0 < v <= MAX_JOBS,
    ),
}


@dataclass(frozen=True)
class Settings:
    folder: Path | None = None
    """Where the file is: its paths start there, and its engine runs there."""
    engine: str | None = None
    rulings: Options = field(default_factory=dict)
    defaults: bool = False
    source_only: bool = False
    baseline: Path | None = None
    scenarios: tuple[Path, ...] = ()
    """The project's own scenario files and folders, which run beside the shipped ones."""
    timeout: float | None = None
    jobs: int = 1
    warnings: tuple[str, ...] = ()
    """Each file or section that looks meant for the kit, and is not read."""

    def pins(self, recorded: Options = MappingProxyType({})) -> Options:
        """The options that the engine is held to, whatever it declares, given a baseline's."""
        rulings = spec.all_rulings().items()
        own = {name: ruling.own for name, ruling in rulings if self.source_only}
        defaults = {name: ruling.default for name, ruling in rulings if self.defaults}
        return {**own, **recorded, **defaults, **self.rulings}

    def reading(self, rulings: Options, defaults: bool, source_only: bool) -> "Settings":
        """With a command's options laid over these settings."""
        if defaults and source_only:
            raise CardlawError("--defaults and --source-only contradict each other; give one")
        chosen = replace(self, rulings={**self.rulings, **rulings})
        has_level = defaults or source_only
        return replace(chosen, defaults=defaults, source_only=source_only) if has_level else chosen


def find_settings(start: Path) -> Settings:
    """The nearest settings in or above this folder, within its repository."""
    warnings: tuple[str, ...] = ()
    for folder in (start, *start.parents):
        warnings += (*_unread_files(folder), *_unread_sections(folder))
        for name in (_OWN, _SHARED):
            if (folder / name).is_file() and (table := _table(folder / name)) is not None:
                return replace(_settings(folder / name, table), warnings=warnings)
        if (folder / ".git").exists():
            break
    return Settings(warnings=warnings)


def _unread_files(folder: Path) -> Iterator[str]:
    with suppress(OSError, InvalidFiles):  # What is not needed must not stop a command.
        for name in sorted(os.listdir(folder)):
            parts, path = _SETTINGS_FILE.fullmatch(name.lower()), folder / name
            if not (parts and _is_like(parts[1], "cardlaw") and path.is_file()):
                continue
            is_read = name.lower() == _OWN and (folder / _OWN).is_file()
            if not is_read and not _OTHER_FILE.search(read_text(path)):
                yield f"{path} is not read; settings belong in {_OWN}"


def _unread_sections(folder: Path) -> Iterator[str]:
    for path in filter(Path.is_file, (folder / _OWN, folder / _SHARED)):
        with suppress(InvalidFiles):
            for section in _sections_like_ours(_toml(path)):
                if section != "tool.cardlaw":
                    yield f"{path}: [{section}] is not read; settings belong in [tool.cardlaw]"
                elif path.name == _SHARED and (folder / _OWN).is_file():
                    yield f"{path}: [{section}] is not read, since {_OWN} is beside it"


def _sections_like_ours(data: Json) -> Iterator[str]:
    for name, table in data.items():
        if _is_like(name, "cardlaw"):
            yield name
        elif _is_like(name, "tool") and isinstance(table, dict):
            yield from (f"{name}.{tool}" for tool in table if _is_like(tool, "cardlaw"))


def _is_like(name: str, due: str) -> bool:
    return bool(get_close_matches(name.lower(), [due], cutoff=0.8))


def _table(path: Path) -> Any:
    is_own = path.name == _OWN
    if not is_own and "cardlaw" not in read_text(path):
        return None
    tools = (data := _toml(path)).get("tool")
    if isinstance(tools, dict) and "cardlaw" in tools and not (is_own and len(data) > 1):
        return tools["cardlaw"]
    return data if is_own else None


def _toml(path: Path) -> Json:
    import tomllib

    text = read_text(path)
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        cause = "; it has a no-break space, which is not a space to TOML" * ("\xa0" in text)
        raise InvalidFiles([Problem(path, None, f"not valid TOML: {error}{cause}")]) from None


def _settings(path: Path, table: Any) -> Settings:
    faults = (
        list(setting_faults(table))
        if isinstance(table, dict)
        else ["`tool.cardlaw` must be a table"]
    )
    if faults:
        raise InvalidFiles(Problem(path, None, fault) for fault in faults)
    folder = path.parent
    paths = {
        "baseline": folder / table["baseline"] if "baseline" in table else None,
        "scenarios": tuple(folder / each for each in table.get("scenarios", ())),
    }
    return Settings(folder, **table | paths)


def setting_faults(table: Json) -> Iterator[str]:
    if table.get("defaults") is True and table.get("source_only") is True:
        yield "`defaults` and `source_only` contradict each other; set one"
    for key, value in table.items():
        if key not in _KEYS:
            yield unknown("key", key, _KEYS)
        elif not _KEYS[key][1](value):
            yield f"{key}: must be {_KEYS[key][0]}, not {shown(value)}"
        elif key == "rulings":
            yield from filter(None, (spec.option_flaw(*pair) for pair in value.items()))
