"""YAML and JSON files as plain data, within limits, with the line of any part on request.

The data is built from the parser's events rather than by a PyYAML loader. That is three times as
quick, sees a key that stands twice, and stops at a limit before memory is spent. Every scalar but
null stays the text that was written, so `no`, `010` and `10:30` mean what they say; whoever knows
that a number is due converts it.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from cardlaw.errors import InvalidFiles, Problem
from cardlaw.files.encoding import MAX_BYTES, read_text
from cardlaw.text import shown

MAX_DEPTH = 32
MAX_STEPS = 10_000

Where = Sequence[str | int]
"""The keys and indexes that lead to a part of a document."""

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_TAGS = {None, "!", *(f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "map", "seq"))}
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH}"
_NO_BREAK_SPACE = re.compile(r"^[ -]*(\w+:)?\xa0", re.MULTILINE)
_SURROGATE_PAIR = re.compile(r"\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.IGNORECASE)


@dataclass
class Document:
    path: Path
    text: str
    data: Any
    problems: list[Problem]
    """Faults that did not stop the reading."""

    def problem(self, where: Where, message: str) -> Problem:
        return Problem(self.path, self.line(where), message)

    def line(self, where: Where) -> int:
        """The line of this part, or of the nearest part around it that exists."""
        (part, lines), line = self._with_lines, 1
        for key in where:
            if (id(part), key) not in lines:
                break
            part, line = part[key], lines[id(part), key]
        return line

    @cached_property
    def _with_lines(self) -> tuple[Any, dict[tuple[int, str | int], int]]:
        # Few runs need a line number, so it is worth parsing again to get one.
        builder = _Builder(self.path, self.text, note_lines=True)
        return builder.document(), builder.lines


def read(path: Path) -> Document:
    """Raises `InvalidFiles` for a file that cannot be read to its end."""
    text = read_text(path)
    if path.suffix.lower() == ".json":
        # JSON is YAML, but for characters that it escapes as two halves, and for leading tabs.
        text = _SURROGATE_PAIR.sub(_joined, text).lstrip("\t ")
    builder = _Builder(path, text, note_lines=False)
    try:
        return Document(path, text, builder.document(), builder.problems)
    except yaml.YAMLError as error:
        raise InvalidFiles(builder.problems + _syntax_problems(path, text, error)) from None


def _joined(match: re.Match[str]) -> str:
    return json.loads(f'"{match[1]}"') if match[1] else match[0]


def _syntax_problems(path: Path, text: str, error: yaml.YAMLError) -> list[Problem]:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start()) + 1 if found else None
        return [Problem(path, line, f"a control character: {str(error).splitlines()[0]}")]
    line = error.problem_mark.line + 1
    tabbed = [n for n, row in enumerate(text.split("\n"), 1) if re.match(r"[ -]*\t", row)]
    if "nesting depth" in str(error.problem):  # The parser looks ahead, and has a limit of its own.
        return [Problem(path, line, _TOO_DEEP)]
    if path.suffix.lower() == ".json":
        return [Problem(path, line, f"not valid JSON: {error.problem}")]
    if pasted := _NO_BREAK_SPACE.search(text, 0, error.problem_mark.index + 1):
        line = text.count("\n", 0, pasted.end()) + 1
        return [Problem(path, line, "a no-break space where YAML needs a plain one")]
    if line in tabbed:
        return [Problem(path, n, "a tab in the indentation; YAML needs spaces") for n in tabbed]
    message = f"not valid YAML: {error.problem}"
    if "cannot start any token" in message:
        sign = text[error.problem_mark.index :][:1]
        message = f"not valid YAML: text that begins with {shown(sign)} must be in quotes"
    elif error.context and error.context_mark:
        message += f" ({error.context} from line {error.context_mark.line + 1})"
    if "mapping values are not allowed" in message:
        message += '; check the indentation, and put text that has ": " in quotes'
    return [Problem(path, line, message)]


class _Builder:
    def __init__(self, path: Path, text: str, note_lines: bool) -> None:
        self.path = path
        self.text = text
        self.note_lines = note_lines
        self.lines: dict[tuple[int, str | int], int] = {}
        self.problems: list[Problem] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.expansion = 0
        self.deepest = 0

    def document(self) -> Any:
        self.parser = _Parser(self.text)
        self.next = self.parser.get_event
        self.next()
        if isinstance(self.next(), yaml.StreamEndEvent):
            return None
        data = self.node(self.next(), 1)
        self.next()
        while not isinstance(event := self.next(), yaml.StreamEndEvent):
            if self.node(self.next(), 1) is not None:
                raise self.refusal(event, "a second YAML document; a file holds one")
            self.next()
        return data

    def node(self, event: Any, depth: int, key: str | None = None) -> Any:
        kind = type(event)
        if kind is AliasEvent:
            return self.alias(event, depth)
        if event.tag not in _TAGS:
            raise self.refusal(event, f"the tag {shown(event.tag)} is not allowed")
        if event.anchor:
            return self.anchored(event, depth, key)
        if kind is ScalarEvent:
            return None if event.value in _NULLS and event.implicit[0] else event.value
        self.reach(event, depth)
        if kind is MappingStartEvent:
            return self.mapping(depth)
        return self.sequence(depth, key)

    def sequence(self, depth: int, key: str | None) -> list[Any]:
        items: list[Any] = []
        while type(event := self.next()) is not SequenceEndEvent:
            if key == "steps" and len(items) == MAX_STEPS:
                raise self.refusal(event, f"more than the limit of {MAX_STEPS:,} steps")
            if self.note_lines:
                self.lines[id(items), len(items)] = event.start_mark.line + 1
            items.append(self.node(event, depth + 1))
        return items

    def mapping(self, depth: int) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while type(event := self.next()) is not MappingEndEvent:
            key = event.value if type(event) is ScalarEvent else self.node(event, depth + 1)
            if not isinstance(key, str):
                raise self.refusal(event, "a key must be text")
            value = self.node(self.next(), depth + 1, key)
            if key == "<<":
                for source in value if isinstance(value, list) else [value]:
                    if not isinstance(source, dict):
                        raise self.refusal(event, "`<<` merges mappings only")
                    merged = source | merged
            elif key in entries:
                line = event.start_mark.line + 1
                self.problems.append(Problem(self.path, line, f"the key {shown(key)} stands twice"))
            else:
                entries[key] = value
                if self.note_lines:
                    self.lines[id(entries), key] = event.start_mark.line + 1
        for key, value in merged.items():
            entries.setdefault(key, value)
        return entries

    def anchored(self, event: Any, depth: int, key: str | None) -> Any:
        """Builds a part, and notes how large and how deep it is for its aliases."""
        anchor, event.anchor = event.anchor, None
        expansion, deepest, self.deepest = self.expansion, self.deepest, depth - 1
        value = self.node(event, depth, key)
        written = self.parser.peek_event().start_mark.index - event.start_mark.index
        self.anchors[anchor] = value, written + self.expansion - expansion, self.deepest - depth
        self.deepest = max(self.deepest, deepest)
        return value

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise self.refusal(event, f"the alias *{event.anchor} has no finished anchor above it")
        value, size, height = self.anchors[event.anchor]
        self.reach(event, depth + height)
        self.expansion += size
        if len(self.text) + self.expansion > MAX_BYTES:
            raise self.refusal(event, "aliases expand the file past the limit of 16 MB")
        return value

    def reach(self, event: Any, depth: int) -> None:
        if depth > self.deepest:
            self.deepest = depth
            if depth > MAX_DEPTH:
                raise self.refusal(event, _TOO_DEEP)

    def refusal(self, event: Any, message: str) -> InvalidFiles:
        return InvalidFiles(
            [*self.problems, Problem(self.path, event.start_mark.line + 1, message)]
        )
