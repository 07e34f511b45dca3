"""Helpers for wording messages, and for quoting text from users and engines safely."""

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
    """Escape each character that could act on a terminal or spoil a report."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def one_line(text: str, width: int = 300) -> str:
    """Return the text on one printable line, cut to this width."""
    cut = text if len(text) <= width else text[: width - 3] + "..."
    return printable(cut).replace("\n", "\\n")


def shown(value: object, width: int = 80) -> str:
    """Spell a value as JSON on one short line, to be quoted in a message."""
    try:
        return one_line(json.dumps(value, ensure_ascii=False, default=repr), width)
    except RecursionError:
        return "a deeply nested value"


def counted(number: int, noun: str) -> str:
    """Spell a number with its noun, as in `1 file` or `1,200 files`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def unknown(kind: str, word: object, known: Iterable[object]) -> str:
    """Word the message for an unknown word, with the nearest known word or the choices."""
    from difflib import get_close_matches

    choices = {str(choice).lower(): str(choice) for choice in known}
    message = f"unknown {kind} {shown(word)}"
    if near := get_close_matches(str(word)[:200].lower(), choices, n=1):
        return f"{message}; did you mean {choices[near[0]]}?"
    if len(choices) <= 12:
        return f"{message}; expected one of {', '.join(choices.values())}"
    return message


def indented(text: str, lines: int = 12) -> str:
    """Return the last lines of a log, each behind a bar that sets it off from the kit's words."""
    return "\n".join(f"  | {one_line(line.rstrip())}" for line in text.split("\n")[-lines:])


def plain(value: object, width: int = 240) -> str:
    """Spell cards, seats or scores without quotes, as a scenario file has them."""
    return shown(value, width).replace('"', "")


def without_password(text: str) -> str:
    """Remove the user name and password from each URL in the text."""
    return _CREDENTIALS.sub(r"\g<scheme>", text)
