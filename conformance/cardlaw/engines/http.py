"""An engine behind a URL, which answers one request a POST."""

import http.client
import socket
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from urllib.parse import urlsplit

from cardlaw.engines.link import MAX_ANSWER, TOO_LONG, Fault, excerpt, parse_answer
from cardlaw.errors import CardlawError
from cardlaw.text import Json, one_line


class HttpLink:
    """Posts from a thread, so that one deadline bounds even an answer that trickles in."""

    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            if parts.username:
                raise ValueError("a user name or password in it would not be sent")
            secure = parts.scheme == "https"
            kind = http.client.HTTPSConnection if secure else http.client.HTTPConnection
            if not parts.hostname:
                raise ValueError("it names no host")
            self._connection = kind(parts.hostname, parts.port or kind.default_port)
        except (ValueError, http.client.InvalidURL) as error:
            raise CardlawError(f"the engine's URL is not valid: {error}") from None
        self._target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes | Fault] = SimpleQueue()
        self._closed = False
        Thread(target=self._work, daemon=True).start()

    def send(self, request: bytes) -> None:
        self._requests.put(request)

    def receive(self, timeout: float) -> Json:
        try:
            reply = self._replies.get(timeout=timeout)
        except Empty:
            raise Fault("timeout", f"no answer from the server in {timeout:g} s") from None
        if isinstance(reply, Fault):
            raise reply
        return parse_answer(reply)

    def stderr(self) -> str:
        return ""

    def close(self, patience: float) -> None:
        self._closed = True
        self._requests.put(b"")
        if open_socket := self._connection.sock:
            with suppress(OSError):
                open_socket.shutdown(socket.SHUT_RDWR)

    def _work(self) -> None:
        while (request := self._requests.get()) and not self._closed:
            try:
                self._replies.put(self._post(request))
            except Fault as fault:
                self._replies.put(fault)
                if fault.breaks_link:
                    break
        self._connection.close()

    def _post(self, request: bytes) -> bytes:
        was_open = self._connection.sock is not None
        try:
            headers = {"Content-Type": "application/json"}
            self._connection.request("POST", self._target, request, headers)
            self._acknowledge_at_once()
            response = self._connection.getresponse()
            body = response.read(MAX_ANSWER + 1)
        except (OSError, ValueError, http.client.HTTPException) as error:
            self._connection.close()
            if was_open and isinstance(error, ConnectionError) and not self._closed:
                return self._post(request)  # A server may close a connection that it kept alive.
            cause = one_line(str(error).strip(), 200)
            if type(error) is http.client.BadStatusLine:
                cause = f"it does not speak HTTP, but said: {cause}"
            raise Fault("crash", f"the request to the server failed: {cause}") from None
        if len(body) > MAX_ANSWER:
            raise Fault("garbled", TOO_LONG)
        if not 200 <= response.status < 300:
            status = f"{response.status} {response.reason}"
            raise Fault("refused", f"the server answered with status {status}: {excerpt(body)}")
        return body

    def _acknowledge_at_once(self) -> None:
        # A simple server writes headers and body apart, then waits 40 ms for a delayed ACK.
        if hasattr(socket, "TCP_QUICKACK"):
            self._connection.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
