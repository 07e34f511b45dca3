"""An engine that is a Python function from request to answer."""

import json
import os
import traceback
from collections import deque
from collections.abc import Callable

import orjson

from cardlaw.engines.link import Link, parse_answer
from cardlaw.text import Json

EngineFunction = Callable[[Json], Json]

_STANDARD_LIBRARY = os.path.dirname(traceback.__file__)


def call(function: EngineFunction, request: bytes) -> bytes:
    """Both ways go through JSON, so a function meets exactly what any other engine does."""
    try:
        answer = function(orjson.loads(request))
    except (Exception, SystemExit) as error:
        return _error(request, described(error))
    if not isinstance(answer, dict) or "id" not in answer:
        message = f"the function must return a dict with the request's `id`, not {answer!r:.80}"
        return _error(request, message)
    try:
        return json.dumps(answer).encode()
    except (TypeError, ValueError, RecursionError) as error:
        return _error(request, f"the function's answer cannot be written as JSON: {error}")


def _error(request: bytes, message: str) -> bytes:
    return json.dumps({"id": orjson.loads(request)["id"], "error": message}).encode()


def described(error: BaseException) -> str:
    """The exception, with the last line of the user's code that it came through."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if not frame.filename.startswith(("<", _STANDARD_LIBRARY))]
    place = f" ({own[-1].filename}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{place}"


class FunctionLink(Link):
    """Calls the function in this process, where no timeout can stop it."""

    def __init__(self, function: EngineFunction) -> None:
        self._function = function
        self._requests: deque[bytes] = deque()

    def send(self, request: bytes) -> None:
        self._requests.append(request)

    def receive(self, timeout: float) -> Json:
        return parse_answer(call(self._function, self._requests.popleft()))

    def close(self, patience: float) -> None:
        self._requests.clear()
