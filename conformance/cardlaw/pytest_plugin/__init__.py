"""The pytest plugin's options. Every pytest run loads this; the rest loads only if asked for."""

from __future__ import annotations  # An older pytest lacks the types that are named here.

import pytest

_OLDEST_PYTEST = 8


def pytest_addoption(parser: pytest.Parser) -> None:
    """Add the plugin's flags and its `cardlaw` setting to pytest."""
    group = parser.getgroup("cardlaw", "cardlaw, the conformance kit")
    group.addoption(
        "--cardlaw",
        action="store_true",
        help="Add a test for each scenario, as cardlaw.toml or [tool.cardlaw] sets it up.",
    )
    group.addoption(
        "--cardlaw-engine",
        metavar="ENGINE",
        help="The same, with this engine: a command line, an http:// URL, or python:MODULE:NAME.",
    )
    group.addoption(
        "--cardlaw-source-only",
        action="store_true",
        help="Leave every ruling that is not pinned to the engine.",
    )
    group.addoption(
        "--cardlaw-strict",
        action="store_true",
        help="Make a strained option a fault, unless the settings pin it.",
    )
    parser.addini(
        "cardlaw", "Act as --cardlaw, unless only some tests are named.", "bool", default=False
    )


def pytest_configure(config: pytest.Config) -> None:
    """Register the plugin's hooks if the scenarios are asked for, and pytest is new enough."""
    is_asked = any(map(config.getoption, ("cardlaw", "cardlaw_source_only", "cardlaw_strict")))
    is_asked = is_asked or config.getoption("cardlaw_engine") is not None
    if is_asked or config.getini("cardlaw"):
        if int(pytest.__version__.partition(".")[0]) < _OLDEST_PYTEST:
            needs = f"cardlaw's plugin needs pytest {_OLDEST_PYTEST} or later"
            raise pytest.UsageError(f"{needs}, and this is {pytest.__version__}")
        from cardlaw.pytest_plugin.hooks import Hooks

        config.pluginmanager.register(Hooks(is_asked), "cardlaw-suite")
