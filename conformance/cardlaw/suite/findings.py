"""A folder of scenario files that a command has found, one scenario to a file."""

import hashlib
import os
from itertools import count
from pathlib import Path

from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.suite.writer import scenario_file
from cardlaw.text import Json


def check_folder(folder: Path) -> None:
    """Fails now, rather than after the work, if no file could be saved. Makes nothing."""
    nearest = next(each for each in (folder, *folder.parents, Path()) if os.path.lexists(each))
    if not os.path.isdir(nearest):
        raise CardlawError(f"{folder} cannot be written to: {nearest} is not a folder")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise CardlawError(f"{folder} cannot be written to: {nearest} is read-only")


def name_of(entry: Json, finder: str = "fuzz") -> str:
    return f"{finder}-{entry['rules'][0]}-{hashlib.sha256(ascii(entry).encode()).hexdigest()[:6]}"


def save(folder: Path, game: str, entry: Json, finder: str = "fuzz") -> Path:
    """Writes the scenario under a name of its own, unless the very same file is there already."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for copy in count(1):
            name = name_of(entry, finder) + (f"-{copy}" if copy > 1 else "")
            path = folder / f"{game}-{name.removeprefix(f'{finder}-')}.yaml"
            text = scenario_file(game, [{"id": name, **entry}])
            if not os.path.lexists(path):
                atomic.write(path, text)
                break
            if path.is_file() and path.read_bytes() == text.encode():
                break
    except OSError as error:
        raise CardlawError(f"{folder} cannot be written to: {error.strerror}") from None
    return path
