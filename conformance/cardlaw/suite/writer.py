"""Writing scenarios as the text of a file, laid out like the shipped ones."""

from textwrap import indent

from cardlaw.files.flow import as_yaml
from cardlaw.text import Json

_LAID_OUT = ("given", "expect", "steps")
"""The keys whose parts get a line each. Any other value stands on one line."""


def scenario_file(game: str, entries: list[Json]) -> str:
    """Return the text of a file with these scenarios, each a dict in the file format."""
    scenarios = "\n".join(_lay_out([entry]) for entry in entries)
    return f"game: {game}\nscenarios:\n{scenarios}"


def _lay_out(value: object) -> str:
    """Return a value as indented YAML, with a line for each of its items or keys."""
    if isinstance(value, list):
        text = "".join(f"- {_lay_out(item).lstrip()}" for item in value)
    elif isinstance(value, dict):
        text = "".join(_entry(key, part) for key, part in value.items())
    else:
        text = f"{as_yaml(value)}\n"
    return indent(text, "  ")


def _entry(key: str, value: object) -> str:
    """Return a key and its value as YAML."""
    if key in _LAID_OUT and value:
        return f"{key}:\n{_lay_out(value)}"
    return f"{key}: {as_yaml(value)}\n"
