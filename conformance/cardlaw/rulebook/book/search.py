"""Builds the book's search index, which `search.js` looks queries up in."""

import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from cardlaw.games import Game
from cardlaw.reports import pages
from cardlaw.rulebook.book import examples, sheet
from cardlaw.rulebook.book.chapter import Chapter
from cardlaw.text import Json

_STEM = r"^([a-z]+?([a-z]))\2?(?:ing|ed|e|s)*$"
"""Its first group is a word without its ending, so that `bids` and `bidding` both find `bid`.

The page is sent this pattern for the words of a query, so it must mean the same in JavaScript.
"""
_STOP_WORDS = """a an and are as at be by can do does for happen happens how i if in is it may
    my of on or s the to what when where which who with""".split()  # noqa: SIM905
"""Words that are left out of the index and of a query."""
_FIELD_WEIGHTS = {"asked": 8, "name": 3, "summary": 2, "more": 1}
_KIND_WEIGHTS = {"page": 1.6, "rule": 1.6, "ruling": 1.4, "scenario": 1}
"""A rule or a ruling answers more questions than one scenario does."""
_ONLY_SEARCHED = ("asked", "more")
_PAGES = {
    "rules.html": (
        "how-to-play",
        "The whole game in a few lines.",
        "How do I play? How many players or people can play? What are the rules, and the setup?",
    ),
    "game.html": ("worked-game", "A whole game, move by move.", "Is there an example game?"),
    "house.html": (
        "house-rules",
        "Choose how your table plays, and print it.",
        "Can we choose house rules or variants? Is there a sheet to print?",
    ),
    "judge.html": (
        "judge",
        "Enter the cards, and see who wins.",
        "Who won? Is there a calculator?",
    ),
}
"""The pages for players, each with a name, a summary, and the questions that they answer."""
_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve
    thirteen""".split()  # noqa: SIM905


def scripts(chapters: Sequence[Chapter]) -> dict[str, str]:
    """Return the scripts of the search by their paths: the index, and the code that reads it."""
    found = [entry for chapter in chapters for entry in entries(chapter)]
    cards = [card.name for chapter in chapters for card in chapter.deck]
    contents = {
        "entries": [
            {key: each[key] for key in each if key not in _ONLY_SEARCHED} for each in found
        ],
        "index": _index(found, set(cards)),
        "stem": _STEM,
        "stopWords": _STOP_WORDS,
        "cards": cards,
        "spellings": dict(pair for chapter in chapters for pair in _spellings(chapter.game)),
    }
    return {
        "contents.js": f"const CONTENTS = {json.dumps(contents, separators=(',', ':'))};\n",
        "search.js": pages.asset("rulebook/book/templates/search.js"),
    }


def entries(chapter: Chapter) -> Iterator[Json]:
    """Yield an entry of the search index for each page, rule, ruling and scenario of one game."""
    game, asked = chapter.game, sheet.asked(chapter.game)

    def entry(kind: str, name: str, page: str, summary: str, *more: str) -> Json:
        """Return one entry. Its summary is shown in the results, and `more` is only searched."""
        return {
            "kind": kind,
            "game": game.name,
            "name": name,
            "page": f"{game.name}/{page}",
            "summary": summary.replace("`", ""),
            "more": re.sub(r"\]\([^)]*\)", "", " ".join(more)),
            "asked": asked.get(name, ""),
        }

    for page, (name, summary, questions) in _PAGES.items():
        yield entry("page", name, page, summary) | {"asked": questions}
    for name, rule in chapter.rules.items():
        yield entry("rule", name, f"rule-{name}.html", rule.statement, rule.markdown)
    for name, ruling in chapter.rulings.items():
        options = (f"{option} {gist}" for option, gist in ruling.options.items())
        yield entry("ruling", name, f"ruling-{name}.html", ruling.question, ruling.source, *options)
    chance_verbs = game.notation.chance_verbs
    for scenario in chapter.scenarios:
        moves = [each for each in scenario.actions if each.split()[0] not in chance_verbs]
        named = set(re.findall(r"\w+", f"{scenario.given} {moves}"))
        cards = (card for card in game.reference.DECK if card in named)
        found = entry("scenario", scenario.name, chapter.link(scenario), scenario.why, *cards)
        yield found | {"when": str(examples.as_drawn(scenario))}


def _index(found: Sequence[Json], cards: Collection[str]) -> dict[str, dict[int, int]]:
    """Return the index: for each card and word stem, its weight in each entry, by entry number.

    A term weighs more the more of a field's words it makes up, and the fewer entries have it.
    """
    weights = defaultdict[str, defaultdict[int, float]](lambda: defaultdict(float))
    for number, entry in enumerate(found):
        for field, weight in _FIELD_WEIGHTS.items():
            terms = list(_terms(entry[field], cards))
            for term, count in Counter(terms).items():
                share = math.sqrt(count / len(terms))
                weights[term][number] += _KIND_WEIGHTS[entry["kind"]] * weight * share
    index = {}
    for term, by_entry in weights.items():
        rarity = math.log(1 + len(found) / len(by_entry))
        index[term] = {number: math.ceil(10 * rarity * each) for number, each in by_entry.items()}
    return index


def _terms(text: str, cards: Collection[str]) -> Iterator[str]:
    """Yield the cards in a text, and the stem of each other word that is worth searching for."""
    for word in re.findall(r"[^\W_]+", text):
        if word in cards:
            yield word
        elif word.lower() not in _STOP_WORDS:
            yield re.sub(_STEM, r"\1", word.lower())


def _spellings(game: Game) -> Iterator[tuple[str, str]]:
    """Yield each way to type a card or zone of the game, with its canonical name."""
    yield from game.notation.spellings.items()
    yield from game.notation.signs.items()
    for card in game.reference.DECK:
        spoken = game.display.card(card).spoken.lower()
        yield spoken, card
        yield re.sub(r"\d+", lambda number: _NUMBERS[int(number[0])], spoken), card
