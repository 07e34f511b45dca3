"""A connection to one running copy of an engine, and the ways in which it can go wrong."""

import json
import math
from typing import Any, Literal, Protocol

from cardlaw.text import Json, one_line, shown

MAX_ANSWER = 64 * 1024 * 1024
TOO_LONG = "the answer is longer than the limit of 64 MB"

FaultKind = Literal["crash", "timeout", "garbled", "refused", "malformed", "adapter", "not-run"]


class Fault(Exception):
    """Why a request got no usable answer."""

    def __init__(self, kind: FaultKind, message: str, stderr: str = "", topic: str = "") -> None:
        super().__init__(kind, message)
        self.kind = kind
        self.message = message
        self.stderr = stderr
        self.topic = topic
        """Faults of one kind and one topic most likely have one cause."""

    def __str__(self) -> str:
        return f"not run: {self.message}" if self.kind == "not-run" else self.message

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
        """The next answer. After a `Fault` that breaks the link, it is only closed."""

    def stderr(self) -> str:
        """The last of what the engine has logged."""

    def close(self, patience: float) -> None:
        """Ends this copy, giving it so many seconds to do so by itself."""


def _finite(text: str) -> float | str:
    """Like NaN, a number too large stays text, which no schema takes for a number."""
    return number if math.isfinite(number := float(text)) else text


_DECODER = json.JSONDecoder(parse_constant=str, parse_float=_finite)


def parse(raw: bytes) -> Any:
    """Raises `ValueError` for what is not JSON. A BOM or a stray byte does not cost an answer."""
    try:
        return _DECODER.decode(raw.decode("utf-8-sig", "replace"))
    except RecursionError:
        raise ValueError("nested too deeply") from None


def parse_answer(raw: bytes) -> Json:
    """For links that get exactly one reply to each request."""
    try:
        answer = parse(raw)
    except ValueError:
        raise Fault("malformed", f"the answer is not JSON: {excerpt(raw)}") from None
    if not isinstance(answer, dict):
        raise Fault("malformed", f"the answer must be a JSON object, not {shown(answer)}")
    return answer


def excerpt(raw: bytes) -> str:
    return one_line(raw[:400].decode("utf-8", "replace").strip(), 120)
