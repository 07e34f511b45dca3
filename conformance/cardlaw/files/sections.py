"""Rewriting a YAML file of sections, each a flat mapping, and keeping its comments.

The file is written afresh, one entry a line. Each entry takes along its comments, and the spelling
of its value if that has not changed.
"""

import re
from bisect import insort
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml

from cardlaw.errors import InvalidFiles
from cardlaw.files import documents, syntax
from cardlaw.files.flow import as_yaml
from cardlaw.files.tree import Node

Sections = Mapping[str, Mapping[str, str | None]]


@dataclass
class _Row:
    """A key of the file, with its value and comments. A key at the top is in the section ""."""

    section: str
    key: str
    value: str | None = None
    spelling: str = ""
    """The value as the old file had it, with its quotes or folds."""
    above: str = ""
    """The comments and blank lines above the key."""
    beside: str = ""


def rewrite_sections(text: str, version: int, sections: Sections, opening: str) -> str:
    """Return YAML text with its `format` set to `version`, these sections, and every old comment.

    A section that is not given is emptied. `opening` is the comment that begins a new file.
    """
    newline = "\r\n" if "\r\n" in text else "\n"
    text = re.sub(r"\r\n?", "\n", text).rstrip("\n") + "\n"
    if not (old := documents.parse(Path(), text)).data:
        comments = "".join(line for line in re.findall(r"#.*\n", text) if line not in opening)
        old = documents.parse(Path(), f"{comments}{opening}format: {version}\n")
    old_rows, ending = _read_rows(old.text, old.root)

    rows = [_Row("", "format", spelling=str(version), value=str(version))]
    for name in dict.fromkeys([*old.data, *sections]):
        if name != "format":
            entries = sections.get(name, {})
            keys = [key for key in old.data.get(name) or () if key in entries]
            for key in sorted(entries.keys() - keys):
                insort(keys, key)
            rows += [_Row("", name), *(_Row(name, key, entries[key]) for key in keys)]
    rows[0].above, old_rows[0].above = old_rows[0].above, ""  # What opens the file stays on top.
    ending = _carry_over(old_rows, rows) + ending

    first_indented = re.search(r"(?m)^ +(?=[^\s#])", old.text)
    indent = first_indented[0] if first_indented else "  "
    written = "".join(_write_row(row, indent) for row in rows) + _align(ending, indent)
    return written.replace("\n", newline)


def _written_pairs(mapping: Node, section: str = "") -> Iterator[tuple[str, Node, Node]]:
    """Yield the section name, key and value of each entry, at the top and one level down."""
    for key, value in mapping.pairs:
        yield section, key, value
        if not section:
            yield from _written_pairs(value, key.value)


def _read_rows(text: str, root: Node) -> tuple[list[_Row], str]:
    """Return a row for each key in the text, and the comments after the last one."""
    masked, spellings = _mask_scalars(text)
    pairs = deque(_written_pairs(root))
    rows: list[_Row] = []
    waiting = ""
    for line in re.finditer(r"([^#\n]*)(.*)\n", masked):
        while pairs and pairs[0][1].start < line.end():
            section, key, value = pairs.popleft()
            rows.append(_Row(section, key.value, above=waiting))
            if isinstance(value.value, str):
                rows[-1].value, rows[-1].spelling = value.value, spellings.get(value.end, "")
            waiting = ""
        code, comment = line.groups()
        if not code.strip() or (code.strip() == "---" and not rows):
            waiting += line[0]
        elif comment and rows and not rows[-1].beside:
            rows[-1].beside = comment
        elif comment:
            waiting += f"{comment}\n"
    return rows, waiting


def _mask_scalars(text: str) -> tuple[str, dict[int, str]]:
    """Return the text with x's for each scalar, so that any # left in it begins a comment.

    Return also the spelling of each scalar, by the place at which it ends.
    """
    masked, spellings = list(text), {}
    for token in yaml.scan(text, syntax.Parser):
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark.index, token.end_mark.index
            spelling = text[start:end].rstrip()
            header = ""
            if token.style in ("|", ">"):  # Its first line may hold a comment.
                header, line_break, spelling = spelling.partition("\n")
                start += len(header + line_break)
                header = header.split()[0] + line_break
            masked[start : start + len(spelling)] = "x" * len(spelling)
            if "+" not in header:  # With `|+`, a blank line below it would join the value.
                spellings[end] = header + spelling
    return "".join(masked), spellings


def _carry_over(old_rows: list[_Row], rows: list[_Row]) -> str:
    """Give the new rows the comments and spellings of the old. Return the comments left over.

    An entry that has moved to another section takes its comments along. The comments of one that
    is removed go above the next that stays.
    """
    by_place = {(row.section, row.key): row for row in rows}
    old_places = {(row.section, row.key) for row in old_rows}
    # For a key in several sections, the first that is new to it; or failing that, the first.
    by_key = {row.key: row for row in reversed(rows)}
    by_key |= {row.key: row for row in reversed(rows) if (row.section, row.key) not in old_places}
    waiting = ""
    for old in old_rows:
        waiting += old.above
        row = by_place.get((old.section, old.key)) or by_key.get(old.key)
        if old.beside and row and not row.beside:
            row.beside = old.beside
        elif old.beside:
            waiting += f" # Was beside {as_yaml(old.key)}:  {old.beside}\n"
        if row:
            row.above, waiting = row.above + waiting, ""
            if row.value == old.value:
                row.spelling = old.spelling
    return waiting


def _write_row(row: _Row, indent: str) -> str:
    """Return a row as YAML text: the comments above it, its key, its value and its comment."""
    margin = indent if row.section else ""
    key = as_yaml(row.key)
    if len(key) > 1000:  # YAML takes no longer key without a `?`.
        key = f"? {key}\n{margin}"
    value = ""
    if row.value is not None:
        value = row.spelling if _still_reads(row, margin) else as_yaml(row.value)
    body = ""
    if value.startswith(("|", ">")):  # A comment can only go on its first line.
        value, *lines = value.split("\n")
        body = "".join(f"{line}\n" for line in lines)
    entry = f"{margin}{key}: {value}".rstrip(" ")
    return _align(row.above, indent) + f"{entry}  {row.beside}".rstrip(" ") + f"\n{body}"


def _still_reads(row: _Row, margin: str) -> bool:
    """Say whether a row's old spelling still gives its value, at this indentation."""
    try:
        trial = documents.parse(Path(), f"{margin}key: {row.spelling}\n")
    except InvalidFiles:
        return False
    return bool(trial.data == {"key": row.value})


def _align(comments: str, indent: str) -> str:
    """Return comments with each indented one at `indent`, lest it be read as part of a value."""
    return re.sub(r"(?m)^[ \t]+(?=#)", indent, comments)
