"""Telling whether something that is not read as a record could hold a move or a claim."""

import re
from functools import cache

from cardlaw.checks.audit.logs.keys import all_keys, claim_keys, is_claim_key, meant_by
from cardlaw.files import schemas
from cardlaw.games import all_games

_OTHER_WORD_FOR_SCORES = re.compile(r"score|total|(?<!end)points|results", re.IGNORECASE)
_OTHER_WORD_FOR_OUT = re.compile(r"winner|loser|eliminated|knocked.?out", re.IGNORECASE)


@cache
def record_like() -> re.Pattern[str]:
    """Return a pattern for a line that was meant as a record.

    It finds a known key in quotes before a colon, or a bare one that follows a brace.
    """
    key = "|".join(all_keys())
    return re.compile(rf"""["'“”‘’]({key})\\*["'“”‘’]\s*:|\{{\s*["']?({key})\b""")  # noqa: RUF001


@cache
def move_or_scores() -> re.Pattern[str]:
    """Return a pattern for a move or scores in any notation, such as `do=stash G1`."""
    verb = "|".join(verb for game in all_games().values() for verb in game.notation.verbs)
    move, scores = rf"do\W*[:=]\W*({verb})\s", r"(final_)?scores\W*[:=]>?\s*[\[{(]"
    return re.compile(rf"\b({move}|{scores})")


def is_garbled(line: str, encoding: str) -> bool:
    """Say whether a line that was decoded in this encoding is binary, or a record in another."""
    if encoding.startswith("utf-8"):
        return "\0" in line and ("\ufffd" in line or _holds_a_record(line.replace("\0", "")))
    as_bytes = (line.encode(order).decode("latin-1") for order in ("utf-16-le", "utf-16-be"))
    return "\ufffd" in line or any(_holds_a_record(each.replace("\0", "")) for each in as_bytes)


def _holds_a_record(text: str) -> bool:
    """Say whether text has a record, a move or scores anywhere in it."""
    return bool(record_like().search(text) or move_or_scores().search(text))


def may_hold_a_record(line: str, encoding: str) -> bool:
    """Say whether a line of a file that is not read as a log could hide a record."""
    return _holds_a_record(line) or is_garbled(line, encoding)


def stray_claim(key: str, value: object) -> str | None:
    """Find a move or claim at any depth under an unknown key, and return its dotted path."""
    pending = [(key, key, value)]
    while pending:
        path, key, value = pending.pop()
        if _is_claim(key, value):
            return path
        if isinstance(value, dict):
            pending += [(f"{path}.{name}", str(name), each) for name, each in value.items()]
        elif isinstance(value, list):
            pending += [(path, "", each) for each in value]
    return None


def _is_claim(key: str, value: object) -> bool:
    """Say whether a key and its value look like a move or a claim, or like text that has one."""
    if _OTHER_WORD_FOR_OUT.search(key) and value not in (None, [], ""):
        return True
    if isinstance(value, list | dict):
        return is_claim_key(meant_by(key)) or bool(_OTHER_WORD_FOR_SCORES.search(key))
    if isinstance(value, str) and move_or_scores().search(f"{key}: {value}"):
        return True
    games = (game for game in all_games().values() if key in claim_keys(game))
    return any(schemas.fits(f"{game.name}/claims", {key: value}) for game in games)
