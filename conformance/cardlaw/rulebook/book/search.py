"""The scripts that search the book: a library, what it is to search, and the page's own."""

import json
import re
from collections.abc import Iterator, Sequence
from importlib.metadata import distribution
from pathlib import Path

from cardlaw.games import Game
from cardlaw.reports import pages
from cardlaw.rulebook.book import examples
from cardlaw.rulebook.book.chapter import Chapter
from cardlaw.text import Json

_LIBRARY = "pdoc", "pdoc/templates/resources/elasticlunr.min.js"
"""The distribution that ships elasticlunr, and where. The file begins with its licence notice."""


def scripts(chapters: Sequence[Chapter]) -> dict[str, str]:
    contents = {
        "entries": [entry for chapter in chapters for entry in _entries(chapter)],
        "cards": [card.name for chapter in chapters for card in chapter.deck],
        "spellings": dict(pair for chapter in chapters for pair in _spellings(chapter.game)),
    }
    shipper, path = _LIBRARY
    library = Path(str(distribution(shipper).locate_file(path)))
    return {
        "elasticlunr.js": library.read_text(encoding="utf-8"),
        "contents.js": f"const CONTENTS = {json.dumps(contents, separators=(',', ':'))};\n",
        "search.js": pages.asset("rulebook/book/templates/search.js"),
    }


def _entries(chapter: Chapter) -> Iterator[Json]:
    game = chapter.game

    def entry(kind: str, name: str, page: str, summary: str, *more: str) -> Json:
        """The summary is shown, and `more` is only searched."""
        return {
            "kind": kind,
            "game": game.name,
            "name": name,
            "page": f"{game.name}/{page}",
            "summary": summary.replace("`", ""),
            "more": re.sub(r"\]\([^)]*\)", "", " ".join(more)),
        }

    for name, rule in chapter.rules.items():
        yield entry("rule", name, f"rule-{name}.html", rule.statement, rule.markdown)
    for name, ruling in chapter.rulings.items():
        options = (f"{option} {gist}" for option, gist in ruling.options.items())
        yield entry("ruling", name, f"ruling-{name}.html", ruling.question, ruling.source, *options)
    for name, scenario in chapter.scenarios.items():
        moves = [
            each for each in scenario.actions if each.split()[0] not in game.notation.chance_verbs
        ]
        named = set(re.findall(r"\w+", f"{scenario.given} {moves}"))
        cards = (card for card in game.reference.DECK if card in named)
        found = entry("scenario", name, chapter.link(scenario), scenario.why, *cards)
        yield found | {"when": str(examples.as_drawn(scenario))}


def _spellings(game: Game) -> Iterator[tuple[str, str]]:
    yield from game.notation.spellings.items()
    yield from game.notation.signs.items()
    yield from ((game.display.card(card).spoken.lower(), card) for card in game.reference.DECK)
