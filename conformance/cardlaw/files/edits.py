"""Adding entries to a YAML or JSON file without changing any character that is there.

The entries are spliced into the text, since loading and dumping would reflow long lists.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Mapping

import yaml

from cardlaw.files.documents import Document
from cardlaw.files.tree import Node
from cardlaw.text import Json

Additions = Mapping[tuple[str | int, ...], Mapping[str, str]]
"""Entries, by the keys and indexes that lead to the mapping that is to have them."""


def add_entries(document: Document, additions: Additions) -> str:
    """Return the document's text with the entries added, and any mapping that a path lacks.

    A key that is there keeps its value. A mapping that is shared by an alias or a merge key gets
    the entries where it is written, so all who share it have them.
    """
    new_entries: defaultdict[Node, Json] = defaultdict(dict)
    for path, entries in additions.items():
        for key, value in entries.items():
            node, _, missing = document.root.nearest((*path, key))
            if missing:
                mapping = new_entries[node]
                for name in missing[:-1]:
                    mapping = mapping.setdefault(str(name), {})
                mapping[key] = value
    text, is_json = document.text, document.path.suffix.lower() == ".json"
    splices = [_splice(text, is_json, node, entries) for node, entries in new_entries.items()]
    for start, end, new in sorted(splices, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _splice(text: str, is_json: bool, node: Node, entries: Json) -> tuple[int, int, str]:
    """Return the edit that adds entries to the mapping `node`: a start, an end and new text."""
    if node.value is None:
        space = " " if node.start == node.end else ""
        return node.start, node.end, space + _in_braces(entries, is_json)
    spelt = [_in_braces({key: value}, is_json)[1:-1] for key, value in entries.items()]
    if not node.pairs:
        return node.end - 1, node.end - 1, ", ".join(spelt)
    next_key = node.pairs[0][0]
    if any(isinstance(value, dict) for value in entries.values()):
        # A new mapping reads best beside the others, below a scenario's id and reason.
        keys = (key for key, value in node.pairs[1:] if isinstance(value.value, dict))
        next_key = next(keys, node.pairs[-1][0])
    place = next_key.start
    margin = re.sub(r"\S", " ", margin_before(text, place))
    line_break = ("\r\n" if "\r\n" in text else "\n") + margin
    if node.is_flow:
        separator = f",{line_break}" if text.endswith(line_break, 0, place) else ", "
    else:
        separator = line_break
        comments = re.compile(rf"(?m)(?<=^{margin})(#.*\n{margin})*\Z")
        if above := comments.search(text, node.start, place):
            place = above.start()  # Comments stay with the key below them.
    return place, place, "".join(entry + separator for entry in spelt)


def margin_before(text: str, place: int) -> str:
    """Return the part of a line of `text` that comes before the character offset `place`."""
    return text[text.rfind("\n", 0, place) + 1 : place].rpartition("\r")[2]


def _in_braces(entries: Json, is_json: bool) -> str:
    """Return a mapping as one line of text in braces, as JSON or as YAML."""
    if is_json:
        return json.dumps(entries, ensure_ascii=False)
    dumped = yaml.safe_dump(entries, default_flow_style=True, sort_keys=False, width=sys.maxsize)
    return dumped.rstrip()
