"""Writes the book into a folder that may hold other things, or an earlier book."""

import hashlib
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.text import counted

RECORD = ".cardlaw-book"
"""The file that lists what was written, with digests. Only those files are replaced or removed."""


def write(folder: Path, site: Mapping[str, str]) -> None:
    """Write the book's files, given by path, into a folder, or raise an error that says why not."""
    try:
        _replace_book(folder, site)
    except OSError as error:
        path = error.filename or folder
        raise CardlawError(f"{path} cannot be written: {error.strerror}") from None


def _replace_book(folder: Path, site: Mapping[str, str]) -> None:
    """Write the new files and remove the stale ones, unless a file of the user's is in the way."""
    old = _read_record(folder)
    new = {name: _digest(text.encode()) for name, text in site.items()}
    if theirs := [name for name in new if _is_in_the_way(folder / name, new[name], old.get(name))]:
        others = f" and {counted(len(theirs) - 1, 'other file')}" if len(theirs) > 1 else ""
        raise CardlawError(
            f"the book would overwrite {folder / theirs[0]}{others}, which it did not write or"
            " which you have changed; choose another --out, or move what is in the way"
        )
    for parent in sorted({(folder / name).parent for name in site}):
        if os.path.lexists(parent) and not parent.is_dir():
            raise CardlawError(f"{parent} cannot be written: it is not a folder")
    for name, text in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        atomic.write(folder / name, text)
    for name in old.keys() - new.keys():
        if _file_digest(folder / name) == old[name]:
            (folder / name).unlink()
    atomic.write(folder / RECORD, "".join(f"{new[name]}  {name}\n" for name in sorted(new)))


def _read_record(folder: Path) -> dict[str, str]:
    """Return the digest of each file of the earlier book, by its path.

    A record that has been tampered with still names nothing outside the folder.
    """
    with suppress(FileNotFoundError, NotADirectoryError):
        lines = (folder / RECORD).read_text(encoding="utf-8", errors="replace").splitlines()
        entries = (line.partition("  ") for line in lines if line.isprintable())
        inside = os.path.join(os.path.realpath(folder), "")
        return {n: d for d, _, n in entries if os.path.realpath(folder / n).startswith(inside)}
    return {}


def _is_in_the_way(path: Path, *harmless: str | None) -> bool:
    """Say whether something is at this path, other than a file with a digest in `harmless`."""
    return os.path.lexists(path) and _file_digest(path) not in harmless


def _file_digest(path: Path) -> str:
    """Return the digest of a plain file, or for anything else a text that matches no digest."""
    return _digest(path.read_bytes()) if path.is_file() and not path.is_symlink() else "no file"


def _digest(data: bytes) -> str:
    """Return the SHA-256 of some bytes, in hexadecimal."""
    return hashlib.sha256(data).hexdigest()
