"""An engine behind a URL, which answers one request a POST."""

import socket
import ssl
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any
from urllib.parse import quote, urlsplit

import httpcore

from cardlaw.engines.link import (
    MAX_ANSWER,
    ONE_THREAD,
    TOO_LONG,
    EngineError,
    Link,
    excerpt,
    parse_answer,
)
from cardlaw.errors import CardlawError
from cardlaw.text import Json, counted, one_line

_FAILURES = httpcore.NetworkError, httpcore.ProtocolError
_SAFE_IN_A_TARGET = "/?%:@!$&'()*+,;=[]"


class HttpLink(Link):
    """Posts from a thread, so that one deadline bounds even an answer that trickles in."""

    def __init__(self, url: str, is_shared: bool) -> None:
        self._url, self._host = _checked(url)
        self._is_shared = is_shared
        # A bare pool has no proxies, redirects, cookies or passwords.
        trusted = ssl.create_default_context() if self._url.scheme == b"https" else None
        self._pool = httpcore.ConnectionPool(ssl_context=trusted)
        self._socket: Any = None
        self._unfinished: tuple[httpcore.Response, bytearray] | None = None
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes | EngineError] = SimpleQueue()
        self._closed = False
        Thread(target=self._work, daemon=True).start()

    def send(self, request: bytes) -> None:
        self._requests.put(request)

    def receive(self, timeout: float) -> Json:
        try:
            reply = self._replies.get(timeout=timeout)
        except Empty:
            raise self._timed_out(timeout) from None
        if isinstance(reply, EngineError):
            raise reply
        return parse_answer(reply)

    def close(self, patience: float) -> None:
        self._closed = True
        self._requests.put(b"")
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)

    def _timed_out(self, timeout: float) -> EngineError:
        if (unfinished := self._unfinished) is None:
            hint = f"; {ONE_THREAD}" if self._is_shared else ""
            return EngineError("timeout", f"no answer from the server in {timeout:g} s{hint}")
        response, body = unfinished
        lengths = (value for name, value in response.headers if name.lower() == b"content-length")
        sent, length = counted(len(body), "byte"), next(lengths, b"missing").decode()
        cause = f"it sent {sent} of the body, and its Content-Length is {length}"
        return EngineError(
            "timeout", f"the server did not end its answer in {timeout:g} s: {cause}"
        )

    def _work(self) -> None:
        with self._pool:
            while (request := self._requests.get()) and not self._closed:
                try:
                    self._replies.put(self._post(request))
                except EngineError as fault:
                    self._replies.put(fault)
                    if fault.breaks_link:
                        break

    def _post(self, request: bytes) -> bytes:
        body = bytearray()
        try:
            with closing(self._response(request)) as response:
                self._unfinished = response, body
                for chunk in response.iter_stream():
                    body += chunk
                    if len(body) > MAX_ANSWER:
                        raise EngineError("garbled", TOO_LONG)
        except (*_FAILURES, UnicodeError) as error:
            cause = one_line(str(error), 200)
            raise EngineError("crash", f"the request to the server failed: {cause}") from None
        self._unfinished = None
        if response.status // 100 != 2:
            reason = response.extensions["reason_phrase"].decode("latin-1")
            status = f"{response.status} {one_line(reason)}"
            raise EngineError(
                "refused", f"the server answered with status {status}: {excerpt(bytes(body))}"
            )
        return bytes(body)

    def _response(self, body: bytes) -> httpcore.Response:
        headers = {
            "Host": self._host,
            "Content-Type": "application/json",
            "Content-Length": str(len(body)),
            "Accept-Encoding": "identity",
        }
        request = httpcore.Request("POST", self._url, headers=[*headers.items()], content=body)
        request.extensions["trace"] = self._follow
        kept_alive = self._socket
        try:
            return self._pool.handle_request(request)
        except _FAILURES:
            if self._closed or not kept_alive or self._socket is not kept_alive:
                raise
        # A server may close a connection that it kept alive, just as it is used.
        return self._pool.handle_request(request)

    def _follow(self, event: str, details: Json) -> None:
        if event in ("connection.connect_tcp.complete", "connection.start_tls.complete"):
            self._socket = details["return_value"].get_extra_info("socket")
        elif event == "http11.receive_response_headers.started" and hasattr(socket, "TCP_QUICKACK"):
            # A simple server writes headers and body apart, then waits 40 ms for a delayed ACK.
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)


def _checked(text: str) -> tuple[httpcore.URL, str]:
    """With its `Host` header. No message quotes the URL, which may hold a password."""
    with suppress(ValueError):
        parts = urlsplit(text)
        if parts.username:
            raise CardlawError("the engine's URL is not valid: a user name would not be sent")
        if parts.hostname and parts.port != 0 and text.isprintable():
            target = (parts.path or "/") + f"?{parts.query}" * bool(parts.query)
            url = httpcore.URL(
                scheme=parts.scheme,
                host=parts.hostname.encode("idna"),
                port=parts.port,
                target=quote(target, _SAFE_IN_A_TARGET),
            )
            host = f"[{parts.hostname}]" if ":" in parts.hostname else url.host.decode()
            return url, host + f":{parts.port}" * bool(parts.port)
    raise CardlawError("the engine's URL is not valid: write it as http://HOST:PORT/PATH")
