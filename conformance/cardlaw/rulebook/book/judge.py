"""The files of the table judge, by their paths in the book.

The rules that it plays are those of the JavaScript example. A game has a judge if its folder has a
`judge.js`, and a `judge.html` for the words of the page.
"""

import json
from importlib.resources import files
from pathlib import Path

from cardlaw.games import Game, all_games
from cardlaw.reports import pages

_HERE = Path(__file__).parent
_PARTS = ("answers", "links", "elements", "felt", "pad", "account", "controls", "page")


def scripts() -> dict[str, str]:
    found = {"judge/judge.css": pages.asset("rulebook/book/templates/judge.css")}
    for name, game in all_games().items():
        if (own := files(f"cardlaw.games.{name}") / "judge.js").is_file():
            shared = [pages.asset(f"rulebook/book/templates/judge-{part}.js") for part in _PARTS]
            found[f"judge/{name}.js"] = _scoped(_rules(name))
            found[f"{name}/judge.js"] = _scoped(_preamble(game), own.read_text("utf-8"), *shared)
    return found


def _rules(game: str) -> str:
    """A wheel carries the example. An editable install reads it where it is edited."""
    folder = _HERE / "javascript"
    if not folder.is_dir():
        folder = _HERE.parents[3] / "reference" / "javascript"
    return (folder / f"{game}.js").read_text(encoding="utf-8")


def _preamble(game: Game) -> str:
    book = {
        "game": game.name,
        "cards": {name: game.display.card(name)._asdict() for name in game.reference.DECK},
        "spellings": dict(game.notation.spellings),
        "questions": {name: ruling.question for name, ruling in game.rulings.items()},
        "options": {name: dict(ruling.options) for name, ruling in game.rulings.items()},
    }
    return f"const BOOK = {json.dumps(book)};\nconst rules = globalThis[BOOK.game];\n"


def _scoped(*sources: str) -> str:
    """One script, whose parts share their names with each other and not with the page."""
    return "\n".join(['"use strict";\n{', *sources, "}\n"])
