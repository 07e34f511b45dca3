"""Reading a user's file as text, whether it was saved as UTF-8, UTF-16 or UTF-32."""

import json
from pathlib import Path
from typing import BinaryIO

from cardlaw.errors import InvalidFiles, Problem

MAX_BYTES = 16 * 1024 * 1024


def read_text(path: Path) -> str:
    """Return a file's text. Raises `InvalidFiles` if it is unreadable, too large or not text."""
    try:
        with path.open("rb") as file:
            return read_open_file(file, path)
    except OSError as error:
        raise InvalidFiles([Problem(path, None, f"cannot be read: {error.strerror}")]) from None


def read_open_file(file: BinaryIO, path: Path) -> str:
    """Return an open file's text, or raise `InvalidFiles` if it is too large or not text.

    `path` names the file in errors.
    """
    raw = file.read(MAX_BYTES + 1)
    if len(raw) > MAX_BYTES:
        raise InvalidFiles([Problem(path, None, "is larger than the limit of 16 MB")])
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        message = f"is not {error.encoding.upper()} text; save it as UTF-8"
        raise InvalidFiles([Problem(path, line, message)]) from None
