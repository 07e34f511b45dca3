"""Amending a YAML file of sections, each a flat mapping, and keeping its comments.

ruamel.yaml loads and dumps the data, with its quotes, folds and anchors. It drops some comments and
ties the rest to the entry above them, so they are lifted out first, and put back afterwards.
"""

import re
import sys
from bisect import insort
from collections import defaultdict
from collections.abc import Mapping
from io import StringIO
from itertools import pairwise
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.resolver import VersionedResolver

from cardlaw.files import syntax

Sections = Mapping[str, Mapping[str, str | None]]
Place = tuple[str, str]
"""A section and a key in it. A key at the top is in the section ""."""


def amended(text: str, version: int, sections: Sections, opening: str) -> str:
    """The text, changed to hold this `format` and these sections. `opening` begins a new file."""
    newline = "\r\n" if "\r\n" in text else "\n"
    text = re.sub(r"\r\n?", "\n", text).rstrip("\n") + "\n"
    if not syntax.load_yaml(text):
        theirs = "".join(row for row in re.findall(r"#.*\n", text) if row not in opening)
        text = f"{theirs}{opening}format: {version}\n"
    comments, library, output = _Comments(text), YAML(), StringIO()
    library.Resolver, library.preserve_quotes, library.width = _TextResolver, True, sys.maxsize
    library.explicit_start = "\n---" in f"\n{text}"
    library.indent(mapping=comments.indent)
    data = dict(next(library.load_all(comments.bare_text)))
    data = {"format": None} | data | {"format": str(version)}
    old = {name: data.get(name) or {} for name in sections}
    # A reason from the file is a string that knows how it was written.
    spelt = {pair: pair[1] for entries in old.values() for pair in entries.items()}
    for name, entries in sections.items():
        keys = [key for key in old[name] if key in entries]
        for key in sorted(entries.keys() - keys):
            insort(keys, key)
        data[name] = {key: spelt.get((key, entries[key]), entries[key]) for key in keys} or None
    library.dump(data, output)
    return comments.put_in(output.getvalue()).replace("\n", newline)


class _TextResolver(VersionedResolver):
    """As when a file is read, `010` and `2024-13-45` are text."""

    def add_version_implicit_resolver(
        self, version: Any, tag: Any, regexp: Any, first: Any
    ) -> None:
        if tag.endswith((":null", ":merge")):
            super().add_version_implicit_resolver(version, tag, regexp, first)


class _Comments:
    """What lies between a file's tokens, by the key that it is above or beside."""

    def __init__(self, text: str) -> None:
        self._above: defaultdict[Place, str] = defaultdict(str)
        self._beside: dict[Place, str] = {}
        self._head = waiting = section = ""
        bare, columns, is_key, depth, key = [], [], False, 0, ("", "")
        for token, following in pairwise(yaml.scan(text, syntax.Parser)):
            match token:
                case yaml.DocumentStartToken() if not key[1]:
                    self._head, waiting = waiting, ""
                case yaml.BlockMappingStartToken():
                    columns.append(token.start_mark.column)
                    depth += 1
                case yaml.FlowMappingStartToken() | yaml.BlockSequenceStartToken():
                    depth += 1
                case yaml.FlowMappingEndToken() | yaml.BlockEndToken():
                    depth -= 1
                case yaml.KeyToken():
                    is_key = True
                case yaml.ScalarToken() if is_key:
                    section = token.value if depth == 1 else section
                    place = section * (depth > 1), token.value
                    # What opens the file stays on top, where `format` is.
                    self._above[place if key[1] else ("", "format")] += waiting
                    self._above[place] += ""
                    key, is_key, waiting = place, False, ""
            written = text[token.start_mark.index : token.end_mark.index].rstrip()
            gap = text[token.start_mark.index + len(written) : following.start_mark.index]
            if header := re.match(r"[|>]\S*[ \t]+(#.*)", written):
                written, gap = written.replace(header[1], "", 1), header[1] + gap
            bare += [written, re.sub("#.*", "", gap)]
            rows = re.findall(r".*\n", gap)
            if written and rows and (beside := rows.pop(0).strip()):
                if key[1] in ("", "<<") or key in self._beside:
                    waiting += f"{beside}\n"
                else:
                    self._beside[key] = beside
            waiting += "".join(rows)
        self._ending = waiting
        self.indent = columns[1] - columns[0] if columns[1:] else 2
        self.bare_text = "".join(bare).replace("\t", " ")  # ruamel.yaml takes no tab for a space.

    def put_in(self, text: str) -> str:
        """A comment beside a removed entry goes with it. One above it stays."""
        entries = {}
        for section, node in syntax.Nodes(text).root().value:
            entries["", section.value] = section.start_mark.line, node
            for name, value in node.value if isinstance(node.value, list) else ():
                entries[section.value, name.value] = name.start_mark.line, value
        # An entry that has moved to another section takes its comments along.
        moved = {name: each for (_, name), each in reversed(entries.items())}
        lines, waiting = text.split("\n"), ""
        for key, above in self._above.items():
            waiting += above
            if key[1] in moved:
                line, value = entries.get(key) or moved[key[1]]
                lines[line], waiting = self._aligned(waiting) + lines[line], ""
                if key in self._beside:
                    is_quoted = getattr(value, "style", "") in ("'", '"')
                    last = max(line, value.end_mark.line) if is_quoted else line
                    lines[last] += f"  {self._beside[key]}"
        return self._head + "\n".join(lines) + self._aligned(waiting + self._ending)

    def _aligned(self, rows: str) -> str:
        """A comment that is deeper than the entries could be taken for part of a reason."""
        return re.sub(r"(?m)^[ \t]+(?=#)", " " * self.indent, rows)
