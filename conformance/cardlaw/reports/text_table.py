"""Draws the cards on a game table as lines of plain text."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from cardlaw.games.table import Card, Pile, Seat, Table
from cardlaw.referee.replay import Step
from cardlaw.text import counted

_WIDTH = 76
"""The widest that a table is drawn, which leaves a caller room to indent it."""
_GAP = "   "


def step_lines(step: Step) -> list[str]:
    """Return lines of text that picture the position after a step.

    Each card that counts outside its pile, such as one that flanks, gets a mark and a note.
    """
    game, report = step.referee.game, step.report
    marks = game.words.marked_terms(step.reckoning)
    marked = {card: term.rule for term in marks for card in term.cards}

    def with_marks(pile: Pile) -> Pile:
        """Return the pile with a token on each marked card."""
        cards = [each._replace(token=marked.get(each.name, each.token)) for each in pile.cards]
        return pile._replace(cards=cards)

    table = game.display.table(report["position"], report["scores"])
    seats = [seat._replace(scoring=list(map(with_marks, seat.scoring))) for seat in table.seats]
    notes = [
        f"  {term.text}: {term.points:+d} to seat {term.seat} in {term.zone}" for term in marks
    ]
    return table_lines(table._replace(seats=seats)) + notes


def table_lines(table: Table) -> list[str]:
    """Return lines of text that picture a position: status, shared piles, seats and a legend."""
    lines = [table.status, *(f"{pile.name}: {_pile_text(pile)}" for pile in table.shared)]
    if len(table.seats[0].scoring) > 1:
        grids = [[seat.scoring for seat in table.seats], [seat.held for seat in table.seats]]
    else:
        grids = [[seat.piles for seat in table.seats]]
    for rows in grids:
        lines += ["", *_grid_lines(table.seats, rows)]
    return lines + _legend_lines(table)


def _grid_lines(seats: Sequence[Seat], rows: Sequence[Sequence[Pile]]) -> Iterator[str]:
    """Yield the lines of a text grid with a row for each seat and a column for each pile.

    `rows` has each seat's piles. The widest column is narrowed until all fit.
    """
    labels = ["", *map(_seat_label, seats)]
    columns = list(zip(*rows, strict=True))
    room = _WIDTH - max(map(len, labels)) - len(_GAP) * len(columns)
    widths = [
        max(map(len, (line for cell in _column_cells(c, room) for line in cell))) for c in columns
    ]
    while sum(widths) > room:
        widths[widths.index(max(widths))] -= 1
    cells = [[[label] for label in labels], *map(_column_cells, columns, widths)]
    widths.insert(0, max(map(len, labels)))
    for row in zip(*cells, strict=True):
        for parts in zip_longest(*row, fillvalue=""):
            if line := _GAP.join(map(str.ljust, parts, widths)).rstrip():
                yield line


def _column_cells(column: Sequence[Pile], width: int) -> list[list[str]]:
    """Return a column's cells as lists of lines: its heading, then each pile's cards and score."""
    scores = ["" if pile.score is None else str(pile.score) for pile in column]
    digits = max(map(len, scores))
    room = width - (digits + len(" = ") if digits else 0)
    cells = [textwrap.wrap(_pile_text(pile), room) for pile in column]
    widest = max(len(line) for cell in cells for line in cell)
    for cell, score in zip(cells, scores, strict=True):
        if score:
            cell[-1] = f"{cell[-1]:<{widest}} = {score:>{digits}}"
    return [[column[0].name], *cells]


def _seat_label(seat: Seat) -> str:
    """Return the label of a seat's row, with `>` before the seat to move."""
    note = f" ({seat.note})" if seat.note else ""
    return f"{'>' if seat.is_to_move else ' '} seat {seat.number}{note}"


def _pile_text(pile: Pile) -> str:
    """Return a pile's cards, or for a stack its size and any cards that show on top."""
    cards = " ".join(map(_card_text, pile.cards))
    if pile.size is None:
        return cards or "-"
    return counted(pile.size, "card") + (f", {cards} on top" if cards else "")


def _card_text(card: Card) -> str:
    """Return a card's name, in brackets if it is face down, and with `*` if it has a token."""
    return (f"[{card.name}]" if card.is_down else card.name) + ("*" if card.token else "")


def _legend_lines(table: Table) -> list[str]:
    """Return lines of text that explain the signs used for these cards, such as `?`, if any are."""
    cards, keys = table.cards, []
    if any(card.is_down for card in cards):
        keys.append("[ ] face down")
    if any(card.is_unseen for card in cards):
        keys.append("? hidden")
    keys += sorted({f"* {card.token}" for card in cards if card.token})
    return ["", "  " + _GAP.join(keys)] if keys else []
