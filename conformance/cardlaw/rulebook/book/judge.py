"""The files of the book's judge: a page that scores the cards which a player enters.

The rules that it plays are those of the JavaScript example. A game has a judge if its folder has a
`judge.js`, which any `judge-*.js` there precedes, and a `judge.html` for the words of the page.
"""

import json
from fnmatch import fnmatch
from importlib.resources import files

from cardlaw.engines.example import example_sources
from cardlaw.games import Game, all_games
from cardlaw.reports import pages

_PARTS = (
    *("answers", "links", "typed", "entry"),
    *("elements", "felt", "pad", "account", "address", "page"),
)
"""The scripts that every game's judge shares, in the order in which they run."""


def scripts() -> dict[str, str]:
    """Return the text of the judge's scripts and style sheet, by their paths in the book."""
    found = {"judge/judge.css": pages.asset("rulebook/book/templates/judge.css")}
    for name, game in all_games().items():
        folder = files(f"cardlaw.games.{name}")
        names = sorted(each.name for each in folder.iterdir() if fnmatch(each.name, "judge*.js"))
        if own := [pages.asset(f"games/{name}/{each}") for each in names]:
            shared = [pages.asset(f"rulebook/book/templates/judge-{part}.js") for part in _PARTS]
            found[f"judge/{name}.js"] = _scoped(example_sources()[f"{name}.js"])
            found[f"{name}/judge.js"] = _scoped(_preamble(game), *own, *shared)
    return found


def _preamble(game: Game) -> str:
    """Return JavaScript that defines the game's cards, notation and rulings for its judge."""
    notation, words = game.notation, game.words
    book = {
        "game": game.name,
        "cards": {name: game.display.card(name)._asdict() for name in game.reference.DECK},
        "spellings": {**notation.spellings, **notation.signs},
        "verbs": [verb for verb in notation.verbs if verb not in notation.chance_verbs],
        "zones": list(game.layout.zones),
        "fillers": list(words.fillers),
        "piles": list(words.piles),
        "pileAliases": dict(words.pile_aliases),
        "markers": list(notation.markers),
        "questions": {name: ruling.question for name, ruling in game.rulings.items()},
        "options": {name: dict(ruling.options) for name, ruling in game.rulings.items()},
    }
    return f"const BOOK = {json.dumps(book)};\nconst rules = globalThis[BOOK.game];\n"


def _scoped(*sources: str) -> str:
    """Join scripts into one, in which they share their names with each other and not the page."""
    return "\n".join(['"use strict";\n{', *sources, "}\n"])
