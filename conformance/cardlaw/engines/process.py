"""An engine on the other end of a pipe.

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
from typing import IO

from cardlaw.engines.link import MAX_ANSWER, TOO_LONG, EngineError, Link, excerpt, parse
from cardlaw.engines.process_tree import ended_afterwards, ending, launch
from cardlaw.text import Json

_CHUNK = 1024 * 1024
_STDERR_KEPT = 2000
_POLL = 0.2
# A line that must have been meant as an answer, or as part of one, and not as a log.
_MEANT_AS_ANSWER = re.compile(rb'\s*(\{.*)?("reports"\s*:\s*\[|"games"\s*:\s*\{)')
_ANSWER_KEYS = {"id", "name", "version", "games", "reports", "error"}


class ProcessLink(Link):
    def __init__(self, words: list[str], folder: Path | None, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._process = process = launch(words, folder)
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        self._chunks: Queue[bytes] = Queue(maxsize=16)
        self._lines: deque[bytes] = deque()
        self._unfinished = bytearray()
        self._skipped = b""
        self._log = b""
        self._closed = False
        self._log_reader = Thread(target=self._read_log, args=[process.stderr], daemon=True)
        self._log_reader.start()
        Thread(target=self._write, args=[process.stdin], daemon=True).start()
        Thread(target=self._read, args=[process.stdout], daemon=True).start()

    def send(self, request: bytes) -> None:
        self._outbox.put(request + b"\n")

    def receive(self, timeout: float) -> Json:
        deadline, self._skipped = monotonic() + timeout, b""
        while True:
            if not self._lines:
                self._take_chunk(min(_POLL, max(deadline - monotonic(), 0)))
            if self._lines and (answer := self._answer_in(self._lines.popleft())):
                return answer
            if monotonic() > deadline:
                raise self._timed_out(timeout)

    def stderr(self) -> str:
        return self._log.decode("utf-8", "replace").strip()

    def close(self, patience: float) -> None:
        with ended_afterwards(self._process, patience):
            self._closed = True
            self._outbox.put(b"")
            with suppress(Empty):
                self._chunks.get_nowait()  # The reader may be waiting for room.
        self._log_reader.join(_POLL)

    def _answer_in(self, line: bytes) -> Json | None:
        """None for a line that is only noise."""
        try:
            value = parse(line)
        except ValueError as error:
            if _MEANT_AS_ANSWER.match(line[:1000]):
                raise EngineError("garbled", _why_unreadable(line, error)) from None
        else:
            if (
                isinstance(value, dict)
                and ("id" in value or _MEANT_AS_ANSWER.match(line[:1000]))
                and not _is_log(value)
            ):
                return value
        self._skipped = line[:400].strip() or self._skipped
        self._warn("skipping lines on standard output that are not answers; log to standard error")
        return None

    def _take_chunk(self, wait: float) -> None:
        has_exited = self._process.poll() is not None
        try:
            chunk = self._chunks.get(timeout=wait)
        except Empty:
            if not has_exited:
                return
            chunk = b""  # A child may hold the pipe open after the engine itself has gone.
        if not chunk:
            raise self._died()
        *lines, rest = chunk.split(b"\n")
        if len(self._unfinished) + len(lines[0] if lines else rest) > MAX_ANSWER:
            raise EngineError("garbled", TOO_LONG)
        if lines and self._unfinished:
            lines[0], self._unfinished = bytes(self._unfinished) + lines[0], bytearray()
        self._unfinished += rest
        self._lines += lines

    def _died(self) -> EngineError:
        try:
            how = ending(self._process.wait(1))
        except subprocess.TimeoutExpired:
            how = "closed its standard output"
        return EngineError("crash", f"the engine {how} without answering{self._last_words()}")

    def _timed_out(self, timeout: float) -> EngineError:
        if self._unfinished:
            cause = "it does not end each answer with a newline and flush it"
        elif self._skipped.startswith(b"{") and b'"id"' in self._skipped:
            cause = "it hangs, does not flush, or answers without `reports` (for hello, `games`)"
        elif b"{" in self._skipped or b"}" in self._skipped:
            cause = "it does not flush, or its answer is not JSON with an `id`, alone on one line"
        else:
            cause = "it hangs, or does not flush its output after each answer"
        return EngineError(
            "timeout", f"no answer in {timeout:g} s; most likely {cause}{self._last_words()}"
        )

    def _last_words(self) -> str:
        last = bytes(self._unfinished[:400]) or self._skipped
        return f" (its last output: {excerpt(last)})" if last else ""

    def _write(self, pipe: RawIOBase) -> None:
        # A broken pipe needs no handling here: the reader sees the engine go.
        with suppress(OSError), BufferedWriter(pipe, _CHUNK) as writer:
            while request := self._outbox.get():
                writer.write(request)
                if self._outbox.empty():
                    writer.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while (chunk := pipe.read(_CHUNK)) and not self._closed:
                self._chunks.put(chunk)
        if not self._closed:
            self._chunks.put(b"")

    def _read_log(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := pipe.read(65536):
                self._log = (self._log + chunk)[-_STDERR_KEPT:]


def _is_log(value: Json) -> bool:
    """Whether it answers nothing, and says something else. A log may well quote the `id`."""
    if isinstance(value.get("reports"), list) or isinstance(value.get("games"), dict):
        return False
    if value.get("error"):
        return "level" in value
    return any(isinstance(value[key], str | int | float) for key in value.keys() - _ANSWER_KEYS)


def _why_unreadable(line: bytes, error: ValueError) -> str:
    if line.lstrip().startswith(b"{") and line.count(b"{") <= line.count(b"}"):
        return f"the answer is not JSON ({error}): {excerpt(line)}"
    return f"the answer is cut short or spread over several lines; print it on one: {excerpt(line)}"
