"""Command lines: those that name an engine, and those for a person to paste."""

import re
import shlex
import sys
from collections.abc import Iterable

from cardlaw.text import printable

WINDOWS = sys.platform == "win32"

# A backslash is part of a path, and so is the apostrophe in C:\Users\O'Neill.
_QUOTED = r""""([^"]*)"|(?<!\w)'([^']*)'"""
_PLAIN = re.compile(r"[\w@+=:./\\-]+")


def command_line(words: Iterable[str]) -> str:
    """To paste into a POSIX shell, or on Windows into cmd.exe."""
    return printable(for_cmd(words) if WINDOWS else shlex.join(words))


def for_cmd(words: Iterable[str]) -> str:
    """A line that brings these words through cmd.exe, and then through a program's C runtime."""
    return " ".join(word if _PLAIN.fullmatch(word) else _quoted_for_cmd(word) for word in words)


def _quoted_for_cmd(word: str) -> str:
    # Backslashes before a quote will be halved. A quote is doubled, as cmd.exe does not know \".
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""') + '"'


def split(command: str) -> list[str]:
    """The words of an engine's command. Raises `ValueError` if they cannot be told."""
    if not WINDOWS:
        return shlex.split(command)
    words = re.finditer(rf"(?:{_QUOTED}|\S)+", command)
    return [re.sub(_QUOTED, r"\1\2", word[0]) for word in words]


def join(words: Iterable[str]) -> str:
    """An engine's command, which `split` takes apart again. No Windows path has a `"`."""
    if not WINDOWS:
        return shlex.join(words)
    return " ".join(word if _PLAIN.fullmatch(word) else f'"{word}"' for word in words)
