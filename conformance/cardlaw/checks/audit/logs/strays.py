"""Accounting for what is in a log and is no record: it is refused, a gap, or other output."""

import json
import re
from typing import NoReturn

import orjson

from cardlaw.checks.audit.logs.notes import LogNotes, Place, Unread
from cardlaw.checks.audit.logs.shapes import has_unread_start, is_move, meant_by, unread_key
from cardlaw.shell import command_line
from cardlaw.text import Json, one_line, shown

_BINARY = Unread(
    "line{s} of binary data", "only gzip, bzip2 and xz are unpacked: unpack it, or move it out"
)
_NOT_COMPARED = Unread(
    "move{s} or claim{s} that the audit cannot compare",
    "drop it, or log it at the top level of a JSON record, with the keys spelled as in the manual",
)
_MOST_STRAY_BYTES = 3


def note_own_keys(data: Json, keys: list[str], place: Place, notes: LogNotes) -> None:
    """Note these keys of the user's own on a record, and any move or claim under them."""
    notes.pass_over_keys(keys)
    for key in keys:
        value, meant = data[key], meant_by(key)
        if type(value) in (int, float) and not meant:
            continue
        names_seat = (meant == "seat" or key == "player") and str(value).isdigit()
        if names_seat and "do" in data and "seat" not in data:
            notes.refuse(place, f"unknown key {shown(key)}; did you mean seat?")
        elif inner := key if key == "score" else unread_key(f"{key}: {value!r}", "do" in data):
            under = "" if inner == key else f" under `{key}`"
            notes.pass_over(_NOT_COMPARED, place, _named(inner) + under)


def refuse_misplaced(data: Json, place: Place, notes: LogNotes) -> None:
    """Refuse an object with no `do` for a misnamed start or move, or a record in a string.

    If those were only passed over, the play after them would be misread.
    """
    if len(data) == 2 and not data.keys() >= {"game", "players"} and has_unread_start(repr(data)):
        notes.refuse(place, "a record that starts a game needs `players` and `game`, spelled so")
    for key, value in data.items():
        if not isinstance(value, str):
            continue
        if '{"' in value and unread_key(value):
            field = f".{key}" if key.isidentifier() else f".[{json.dumps(key)}]"
            _stop_for_jq(place, notes, "a record lies inside a string", "-r", f"{field} // empty")
        if ("seat" in data or meant_by(key) == "do") and is_move(value):
            notes.refuse(place, f"there is no `do`, and {shown(key)} has a move; did you mean do?")


def note_text(
    text: str, error: orjson.JSONDecodeError | None, place: Place, notes: LogNotes
) -> bool:
    """Note any move or claim that a line holds outside a record, and say whether it has one.

    `error` is what is wrong with an object of JSON that begins in the text, if one does.
    """
    key = unread_key(text)
    if not (key or (error and has_unread_start(text))):
        return False
    quoted = one_line(text.strip(), 80)
    if re.match(r'\s*"\w+"\s*:', text) or (error and is_unclosed(error)):
        cause = "not valid JSON: the line is cut off, or a record is spread over several lines"
        _stop_for_jq(place, notes, cause, "-c", ".")
    elif text.startswith('"{'):
        _stop_for_jq(place, notes, "a record lies inside a string", "-r", ".")
    elif error:
        notes.refuse(place, f"not valid JSON ({error.msg}): {quoted}")
    elif key == "do" and re.search(r'\{\s*[^\s"\\]', text) and '{"' not in text:
        cause = 'not valid JSON, whose keys and text stand in straight double quotes (")'
        notes.refuse(place, f"{cause}: {quoted}")
    else:
        notes.pass_over(_NOT_COMPARED, place, f"{_named(str(key))} in {quoted}")
    return True


def is_unclosed(error: orjson.JSONDecodeError) -> bool:
    """Say whether an error of JSON is that the text ends too soon."""
    return "end of data" in error.msg


def note_garbled(text: str, encoding: str, place: Place, notes: LogNotes) -> bool:
    """Refuse a record in another encoding than its file's. Note binary data, and say if it is."""
    if text.isascii() and "\0" not in text:
        return False
    is_narrow, is_lost = encoding.startswith("utf-8"), text.count("\ufffd") > _MOST_STRAY_BYTES
    as_bytes = [text.encode(order).decode("latin-1") for order in ("utf-16-le", "utf-16-be")]
    hides_record = any(unread_key(each.replace("\0", "")) for each in as_bytes)
    if (hides_record and not unread_key(text)) or (is_lost and not is_narrow):
        cause = f"this is in another encoding than the file began in, which is {encoding.upper()}"
        notes.stop(place, f"{cause}; keep the log in one")
    if is_binary := is_lost and bool(re.search(r"[\0-\x08\x0e-\x1a]", text)):
        notes.pass_over(_BINARY, place)
    return is_binary


def _named(key: str) -> str:
    """Name a key for a message, with the key of a record that it stands for."""
    if key == "do":
        return "a move"
    return f"`{key}`" if meant_by(key) == key else f"`{key}` (for `{meant_by(key)}`)"


def _stop_for_jq(place: Place, notes: LogNotes, cause: str, *arguments: str) -> NoReturn:
    """Refuse a form of records that is not read, and name the command that mends it."""
    command = one_line(command_line(["jq", *arguments, place.file]))
    notes.stop(place, f"{cause}; mend such records with: {command} | cardlaw audit -")
