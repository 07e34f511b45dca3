"""Finding the records in files of logs, line by line."""

import json
import math
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import orjson

from cardlaw.checks.audit.logs import shapes, strays
from cardlaw.checks.audit.logs.files import YAML_ENDINGS, LogFile, OpenLog, open_text, reading
from cardlaw.checks.audit.logs.notes import LogNotes, Place, Unread
from cardlaw.files.encoding import MAX_BYTES
from cardlaw.text import Json, one_line, shown

MAX_LINE = 1_000_000
_CHUNK = 65_536

_OTHER_OUTPUT = Unread("line{s} of other output")
_CUT_OFF = Unread("last line{s} where the log breaks off", aside="last line{s} cut off")
_NOT_A_FILE = Unread("broken link{s} or special file{s}", "name it, mend it or move it out")
_NO_RECORD = Unread(
    "named file{s} or folder{s} with no record",
    "a log has a record of JSON a line: mend or drop it",
)

_OWN_OUTPUT = re.compile(
    r"game: \w+\s+scenarios:|## cardlaw: |.*<testsuites name=\"cardlaw\"|.* · cardlaw</title>"
    r'|\{\s*"format": \d+,\s*"(kit|covered|rulings)":|# What the engine is known to do',
    re.DOTALL,
)
"""Matches the start of a saved scenario, a report or a baseline."""
_LIST = re.compile(r"""(\s|#.*\n|---)*+(-\s+\{?|\[\s*\{)\s*["']?\w+["']?\s*:""")
"""Matches the start of one list of mappings, in YAML or JSON."""
_OBJECT = re.compile(r'\{\s*"')
_CRASH = re.compile(
    r"Traceback \(most recent|Exception in thread|Unhandled exception|panicked at|\bpanic: "
    r"|Segmentation f|terminate called|core dumped|(?i:\bfatal error\b)"
    r"|(^\s|\s\s|\t|\\t)at [^\n]{1,300}:(line )?\d"
)
"""Matches the signs of a crash in the common languages, behind any prefix or inside a string."""


class Record(NamedTuple):
    """A record of a log, before it is known to be valid for its game."""

    place: Place
    fields: Json
    """Its keys that the kit knows. It has `game` and `players` only if it starts a game."""
    labels: dict[str, str]
    """The user's own keys that have a number or a text, any of which may name its game."""


def read_records(
    files: Sequence[LogFile], notes: LogNotes, on_read: Callable[[int], None]
) -> Iterator[Record | None]:
    """Yield each record in these files, and None at a break across which no game can go on.

    `on_read` is told now and then how many more bytes have been read.
    """
    without_records = dict.fromkeys(file.given for file in files)
    for file in files:
        if not file.may_continue:
            yield None
        reader = _FileReader(file, notes)
        yield from reader.records(on_read)
        if reader.has_records:
            without_records.pop(file.given, None)
        if reader.is_cut_off:
            yield None
    for given in without_records:
        notes.pass_over(_NO_RECORD, Place(str(given)))


def _keep_repeats(pairs: list[tuple[str, object]]) -> Json:
    """Make an object of its pairs. A key that stands twice gets a tuple of its differing values."""
    data = dict(pairs)
    if len(data) < len(pairs):
        values: dict[str, list[object]] = {}
        for key, value in pairs:
            values.setdefault(key, []).append(value)
        data |= {
            key: tuple(all_) for key, all_ in values.items() if all_.count(all_[0]) < len(all_)
        }
    return data


def _finite(text: str) -> float | str:
    """Read a number of JSON. One such as `NaN` or `1e999` stays text, which no claim accepts."""
    return number if math.isfinite(number := float(text)) else text


_parse_from = json.JSONDecoder(
    object_pairs_hook=_keep_repeats, parse_float=_finite, parse_constant=_finite
).raw_decode


