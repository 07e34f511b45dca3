"""From a user's file to its text, however it was saved."""

import codecs
from pathlib import Path

from cardlaw.errors import InvalidFiles, Problem

MAX_BYTES = 16 * 1024 * 1024

# UTF-32 comes first, since one of its marks begins with one of UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InvalidFiles([Problem(path, None, f"cannot be read: {error.strerror}")]) from None
    if len(raw) > MAX_BYTES:
        raise InvalidFiles([Problem(path, None, "is larger than the limit of 16 MB")])
    encoding = next((name for mark, name in _MARKS.items() if raw.startswith(mark)), "utf-8-sig")
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        message = f"is not {encoding.removesuffix('-sig').upper()} text; save it as UTF-8"
        raise InvalidFiles([Problem(path, line, message)]) from None
    if "\0" in text:
        message = "has NUL bytes, as UTF-16 without a byte order mark does; save it as UTF-8"
        raise InvalidFiles([Problem(path, text.count("\n", 0, text.index("\0")) + 1, message)])
    return text
