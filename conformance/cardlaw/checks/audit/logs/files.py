"""Finding the files of logs, putting rotated ones in order, and opening them as text."""

import io
import json
import os
import re
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from cardlaw.errors import CardlawError, InvalidFiles, Problem
from cardlaw.files.folders import files_under, is_new

YAML_ENDINGS = (".yaml", ".yml")
STANDARD_INPUT = Path("-")
_HEAD = 4096
_ROTATED = re.compile(
    r"(?P<stem>.+?)(\.(?P<age>0|[1-9]\d{0,3})|[-._](?P<date>\d{4}-?\d\d[-_T\d]*))?"
    r"(\.(gz|bz2|xz|zst))?",
    re.DOTALL,
)
"""Splits a name such as `games.log.2.gz` or `games.log-20250131`. Any name matches."""
_DATE = re.compile(r"\d{4}-?\d\d-?\d\d[-_T\d]*")
_NUMBERING = re.compile(r"[-._\d]")


class LogFile(NamedTuple):
    """A file that may hold records, and can be read more than once."""

    name: Path
    """The name for messages."""
    path: Path
    """The file to read, which for a pipe is a temporary copy."""
    given: Path
    """The path that the user gave: the file itself, or a folder around it."""
    may_continue: bool = True
    """Whether a game of the file before it may go on in it."""


class Rotation(NamedTuple):
    """What a file's name says of its place among rotated files."""

    live: Path
    """The file that the logger writes to."""
    age: int | None
    """Its number, as in `games.log.2`, which is higher for an older file."""
    date: str


def rotation_of(path: Path) -> Rotation:
    """Read from a file's name which file it was rotated from, and when."""
    parts = _ROTATED.fullmatch(path.name)
    assert parts
    age = int(parts["age"]) if parts["age"] else None
    return Rotation(path.parent / parts["stem"], age, parts["date"] or "")


def log_files(paths: Sequence[Path], spool: Path) -> list[LogFile]:
    """List the files that these paths stand for, each once, in the order in which to read them.

    Logs are read again when a reading is learnt, so a pipe is copied into the folder `spool`.
    """
    files: list[LogFile] = []
    seen: set[str] = set()
    for given in paths:
        if given == STANDARD_INPUT or not (os.path.isdir(given) or os.path.isfile(given)):
            files.append(_copy_pipe(given, spool / str(len(files))))
        elif given.is_file():
            if is_new(given, seen):
                files.append(LogFile(given, given, given))
        elif found := list(files_under(given, _oldest_first, set())):
            paths_in_it = [each for each in found if is_new(each, seen)]
            for before, path in zip([None, *paths_in_it], paths_in_it, strict=False):
                files.append(LogFile(path, path, given, _may_follow(before, path)))
        else:
            raise CardlawError(f"{given}: no logs in this folder")
    return files


def _oldest_first(path: Path) -> tuple[object, ...]:
    """Rank a folder's entries: subfolders, then by name, with rotated files before the live one.

    Numbers count by their value, so `game9` comes before `game10`.
    """
    live, age, date = rotation_of(path)
    stem = re.sub(r"\d+", lambda number: number[0].zfill(20), live.name)
    return not os.path.isdir(path), stem, age is None and not date, -(age or 0), date, path.name


def _may_follow(before: Path | None, path: Path) -> bool:
    """Say whether a file of a folder may go on from the one before it.

    It may not if their numbers show that they belong to different logs, or that one is missing.
    """
    this, last = rotation_of(path), rotation_of(before or path)
    is_same_log = this.live.name == last.live.name
    if before is None or last.age is None:
        return this.age is None
    return is_same_log and last.age - (this.age or 0) in (0, 1)


def is_older(path: Path, other: Path) -> bool:
    """Say whether their names show one file to be an older part of the same log than another."""
    this, that = rotation_of(path), rotation_of(other)
    is_earlier = (this.age or 0) > (that.age or 0) or bool(this.date and not that.date)
    return this.live == that.live and is_earlier


def in_no_order(files: Sequence[LogFile]) -> Iterator[Path]:
    """Yield each file of a folder that has a sibling which may be older, or else newer.

    Numbers in a name such as `games.2.log` count up under some loggers, and down under others.
    """
    names = {_DATE.sub("", str(rotation_of(file.name).live)) for file in files}
    siblings = Counter(_NUMBERING.sub("", name) for name in names)
    for name, _, given, _ in files:
        is_live = name != given and rotation_of(name).live == name
        if is_live and siblings[_NUMBERING.sub("", _DATE.sub("", str(name)))] > 1:
            yield name


def _copy_pipe(given: Path, copy: Path) -> LogFile:
    """Copy all that comes by a pipe or standard input to a file, and return that."""
    is_input = given == STANDARD_INPUT
    if is_input and sys.stdin is None:
        raise CardlawError("standard input is closed")
    if not (is_input or os.path.exists(given)):
        raise CardlawError(f"{given}: no such file or folder")
    with (
        reading(given),
        nullcontext(sys.stdin.buffer) if is_input else given.open("rb") as pipe,
        copy.open("wb") as file,
    ):
        shutil.copyfileobj(pipe, file)
    name = Path("stdin") if is_input else given
    return LogFile(name, copy, name)


class OpenLog(NamedTuple):
    """A log that is open as text."""

    text: io.TextIOWrapper
    head: str
    """How the text begins."""
    bytes_read: Callable[[], int]
    """Says how far the file on the disk has been read."""


@contextmanager
def open_text(file: LogFile) -> Iterator[OpenLog]:
    """Open a log, compressed or not, as text in the encoding that it begins in."""
    from xopen import xopen  # It is slow to import, and only an audit needs it.

    # Given no name, xopen goes by the content. With no threads, it starts no other program.
    with reading(file.name):
        raw = open(os.open(file.path, os.O_RDONLY | getattr(os, "O_BINARY", 0)), "rb")  # noqa: SIM115
    with raw:
        with reading(file.name):
            unpacked = xopen(raw, "rb", threads=0)
            _refuse_trailing_data(unpacked)
            buffer = io.BufferedReader(unpacked)  # type: ignore[type-var]
            head = buffer.peek(_HEAD)[:_HEAD]
        # NULs that `copytruncate` has left, or those of binary data, must not pass for UTF-16.
        is_wide = b"\0" in head.lstrip(b"\0")[:4] and head.count(0) * 3 > len(head)
        encoding = json.detect_encoding(head if is_wide else head.replace(b"\0", b""))
        # A program's other output may be in any encoding, and must not stop the reading.
        with io.TextIOWrapper(buffer, encoding, errors="replace") as text:
            yield OpenLog(text, head.decode(encoding, "replace"), raw.tell)


def _refuse_trailing_data(unpacked: object) -> None:
    """Make Python's readers of bzip2 and xz raise at a damaged later stream, as gzip's does.

    They would drop it and all that follows in silence, and have no public switch for that.
    """
    if hasattr(
        reader := getattr(getattr(unpacked, "_buffer", None), "raw", None), "_trailing_error"
    ):
        reader._trailing_error = ()  # type: ignore[union-attr]


@contextmanager
def reading(name: Path) -> Iterator[None]:
    """Turn an error of reading or unpacking in the block into `InvalidFiles` for this file."""
    try:
        yield
    except Exception as error:  # Each library for compression has errors of its own.
        cause = getattr(error, "strerror", None) or f"the archive is damaged or cut off ({error})"
        raise InvalidFiles([Problem(name, None, f"cannot be read: {cause}")]) from None
