"""Reading the records of a log a line at a time, and accounting for the other lines."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import orjson

from cardlaw.checks.audit.logs.files import MAX_LINE, YAML_ENDINGS, LogSource, open_text
from cardlaw.checks.audit.logs.keys import all_keys
from cardlaw.checks.audit.logs.notes import LogNotes, Unread
from cardlaw.checks.audit.logs.strays import is_garbled, move_or_scores, record_like
from cardlaw.errors import InvalidFiles, Problem
from cardlaw.files import documents
from cardlaw.files.encoding import MAX_BYTES
from cardlaw.text import one_line

_OTHER_OUTPUT = Unread("line{s} of other output")
_NOT_JSON = Unread("line{s} with a move or scores outside a record", "print it as JSON, or drop it")
_GARBLED = Unread(
    "line{s} of binary data, or in another encoding than the file began in",
    "unpack the log, and keep it in one encoding",
)
_LINES_A_STEP = 2048
"""The lines that are read between two reports of progress."""
_LIST_OF_RECORDS = re.compile(r"""(\s|#.*\n|---)*+(-\s+\{?|\[\s*\{)\s*["']?(game|players)\b""")
"""Matches the start of a log that is one list of records, in YAML or JSON."""
_parse_pairs = json.JSONDecoder(object_pairs_hook=tuple).decode
"""Parses JSON with each object as a tuple of its pairs, so that a repeated key stays in it."""


def records(
    source: LogSource, notes: LogNotes, on_read: Callable[[int], None]
) -> Iterator[tuple[int, object]]:
    """Yield each record of a log with its line number, and note the lines that hold none.

    `on_read` is told now and then how many more bytes have been read.
    """
    told = 0
    with open_text(source) as text:
        file = text.buffer
        is_list = _LIST_OF_RECORDS.match(text.read(4096))
        text.seek(0)
        if is_list or source.name.suffix.lower() in YAML_ENDINGS:
            yield from _list_records(source.name, text.read(MAX_BYTES + 1), notes)
            return
        for number, line in enumerate(iter(partial(text.readline, MAX_LINE + 1), ""), 1):
            if not number % _LINES_A_STEP:
                on_read(file.tell() - told)
                told = file.tell()
            if len(line) > MAX_LINE and line[-1] != "\n":
                message = f"the line is longer than the limit of {MAX_LINE:,} characters"
                raise InvalidFiles([*notes.problems, Problem(source.name, number, message)])
            try:
                record = orjson.loads(line)
            except orjson.JSONDecodeError as error:
                _note_non_record(source.name, number, line, text.encoding, error, notes)
            else:
                if type(record) is not dict:
                    _note_non_record(source.name, number, line, text.encoding, None, notes)
                elif (key := _repeated_key(line)) is not None:
                    message = f"the key `{one_line(key, 80)}` stands twice"
                    notes.refuse(Problem(source.name, number, message))
                else:
                    yield number, record
        on_read(file.tell() - told)


def _repeated_key(line: str) -> str | None:
    """Return a key that stands twice in a line of JSON, of which orjson silently keeps the last.

    Unknown keys and their values are not looked at: they are a logger's own, and are passed over.
    """
    with suppress(RecursionError):
        return _first_repeat(pair for pair in _parse_pairs(line) if pair[0] in all_keys())
    return None


def _first_repeat(pairs: Iterable[tuple[str, object]]) -> str | None:
    """Return the first key that stands twice in an object's pairs, or in an object within it."""
    seen = set()
    for key, value in pairs:
        if key in seen:
            return key
        seen.add(key)
        if isinstance(value, tuple) and (inner := _first_repeat(value)) is not None:
            return inner
    return None


def _list_records(name: Path, text: str, notes: LogNotes) -> Iterator[tuple[int, object]]:
    """Yield each record of a log that is one YAML or JSON list, with its line number."""
    if len(text) > MAX_BYTES:
        message = "is larger than the limit of 16 MB for YAML; use JSON Lines"
        raise InvalidFiles([Problem(name, None, message)])
    document = documents.parse(name.with_suffix(".yaml") if name.suffix == ".json" else name, text)
    for problem in document.problems:
        notes.refuse(problem)
    if isinstance(document.data, list):
        yield from ((document.line([index]), each) for index, each in enumerate(document.data))
    elif document.data is not None:
        notes.refuse(Problem(name, 1, "a log in YAML is a list of records, each after a `-`"))


def _note_non_record(
    name: Path,
    number: int,
    line: str,
    encoding: str,
    error: orjson.JSONDecodeError | None,
    notes: LogNotes,
) -> None:
    """Note a line that is no JSON object: cut off, a broken or unread record, or other output."""
    text = line.strip()
    if not text:
        return
    if error and line[-1] != "\n" and text[0] == "{" and "end of data" in error.msg:
        notes.cut_off.append(f"{name}:{number}")
    elif record_like().search(text):
        notes.refuse(
            Problem(name, number, f"{_why_not_a_record(text, error)}: {one_line(text, 80)}")
        )
    elif is_garbled(text, encoding):
        notes.pass_over(_GARBLED, name, number)
    else:
        kind = _NOT_JSON if move_or_scores().search(text) else _OTHER_OUTPUT
        notes.pass_over(kind, name, number, text)


def _why_not_a_record(text: str, error: orjson.JSONDecodeError | None) -> str:
    """Say what keeps a line that was meant as a record from being one."""
    if error is None:
        return "a record is one JSON object on a line of its own"
    if "{" in text[1:] and text[0] != "{":
        return "there is other text before the record"
    if re.match(r"\{\s*[^\s\"]", text):
        return 'not valid JSON, whose keys and text stand in straight double quotes (")'
    column = error.colno if error.lineno == 1 else len(text)
    return f"not valid JSON at column {column} ({error.msg})"
