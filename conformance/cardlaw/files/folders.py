"""From the paths that a user gives to the files that they mean."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from cardlaw.errors import CardlawError


def files_in(paths: Iterable[Path], endings: tuple[str, ...], kind: str) -> list[Path]:
    """Each file once. A folder gives those with these endings, in order of their paths."""
    files: dict[str, Path] = {}
    for path in paths:
        if not os.path.exists(path):
            raise CardlawError(f"{path}: no such file or folder")
        under = (file for file in files_under(path) if file.name.lower().endswith(endings))
        if not (found := list(under) if path.is_dir() else [path]):
            raise CardlawError(f"{path}: no {kind} ({', '.join(endings)}) in this folder")
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def files_under(folder: Path) -> Iterator[Path]:
    """Hidden files and folders are passed over."""

    def refuse(error: OSError) -> None:
        raise CardlawError(f"{error.filename}: cannot be read: {error.strerror}")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))
