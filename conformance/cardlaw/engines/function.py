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
    """Return the function's answer to a request, or an error answer if it fails to give one.

    Both go through JSON, so a function meets exactly what any other engine does.
    """
    try:
        answer = function(orjson.loads(request))
    except (Exception, SystemExit) as error:
        return _error_answer(request, describe_exception(error))
    if not isinstance(answer, dict) or "id" not in answer:
        message = f"the function must return a dict with the request's `id`, not {answer!r:.80}"
        return _error_answer(request, message)
    try:
        return json.dumps(answer).encode()
    except (TypeError, ValueError, RecursionError) as error:
        return _error_answer(request, f"the function's answer cannot be written as JSON: {error}")


def _error_answer(request: bytes, message: str) -> bytes:
    """Return an answer to this request that holds only an error message."""
    return json.dumps({"id": orjson.loads(request)["id"], "error": message}).encode()


def describe_exception(error: BaseException) -> str:
    """Name an exception, with the last line of the user's code that it came through."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if not frame.filename.startswith(("<", _STANDARD_LIBRARY))]
    place = f" ({own[-1].filename}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{place}"


class FunctionLink(Link):
    """A link that calls the function in this process, where no timeout can stop it."""

    def __init__(self, function: EngineFunction) -> None:
        self._function = function
        self._requests: deque[bytes] = deque()

    def send(self, request: bytes) -> None:
        """Queue a request."""
        self._requests.append(request)

    def receive(self, timeout: float) -> Json:
        """Call the function on the oldest request, and return its answer."""
        return parse_answer(call(self._function, self._requests.popleft()))

    def close(self, patience: float) -> None:
        """Forget the queued requests."""
        self._requests.clear()
