"""An engine in any of its forms, behind one class that sends requests and checks the answers."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from threading import Timer
from typing import Self

from cardlaw.engines.answers import Hello, check_reports, read_hello
from cardlaw.engines.function import EngineFunction, FunctionLink
from cardlaw.engines.link import ONE_THREAD, EngineError, Link
from cardlaw.engines.near_misses import gaps_in_reports
from cardlaw.engines.worker import Exchange, Worker
from cardlaw.errors import CardlawError, Gap
from cardlaw.games import all_games
from cardlaw.settings import Settings
from cardlaw.text import Json, indented, without_password

REFERENCE = "python:cardlaw:reference_engine"
NO_ENGINE = Gap("--engine", "no engine is named", "give one, or set `engine` in cardlaw.toml")
_COPIES_DIFFER = Gap(
    "hello",
    "the copies of the engine offer different things, and only the first one's are checked",
    "have each give the same `games`",
)
_MOST_GAPS = 20
TIMEOUT = 5.0
HELLO_TIMEOUT = 60.0
_SLOW_START = 3.0
"""The seconds without an answer to `hello` after which the user is told why that may be."""
_EXIT_PATIENCE = 1.0
"""The seconds that an engine has to exit once its input has ended."""
_AHEAD = 128
"""The most requests that wait for one copy of the engine."""

Target = str | EngineFunction
"""A command, a URL, `python:MODULE:NAME`, or a function."""


class Engine:
    """An engine, run as `jobs` copies that share its requests.

    Entering it as a context starts it; leaving ends it and all that it started.
    """

    def __init__(
        self,
        target: Target,
        timeout: float | None = None,
        jobs: int = 1,
        folder: Path | None = None,
        on_warning: Callable[[str], None] = lambda warning: None,
    ) -> None:
        target = target.lstrip() if isinstance(target, str) else target
        self.description = _describe(target)
        self.jobs = jobs
        self.warnings: list[str] = []
        self.gaps: list[Gap] = []
        """What the engine's answers, to `hello` or later, have kept from being checked."""
        self._target, self._timeout, self._folder = target, timeout, folder
        self._on_warning = on_warning
        self._numbers = count(1)
        connect = self._connector()
        self._workers = [
            Worker(connect, timeout or TIMEOUT, timeout or HELLO_TIMEOUT) for _ in range(jobs)
        ]

    @classmethod
    def from_settings(
        cls, settings: Settings, on_warning: Callable[[str], None] = lambda warning: None
    ) -> Self:
        """Make the engine that the settings name, and raise `CardlawError` if they name none."""
        if settings.engine is None:
            raise CardlawError(str(NO_ENGINE))
        return cls(settings.engine, settings.timeout, settings.jobs, settings.folder, on_warning)

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            for worker in self._workers:
                stack.callback(worker.stop, _EXIT_PATIENCE)
                worker.start()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stack.close()

    def fresh(self) -> "Engine | None":
        """Return one more copy of this engine, which has been sent nothing; enter it to start it.

        Return None for a URL or a function, since the kit cannot start those afresh.
        """
        if callable(self._target) or self._target == REFERENCE or _is_url(self._target):
            return None
        return Engine(self._target, timeout=self._timeout, folder=self._folder)

    def warn(self, warning: str) -> None:
        """Record a warning and pass it on to `on_warning`, unless it has been given before."""
        if warning not in self.warnings:
            self.warnings.append(warning)
            self._on_warning(warning)

    def stderr(self) -> str:
        """Return the end of the standard error of the first copy that has written any.

        It is whole only once the engine has been left, since a running one may hold some back.
        """
        logs = (worker.stderr() for worker in self._workers)
        return next((log for log in logs if log), "")

    @cached_property
    def hello(self) -> Hello:
        """The engine's answer to `hello`, which the first use waits for.

        If a copy gives no usable answer, this raises a `CardlawError`.
        """
        waiting = f"still waiting for the answer to hello: {self._slow_start_hint()}"
        reminder = Timer(_SLOW_START, self._on_warning, [waiting])
        reminder.daemon = True
        reminder.start()
        try:
            all_games()  # They are needed next, and load while the engine starts.
            answers = [worker.greet() for worker in self._workers]
            hello = read_hello(answers[0], self.warn)
            self.gaps += hello.gaps
            if any(read_hello(each, self.warn).games != hello.games for each in answers[1:]):
                self.gaps.append(_COPIES_DIFFER)
            return hello
        except EngineError as error:
            log = f"\nits standard error ends:\n{indented(error.stderr)}" if error.stderr else ""
            raise CardlawError(f"hello failed for {self.description}: {error}{log}") from None
        finally:
            reminder.cancel()

    def play(self, requests: Iterable[Json]) -> Generator[Exchange, None, None]:
        """Send `play` requests, and yield each one's exchange in order, with reports or an error.

        Requests are drawn ahead of the answers. It is safe to call this again, or to close it, part
        of the way through.
        """
        ahead: deque[tuple[Worker, Exchange]] = deque()
        try:
            for request in requests:
                number = next(self._numbers)
                worker = self._workers[number % len(self._workers)]
                exchange = Exchange({"id": number, **request})
                ahead.append((worker, exchange))
                worker.submit(exchange)
                if len(ahead) >= _AHEAD * len(self._workers):
                    # Requests go out in bursts, since each waking of a thread or an engine is dear.
                    for _ in range(len(ahead) // 2):
                        yield self._complete(*ahead.popleft())
            while ahead:
                yield self._complete(*ahead.popleft())
        finally:
            for worker in self._workers:
                worker.withdraw({exchange for _, exchange in ahead})

    def _complete(self, worker: Worker, exchange: Exchange) -> Exchange:
        """Wait for an exchange's answer, and record its error if it is unusable, or its gaps."""
        offer = self.hello.games[exchange.request["game"]]
        worker.settle(exchange)
        if exchange.answer is not None:
            try:
                check_reports(exchange.request, exchange.answer, offer)
            except EngineError as error:
                exchange.error = error.with_traceback(None)
            else:
                for gap in gaps_in_reports(offer.game, exchange.answer):
                    if gap not in self.gaps and len(self.gaps) < _MOST_GAPS:
                        self.gaps.append(gap)
        return exchange

    def _slow_start_hint(self) -> str:
        """Suggest why the engine has not answered `hello` yet."""
        if not _is_url(self._target):
            return "is the engine slow to start, or not flushing?"
        if self.jobs > 1:
            return ONE_THREAD
        return "is the server slow, or busy with another connection?"

    def _connector(self) -> Callable[[], Link]:
        """Return a function that opens a new link to the engine, starting it if it is a process.

        Each kind of link is slow to import, so only the one in use is, before the engine starts.
        """
        target = self._target
        if target == REFERENCE:  # It cannot hang or crash, so it needs no process of its own.
            from cardlaw.engines.reference import answer

            return partial(FunctionLink, answer)
        if callable(target):
            return partial(FunctionLink, target)
        if not isinstance(target, str):
            raise CardlawError(f"an engine is text or a function, not {type(target).__name__}")
        if _is_url(target):
            from cardlaw.engines.http import HttpLink

            return partial(HttpLink, target.rstrip(), is_shared=self.jobs > 1)

        from cardlaw.engines.process import ProcessLink
        from cardlaw.engines.process_tree import command_words

        return partial(ProcessLink, command_words(target, self._folder), self._folder, self.warn)


def _describe(target: Target) -> str:
    """Name an engine for messages and reports, without any password."""
    if isinstance(target, str):
        return without_password(target)
    return getattr(target, "__name__", "a Python function")


def _is_url(target: Target) -> bool:
    """Say whether the engine is named by an `http` or `https` URL."""
    return isinstance(target, str) and target.lower().startswith(("http://", "https://"))
