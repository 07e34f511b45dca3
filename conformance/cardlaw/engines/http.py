"""An engine behind a URL, which is sent each request as a POST."""

import socket
import ssl
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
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

_NETWORK_ERRORS = httpcore.NetworkError, httpcore.ProtocolError
_SAFE_IN_A_TARGET = "/?%:@!$&'()*+,;=[]"


class HttpLink(Link):
    """A link to a server. It posts from a thread, so that a deadline bounds a whole reply."""

    def __init__(self, url: str, is_shared: bool) -> None:
        self._url, self._host = _parse_url(url)
        self._is_shared = is_shared
        """Whether other links use the same server, as under `--jobs`."""
        # A bare pool has no proxies, redirects, cookies or passwords.
        trusted = ssl.create_default_context() if self._url.scheme == b"https" else None
        self._pool = httpcore.ConnectionPool(ssl_context=trusted)
        self._socket: Any = None
        self._has_heard = False
        """Whether any byte has come since the last request was posted."""
        self._unfinished: tuple[httpcore.Response, bytearray] | None = None
        """The response that is being read, with its body so far."""
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes | EngineError] = SimpleQueue()
        self._closed = False
        Thread(target=self._post_requests, daemon=True).start()

    def send(self, request: bytes) -> None:
        """Queue a request for the posting thread."""
        self._requests.put(request)

    def receive(self, timeout: float) -> Json:
        """Wait for the next reply, and return its answer or raise its `EngineError`."""
        try:
            reply = self._replies.get(timeout=timeout)
        except Empty:
            raise self._timeout_error(timeout) from None
        if isinstance(reply, EngineError):
            raise reply
        return parse_answer(reply)

    def close(self, patience: float) -> None:
        """Stop posting, and cut the connection so that the thread waits no longer."""
        self._closed = True
        self._requests.put(b"")
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)

    def _timeout_error(self, timeout: float) -> EngineError:
        """Return the error for a late reply, which says how much of it has come."""
        if (unfinished := self._unfinished) is None:
            hint = f"; {ONE_THREAD}" if self._is_shared else ""
            return EngineError("timeout", f"no answer from the server in {timeout:g} s{hint}")
        response, body = unfinished
        lengths = (value for name, value in response.headers if name.lower() == b"content-length")
        sent, length = counted(len(body), "byte"), next(lengths, b"missing").decode()
        cause = f"it sent {sent} of the body, and its Content-Length is {length}"
        message = f"the server did not end its answer in {timeout:g} s: {cause}"
        return EngineError("timeout", message)

    def _post_requests(self) -> None:
        """Post each queued request and queue its reply, until the link is closed or broken."""
        with self._pool:
            while (request := self._requests.get()) and not self._closed:
                try:
                    self._replies.put(self._post(request))
                except EngineError as error:
                    self._replies.put(error)
                    if error.breaks_link:
                        break

    def _post(self, request: bytes) -> bytes:
        """Post one request, and return the body of the response or raise an `EngineError`."""
        body = bytearray()
        try:
            with closing(self._open_response(request)) as response:
                self._unfinished = response, body
                for chunk in response.iter_stream():
                    body += chunk
                    if len(body) > MAX_ANSWER:
                        raise EngineError("garbled", TOO_LONG)
        except (*_NETWORK_ERRORS, UnicodeError) as error:
            cause = one_line(str(error), 200)
            raise EngineError("crash", f"the request to the server failed: {cause}") from None
        self._unfinished = None
        if response.status // 100 != 2:
            reason = one_line(response.extensions["reason_phrase"].decode("latin-1"))
            message = f"the server answered with status {response.status} {reason}"
            raise EngineError("refused", f"{message}: {excerpt(bytes(body))}")
        return bytes(body)

    def _open_response(self, body: bytes) -> httpcore.Response:
        """Post a body, and return the response unread.

        It is posted again only if a kept-alive connection closed before any byte of a reply.
        """
        headers = {
            "Host": self._host,
            "Content-Type": "application/json",
            "Content-Length": str(len(body)),
            "Accept-Encoding": "identity",
        }
        request = httpcore.Request("POST", self._url, headers=[*headers.items()], content=body)
        request.extensions["trace"] = self._track_socket
        kept_alive, self._has_heard = self._socket, False
        try:
            return self._pool.handle_request(request)
        except _NETWORK_ERRORS as error:
            if self._has_heard:
                cause = one_line(str(error), 200)
                message = f"the server's reply is cut off or broken in its headers: {cause}"
                raise EngineError("crash", message) from None
            if self._closed or not kept_alive or self._socket is not kept_alive:
                raise
        # A server may close a connection that it kept alive, just as it is used.
        return self._pool.handle_request(request)

    def _track_socket(self, event: str, details: Json) -> None:
        """Note each new socket from httpcore's trace, and have it acknowledge data at once."""
        if event in ("connection.connect_tcp.complete", "connection.start_tls.complete"):
            stream = details["return_value"]
            self._socket = stream.get_extra_info("socket")
            # httpcore raises the same error for half a reply as for none.
            stream.read = partial(self._read, stream.read)
        elif event == "http11.receive_response_headers.started" and hasattr(socket, "TCP_QUICKACK"):
            # A simple server writes headers and body apart, then waits 40 ms for a delayed ACK.
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)

    def _read(self, read: Callable[..., bytes], most: int, timeout: float | None = None) -> bytes:
        """Read from the connection, and note whether anything came."""
        data = read(most, timeout)
        self._has_heard |= bool(data)
        return data


def _parse_url(text: str) -> tuple[httpcore.URL, str]:
    """Parse the engine's URL, and return it with its `Host` header.

    No error message quotes the URL, which may hold a password.
    """
    with suppress(ValueError):
        parts = urlsplit(text)
        if parts.username:
            raise CardlawError("the engine's URL is not valid: a user name would not be sent")
        if parts.hostname and parts.port != 0 and text.isprintable():
            path = parts.path or "/"
            target = f"{path}?{parts.query}" if parts.query else path
            url = httpcore.URL(
                scheme=parts.scheme,
                host=parts.hostname.encode("idna"),
                port=parts.port,
                target=quote(target, _SAFE_IN_A_TARGET),
            )
            host = f"[{parts.hostname}]" if ":" in parts.hostname else url.host.decode()
            return url, f"{host}:{parts.port}" if parts.port else host
    raise CardlawError("the engine's URL is not valid: write it as http://HOST:PORT/PATH")
