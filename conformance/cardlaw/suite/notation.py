"""Puts the words of scenario files, logs and typed moves into their canonical spelling.

What is not understood is left as it is, for the checks to name.
"""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from cardlaw.files.schemas import misspelt
from cardlaw.games import Game

_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(\.[0-9]{1,15})?([eE][-+]?0?[0-9])?")


def canonical_action(game: Game, action: str) -> str:
    """Return an action with its cards and zones spelled canonically, and the rest in lower case."""
    return " ".join([_card_or_zone(game, word) or folded(word) for word in action.split()])


def _card_or_zone(game: Game, word: str) -> str | None:
    """Return the canonical card or zone that a word spells, or None.

    A word such as `-9` is read as a card, so call this only where no number can be meant.
    """
    word = folded(word)
    return game.notation.spellings.get(word) or game.notation.signs.get(word)


def action_problem(game: Game, action: str) -> str | None:
    """Return a message on the action's first unknown verb, card or zone, or None if it has none."""
    verb, *words = action.split(" ")
    if verb not in game.notation.verbs:
        return misspelt("verb", verb, game.notation.verbs)
    return next(filter(None, (word_problem(game, word) for word in words)), None)


def word_problem(game: Game, word: str) -> str | None:
    """Return an error message for a canonical word that is no card or zone; otherwise None."""
    if word.lower() in game.notation.spellings:
        return None
    if game.layout.zones and word.isalpha() and len(word) != 2:
        return misspelt("zone", word, game.layout.zones)
    return misspelt("card", word, game.reference.DECK)


def canonical_scenario(game: Game, entry: Any) -> Any:
    """Return a copy of a scenario from a file, in canonical spelling, with numbers as numbers."""
    if not isinstance(entry, dict):
        return entry
    entry = entry.copy()
    for key, value in entry.items():
        if key in ("given", "expect", "players"):
            entry[key] = canonical_fields(game, value)
        elif key == "id" and isinstance(value, str):
            entry[key] = value.strip()
        elif key == "views" and isinstance(value, str):
            entry[key] = {"true": True, "false": False}.get(folded(value), value)
        elif key == "steps" and isinstance(value, list):
            entry[key] = [_canonical_step(game, step) for step in value]
        elif key == "cases" and isinstance(value, list):
            entry[key] = [canonical_scenario(game, case) for case in value]
        elif key == "rules" and isinstance(value, list):
            prefix = f"{game.name}/"
            entry[key] = [r.removeprefix(prefix) if isinstance(r, str) else r for r in value]
    return entry


def _canonical_step(game: Game, step: Any) -> Any:
    """Return a scenario's step in canonical spelling, whether it is an action or a mapping."""
    if isinstance(step, dict):
        return {
            k: canonical_fields(game, v) if k == "expect" else _canonical_step(game, v)
            for k, v in step.items()
        }
    return canonical_action(game, step) if isinstance(step, str) else step


def canonical_fields(game: Game, value: Any) -> Any:
    """Return a position, an expectation or any part of one in canonical spelling."""
    if isinstance(value, str):
        return _canonical_value(game, value)
    if isinstance(value, list):
        return [canonical_fields(game, item) for item in value]
    if not isinstance(value, dict):
        return value
    fields = {}
    for key, part in value.items():
        if key == "legal" and isinstance(part, list):
            fields[key] = [_canonical_step(game, action) for action in part]
            continue
        if key in (*game.layout.card_keys, *game.layout.step_keys, *game.notation.markers):
            part = _canonical_piles(game, part, 2 if key in game.layout.by_seat_keys else 1, key)
        name = game.notation.spellings.get(key.lower(), key)
        # Beside `center`, `centre` keeps its spelling, so that it is refused and not lost.
        fields[key if name in value or name in fields else name] = canonical_fields(game, part)
    return fields


def _canonical_piles(game: Game, value: Any, depth: int, key: str) -> Any:
    """Return `value`, which holds the cards under a position's `key`, in canonical spelling.

    `depth` is how many lists deep the cards lie: 1 in a pile, 2 in a pile for each seat. Several
    cards in one text, with spaces between them, become a pile.
    """
    if isinstance(value, dict):
        return {zone: _canonical_piles(game, part, depth, key) for zone, part in value.items()}
    if isinstance(value, list):
        items: list[Any] = []
        has_pile_as_text = any(isinstance(each, str) and len(each.split()) > 1 for each in value)
        for item in value:
            part = _canonical_piles(game, item, depth - 1, key)
            if depth == 2 and has_pile_as_text and isinstance(part, str):
                part = [part]  # Alone, a card in place of a pile is more likely a slip.
            is_spread = depth == 1 and isinstance(item, str) and isinstance(part, list)
            items += part if is_spread else [part]
        return items
    if not isinstance(value, str):
        return value
    if folded(value) in game.notation.markers.get(key, ()):
        return folded(value)
    cards = [_card_or_zone(game, word) for word in value.split()]
    if not cards or not all(cards):
        return value
    return cards if len(cards) > 1 else cards[0]


@lru_cache(maxsize=1024)
def _canonical_value(game: Game, text: str) -> str | float:
    """Return the number, card or zone that a text spells, or else the text itself."""
    word = folded(text)
    if _NUMBER.fullmatch(word):
        number = float(word)
        return int(number) if number.is_integer() else number
    return game.notation.spellings.get(word, text)


def folded(text: str) -> str:
    """Return text stripped and in lower case, with look-alike Unicode characters made plain."""
    if not text.isascii():
        # Phones add an emoji selector to suit signs, and word processors make minus signs.
        text = unicodedata.normalize("NFKC", text).replace("\ufe0f", "").replace("\ufe0e", "")
        text = text.replace("\N{MINUS SIGN}", "-")
    return text.strip().lower()
