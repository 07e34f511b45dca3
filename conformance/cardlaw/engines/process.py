"""An engine that is a process, with a line of JSON each way on its standard streams.

Each of the three pipes has a thread, so that whatever the engine does with them, the runner only
ever waits with a deadline.
"""

import re
import subprocess
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from io import BufferedWriter, RawIOBase
from pathlib import Path
from queue import Empty, Queue, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO, cast

from cardlaw.engines.link import (
    MAX_ANSWER,
    TOO_LONG,
    EngineError,
    Link,
    check_no_key_twice,
    excerpt,
    parse,
)
from cardlaw.engines.process_tree import describe_exit, launch
from cardlaw.text import Json

_CHUNK = 64 * 1024
_STDERR_KEPT = 2000
"""The bytes kept from the end of standard error."""
_POLL = 0.2
"""The seconds between looks at whether a silent engine has exited."""
_LAST_WORDS = 1.0
"""The seconds to wait for the end of standard error, which a daemon may hold open."""
# A line that must have been meant as an answer, or as part of one, and not as a log.
_MEANT_AS_ANSWER = re.compile(rb'\s*(\{.*)?("reports"\s*:\s*\[|"games"\s*:\s*\{)')
_ANSWER_KEYS = {"id", "name", "version", "games", "reports", "error"}


