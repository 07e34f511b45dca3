"""Adding entries to a YAML or JSON file without changing any character that is there.

The entries are spliced into the text, since loading and dumping would reflow long lists.
"""

import json
import re
from collections import defaultdict
from collections.abc import Mapping

from cardlaw.files.documents import Document
from cardlaw.files.flow import as_yaml
from cardlaw.files.tree import Node
from cardlaw.text import Json

Additions = Mapping[tuple[str | int, ...], Mapping[str, str]]
"""Entries, by the keys and indexes that lead to the mapping that is to have them."""


def add_entries(document: Document, additions: Additions) -> str:
    """Return the document's text with the entries added, which must all be new to their mapping.

    The last key of a path may be missing, and is then added too. A mapping that is shared by an
    alias or a merge key gets the entries where it is written, so all who share it have them.
    """
    new_entries: defaultdict[Node, Json] = defaultdict(dict)
    for path, entries in additions.items():
        node, _, missing = document.root.nearest(path)
        new_entries[node] |= {str(path[-1]): entries} if missing else entries
    text = document.text
    splices = [_splice(document, node, entries) for node, entries in new_entries.items()]
    for place, new in sorted(splices, reverse=True):
        text = text[:place] + new + text[place:]
    return text


def _splice(document: Document, node: Node, entries: Json) -> tuple[int, str]:
    """Return the edit that adds entries to the mapping `node`: a place, and the text to insert."""
    text = document.text
    in_braces = json.dumps if document.path.suffix.lower() == ".json" else as_yaml
    spelt = [in_braces({key: value})[1:-1] for key, value in entries.items()]
    if not node.pairs:
        return node.end - 1, ", ".join(spelt)
    next_key = node.pairs[0][0]
    if any(isinstance(value, dict) for value in entries.values()):
        # A new mapping reads best beside the others, below a scenario's id and reason.
        keys = (key for key, value in node.pairs[1:] if isinstance(value.value, dict))
        next_key = next(keys, node.pairs[-1][0])
    place = next_key.start
    before = text[text.rfind("\n", 0, place) + 1 : place].rpartition("\r")[2]
    margin = re.sub(r"\S", " ", before)
    line_break = ("\r\n" if "\r\n" in text else "\n") + margin
    if node.is_flow:
        separator = f",{line_break}" if text.endswith(line_break, 0, place) else ", "
    else:
        separator = line_break
        comments = re.compile(rf"(?m)(?<=^{margin})(#.*\n{margin})*\Z")
        if above := comments.search(text, node.start, place):
            place = above.start()  # Comments stay with the key below them.
    return place, "".join(entry + separator for entry in spelt)
