"""Finding the files that the paths on a command line stand for."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from cardlaw.errors import CardlawError


def files_in(paths: Iterable[Path], endings: tuple[str, ...], kind: str) -> list[Path]:
    """List the files given, and those with these endings in the folders given, each once.

    Raises `CardlawError` for a missing path, or a folder with no such file; `kind` names them.
    """
    files: dict[str, Path] = {}
    for path in paths:
        if not os.path.exists(path):
            raise CardlawError(f"{path}: no such file or folder")
        found = [path]
        if path.is_dir():
            found = [file for file in files_under(path) if file.name.lower().endswith(endings)]
        if not found:
            raise CardlawError(f"{path}: no {kind} ({', '.join(endings)}) in this folder")
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def files_under(folder: Path) -> Iterator[Path]:
    """Yield each file in a folder and its subfolders, in order, passing over hidden names."""

    def refuse(error: OSError) -> None:
        """Raise `CardlawError` for an unreadable folder, which `os.walk` would skip in silence."""
        raise CardlawError(f"{error.filename}: cannot be read: {error.strerror}")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))
