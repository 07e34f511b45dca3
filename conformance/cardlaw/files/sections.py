"""Amending a YAML file of sections, each a flat mapping, and leaving the rest as it was written.

Libraries that load and dump YAML tie a comment to the entry before it, so that removing one entry
takes the next one's comment away. Here only the lines of an entry that changes are touched.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from textwrap import dedent, indent
from typing import Any

import yaml

Sections = Mapping[str, Mapping[str, str | None]]
Edit = tuple[int, int, str]
"""Where to start, where to end, and what to put there."""


def amended(text: str, sections: Sections, opening: str) -> str:
    """The text, changed to hold these sections. `opening` begins a file that has no data yet."""
    newline = "\r\n" if "\r\n" in text else "\n"
    text = text.replace("\r\n", "\n").rstrip("\n") + "\n"
    with suppress(yaml.YAMLError, ValueError):
        return _spliced(text, sections).replace("\n", newline)
    # No data, or a layout such as JSON's: start again, below the old comments.
    comments = [row for row in text.splitlines(True) if row.lstrip().startswith("#")]
    kept = "".join(row for row in comments if row not in opening)
    return _spliced(kept + opening, sections).replace("\n", newline)


def _spliced(text: str, sections: Sections) -> str:
    root: Any = yaml.compose(text, yaml.BaseLoader)
    if not _is_block(root):
        raise ValueError("not a mapping with one key a line")
    present = {key.value: (key, node) for key, node in root.value}
    if missing := [name for name in sections if name not in present]:
        return _spliced(text + "".join(f"{name}:\n" for name in missing), sections)

    # An entry that moves to another section keeps its spelling and its comment.
    written = {
        (key.value, value.value): dedent(text[slice(*_lines(text, key, value))])
        for _, node in root.value
        for key, value in (node.value if _is_block(node) else ())
    }
    edits = [e for name in sections for e in _edits(text, *present[name], sections[name], written)]
    edits.sort(key=lambda edit: edit[:2])
    for start, end, new in reversed(edits):
        text = text[:start] + new + text[end:]
    result = yaml.load(text, yaml.BaseLoader)
    if any(set(result[name]) != set(entries) for name, entries in sections.items()):
        raise ValueError("the layout did not bear amending")
    return text


def _edits(
    text: str,
    heading: Any,
    node: Any,
    entries: Mapping[str, str | None],
    written: Mapping[tuple[str, str], str],
) -> Iterator[Edit]:
    old = {key.value: (key, value) for key, value in node.value} if _is_block(node) else {}
    margin = " " * (node.value[0][0].start_mark.column if old else 2)
    top = _lines(text, heading, heading if old else node)[1]
    if not old:
        yield heading.end_mark.index, node.end_mark.index, ":"
    for name, (key, value) in old.items():
        if name not in entries:
            yield *_lines(text, key, value), ""
        elif entries[name] not in (None, value.value):
            yield key.start_mark.index, value.end_mark.index, _entry(name, entries[name]).rstrip()
    ends = {name: _lines(text, *old[name])[1] for name in old}
    for name in sorted(entries.keys() - old.keys()):
        place = max((end for other, end in ends.items() if other < name), default=top)
        entry = written.get((name, entries[name] or "")) or _entry(name, entries[name])
        yield place, place, indent(entry, margin)


def _is_block(node: Any) -> bool:
    return isinstance(node, yaml.MappingNode) and not node.flow_style


def _lines(text: str, key: Any, value: Any) -> tuple[int, int]:
    """The span of the whole lines on which an entry stands."""
    last = max(key.end_mark.index, value.end_mark.index) - 1
    return text.rfind("\n", 0, key.start_mark.index) + 1, text.index("\n", last) + 1


def _entry(name: str, value: str | None) -> str:
    dumped = yaml.safe_dump({name: value}, allow_unicode=True, width=4096)
    return dumped.replace(": null\n", ":\n") if value is None else dumped
