"""The pieces of terminal text that commands share."""

import textwrap
from collections.abc import Iterable, Sequence
from io import StringIO

import click

from cardlaw.games import Game

WIDTH = 100


def heading(text: str) -> str:
    """Set text in bold for a terminal."""
    return click.style(text, bold=True)


def wrapped(text: str, indent: int = 0, hanging: int = 0) -> list[str]:
    """Return text as lines of at most `WIDTH`, indented by `indent`; later ones `hanging` more."""
    first, rest = " " * indent, " " * (indent + hanging)
    return textwrap.wrap(
        text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def inset(lines: Iterable[str], indent: int = 2) -> list[str]:
    """Indent each line that is not empty."""
    return [" " * indent + line if line else line for line in lines]


def rule_lines(game: Game, rule: str) -> list[str]:
    """Give a rule's name and statement as wrapped, indented lines."""
    return wrapped(f"{rule}: {game.rules[rule].statement}", 2, 2)


def columns(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    """Return the lines of an indented text table without borders, wrapping wide cells."""
    from rich.console import Console  # Few commands need it, and it is slow to import.
    from rich.table import Table

    table, text = Table(box=None, pad_edge=False), StringIO()
    for name in headings:
        table.add_column(name, overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    Console(file=text, width=WIDTH - 2, height=1, color_system=None, markup=False).print(table)
    return inset(line.rstrip() for line in text.getvalue().splitlines())
