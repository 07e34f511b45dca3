"""Renders every file of the book."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from cardlaw import spec
from cardlaw.games import all_games
from cardlaw.reports import pages
from cardlaw.rulebook.book import examples, judge, offline, players, prose, search, sheet, stories
from cardlaw.rulebook.book.chapter import Chapter
from cardlaw.rulebook.rulings import figures
from cardlaw.version import VERSION

FRONT_PAGE = "index.html"
_STYLES = [f"rulebook/book/templates/{name}.css" for name in ("book", "house", "figures")]
_COPIED = (".json", ".yaml")
"""The endings of the specification's files that the book carries unchanged."""


def site() -> dict[str, str]:
    """Return the text of every file of the book, by its path."""
    chapters = [Chapter(game) for game in all_games().values()]
    options = {
        chapter.game.name: {name: list(each.options) for name, each in chapter.rulings.items()}
        for chapter in chapters
    }
    files = {
        "book.css": pages.stylesheet(all_games().values(), *_STYLES),
        "book.js": pages.asset("rulebook/book/templates/book.js"),
        "house.js": pages.render("rulebook/book/templates/house.js", games=options),
        "keeper.html": pages.asset("rulebook/book/templates/keeper.html"),
        **search.scripts(chapters),
        **judge.scripts(),
    }
    for path in sorted(spec.ROOT.rglob("*")):
        if path.suffix in _COPIED:
            files[path.relative_to(spec.ROOT).as_posix()] = path.read_text(encoding="utf-8")
    for address, template, values in _pages(chapters):
        files[address] = pages.render(
            f"rulebook/book/templates/{template}.html",
            address=address,
            root="../" * address.count("/"),
            chapters=chapters,
            version=VERSION,
            examples=examples,
            sheet=sheet,
            players=players,
            prose=prose,
            stories=stories,
            cached=cache,
            percent=figures.percent,
            **{"chapter": None} | values,
        )
    return offline.with_offline_files(files)


def _pages(chapters: Sequence[Chapter]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Yield each page's address, its template, and the values that say what it is about."""
    paths = sorted(spec.ROOT.glob("*.md"))
    documents = {prose.address(path.name): path.read_text(encoding="utf-8") for path in paths}
    yield FRONT_PAGE, "front", {"documents": documents}
    yield "search.html", "search", {}
    for address, markdown in documents.items():
        yield address, "document", {"markdown": markdown}
    for chapter in chapters:
        game, about = chapter.game.name, {"chapter": chapter}
        for page in ("rules", "game", "source", "rulings", "house", "judge", "scenarios"):
            yield f"{game}/{page}.html", page, about
        for path in spec.ROOT.glob(f"{game}/real-play.md"):
            markdown = path.read_text(encoding="utf-8")
            yield f"{game}/real-play.html", "document", about | {"markdown": markdown}
        for name, rule in chapter.rules.items():
            for page in chapter.drawn[name]:
                yield f"{game}/{page}", "rule", about | {"rule": rule, "page": page}
        for name, ruling in chapter.rulings.items():
            yield f"{game}/ruling-{name}.html", "ruling", about | {"ruling": ruling}
