"""Adding entries to a YAML or JSON file, and changing no character that is there.

The entries go in at places that PyYAML marks. Loading and dumping would reflow long lists.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from cardlaw.files import syntax
from cardlaw.text import Json

Additions = Mapping[tuple[str | int, ...], Mapping[str, str]]
"""Entries, by the keys and indexes that lead to the mapping that is to have them."""


def with_entries(text: str, is_json: bool, additions: Additions) -> str:
    """The text of a readable file, with the entries added, and any mapping that a path lacks.

    A key that is there keeps its value. A mapping that is shared by an alias or a merge key gets
    the entries where it is written, so all who share it have them.
    """
    root = syntax.Nodes(syntax.load_json(text)[1] if is_json else text).root()
    due: defaultdict[yaml.Node, Json] = defaultdict(dict)
    for path, entries in additions.items():
        for key, value in entries.items():
            node, missing = _nearest(root, (*path, key))
            if missing:
                mapping = due[node]
                for name in missing[:-1]:
                    mapping = mapping.setdefault(name, {})
                mapping[key] = value
    edits = (_edit(text, is_json, node, entries) for node, entries in due.items())
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _nearest(node: Any, path: tuple[Any, ...]) -> tuple[Any, tuple[str, ...]]:
    """The last node that exists along the path, and the rest of the path."""
    for depth, key in enumerate(path):
        member = node.value[key] if isinstance(key, int) else next(_values(node, key), None)
        if member is None:
            return node, path[depth:]
        node = member
    return node, ()


def _values(node: Any, key: str) -> Iterator[Any]:
    """The key's own value, and then those that it is given by merging."""
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    yield from (value for name, value in pairs if name.value == key)
    for merged in (value for name, value in reversed(pairs) if name.value == "<<"):
        for source in merged.value if isinstance(merged, yaml.SequenceNode) else [merged]:
            yield from _values(source, key)


def _edit(text: str, is_json: bool, node: Any, entries: Json) -> tuple[int, int, str]:
    """Where to start, where to end, and what to put there."""
    spelt = [_in_braces({key: value}, is_json)[1:-1] for key, value in entries.items()]
    start, end = node.start_mark.index, node.end_mark.index
    if isinstance(node, yaml.ScalarNode):  # A null.
        return start, end, " " * (start == end) + _in_braces(entries, is_json)
    if not node.value:
        return end - 1, end - 1, ", ".join(spelt)
    follower = node.value[0][0]
    if any(isinstance(value, dict) for value in entries.values()):
        # A new mapping reads best beside the others, below a scenario's id and reason.
        keys = (key for key, value in node.value[1:] if isinstance(value, yaml.MappingNode))
        follower = next(keys, node.value[-1][0])
    place = follower.start_mark.index
    margin = re.sub(r"\S", " ", text[place - follower.start_mark.column : place])
    newline = "\r\n" if "\r\n" in text else "\n"
    gap = newline + margin
    if node.flow_style:
        gap = "," + (gap if text.endswith(gap, 0, place) else " ")
    else:
        comments = re.compile(rf"(?m)(?<=^{margin})(#.*\n{margin})*\Z")
        above = comments.search(text, start, place)
        place = above.start() if above else place  # Comments stay with the key below them.
    return place, place, "".join(entry + gap for entry in spelt)


def _in_braces(entries: Json, is_json: bool) -> str:
    if is_json:
        return json.dumps(entries, ensure_ascii=False)
    dumped = yaml.safe_dump(entries, default_flow_style=True, sort_keys=False, width=sys.maxsize)
    return dumped.rstrip()