class ProcessLink(Link):
    """A link that starts an engine's process, and talks to it through pipes."""

    may_lose_answers = True

    def __init__(self, words: list[str], folder: Path | None, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._process = process = launch(words, folder)
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        self._chunks: Queue[bytes] = Queue(maxsize=16)
        self._lines: deque[bytes] = deque()
        self._unfinished = bytearray()
        """The output since the last newline."""
        self._skipped = b""
        """The start of the last line that was skipped in the wait for this answer."""
        self._log = b""
        self._closed = False
        self._log_reader = Thread(target=self._read_log, args=[process.stderr], daemon=True)
        self._log_reader.start()
        Thread(target=self._write_requests, args=[process.stdin], daemon=True).start()
        Thread(target=self._read_output, args=[process.stdout], daemon=True).start()

    def send(self, request: bytes) -> None:
        """Queue a request for the writing thread."""
        self._outbox.put(request + b"\n")

    def receive(self, timeout: float) -> Json:
        """Wait for the next line that is an answer, skipping any others."""
        deadline, self._skipped = monotonic() + timeout, b""
        while True:
            if not self._lines:
                self._take_chunk(min(_POLL, max(deadline - monotonic(), 0)))
            if self._lines and (answer := self._answer_in(self._lines.popleft())):
                return answer
            if monotonic() > deadline:
                raise self._timeout_error(timeout)

    def stderr(self) -> str:
        """Return the end of what the engine has written to standard error."""
        return self._log.decode("utf-8", "replace").strip()

    def close(self, patience: float) -> None:
        """End the engine's input, and kill whatever is left of it after `patience` seconds."""
        with self._process.ending(patience):
            self._closed = True
            self._outbox.put(b"")
            with suppress(Empty):
                self._chunks.get_nowait()  # The reader may be waiting for room.
        self._log_reader.join(_LAST_WORDS)

    def _answer_in(self, line: bytes) -> Json | None:
        """Return the answer that a line holds, or warn and return None if it is other output.

        A broken line that was plainly meant as an answer raises an `EngineError`.
        """
        try:
            value = parse(line)
        except ValueError as error:
            if _MEANT_AS_ANSWER.match(line[:1000]):
                raise EngineError("garbled", _why_unreadable(line, error)) from None
        else:
            is_candidate = isinstance(value, dict) and not _is_log(value)
            if is_candidate and ("id" in value or _MEANT_AS_ANSWER.match(line[:1000])):
                check_no_key_twice(line, value)
                return cast(Json, value)
        self._skipped = line[:400].strip() or self._skipped
        self._warn("skipping lines on standard output that are not answers; log to standard error")
        return None

    def _take_chunk(self, wait: float) -> None:
        """Wait up to `wait` seconds for more output, and split it into lines.

        Raise an `EngineError` if the engine has gone, or a line is too long.
        """
        has_exited = self._process.poll() is not None
        try:
            chunk = self._chunks.get(timeout=wait)
        except Empty:
            if not has_exited:
                return
            chunk = b""  # A child may hold the pipe open after the engine itself has gone.
        if not chunk:
            raise self._crash_error()
        *lines, rest = chunk.split(b"\n")
        if len(self._unfinished) + len(lines[0] if lines else rest) > MAX_ANSWER:
            raise EngineError("garbled", TOO_LONG)
        if lines and self._unfinished:
            lines[0], self._unfinished = bytes(self._unfinished) + lines[0], bytearray()
        self._unfinished += rest
        self._lines += lines

    def _crash_error(self) -> EngineError:
        """Return the error for an engine whose output has ended, which says how it exited."""
        try:
            how = describe_exit(self._process.wait(1))
        except subprocess.TimeoutExpired:
            how = "closed its standard output"
        return EngineError("crash", f"the engine {how} without answering{self._last_output()}")

    def _timeout_error(self, timeout: float) -> EngineError:
        """Return the error for a late answer, with the cause that the output so far suggests."""
        if self._unfinished:
            cause = "it does not end each answer with a newline and flush it"
        elif self._skipped.startswith(b"{") and b'"id"' in self._skipped:
            cause = "it hangs, does not flush, or answers without `reports` (for hello, `games`)"
        elif b"{" in self._skipped or b"}" in self._skipped:
            cause = "it does not flush, or its answer is not JSON with an `id`, alone on one line"
        else:
            cause = "it hangs, or does not flush its output after each answer"
        message = f"no answer in {timeout:g} s; most likely {cause}{self._last_output()}"
        return EngineError("timeout", message)

    def _last_output(self) -> str:
        """Quote the engine's last unused output, to end a message. Empty if there is none."""
        last = bytes(self._unfinished[:400]) or self._skipped
        return f" (its last output: {excerpt(last)})" if last else ""

    def _write_requests(self, pipe: RawIOBase) -> None:
        """Write the queued requests to the engine's input, and close it at an empty one."""
        # A broken pipe needs no handling here: the reader sees the engine go.
        with suppress(OSError), BufferedWriter(pipe, _CHUNK) as writer:
            while request := self._outbox.get():
                writer.write(request)
                if self._outbox.empty():
                    writer.flush()

    def _read_output(self, pipe: IO[bytes]) -> None:
        """Queue the engine's output as it comes, and an empty chunk when it ends."""
        with pipe:
            while (chunk := pipe.read(_CHUNK)) and not self._closed:
                self._chunks.put(chunk)
        if not self._closed:
            self._chunks.put(b"")

    def _read_log(self, pipe: IO[bytes]) -> None:
        """Read the engine's standard error to its end, keeping only the last of it."""
        with pipe:
            while chunk := pipe.read(_CHUNK):
                self._log = (self._log + chunk)[-_STDERR_KEPT:]


def _is_log(value: Json) -> bool:
    """Say whether a JSON object is a log line rather than an answer, by the protocol's table.

    An `id` does not decide it, since a log may well quote the request's.
    """
    if isinstance(value.get("reports"), list) or isinstance(value.get("games"), dict):
        return False
    if value.get("error"):
        return "level" in value
    return any(isinstance(value[key], str | int | float) for key in value.keys() - _ANSWER_KEYS)


def _why_unreadable(line: bytes, error: ValueError) -> str:
    """Say why a line that was meant as an answer is not JSON, and quote it."""
    if line.lstrip().startswith(b"{") and line.count(b"{") <= line.count(b"}"):
        return f"the answer is not JSON ({error}): {excerpt(line)}"
    return f"the answer is cut short or spread over several lines; print it on one: {excerpt(line)}"
