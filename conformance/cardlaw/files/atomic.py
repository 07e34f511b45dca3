"""Writing files so that a failure leaves the old one whole."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardlaw.errors import CardlawError


def prepare(path: Path, mark: str, kind: str) -> None:
    """Make a file's folder, and raise `CardlawError` unless the file can and may be written."""
    with suppress(OSError):  # The next check names the cause.
        path.parent.mkdir(parents=True, exist_ok=True)
    check_writable(path)
    check_may_replace(path, mark, kind)


def check_writable(path: Path) -> None:
    """Raise `CardlawError` if the path cannot be written, so that a command fails early."""
    with _temporary_beside(path) as draft:
        if path.is_dir():
            raise CardlawError(f"{path} cannot be written: it is a folder")
        if path.exists() and not os.access(path, os.W_OK):
            raise CardlawError(f"{path} cannot be written: it is read-only")
        if not _is_device(path):
            draft.touch()


def check_may_replace(path: Path, mark: str, kind: str) -> None:
    """Raise `CardlawError` if the path holds a file that the kit did not write.

    `mark` is a pattern for how the kit's own file begins, and `kind` names such a file.
    """
    with _temporary_beside(path):
        if path.is_file():
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                beginning = file.read(4096)
            if beginning.strip() and not re.match(mark, beginning):
                raise CardlawError(
                    f"{path} is there already, and is not {kind} of cardlaw's; "
                    "choose another name, or delete it"
                )


def write(path: Path, text: str) -> None:
    """Write the text as UTF-8: either all of it, or nothing and the old file stays."""
    data = text.encode("utf-8", "backslashreplace")
    with _temporary_beside(path) as draft:
        if _is_device(path):
            path.write_bytes(data)
            return
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(os.path.realpath(path))


def _is_device(path: Path) -> bool:
    """Say whether the path is like /dev/stdout or a pipe: to be written to, never replaced."""
    return path.exists() and not path.is_file()


@contextmanager
def _temporary_beside(path: Path) -> Iterator[Path]:
    """Yield a temporary path in the same folder, and delete it afterwards.

    Any `OSError` in the block becomes a `CardlawError` that names `path`.
    """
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
