"""From files, folders and pipes to records, a line at a time."""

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
from cardlaw.text import Json, counted, one_line

YAML_ENDINGS = (".yaml", ".yml")
ENDINGS = (".jsonl", ".ndjson", ".log", *YAML_ENDINGS)
MAX_LINE = 1_000_000
MOST_PROBLEMS = 20
STANDARD_INPUT = Path("-")

_LINES_A_STEP = 2048
_LIST_OF_RECORDS = re.compile(r"""(\s|#.*\n|---)*+(-\s+\{?|\[\s*\{)\s*["']?(game|players)\b""")


class Source(NamedTuple):
    name: Path
    """As the user knows it."""
    path: Path


class Notes:
    """What is wrong with the input, and what was passed over in it."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.remarks: list[str] = []
        self._passed_over: Counter[str] = Counter()
        self._first: dict[str, str] = {}

    def refuse(self, problem: Problem) -> None:
        self.problems.append(problem)
        if len(self.problems) >= MOST_PROBLEMS:
            raise InvalidFiles([*self.problems, Problem(problem.path, None, "was read no further")])

    def pass_over(self, kind: str, path: Path, line: int, what: str) -> None:
        self._passed_over[kind] += 1
        if kind not in self._first:
            self._first[kind] = str(Problem(path, line, one_line(what.strip(), 60)))

    @property
    def warnings(self) -> list[str]:
        counts = self._passed_over.items()
        told = (
            f"passed over {n:,} {kind.format(s='s' * (n > 1))}; the first: {self._first[kind]}"
            for kind, n in counts
        )
        return [*told, *self.remarks]


def log_files(paths: Iterable[Path]) -> list[Path]:
    return files_in([path for path in paths if path != STANDARD_INPUT], ENDINGS, "logs")


def unread_files(paths: Iterable[Path]) -> Iterator[str]:
    for folder in filter(Path.is_dir, paths):
        if others := [each for each in files_under(folder) if each.suffix.lower() not in ENDINGS]:
            yield (
                f"passed over {counted(len(others), 'file')} such as {others[0]}; "
                f"in a folder, a log's name ends in {', '.join(ENDINGS)}"
            )


@contextmanager
def opened(paths: Sequence[Path]) -> Iterator[list[Source]]:
    """Logs are read again when a reading is learnt, so what comes by a pipe is kept in a file."""
    names = [*log_files(paths), *[STANDARD_INPUT] * (STANDARD_INPUT in paths)]
    with TemporaryDirectory(prefix="cardlaw-") as folder:
        yield [_source(name, Path(folder, str(number))) for number, name in enumerate(names)]


def _source(name: Path, spool: Path) -> Source:
    is_input = name == STANDARD_INPUT
    if not is_input and name.is_file():
        return Source(name, name)
    if is_input and sys.stdin is None:
        raise CardlawError("standard input is closed")
    with _reading(name), spool.open("wb") as copy:
        if is_input:
            shutil.copyfileobj(sys.stdin.buffer, copy)
        else:
            with name.open("rb") as pipe:
                shutil.copyfileobj(pipe, copy)
    return Source(Path("stdin") if is_input else name, spool)


@contextmanager
def _reading(name: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InvalidFiles([Problem(name, None, f"cannot be read: {error.strerror}")]) from None


def records(
    source: Source, notes: Notes, on_read: Callable[[int], None]
) -> Iterator[tuple[int, object]]:
    """Each with its line. `on_read` is told now and then how many more bytes have been read."""
    told = 0
    with _reading(source.name), source.path.open("rb") as file:
        # A program's other output may be in any encoding, and must not stop the reading.
        text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")
        is_list = _LIST_OF_RECORDS.match(text.read(4096))
        text.seek(0)
        if is_list or source.name.suffix.lower() in YAML_ENDINGS:
            yield from _listed(source.name, text.read(MAX_BYTES + 1), notes)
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
                _no_record(source.name, number, line, error, notes)
            else:
                if type(record) is not dict:
                    _no_record(source.name, number, line, None, notes)
                elif line.count('":') > len(record) and (key := _repeated_key(line, record)):
                    notes.refuse(Problem(source.name, number, f"the key `{key}` stands twice"))
                else:
                    yield number, record
        on_read(file.tell() - told)


def _repeated_key(line: str, record: Json) -> str | None:
    """orjson keeps the last silently. The slow parser is asked only if that may have happened."""
    if suspects := [key for key in record if key in all_keys() and line.count(f'"{key}"') > 1]:
        with suppress(RecursionError):
            keys = [key for key, _ in json.loads(line, object_pairs_hook=tuple)]
            return next((key for key in suspects if keys.count(key) > 1), None)
    return None


def _listed(name: Path, text: str, notes: Notes) -> Iterator[tuple[int, object]]:
    if len(text) > MAX_BYTES:
        message = "is larger than the limit of 16 MB for YAML; use JSON Lines"
        raise InvalidFiles([Problem(name, None, message)])
    document = documents.parsed(name.with_suffix(".yaml") if name.suffix == ".json" else name, text)
    for problem in document.problems:
        notes.refuse(problem)
    if isinstance(document.data, list):
        yield from ((document.line([index]), each) for index, each in enumerate(document.data))
    elif document.data is not None:
        notes.refuse(Problem(name, 1, "a log in YAML is a list of records, each after a `-`"))


def _no_record(
    name: Path, number: int, line: str, error: orjson.JSONDecodeError | None, notes: Notes
) -> None:
    text = line.strip()
    if not text:
        return
    if error and line[-1] != "\n" and text[0] == "{" and "end of data" in error.msg:
        notes.remarks.append(
            f"{name}:{number}: the log breaks off in mid-line, and is checked up to there"
        )
    elif _record_like().search(text):
        notes.refuse(Problem(name, number, f"{_cause(text, error)}: {one_line(text, 80)}"))
    else:
        notes.pass_over("line{s} of other output", name, number, text)


@cache
def _record_like() -> re.Pattern[str]:
    """A key in quotes before a colon, or a bare one that follows a brace."""
    key = "|".join(all_keys())
    return re.compile(rf"""["'“”‘’]({key})\\?["'“”‘’]\s*:|\{{\s*["']?({key})\b""")  # noqa: RUF001


def _cause(text: str, error: orjson.JSONDecodeError | None) -> str:
    if error is None:
        return "a record is one JSON object on a line of its own"
    if "{" in text[1:] and text[0] != "{":
        return "there is other text before the record"
    if re.match(r"\{\s*[^\s\"]", text):
        return 'not valid JSON, whose keys and text stand in straight double quotes (")'
    return (
        f"not valid JSON at column {error.colno if error.lineno == 1 else len(text)} ({error.msg})"
    )
