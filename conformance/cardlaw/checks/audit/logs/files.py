"""Finding and opening the files of logs, and accounting for the other files in their folders."""

import io
import json
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cardlaw.checks.audit.logs.notes import LogNotes, Unread
from cardlaw.checks.audit.logs.strays import may_hold_a_record
from cardlaw.errors import CardlawError, InvalidFiles, Problem
from cardlaw.files.folders import files_in, files_under

YAML_ENDINGS = (".yaml", ".yml")
ENDINGS = (".jsonl", ".ndjson", ".log", *YAML_ENDINGS)
MAX_LINE = 1_000_000
STANDARD_INPUT = Path("-")

_OWN_OUTPUT = re.compile(
    r"game: \w+\s+scenarios:|## cardlaw: |.*<testsuites name=\"cardlaw\"|.* · cardlaw</title>"
    r'|\{\s*"format": \d+,\s*"kit": \{\s*"name": "cardlaw"',
    re.DOTALL,
)
"""Matches the start of a saved scenario or a report."""
_UNREAD_FILE = Unread(
    "file{s} that may hold games",
    f"in a folder, a log's name ends in {', '.join(ENDINGS)}: "
    "unpack it, rename it or name it, or else move it out",
)
_LINKED_FOLDER = Unread("linked folder{s}", "name it too")
_OTHER_FILE = Unread("text file{s} with no record")


class LogSource(NamedTuple):
    """A log file that can be read more than once."""

    name: Path
    """The name for messages."""
    path: Path
    """The file to read, which for a pipe is a temporary copy."""


def log_files(paths: Sequence[Path]) -> list[Path]:
    """List the files that these paths name and the logs in each folder, but not `-`.

    What the kit itself wrote into a folder is no log.
    """
    found = files_in([path for path in paths if path != STANDARD_INPUT], ENDINGS, "logs")
    found = [file for file in found if file in paths or not _is_own_output(file)]
    by_folder = (list(files) for _, files in groupby(found, lambda file: file.parent))
    return [file for files in by_folder for file in _in_order_of_number(files)]


def _in_order_of_number(files: list[Path]) -> list[Path]:
    """Put `game9` before `game10`, if a folder or a shell has listed the files by their spelling.

    The order decides which game is the last, and so may be unfinished.
    """
    if files != sorted(files):
        return files
    return sorted(files, key=lambda file: re.sub(r"\d+", lambda n: n[0].zfill(20), file.name))


def note_other_files(paths: Iterable[Path], logs: Iterable[Path], notes: LogNotes) -> None:
    """Note each file and linked folder in these folders that is not read as one of the logs."""
    read = {each.resolve() for each in logs}
    for folder in filter(Path.is_dir, paths):
        for file in files_under(folder):
            if file.resolve() not in read and not _is_own_output(file):
                notes.pass_over(_UNREAD_FILE if _may_hold_games(file) else _OTHER_FILE, file)
        for link in sorted(filter(Path.is_symlink, folder.rglob("*"))):
            is_hidden = any(part.startswith(".") for part in link.relative_to(folder).parts)
            is_read = any(each.is_relative_to(link.resolve()) for each in read)
            if link.is_dir() and not (is_hidden or is_read):
                notes.pass_over(_LINKED_FOLDER, link)


def _is_own_output(file: Path) -> bool:
    """Say whether a file is a scenario or a report, such as `--out` and `--report` write."""
    if not file.is_file():
        return False
    with open_text(LogSource(file, file)) as text:
        return bool(_OWN_OUTPUT.match(text.read(4096)))


def _may_hold_games(file: Path) -> bool:
    """Say whether a file is anything but text that has no record in it."""
    if not file.is_file():
        return True
    with open_text(LogSource(file, file)) as text:
        lines = iter(partial(text.readline, MAX_LINE), "")
        return any(may_hold_a_record(line, text.encoding) for line in lines)


@contextmanager
def open_text(source: LogSource) -> Iterator["io.TextIOWrapper[io.BufferedReader]"]:
    """Open a log as text, in the encoding that it begins in."""
    with _reading(source.name), source.path.open("rb") as file:
        # A program's other output may be in any encoding, and must not stop the reading.
        yield io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")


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
