"""Writing scenarios as the text of a file, laid out like the shipped ones."""

import sys
from io import StringIO
from typing import Any

import yaml

from cardlaw.text import Json

_LAID_OUT = ("given", "expect", "steps", "scenarios")
"""The keys whose parts get a line each. Any other value stands on one line."""


class _Dumper(yaml.SafeDumper):
    """A YAML dumper that indents lists and writes no aliases."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indent a list under its key, which PyYAML would not."""
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        """Return True, so that a repeated value is written out in full."""
        return True


def _represent_text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    """Return the YAML node for a text, quoted if need be so that it stays on one line."""
    # No YAML reader takes half a character, and only double quotes keep any text on one line.
    text = text.encode("utf-8", "backslashreplace").decode()
    return dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, None if text.isprintable() else '"'
    )


_Dumper.add_representer(str, _represent_text)


def scenario_file(game: str, entries: list[Json]) -> str:
    """Return the text of a file with these scenarios, each a dict in the file format."""
    scenarios = "\n".join(_dump({"scenarios": [entry]}).partition("\n")[2] for entry in entries)
    return f"{_dump({'game': game})}scenarios:\n{scenarios}"


def _dump(fields: Json) -> str:
    """Return a mapping as YAML, with each value on one line unless its key is in `_LAID_OUT`."""
    node = _Dumper(StringIO(), default_flow_style=True, sort_keys=False).represent_data(fields)
    _lay_out(node)
    text: str = yaml.serialize(node, Dumper=_Dumper, width=sys.maxsize, allow_unicode=True)
    return text


def _lay_out(node: yaml.Node) -> None:
    """Set a YAML node to block style, and likewise its items and its values at `_LAID_OUT` keys."""
    if isinstance(node, yaml.MappingNode):
        node.flow_style = False
        for key, value in node.value:
            if key.value in _LAID_OUT:
                _lay_out(value)
    elif isinstance(node, yaml.SequenceNode):
        node.flow_style = False
        for item in node.value:
            _lay_out(item)
