"""One copy of an engine with its queue of requests: sent ahead, and restarted after a fault."""

import marshal
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import orjson

from cardlaw.engines.answers import check_id
from cardlaw.engines.link import EngineError, Link
from cardlaw.errors import CardlawError
from cardlaw.text import Json

HELLO = {"id": 0, "op": "hello", "protocol": 1}


@dataclass(slots=True, eq=False)
class Exchange:
    """A request and what came of it: usable reports, or a fault."""

    request: Json
    _answer: Json | bytes | None = None
    error: EngineError | None = None

    @property
    def answer(self) -> Json | None:
        answer: Json | None = (
            marshal.loads(self._answer) if isinstance(self._answer, bytes) else self._answer
        )
        return answer

    @answer.setter
    def answer(self, answer: Json | None) -> None:
        self._answer = answer

    @property
    def reports(self) -> list[Json]:
        """Only for an exchange without a fault."""
        answer = self.answer
        assert answer is not None
        reports: list[Json] = answer["reports"]
        return reports

    def pack(self) -> None:
        """Makes it small, to be kept. Its answer is then unpacked at each use."""
        self._answer = marshal.dumps(self.answer)


class Worker:
    def __init__(self, connect: Callable[[], Link], timeout: float, hello_timeout: float) -> None:
        self._connect = connect
        self._timeout = timeout
        self._hello_timeout = hello_timeout
        self._link: Link | None = None
        self._greeted = False
        self._waiting: deque[Exchange] = deque()
        self._sent = 0
        self._one_at_a_time = False
        self._last_stderr = ""

    def start(self) -> Link:
        if self._link is None:
            self._link, self._greeted = self._connect(), False
            self._link.send(orjson.dumps(HELLO))
        return self._link

    def greet(self) -> Json:
        """The answer to `hello`, from an engine that has just been started."""
        try:
            answer = self.start().receive(self._hello_timeout)
            check_id(HELLO, answer)
        except EngineError as fault:
            self.stop()
            raise EngineError(fault.kind, fault.message, self.stderr()) from None
        self._greeted = True
        return answer

    def submit(self, exchange: Exchange) -> None:
        self._waiting.append(exchange)
        if self._link and not self._one_at_a_time:
            self._send(self._link, len(self._waiting))

    def settle(self, exchange: Exchange) -> None:
        """Works through the queue as far as this exchange."""
        while exchange.answer is None and exchange.error is None:
            try:
                self._answer_next(1 if self._one_at_a_time else len(self._waiting))
                self._one_at_a_time = False
            except EngineError as fault:
                self._find_culprit(fault)

    def withdraw(self, exchanges: set[Exchange]) -> None:
        """Forgets requests whose answers nobody will read."""
        kept = deque(each for each in self._waiting if each not in exchanges)
        if len(kept) < len(self._waiting):
            self._waiting = kept
            self.stop()

    def stderr(self) -> str:
        return self._link.stderr() if self._link else self._last_stderr

    def stop(self, patience: float = 0) -> None:
        link, self._link, self._sent = self._link, None, 0
        if link:
            link.close(patience)
            self._last_stderr = link.stderr()

    def _send(self, link: Link, count: int) -> None:
        while self._sent < count:
            link.send(orjson.dumps(self._waiting[self._sent].request))
            self._sent += 1

    def _answer_next(self, ahead: int) -> None:
        link, exchange = self._ready(), self._waiting[0]
        self._send(link, ahead)
        try:
            answer = link.receive(self._timeout)
            check_id(exchange.request, answer)
            exchange.answer = answer
        except EngineError as fault:
            if fault.breaks_link:
                raise
            exchange.error = fault
        self._waiting.popleft()
        self._sent -= 1

    def _ready(self) -> Link:
        try:
            link = self.start()
            if not self._greeted:
                self.greet()
        except (CardlawError, EngineError) as error:
            raise EngineError("crash", f"the engine did not start again: {error}") from None
        return link

    def _find_culprit(self, fault: EngineError) -> None:
        """Blames the one request that broke the engine, and leaves the rest in the queue.

        With requests sent ahead, the first without an answer need not be the cause: its answer may
        have died in a buffer. So they are sent again one at a time, until one breaks it again.
        """
        first, in_flight = self._waiting[0], self._sent
        self._break_off(fault)
        if in_flight > 1:
            try:
                for _ in range(in_flight):
                    self._answer_next(1)
            except EngineError as again:
                fault = again
                self._break_off(fault)
            else:
                message = f"{fault.message}; with requests sent one at a time, it did not recur"
                first.answer, first.error = None, EngineError(fault.kind, message, fault.stderr)
                return
        self._waiting.popleft().error = fault

    def _break_off(self, fault: EngineError) -> None:
        self.stop()
        self._one_at_a_time = True
        fault.stderr = self.stderr()
        # The traceback would keep the dead link, with all that it had read.
        fault.__traceback__ = None
