"""The connection to one running copy of an engine, its errors, and the parsing of its answers."""

import json
import math
import re
from codecs import BOM_UTF8
from collections import Counter
from contextlib import suppress
from typing import Any, Literal, Protocol

import orjson

from cardlaw.text import Json, one_line, shown

MAX_ANSWER = 64 * 1024 * 1024
"""The limit on an answer, in bytes."""
TOO_LONG = "the answer is longer than the limit of 64 MB"
ONE_THREAD = "if the server has one thread, it serves one connection at a time: use --jobs 1"
_SURROGATE = re.compile("[\ud800-\udfff]")
"""Matches half a surrogate pair, or what `surrogateescape` makes of a byte that is not UTF-8."""

ErrorKind = Literal["crash", "timeout", "garbled", "refused", "malformed", "adapter", "not-run"]
"""Why there is no usable answer.

crash: the engine or its connection ended. timeout: no answer came in time. garbled: answers can no
longer be matched to requests. refused: the answer is an error. malformed: it has the wrong shape.
adapter: loading changed the position. not-run: the request was given up.
"""


class EngineError(Exception):
    """The reason why a request got no usable answer."""

    def __init__(self, kind: ErrorKind, message: str, stderr: str = "", topic: str = "") -> None:
        super().__init__(kind, message)
        self.kind = kind
        self.message = message
        self.stderr = stderr
        self.topic = topic
        """What sets errors of one kind apart, such as the key that is malformed."""

    def __str__(self) -> str:
        return f"not run: {self.message}" if self.kind == "not-run" else self.message

    @property
    def cause(self) -> object:
        """A key that is equal for errors that most likely have one cause."""
        return self.message if self.kind == "not-run" else (self.kind, self.topic)

    @property
    def may_be_about_a_rule(self) -> bool:
        """Whether a rule may be the cause, which it cannot be before the engine has played."""
        return self.kind not in ("adapter", "not-run")

    @property
    def breaks_link(self) -> bool:
        """Whether the engine must be restarted before it is sent another request."""
        return self.kind in ("crash", "timeout", "garbled")


class Link(Protocol):
    """A connection to one running copy of an engine, which answers requests in order."""

    may_lose_answers: bool = False
    """Whether answers can die in a buffer, so that a later request may have broken it."""

    def send(self, request: bytes) -> None:
        """Queue a request, without waiting."""

    def receive(self, timeout: float) -> Json:
        """Wait for the next answer, or raise an `EngineError`.

        After an error that breaks the link, the link may only be closed.
        """

    def stderr(self) -> str:
        """Return the end of what the engine has written to standard error."""
        return ""

    def close(self, patience: float) -> None:
        """End this copy of the engine, after giving it `patience` seconds to exit by itself."""


def parse(raw: bytes) -> Any:
    """Parse JSON leniently, or raise `ValueError`.

    A byte order mark, a stray byte, `NaN` or half a surrogate pair does not cost an answer.
    """
    try:
        return orjson.loads(raw.removeprefix(BOM_UTF8))
    except ValueError:
        value = _parse_slowly(raw, parse_constant=str, parse_float=_number, parse_int=_number)
        text = json.dumps(value, ensure_ascii=False)
        return orjson.loads(_SURROGATE.sub(lambda half: rf"\\u{ord(half[0]):x}", text))


def _parse_slowly(raw: bytes, **hooks: Any) -> Any:
    """Parse JSON with the standard library, which takes more than orjson, and has hooks.

    A stray byte is spelt out, so that two views which differ in one still differ.
    """
    text = raw.decode("utf-8-sig", "surrogateescape")
    try:
        return json.loads(_SURROGATE.sub(lambda s: rf"\\x{ord(s[0]) % 256:x}", text), **hooks)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _number(text: str) -> Any:
    """Return a JSON number, or its text if it is too large, so that the schema names its key."""
    return orjson.loads(text) if math.isfinite(float(text)) else text


def parse_answer(raw: bytes) -> Json:
    """Parse a reply that must be an answer, or raise an `EngineError` if it is no JSON object."""
    try:
        answer = parse(raw)
    except ValueError:
        raise EngineError("malformed", f"the answer is not JSON: {excerpt(raw)}") from None
    if not isinstance(answer, dict):
        raise EngineError("malformed", f"the answer must be a JSON object, not {shown(answer)}")
    check_no_key_twice(raw, answer)
    return answer


def check_no_key_twice(raw: bytes, answer: Json) -> None:
    """Raise an `EngineError` if a key stands twice in a reply, of which orjson keeps the last."""
    with suppress(orjson.JSONEncodeError):
        # A key that was dropped takes its colon along, so most replies need no second reading.
        kept = orjson.dumps(answer)
        if kept == raw or (kept.count(b":") == raw.count(b":") and rb"\u003" not in raw):
            return
    try:
        _parse_slowly(raw, object_pairs_hook=_refuse_repeats, parse_int=str)
    except ValueError:
        raise EngineError("malformed", "the answer is nested too deeply") from None


def _refuse_repeats(pairs: list[tuple[str, object]]) -> None:
    """Raise an `EngineError` if one object has a key twice."""
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise EngineError("malformed", f"the key {shown(key)} stands twice", topic="twice")


def excerpt(raw: bytes) -> str:
    """Return the start of an engine's output as one printable line, for a message."""
    return one_line(raw[:400].decode("utf-8", "replace").strip(), 120)
