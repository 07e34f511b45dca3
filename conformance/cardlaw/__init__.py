"""A conformance kit for engines of Flanga and Batang.

The names in `__all__` are the Python API; every module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from cardlaw.version import VERSION as __version__

if TYPE_CHECKING:
    from cardlaw.api import Audit, Run, audit, check, load_scenarios, reference_engine, run
    from cardlaw.errors import CardlawError
    from cardlaw.results.verdict import Verdict
    from cardlaw.suite.scenario import Scenario

__all__ = [
    "Audit",
    "CardlawError",
    "Run",
    "Scenario",
    "Verdict",
    "__version__",
    "audit",
    "check",
    "load_scenarios",
    "reference_engine",
    "run",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Load the API on its first use, since every pytest run imports this for the plugin."""
        if name in __all__:
            return getattr(import_module("cardlaw.api"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
