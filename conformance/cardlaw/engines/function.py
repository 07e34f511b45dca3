"""An engine that is a Python function from request to answer."""

import json
import traceback
from collections import deque
from collections.abc import Callable

import orjson

from cardlaw.engines.link import parse_answer
from cardlaw.text import Json

EngineFunction = Callable[[Json], Json]


def call(function: EngineFunction, request: bytes) -> bytes:
    """Both ways go through JSON, so a function meets exactly what any other engine does."""
    try:
        return json.dumps(function(orjson.loads(request))).encode()
    except Exception as error:
        return json.dumps({"id": orjson.loads(request)["id"], "error": described(error)}).encode()


def described(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({frame.filename}, line {frame.lineno})"


class FunctionLink:
    """Calls the function in this process, where no timeout can stop it."""

    def __init__(self, function: EngineFunction) -> None:
        self._function = function
        self._requests: deque[bytes] = deque()

    def send(self, request: bytes) -> None:
        self._requests.append(request)

    def receive(self, timeout: float) -> Json:
        return parse_answer(call(self._function, self._requests.popleft()))

    def stderr(self) -> str:
        return ""

    def close(self, patience: float) -> None:
        self._requests.clear()
