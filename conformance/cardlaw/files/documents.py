"""YAML and JSON files as plain data, within limits, with the line of any part on request.

Every scalar but null stays the text that was written, so `no`, `010` and `10:30` mean what they
say; whoever knows that a number is due converts it.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from cardlaw.errors import InvalidFiles, Problem
from cardlaw.files.encoding import read_text
from cardlaw.files.limits import MAX_DEPTH, TOO_DEEP, Unreadable
from cardlaw.text import Json, shown

MAX_STEPS = 10_000

Where = Sequence[str | int]
"""The keys and indexes that lead to a part of a document."""


@dataclass
class Document:
    path: Path
    text: str
    data: Any
    problems: list[Problem]
    """Faults that did not stop the reading."""
    outline: str = ""
    """For JSON, the YAML in which to look for lines."""

    def problem(self, where: Where, message: str) -> Problem:
        return Problem(self.path, self.line(where), message)

    def line(self, where: Where) -> int:
        """The line of this part, or of the nearest part around it that exists."""
        line, members = 1, self._members
        with suppress(LookupError, TypeError):
            for key in where:
                line, members = members[key]
        return line

    @cached_property
    def _members(self) -> Any:
        # Few runs need a line number, so it is worth parsing again to get one.
        from cardlaw.files import syntax

        root = syntax.Lines(self.outline or self.text).root()
        return root and root[1]


def read(path: Path) -> Document:
    """Raises `InvalidFiles` for a file that cannot be read to its end."""
    return parsed(path, read_text(path))


def parsed(path: Path, text: str) -> Document:
    from cardlaw.files import syntax  # PyYAML is slow to import, and many runs read no file.

    document = Document(path, text, None, [])
    try:
        if path.suffix.lower() == ".json":
            value, document.outline = syntax.load_json(document.text)
        else:
            value = syntax.load_yaml(document.text)
        document.data = _data(document, value, ())
    except Unreadable as error:
        raise InvalidFiles([*document.problems, Problem(path, error.line, error.message)]) from None
    except RecursionError:
        raise InvalidFiles([Problem(path, 1, TOO_DEEP)]) from None
    return document


def _data(document: Document, value: Any, where: Where) -> Any:
    if isinstance(value, str):
        # JSON can spell half a character, which nothing could print.
        return value if value.isascii() else value.encode(errors="replace").decode()
    if not isinstance(value, list | tuple):
        return None if value is None else str(value).lower()
    if len(where) >= MAX_DEPTH:
        raise Unreadable(document.line(where), TOO_DEEP)
    if isinstance(value, tuple):
        return _mapping(document, value, where)
    if len(value) > MAX_STEPS and where[-1:] == ("steps",):
        line = document.line((*where, MAX_STEPS))
        raise Unreadable(line, f"more than the limit of {MAX_STEPS:,} steps")
    return [_data(document, item, (*where, index)) for index, item in enumerate(value)]


def _mapping(document: Document, pairs: tuple[tuple[Any, Any], ...], where: Where) -> Json:
    own: Json = {}
    merged: Json = {}
    for key, value in pairs:
        if not isinstance(key, str):
            raise Unreadable(document.line(where), "a key must be text")
        place = (*where, key)
        data = _data(document, value, place)
        if key == "<<":
            # As in PyYAML, the first of a list prevails, but the last of several `<<` keys.
            for source in reversed(data) if isinstance(data, list) else [data]:
                if not isinstance(source, dict):
                    raise Unreadable(document.line(place), "`<<` merges mappings only")
                merged |= source
        elif key in own:
            document.problems.append(document.problem(place, f"the key {shown(key)} stands twice"))
        else:
            own[key] = data
    return own | {key: data for key, data in merged.items() if key not in own}
