"""Finding the files that the paths on a command line stand for."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from cardlaw.errors import CardlawError


def files_in(paths: Iterable[Path], is_wanted: Callable[[Path], bool], kind: str) -> list[Path]:
    """List the files given, and the wanted ones in the folders given, each once.

    Raises `CardlawError` for a missing path, or a folder with no such file; `kind` names them.
    """
    files: list[Path] = []
    seen: set[str] = set()
    for path in paths:
        if not os.path.exists(path):
            raise CardlawError(f"{path}: no such file or folder")
        found = [path]
        if path.is_dir():
            inside = files_under(path, lambda each: (each.is_dir(), each.name), set())
            found = list(filter(is_wanted, inside))
        if not found:
            raise CardlawError(f"{path}: no {kind} in this folder")
        files += [file for file in found if is_new(file, seen)]
    return files


def files_under(folder: Path, order: Callable[[Path], Any], seen: set[str]) -> Iterator[Path]:
    """Yield the files in a folder and its subfolders, following links, but none that is hidden.

    `order` is the sort key for a folder's entries. `seen` gains each folder, to be entered once.
    """
    if not is_new(folder, seen):
        return
    try:
        paths = sorted((p for p in folder.iterdir() if not p.name.startswith(".")), key=order)
    except OSError as error:
        raise CardlawError(f"{folder}: cannot be read: {error.strerror}") from None
    for path in paths:
        if os.path.isdir(path):
            yield from files_under(path, order, seen)
        else:
            yield path


def is_new(path: Path, seen: set[str]) -> bool:
    """Say whether a file or folder is met for the first time under any name, and remember it."""
    real = os.path.realpath(path)
    was_seen = real in seen
    seen.add(real)
    return not was_seen
