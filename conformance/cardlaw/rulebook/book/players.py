"""Puts the specification's text into a player's words: names for seats, and numbers for options."""

import re

from markupsafe import Markup

from cardlaw import spec
from cardlaw.rulebook.book import prose

NAMES = ("Ann", "Ben", "Cleo", "Dan", "Eve", "Finn", "Gus")
"""Who sits in each seat of an example."""
_NUMBERED_SEATS = re.compile(r"\b[Ss]eats? (\d(?:(?:, | and )\d)*)\b")
_WORDS = {
    "seat": "player",
    "seats": "players",
    "its own cards": "their own cards",
    "its abacus": "their abacus",
    "its stash": "their stash",
    "legal actions": "moves allowed",
}
"""The players' words for the specification's other words about seats."""


def in_their_words(text: str) -> str:
    """Return plain text with a name for each numbered seat, and "player" for any other."""

    def names(found: re.Match[str]) -> str:
        """Return the names for one phrase such as `seats 0 and 2`."""
        return re.sub(r"\d", lambda digit: NAMES[int(digit[0])], found[1])

    named = _NUMBERED_SEATS.sub(names, text)
    return re.sub(rf"\b({'|'.join(_WORDS)})\b", lambda found: _WORDS[found[0]], named)


def html(markup: Markup) -> Markup:
    """Return HTML with its text `in_their_words`, and its tags as they are."""
    parts = re.split(r"(<[^>]*>)", markup)
    return Markup("".join(each if each[:1] == "<" else in_their_words(each) for each in parts))


def answer_number(ruling: spec.Ruling, option: str) -> int:
    """Return the number by which players' pages call an option. The default is 1."""
    return list(ruling.options).index(option) + 1


def about(ruling: spec.Ruling, markdown: str) -> Markup:
    """Render a text on a ruling as HTML, with each option's id as "answer 2" or the like."""
    for option in ruling.options:
        markdown = markdown.replace(f"`{option}`", f"answer {answer_number(ruling, option)}")
    return html(prose.inline(re.sub(r"(^|\. )answer\b", r"\1Answer", markdown)))
