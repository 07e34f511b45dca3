"""Reports of a `Result`. Each file format is a module with `render(result)` and `MARK`."""

from importlib import import_module
from pathlib import Path
from types import ModuleType

from cardlaw.errors import CardlawError

_MODULES = {".json": "json", ".xml": "junit", ".md": "markdown", ".html": "html"}


def writer_for(path: Path) -> ModuleType:
    """Return the module that writes the format which a path's ending names.

    Its `MARK` is a pattern for how such a report begins, in any release.
    """
    if (ending := path.suffix.lower()) not in _MODULES:
        raise CardlawError(f"{path}: a report's name must end in one of {', '.join(_MODULES)}")
    return import_module(f"{__name__}.{_MODULES[ending]}")
