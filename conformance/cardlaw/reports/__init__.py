"""From verdicts to reports. Each file format is a module with `render(run)` and `MARK`."""

from importlib import import_module
from pathlib import Path
from types import ModuleType

from cardlaw.checks.run import Run
from cardlaw.errors import CardlawError

_MODULES = {".json": "json", ".xml": "junit", ".md": "markdown", ".html": "html"}


def render(path: Path, run: Run) -> str:
    return str(_module(path).render(run))


def mark(path: Path) -> str:
    """A pattern for how such a report begins, in any release."""
    return str(_module(path).MARK)


def _module(path: Path) -> ModuleType:
    if (ending := path.suffix.lower()) not in _MODULES:
        raise CardlawError(f"{path}: a report's name must end in one of {', '.join(_MODULES)}")
    return import_module(f"{__name__}.{_MODULES[ending]}")
