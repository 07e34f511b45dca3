"""A comparison as text for the terminal, and as a file of each format."""

import json
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from cardlaw.compare import outline
from cardlaw.compare.comparison import Comparison, GameComparison
from cardlaw.compare.entries import Entry
from cardlaw.compare.outline import Cell, Section
from cardlaw.reports import pages
from cardlaw.reports.markdown import escaped, span
from cardlaw.reports.paragraphs import columns, heading, inset, wrapped
from cardlaw.reports.text_table import table_lines
from cardlaw.text import Json

_TO_HOLD = "To hold every engine to that reading, put this line in cardlaw.toml:"


def terminal_lines(comparison: Comparison) -> Iterator[str]:
    """Yield a comparison as lines of text, with its summary last."""
    for title, sections in outline.chapters(comparison):
        for section in sections:
            yield from map(heading, wrapped(f"{title}. {section.title}"))
            yield from wrapped(section.text, 2)
            if section.example:
                yield from ("", *inset(_picture(section), 4), "")
            rows = [[_plain_cell(cell) for cell in row] for row in section.rows]
            yield from (*columns(section.columns, rows), "")
    if comparison.games:
        yield from (_TO_HOLD, f"  {comparison.settings_line}", "")
    yield from (*wrapped(outline.TERMS), "", heading(outline.summary(comparison)))


def _plain_cell(cell: Cell) -> str:
    """Return a cell as plain text."""
    return cell if isinstance(cell, str) else ", ".join(cell)


def _picture(section: Section) -> list[str]:
    """Draw the position of a section's example as lines of text."""
    assert section.example
    return table_lines(section.example.line.game.display.table(section.example.position, None))


def markdown(comparison: Comparison) -> str:
    """Return a comparison as Markdown, with the engines' names in code spans."""
    blocks = ["# cardlaw compare", outline.summary(comparison), outline.TERMS]
    for title, sections in outline.chapters(comparison):
        blocks.append(f"## {title}")
        for section in sections:
            blocks += [f"### {escaped(section.title)}", escaped(section.text)]
            if section.example:
                blocks.append("\n".join(["```text", *_picture(section), "```"]))
            rows = [section.columns, ["---"] * len(section.columns), *section.rows]
            blocks.append("\n".join(map(_markdown_row, rows)))
    if comparison.games:
        blocks += ["## Settings", _TO_HOLD, f"```toml\n{comparison.settings_line}\n```"]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _markdown_row(cells: Sequence[Cell]) -> str:
    """Return one row of a Markdown table."""
    texts = (escaped(c) if isinstance(c, str) else ", ".join(map(span, c)) for c in cells)
    return "| " + " | ".join(text.replace("|", r"\|") for text in texts) + " |"


def page(comparison: Comparison) -> str:
    """Return a comparison as one HTML page that needs no other file, and runs no script."""
    games = [each.game for each in comparison.games]
    style = Markup(pages.stylesheet(games, "compare/page.css"))
    return pages.render(
        "compare/page.html", comparison=comparison, outline=outline, style=style, to_hold=_TO_HOLD
    )


def json_text(comparison: Comparison) -> str:
    """Return a comparison as JSON, in the schema `comparison`."""
    pairs = (
        {**pair._asdict(), "game": each.game.name, "can_play": pair.can_play}
        for each in comparison.games
        for pair in each.pairs
    )
    report = {
        "format": 1,
        "engines": [_engine_json(each) for each in comparison.entries],
        "pairs": list(pairs),
        "games": {each.game.name: _game_json(each) for each in comparison.games},
    }
    return json.dumps(report, indent=1) + "\n"


def _engine_json(entry: Entry) -> Json:
    """Give an engine's entry under `engines`."""
    return entry._asdict() | {"games": {game: r._asdict() for game, r in entry.games.items()}}


def _game_json(compared: GameComparison) -> Json:
    """Give a game's entry under `games`."""
    return {
        "differ": {each.ruling.name: each.by_option for each in compared.disputes},
        "groups": compared.groups,
        "common_reading": compared.common_reading,
        "changes": {name: compared.changes(name) for name in compared.records},
    }


FORMATS = {
    ".md": (markdown, "# cardlaw compare\n"),
    ".html": (page, r"(?s)<!doctype html>.*<title>cardlaw compare</title>"),
    ".json": (json_text, r'\s*\{\s*"format":\s*1,\s*"engines"'),
}
"""By a file's ending, the function that writes it, and a pattern for how such a file begins."""
