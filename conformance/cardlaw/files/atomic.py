"""Writing files so that a failure leaves the old one whole."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from cardlaw.errors import CardlawError


def check_writable(path: Path) -> None:
    """Fails now, rather than after the work, if `write` would."""
    try:
        if path.is_dir():
            raise CardlawError(f"{path} cannot be written: it is a folder")
        if path.exists() and not os.access(path, os.W_OK):
            raise CardlawError(f"{path} cannot be written: it is read-only")
        if not _is_device(path):
            draft = _draft_for(path)
            draft.touch()
            draft.unlink()
    except OSError as error:
        raise _unwritable(path, error) from None


def write(path: Path, text: str) -> None:
    """All of the text or none of it."""
    data, draft = text.encode("utf-8", "backslashreplace"), None
    try:
        if _is_device(path):
            path.write_bytes(data)
            return
        draft = _draft_for(path)
        draft.write_bytes(data)
        if path.exists():
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(os.path.realpath(path))
    except OSError as error:
        raise _unwritable(path, error) from None
    finally:
        if draft:
            with suppress(OSError):
                draft.unlink()


def _is_device(path: Path) -> bool:
    """Such as /dev/stdout or a named pipe, which must be written to and never replaced."""
    return path.exists() and not path.is_file()


def _draft_for(path: Path) -> Path:
    return Path(os.path.realpath(path)).with_name(f".cardlaw-{os.getpid()}.tmp")


def _unwritable(path: Path, error: OSError) -> CardlawError:
    missing = isinstance(error, FileNotFoundError)
    cause = f"there is no folder {path.parent}" if missing else error.strerror
    return CardlawError(f"{path} cannot be written: {cause}")
