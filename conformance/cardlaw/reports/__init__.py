"""From verdicts to reports. Each file format is a module with `render(run)`."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from cardlaw.checks.run import Run
from cardlaw.errors import CardlawError

_MODULES = {".json": "json", ".xml": "junit", ".md": "markdown", ".html": "html"}


def renderer(path: Path) -> Callable[[Run], str]:
    if (ending := path.suffix.lower()) not in _MODULES:
        raise CardlawError(f"{path}: a report's name must end in one of {', '.join(_MODULES)}")
    render: Callable[[Run], str] = import_module(f"{__name__}.{_MODULES[ending]}").render
    return render
