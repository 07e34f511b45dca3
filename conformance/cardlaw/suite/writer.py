"""Scenarios as the text of a file, laid out like the shipped ones."""

import sys
from io import StringIO
from typing import Any

import yaml

from cardlaw.text import Json

_LAID_OUT = ("given", "expect", "steps", "scenarios")
"""The keys whose parts get a line each. Any other value stands on one line."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    # No YAML reader takes half a character, and only double quotes keep any text on one line.
    text = text.encode("utf-8", "backslashreplace").decode()
    return dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, None if text.isprintable() else '"'
    )


_Dumper.add_representer(str, _text)


def scenario_file(game: str, entries: list[Json]) -> str:
    """The text of a file with these scenarios, each given with the keys of the file format."""
    scenarios = "\n".join(_dumped({"scenarios": [entry]}).partition("\n")[2] for entry in entries)
    return f"{_dumped({'game': game})}scenarios:\n{scenarios}"


def _dumped(fields: Json) -> str:
    node = _Dumper(StringIO(), default_flow_style=True, sort_keys=False).represent_data(fields)
    _lay_out(node)
    text: str = yaml.serialize(node, Dumper=_Dumper, width=sys.maxsize, allow_unicode=True)
    return text


def _lay_out(node: yaml.Node) -> None:
    if isinstance(node, yaml.MappingNode):
        node.flow_style = False
        for key, value in node.value:
            if key.value in _LAID_OUT:
                _lay_out(value)
    elif isinstance(node, yaml.SequenceNode):
        node.flow_style = False
        for item in node.value:
            _lay_out(item)
