"""One copy of an engine, which is sent requests ahead and restarted when it breaks."""

import marshal
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

import orjson

from cardlaw.engines.answers import check_id
from cardlaw.engines.link import EngineError, Link
from cardlaw.errors import CardlawError
from cardlaw.text import Json

HELLO = {"id": 0, "op": "hello", "protocol": 1}


@dataclass(slots=True, eq=False)
class Exchange:
    """A request, with the engine's answer to it or the error that came instead."""

    request: Json
    _answer: Json | bytes | None = None
    error: EngineError | None = None

    @property
    def answer(self) -> Json | None:
        """The engine's whole answer, or None if there is none yet."""
        return marshal.loads(self._answer) if isinstance(self._answer, bytes) else self._answer

    @answer.setter
    def answer(self, answer: Json | None) -> None:
        """Store the engine's answer as it is, and not yet as the bytes that `pack` makes of it."""
        self._answer = answer

    @property
    def reports(self) -> list[Json]:
        """The answer's reports. Only an exchange without an error has them."""
        answer = self.answer
        assert answer is not None
        return cast(list[Json], answer["reports"])

    def pack(self) -> None:
        """Store the answer as bytes, in a tenth of the memory, to be unpacked at each use."""
        self._answer = marshal.dumps(self.answer)


class Worker:
    """One copy of an engine, with the queue of requests that it has yet to answer."""

    def __init__(self, connect: Callable[[], Link], timeout: float, hello_timeout: float) -> None:
        self._connect = connect
        self._timeout = timeout
        self._hello_timeout = hello_timeout
        self._link: Link | None = None
        self._greeted = False
        self._waiting: deque[Exchange] = deque()
        self._sent = 0
        """How many of the waiting requests the running copy has been sent."""
        self._one_at_a_time = False
        """Whether to send nothing ahead, as after a restart until an answer has come."""
        self._last_stderr = ""

    def start(self) -> Link:
        """Start the engine and send it `hello`, unless it is running, and return its link."""
        if self._link is None:
            self._link, self._greeted = self._connect(), False
            self._link.send(orjson.dumps(HELLO))
        return self._link

    def greet(self) -> Json:
        """Return the answer to `hello`. If none comes, stop the engine and raise `EngineError`."""
        try:
            answer = self.start().receive(self._hello_timeout)
            check_id(HELLO, answer)
        except EngineError as error:
            self.stop()
            raise EngineError(error.kind, error.message, self.stderr()) from None
        self._greeted = True
        return answer

    def submit(self, exchange: Exchange) -> None:
        """Queue an exchange, and send its request at once if requests are being sent ahead."""
        self._waiting.append(exchange)
        if self._link and not self._one_at_a_time:
            self._send(self._link, len(self._waiting))

    def settle(self, exchange: Exchange) -> None:
        """Work through the queue until this exchange has an answer or an error."""
        while exchange.answer is None and exchange.error is None:
            try:
                self._answer_next(1 if self._one_at_a_time else len(self._waiting))
                self._one_at_a_time = False
            except EngineError as error:
                self._find_culprit(error)

    def withdraw(self, exchanges: set[Exchange]) -> None:
        """Drop these exchanges from the queue, and stop the engine if it may still answer any."""
        kept = deque(each for each in self._waiting if each not in exchanges)
        if len(kept) < len(self._waiting):
            self._waiting = kept
            self.stop()

    def stderr(self) -> str:
        """Return the end of the standard error of the running copy, or else of the last one."""
        return self._link.stderr() if self._link else self._last_stderr

    def stop(self, patience: float = 0) -> None:
        """End the engine if it is running, after giving it `patience` seconds to exit."""
        link, self._link, self._sent = self._link, None, 0
        if link:
            link.close(patience)
            self._last_stderr = link.stderr()

    def _send(self, link: Link, count: int) -> None:
        """Send waiting requests, until the first `count` of them have been sent."""
        while self._sent < count:
            link.send(orjson.dumps(self._waiting[self._sent].request))
            self._sent += 1

    def _answer_next(self, ahead: int) -> None:
        """Settle the first waiting exchange, having sent up to `ahead` requests.

        An error that breaks the link is raised instead, and leaves the exchange in the queue.
        """
        link, exchange = self._ready_link(), self._waiting[0]
        self._send(link, ahead)
        try:
            answer = link.receive(self._timeout)
            check_id(exchange.request, answer)
            exchange.answer = answer
        except EngineError as error:
            if error.breaks_link:
                raise
            exchange.error = error
        self._waiting.popleft()
        self._sent -= 1

    def _ready_link(self) -> Link:
        """Return a link that has answered `hello`, restarting the engine if need be."""
        try:
            link = self.start()
            if not self._greeted:
                self.greet()
        except (CardlawError, EngineError) as error:
            raise EngineError("crash", f"the engine did not start again: {error}") from None
        return link

    def _find_culprit(self, error: EngineError) -> None:
        """Give the error to the one request that broke the engine, and leave the rest queued.

        Of the requests sent ahead to a process, the first without an answer need not be the cause:
        its answer may have died in a buffer. So they are sent again singly, until one breaks it.
        """
        first, in_flight = self._waiting[0], self._sent
        is_in_doubt = in_flight > 1 and self._link is not None and self._link.may_lose_answers
        self._stop_after(error)
        if is_in_doubt:
            try:
                for _ in range(in_flight):
                    self._answer_next(1)
            except EngineError as again:
                error = again
                self._stop_after(error)
            else:
                message = f"{error.message}; with requests sent one at a time, it did not recur"
                first.answer, first.error = None, EngineError(error.kind, message, error.stderr)
                return
        self._waiting.popleft().error = error

    def _stop_after(self, error: EngineError) -> None:
        """Stop the engine after an error has broken its link, and add its log to the error."""
        self.stop()
        self._one_at_a_time = True
        error.stderr = self.stderr()
        # The traceback would keep the dead link, with all that it had read.
        error.__traceback__ = None
