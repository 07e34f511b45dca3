"""Finds the words in an engine's answers that were most likely meant as ones that the kit reads.

An unknown word is ignored, so what is claimed under a misspelt or misplaced one is a gap.
"""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from cardlaw.errors import Gap
from cardlaw.games import Game, all_games
from cardlaw.text import Json, near_miss, shown

_OFFER_KEYS = ("players", "rulings", "omits", "offers")
_ANSWER_KEYS = ("id", "reports", "error")
_REPORT_KEYS = ("position", "legal", "scores", "rejected", "views")
_OPTIONAL_KEYS = ("error", "rejected")
"""The keys whose absence is a claim too: that all went well."""


@lru_cache(maxsize=1024)
def likely_meant(word: str, known: tuple[str, ...]) -> str | None:
    """Return the known word that this one misspells or holds, as `is_rejected` does, if any."""
    return near_miss(word, known) or next((each for each in known if each in word.lower()), None)


def gaps_in_hello(answer: Json) -> Iterator[Gap]:
    """Yield a gap for each word in `hello` that is misspelt or misplaced, and each wrong count."""
    for key in answer:
        if key in _OFFER_KEYS and answer[key]:
            yield _unread("hello", key, "put it in the entry of each game")
        elif any(key in game.rulings for game in all_games().values()):
            yield _unread("hello", key, "put it under `rulings` in the entry of its game")
    yield from _misspelt("hello, games", answer["games"], tuple(all_games()))
    for name, entry in answer["games"].items():
        if game := all_games().get(name):
            place, offers = f"hello, games.{name}", entry.get("offers", ())
            yield from _misspelt(place, entry, _OFFER_KEYS)
            yield from _misspelt(f"{place}.offers", offers, tuple(game.offers))
            seats = game.reference.SEATS
            if wrong := [count for count in entry["players"] if count not in seats]:
                cause = f"{seats[0]} to {seats[-1]} seats play, so {shown(wrong)} goes unchecked"
                yield Gap(f"{place}.players", cause, "list only counts in that range")
            for key in entry:
                if key in game.rulings:
                    yield _unread(place, key, "put it under `rulings`")
                elif key in game.offers and entry[key] is True and key not in offers:
                    yield _unread(place, key, "list it in `offers`")
                elif _holds_rulings(game, entry[key]) and not likely_meant(key, _OFFER_KEYS):
                    yield _unread(place, key, "name it `rulings`")


def _holds_rulings(game: Game, value: object) -> bool:
    """Say whether a value is a mapping with some of the game's rulings."""
    return isinstance(value, dict) and any(name in game.rulings for name in value)


def _misspelt(place: str, words: Collection[str], known: tuple[str, ...]) -> Iterator[Gap]:
    """Yield a gap for each word that is almost a known one."""
    for word in words:
        if word not in known and (meant := likely_meant(word, known)):
            cause = f"{shown(word)} is not known, so all that it offers goes unchecked"
            yield Gap(place, cause, f"spell it `{meant}`")


def gaps_in_reports(game: Game, answer: Json) -> Iterator[Gap]:
    """Yield a gap for each claim in a well-shaped answer that lies where it is not compared."""
    position_keys = tuple(game.layout.position_keys)
    yield from _stray_claims("an answer", answer, _ANSWER_KEYS, {})
    for report in answer["reports"]:
        position = report["position"]
        if report.get("error") and not report.get("rejected"):
            yield _unread("a report", "error", "send it in place of `reports`, or drop it")
        if report.keys() - _REPORT_KEYS or len(position) > len(position_keys):
            inner = {key: position[key] for key in position_keys}
            outer = {key: report.get(key) for key in _REPORT_KEYS}
            yield from _stray_claims("a report", report, _REPORT_KEYS, inner)
            yield from _stray_claims("a position", position, position_keys, outer)


def _stray_claims(place: str, mapping: Json, known: tuple[str, ...], nearby: Json) -> Iterator[Gap]:
    """Yield a gap for each unknown key that claims something else than the key that it is like.

    Beside a key that is there, only the same word counts: `deck_size` is no claim about `deck`.
    `nearby` has what is compared within this mapping or around it, and so may have strayed here.
    """
    for key, value in mapping.items():
        if key in known or not value:
            continue
        compared = nearby | {each: mapping[each] for each in known if each in mapping}
        absent = tuple(each for each in _OPTIONAL_KEYS if each in known and each not in mapping)
        same = (each for each in (*known, *nearby) if _stem(each) == _stem(key))
        meant = next(same, None) or likely_meant(key, absent)
        if meant and meant != "views" and value != compared.get(meant):
            yield _unread(place, key, f"if it means `{meant}`, send it as that alone, or drop it")


@lru_cache(maxsize=1024)
def _stem(key: str) -> str:
    """Return a key without its case, its punctuation or the `s` of a plural."""
    return re.sub(r"[\W_]", "", key.lower()).removesuffix("s")


def _unread(place: str, key: str, advice: str) -> Gap:
    """Return the gap for a key that the kit does not read at this place."""
    return Gap(place, f"{shown(key)} is not read there, so what it says goes unchecked", advice)
