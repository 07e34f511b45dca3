"""Putting things into words, including text that came from users and engines."""

import json
import re
from collections.abc import Iterable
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
    """The text with whatever could act on a terminal, or spoil a report, spelled as an escape."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def one_line(text: str, width: int = 300) -> str:
    """The text, printable and cut to fit a line of a message."""
    cut = text if len(text) <= width else text[: width - 3] + "..."
    return printable(cut).replace("\n", "\\n")


def shown(value: object, width: int = 80) -> str:
    """A value as a message quotes it."""
    try:
        return one_line(json.dumps(value, ensure_ascii=False, default=repr), width)
    except RecursionError:
        return "a deeply nested value"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def unknown(kind: str, word: object, known: Iterable[object]) -> str:
    """Says that a word is unknown, and what may have been meant."""
    from difflib import get_close_matches

    choices = {str(choice).lower(): str(choice) for choice in known}
    message = f"unknown {kind} {shown(word)}"
    if near := get_close_matches(str(word)[:200].lower(), choices, n=1):
        return f"{message}; did you mean {choices[near[0]]}?"
    if len(choices) <= 12:
        return f"{message}; expected one of {', '.join(choices.values())}"
    return message


def indented(text: str, lines: int = 12) -> str:
    """The last lines of a log, set off from the runner's own words."""
    return "\n".join(f"  | {one_line(line.rstrip())}" for line in text.split("\n")[-lines:])


def plain(value: object, width: int = 240) -> str:
    """Cards, seats and scores as a scenario file would have them."""
    return shown(value, width).replace('"', "")


def without_password(text: str) -> str:
    """The text, with the user name and password left out of each URL in it."""
    return _CREDENTIALS.sub(r"\g<scheme>", text)
