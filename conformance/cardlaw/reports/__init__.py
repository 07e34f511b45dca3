"""Reports of a `Result`. Each file format is a module with `render(result)` and `MARK`."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from cardlaw.errors import CardlawError

T = TypeVar("T")

_MODULES = {".json": "json", ".xml": "junit", ".md": "markdown", ".html": "html"}


def writer_for(path: Path) -> ModuleType:
    """Return the module that writes the format which a path's ending names.

    Its `MARK` is a pattern for how such a report begins, in any release.
    """
    return import_module(f"{__name__}.{format_of(path, _MODULES)}")


def format_of(path: Path, by_ending: Mapping[str, T]) -> T:
    """Return the format that a report's name asks for, or raise `CardlawError` if it has none."""
    if (ending := path.suffix.lower()) not in by_ending:
        raise CardlawError(f"{path}: a report's name must end in one of {', '.join(by_ending)}")
    return by_ending[ending]
