"""Helpers for wording messages, and for quoting text from users and engines safely."""

import json
import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

Json = dict[str, Any]
"""A JSON object, as the protocol and the file formats have them."""

# Controls, surrogates, direction overrides, and the two characters that XML forbids.
_UNSAFE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
# A URL that is not valid may have anything in its password, so no URL parser would find its end.
_CREDENTIALS = re.compile(
    r"""(?ix)
    (?P<scheme> https?:/++ | ://(?=[^\s/@]*:) )
    (?! (?:[^\s/?\#@:]+ | \[[^\s@]*\]) (?::\d+)? (?:[\s/?\#'"]|:\s|$) )  # Not HOST:PORT.
    .*?@ (?:\S*@)?
    | ^\s* (?!\S*:/) \S*:\S*@ (?=[\w.-]+:\d+(?:/|$))  # The scheme is missing.
    """
)


def printable(text: str) -> str:
    """Return the text with escapes for characters that could act on a terminal or spoil a file."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def one_line(text: str, width: int = 300) -> str:
    """Return the text on one printable line, cut to this width."""
    cut = text if len(text) <= width else text[: width - 3] + "..."
    return printable(cut).replace("\n", "\\n")


def shown(value: object, width: int = 80) -> str:
    """Return a value as one line of JSON, cut to `width` characters, to quote in a message."""
    try:
        return one_line(json.dumps(value, ensure_ascii=False, default=repr), width)
    except RecursionError:
        return "a deeply nested value"


def counted(number: int, noun: str) -> str:
    """Return a number with its noun, as in `1 file` or `1,200 files`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def near_miss(word: str, known: Iterable[str], likeness: float = 0.7) -> str | None:
    """Return the known word that this one is or most likely misspells, or None.

    Case does not count. A word with the same letters in another order comes first, and then the
    most alike, if it is at least as alike as `likeness`, from 0 to 1.
    """
    choices = {each.lower(): each for each in known}
    typed = word[:200].strip().lower()
    jumbled = [each for each in choices if sorted(each) == sorted(typed)]
    near = get_close_matches(typed, jumbled or choices, n=1, cutoff=0 if jumbled else likeness)
    return choices[near[0]] if near else None


def unknown(kind: str, word: object, known: Iterable[object]) -> str:
    """Return the message that `word` is an unknown `kind` of thing, such as an unknown rule.

    It suggests the nearest of the `known` words, or else lists them if they are few.
    """
    choices = list(dict.fromkeys(map(str, known)))
    message = f"unknown {kind} {shown(word)}"
    begun = [each for each in choices if each.startswith(str(word))]
    if word and 1 < len(begun) <= 5:
        return f"{message}; did you mean {' or '.join(begun)}?"
    if meant := near_miss(str(word), choices, likeness=0.6):
        return f"{message}; did you mean {meant}?"
    if len(choices) <= 12:
        return f"{message}; expected one of {', '.join(choices)}"
    return message


def indented(text: str, lines: int = 12) -> str:
    """Return the last `lines` lines of a program's output, each behind a `|` that sets it off."""
    return "\n".join(f"  | {one_line(line.rstrip())}" for line in text.split("\n")[-lines:])


def plain(value: object, width: int = 240) -> str:
    """Return a value as one line of JSON without quotes, as in a scenario file: `[2H, 9H]`."""
    return shown(value, width).replace('""', "''").replace('"', "")


def without_password(text: str) -> str:
    """Return the text without the user name and password of any URL in it."""
    return _CREDENTIALS.sub(r"\g<scheme>", text)
