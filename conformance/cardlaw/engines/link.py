"""A connection to one running copy of an engine, and the ways in which it can go wrong."""

import math
import re
from codecs import BOM_UTF8
from typing import Any, Literal, Protocol

import orjson

from cardlaw.text import Json, one_line, shown

MAX_ANSWER = 64 * 1024 * 1024
TOO_LONG = "the answer is longer than the limit of 64 MB"
ONE_THREAD = "if the server has one thread, it serves one connection at a time: use --jobs 1"
_NUMBER = r"NaN|-?Infinity|-?\d+(\.\d+)?([eE][-+]?\d+)?"
_TOKEN = re.compile(rf'"(?:[^"\\]++|\\.)*+"?|(?P<number>{_NUMBER})')
_ESCAPE = re.compile(r"(?i)\\\\|\\ud[89ab]..\\ud[c-f]..|(?P<half>\\ud[89a-f])")
"""Finds half a surrogate pair, which orjson refuses. It is kept as the text of its escape."""

ErrorKind = Literal["crash", "timeout", "garbled", "refused", "malformed", "adapter", "not-run"]


class EngineError(Exception):
    """Why a request got no usable answer."""

    def __init__(self, kind: ErrorKind, message: str, stderr: str = "", topic: str = "") -> None:
        super().__init__(kind, message)
        self.kind = kind
        self.message = message
        self.stderr = stderr
        self.topic = topic

    def __str__(self) -> str:
        return f"not run: {self.message}" if self.kind == "not-run" else self.message

    @property
    def cause(self) -> object:
        """Equal for faults that most likely have one cause."""
        return self.message if self.kind == "not-run" else (self.kind, self.topic)

    @property
    def is_in_play(self) -> bool:
        """Whether a rule may be the cause. None has acted yet when a position is loaded."""
        return self.kind not in ("adapter", "not-run")

    @property
    def breaks_link(self) -> bool:
        """Whether the engine had to be restarted."""
        return self.kind in ("crash", "timeout", "garbled")


class Link(Protocol):
    def send(self, request: bytes) -> None:
        """Queues a request, and never waits."""

    def receive(self, timeout: float) -> Json:
        """The next answer. After an `EngineError` that breaks the link, it is only closed."""

    def stderr(self) -> str:
        """The last of what the engine has logged."""
        return ""

    def close(self, patience: float) -> None:
        """Ends this copy, giving it so many seconds to do so by itself."""


def parse(raw: bytes) -> Any:
    """Raises `ValueError` for what is not JSON. A BOM or a stray byte does not cost an answer."""
    try:
        return orjson.loads(raw.removeprefix(BOM_UTF8))
    except ValueError:
        return orjson.loads(_TOKEN.sub(_readable, raw.decode("utf-8-sig", "replace")))


def _readable(token: re.Match[str]) -> str:
    """NaN or a number too large becomes text, so that the schema's fault can name its key."""
    if token["number"]:
        return token[0] if math.isfinite(float(token[0])) else f'"{token[0]}"'
    return _ESCAPE.sub(lambda escape: "\\" * bool(escape["half"]) + escape[0], token[0])


def parse_answer(raw: bytes) -> Json:
    """For links that get exactly one reply to each request."""
    try:
        answer = parse(raw)
    except ValueError:
        raise EngineError("malformed", f"the answer is not JSON: {excerpt(raw)}") from None
    if not isinstance(answer, dict):
        raise EngineError("malformed", f"the answer must be a JSON object, not {shown(answer)}")
    return answer


def excerpt(raw: bytes) -> str:
    return one_line(raw[:400].decode("utf-8", "replace").strip(), 120)
