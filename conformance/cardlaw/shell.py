"""Splitting and quoting command lines: those that name an engine, and those to be pasted."""

import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

from cardlaw.text import printable

WINDOWS = sys.platform == "win32"

# A quoted part of a Windows command. A backslash is part of a path, and so is the apostrophe in
# C:\Users\O'Neill.
_QUOTED = r""""([^"]*)"|(?<!\w)'([^']*)'"""
_PLAIN = re.compile(r"[\w@+=:./\\-]+")
"""A word that needs no quotes on Windows."""


def command_line(words: Iterable[str]) -> str:
    """Join words into a command to paste into a POSIX shell, or on Windows into cmd.exe."""
    return printable(for_cmd(words) if WINDOWS else shlex.join(words))


def for_cmd(words: Iterable[str]) -> str:
    """Join words into a Windows command, quoted for both cmd.exe and the program's C runtime."""
    return " ".join(word if _PLAIN.fullmatch(word) else _quoted_for_cmd(word) for word in words)


def _quoted_for_cmd(word: str) -> str:
    """Put one word in double quotes, escaped for cmd.exe and the C runtime."""
    # Backslashes before a quote will be halved. A quote is doubled, as cmd.exe does not know \".
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""') + '"'


def as_argument(path: Path) -> str:
    """Spell a path so that no command can take it for an option. `-` alone is standard input."""
    text = str(path)
    return f"./{text}" if text.startswith("-") and text != "-" else text


def split(command: str) -> list[str]:
    """Split an engine's command into words. Raise `ValueError` if its quoting is broken."""
    if not WINDOWS:
        return shlex.split(command)
    words = re.finditer(rf"(?:{_QUOTED}|\S)+", command)
    return [re.sub(_QUOTED, r"\1\2", word[0]) for word in words]


def join(words: Iterable[str]) -> str:
    """Join words into an engine's command, which `split` takes apart again.

    Quotes within a word are not escaped on Windows, where no path has a `"`.
    """
    if not WINDOWS:
        return shlex.join(words)
    return " ".join(word if _PLAIN.fullmatch(word) else f'"{word}"' for word in words)
