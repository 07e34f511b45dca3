"""Command lines for a person to paste."""

import shlex
from collections.abc import Iterable

from cardlaw.text import printable


def command_line(words: Iterable[str]) -> str:
    return printable(shlex.join(words))