class _FileReader:
    """Reads the records of one file, and notes whatever else it holds."""

    def __init__(self, file: LogFile, notes: LogNotes) -> None:
        self.has_records = self.is_cut_off = False
        self._file, self._name, self._notes = file, str(file.name), notes
        self._unread_start: Place | None = None
        """The place of text that is like the start of a game, since the latest record."""

    def records(self, on_read: Callable[[int], None]) -> Iterator[Record]:
        """Yield each record of the file, unless the kit itself wrote it into a folder."""
        file = self._file
        if not file.path.is_file():
            self._notes.pass_over(_NOT_A_FILE, Place(self._name))
            return
        with open_text(file) as log:
            is_named = file.name == file.given
            if not is_named and _OWN_OUTPUT.match(log.head):
                return
            is_yaml = file.name.suffix.lower() in YAML_ENDINGS
            has_play = shapes.has_unread_start(log.head) or shapes.unread_key(log.head)
            if (is_yaml and is_named) or (_LIST.match(log.head) and has_play):
                yield from self._listed_records(log)
                return
            for number, text in enumerate(_lines(file, log, on_read), 1):
                yield from self._records_in(text, Place(self._name, number), log.text.encoding)

    def _listed_records(self, log: OpenLog) -> Iterator[Record]:
        """Yield each record of a log that is one list in YAML or JSON."""
        from cardlaw.files.syntax import Reader  # PyYAML is slow to import.

        name, notes = self._file.name, self._notes
        with reading(name):
            text = log.text.read(MAX_BYTES + 1)
        if len(text) > MAX_BYTES:
            notes.stop(Place(self._name), "is larger than the limit of 16 MB; use JSON Lines")
        reader = Reader(name.with_suffix(".yaml") if name.suffix == ".json" else name, text)
        for item in reader.list_items("a log in YAML is a list of records, each after a `-`"):
            data, place = reader.plain_data(item, depth=1), Place(self._name, item.line)
            if not isinstance(data, dict):
                notes.refuse(place, f"a record is a mapping, as in {{do: ...}}, not {shown(data)}")
            elif record := self._record(data, place):
                yield record
            else:
                self._note_rest(json.dumps(data, ensure_ascii=False), None, place, False)
        for problem in reader.problems:
            notes.refuse(Place(self._name, problem.line), problem.message)

    def _records_in(self, text: str, place: Place, encoding: str) -> list[Record]:
        """List the records in a line, and note what else is in it, such as a prefix."""
        if len(text.removesuffix("\n")) > MAX_LINE:
            self._notes.stop(place, f"the line is longer than the limit of {MAX_LINE:,} characters")
        records, rest, end, error = [], "", 0, None
        while found := _OBJECT.search(text, end):
            try:
                data, stop = _parse_from(text, found.start())
                record = self._record(data, place)
            except (ValueError, RecursionError):
                error = _error_in(text[found.start() :])
                break
            if record:
                records.append(record)
            rest, end = rest + text[end : found.start() if record else stop], stop
        rest += text[end:]
        is_cut = strays.is_unclosed(error) if error else rest.rstrip().endswith("{")
        if is_cut and not text.endswith("\n"):
            self.is_cut_off = True
            self._notes.pass_over(_CUT_OFF, place)
        elif rest.strip() and not strays.note_garbled(rest, encoding, place, self._notes):
            self._note_rest(rest, error, place, bool(records))
        return records

    def _record(self, data: Json, place: Place) -> Record | None:
        """Return the record that an object is, if it is one."""
        if "do" not in data:
            strays.refuse_misplaced(data, place, self._notes)
        if not shapes.is_record(data):
            return None
        known = shapes.all_keys() if shapes.starts_game(data) else shapes.keys_in_play()
        fields, labels = data, {}
        if own := [key for key in data if key not in known]:
            strays.note_own_keys(data, own, place, self._notes)
            fields = {key: value for key, value in data.items() if key in known}
            labels = {key: str(data[key]) for key in own if type(data[key]) in (str, int)}
        if repeated := _repeated_key(fields):
            self._notes.refuse(place, f"the key `{one_line(repeated, 80)}` stands twice")
            return Record(place, {}, labels)
        if self._unread_start and "game" not in fields:
            self._notes.unread_start = self._unread_start
        self.has_records, self._unread_start, self._notes.has_crashed = True, None, False
        return Record(place, fields, labels)

    def _note_rest(
        self, text: str, error: orjson.JSONDecodeError | None, place: Place, has_record: bool
    ) -> None:
        """Note what a line has beside any record: what that may hide, or that it is harmless."""
        if shapes.has_unread_start(text):
            self._unread_start = place
        if not (strays.note_text(text, error, place, self._notes) or has_record):
            self._notes.pass_over(_OTHER_OUTPUT, place, text)
            if self.has_records and _CRASH.search(text):
                self._notes.has_crashed = True


def _lines(file: LogFile, log: OpenLog, on_read: Callable[[int], None]) -> Iterator[str]:
    """Yield each line, or more than `MAX_LINE` of one. NULs before it do not count."""
    told, begun = 0, ""
    while True:
        with reading(file.name):
            chunk = log.text.read(_CHUNK)
        if not chunk:
            yield from filter(None, [begun])
            return
        on_read(log.bytes_read() - told)
        told = log.bytes_read()
        *whole, begun = (begun + chunk).split("\n")
        yield from (f"{line}\n" for line in whole)
        begun = begun.lstrip("\0")
        if len(begun) > MAX_LINE:
            yield begun


def _error_in(text: str) -> orjson.JSONDecodeError:
    """Say what is wrong with JSON that could not be read. orjson tells a cut from a slip."""
    try:
        orjson.loads(text)
    except orjson.JSONDecodeError as error:
        return error
    return orjson.JSONDecodeError("it is nested too deeply", text, 0)


def _repeated_key(data: Json) -> str | None:
    """Return a key that stands twice in an object, or in any object within it."""
    for key, value in data.items():
        if type(value) is tuple:
            return key
        if type(value) is dict and (inner := _repeated_key(value)):
            return inner
    return None
