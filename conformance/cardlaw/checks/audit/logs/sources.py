"""Finding the files of logs, and reading their records a line at a time."""

import io
import json
import re
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import orjson

from cardlaw.checks.audit.logs.keys import all_keys
from cardlaw.errors import CardlawError, InvalidFiles, Problem
from cardlaw.files import documents
from cardlaw.files.encoding import MAX_BYTES
from cardlaw.files.folders import files_in, files_under
from cardlaw.text import counted, one_line

YAML_ENDINGS = (".yaml", ".yml")
ENDINGS = (".jsonl", ".ndjson", ".log", *YAML_ENDINGS)
MAX_LINE = 1_000_000
MOST_PROBLEMS = 20
STANDARD_INPUT = Path("-")

_LINES_A_STEP = 2048
"""The lines that are read between two reports of progress."""
_LIST_OF_RECORDS = re.compile(r"""(\s|#.*\n|---)*+(-\s+\{?|\[\s*\{)\s*["']?(game|players)\b""")
"""Matches the start of a log that is one list of records, in YAML or JSON."""
_parse_pairs = json.JSONDecoder(object_pairs_hook=tuple).decode
"""Parses JSON with each object as a tuple of its pairs, so that a repeated key stays in it."""


class LogSource(NamedTuple):
    """A log file that can be read more than once."""

    name: Path
    """The name for messages."""
    path: Path
    """The file to read, which for a pipe is a temporary copy."""


class LogNotes:
    """The problems found in the logs, and the warnings about what was passed over in them."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.remarks: list[str] = []
        self._passed_over: Counter[str] = Counter()
        self._first: dict[str, str] = {}

    def refuse(self, problem: Problem) -> None:
        """Note a problem, and raise `InvalidFiles` once there are too many to go on."""
        self.problems.append(problem)
        if len(self.problems) >= MOST_PROBLEMS:
            raise InvalidFiles([*self.problems, Problem(problem.path, None, "was read no further")])

    def pass_over(self, kind: str, path: Path, line: int, what: str) -> None:
        """Count something that is ignored, and keep the first of its kind for the warning.

        In `kind`, `{s}` marks the place of the plural's ending.
        """
        self._passed_over[kind] += 1
        if kind not in self._first:
            self._first[kind] = str(Problem(path, line, one_line(what.strip(), 60)))

    @property
    def warnings(self) -> list[str]:
        """A warning for each kind of thing that was passed over, and then the other remarks."""
        told = []
        for kind, count in self._passed_over.items():
            things = kind.format(s="s" if count > 1 else "")
            told.append(f"passed over {count:,} {things}; the first: {self._first[kind]}")
        return [*told, *self.remarks]


def log_files(paths: Iterable[Path]) -> list[Path]:
    """List the files that these paths name, with the logs in each folder, but not `-`."""
    return files_in([path for path in paths if path != STANDARD_INPUT], ENDINGS, "logs")


def unread_file_warnings(paths: Iterable[Path]) -> Iterator[str]:
    """Yield a warning for each folder among these paths that has files not named as logs."""
    for folder in filter(Path.is_dir, paths):
        if others := [each for each in files_under(folder) if each.suffix.lower() not in ENDINGS]:
            yield (
                f"passed over {counted(len(others), 'file')} such as {others[0]}; "
                f"in a folder, a log's name ends in {', '.join(ENDINGS)}"
            )


@contextmanager
def open_logs(paths: Sequence[Path]) -> Iterator[list[LogSource]]:
    """Yield a `LogSource` for each log that these paths name, good until the block ends.

    Logs are read again when a reading is learnt, so what comes by a pipe is kept in a file.
    """
    names = log_files(paths)
    if STANDARD_INPUT in paths:
        names.append(STANDARD_INPUT)
    with TemporaryDirectory(prefix="cardlaw-") as folder:
        yield [_open_source(name, Path(folder, str(number))) for number, name in enumerate(names)]


def _open_source(name: Path, spool: Path) -> LogSource:
    """Return the `LogSource` for one name, first copying a pipe or standard input to `spool`."""
    is_input = name == STANDARD_INPUT
    if not is_input and name.is_file():
        return LogSource(name, name)
    if is_input and sys.stdin is None:
        raise CardlawError("standard input is closed")
    with _reading(name), spool.open("wb") as copy:
        if is_input:
            shutil.copyfileobj(sys.stdin.buffer, copy)
        else:
            with name.open("rb") as pipe:
                shutil.copyfileobj(pipe, copy)
    return LogSource(Path("stdin") if is_input else name, spool)


@contextmanager
def _reading(name: Path) -> Iterator[None]:
    """Turn an `OSError` in the block into an `InvalidFiles` that names the file."""
    try:
        yield
    except OSError as error:
        raise InvalidFiles([Problem(name, None, f"cannot be read: {error.strerror}")]) from None


def records(
    source: LogSource, notes: LogNotes, on_read: Callable[[int], None]
) -> Iterator[tuple[int, object]]:
    """Yield each record of a log with its line number, and note the lines that hold none.

    `on_read` is told now and then how many more bytes have been read.
    """
    told = 0
    with _reading(source.name), source.path.open("rb") as file:
        # A program's other output may be in any encoding, and must not stop the reading.
        text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")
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
                _note_non_record(source.name, number, line, error, notes)
            else:
                if type(record) is not dict:
                    _note_non_record(source.name, number, line, None, notes)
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
    name: Path, number: int, line: str, error: orjson.JSONDecodeError | None, notes: LogNotes
) -> None:
    """Note a line that is no JSON object: as cut off, as a broken record, or as other output."""
    text = line.strip()
    if not text:
        return
    if error and line[-1] != "\n" and text[0] == "{" and "end of data" in error.msg:
        notes.remarks.append(
            f"{name}:{number}: the log breaks off in mid-line, and is checked up to there"
        )
    elif _record_like().search(text):
        notes.refuse(
            Problem(name, number, f"{_why_not_a_record(text, error)}: {one_line(text, 80)}")
        )
    else:
        notes.pass_over("line{s} of other output", name, number, text)


@cache
def _record_like() -> re.Pattern[str]:
    """Return a pattern for a line that was meant as a record.

    It finds a known key in quotes before a colon, or a bare one that follows a brace.
    """
    key = "|".join(all_keys())
    return re.compile(rf"""["'“”‘’]({key})\\?["'“”‘’]\s*:|\{{\s*["']?({key})\b""")  # noqa: RUF001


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
