"""Writing files so that a failure leaves the old one whole."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardlaw.errors import CardlawError


def check_writable(path: Path) -> None:
    """Fails now, rather than after the work, if `write` would."""
    with _draft_for(path) as draft:
        if path.is_dir():
            raise CardlawError(f"{path} cannot be written: it is a folder")
        if path.exists() and not os.access(path, os.W_OK):
            raise CardlawError(f"{path} cannot be written: it is read-only")
        if not _is_device(path):
            draft.touch()


def check_ours(path: Path, mark: str, kind: str) -> None:
    """Fails if a file is there that the kit did not write. `mark` matches how such a one begins."""
    with _draft_for(path):
        if path.is_file():
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                beginning = file.read(4096)
            if beginning.strip() and not re.match(mark, beginning):
                raise CardlawError(
                    f"{path} is there already, and is not {kind} of cardlaw's; "
                    "choose another name, or delete it"
                )


def write(path: Path, text: str) -> None:
    """All of the text or none of it."""
    data = text.encode("utf-8", "backslashreplace")
    with _draft_for(path) as draft:
        if _is_device(path):
            path.write_bytes(data)
            return
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(os.path.realpath(path))


def _is_device(path: Path) -> bool:
    """Such as /dev/stdout or a named pipe, which must be written to and never replaced."""
    return path.exists() and not path.is_file()


@contextmanager
def _draft_for(path: Path) -> Iterator[Path]:
    """A name beside the path, which is not left behind. Any failure is put down to the path."""
    draft = Path(os.path.realpath(path)).parent / f".cardlaw-{os.getpid()}.tmp"
    try:
        yield draft
    except OSError as error:
        missing = isinstance(error, FileNotFoundError)
        cause = f"there is no folder {path.parent}" if missing else error.strerror
        raise CardlawError(f"{path} cannot be written: {cause}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
