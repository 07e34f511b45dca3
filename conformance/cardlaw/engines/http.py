"""An engine behind a URL, which answers one request a POST."""

import socket
import ssl
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

import httpx

from cardlaw.engines.link import (
    MAX_ANSWER,
    ONE_THREAD,
    TOO_LONG,
    Fault,
    Link,
    excerpt,
    parse_answer,
)
from cardlaw.errors import CardlawError
from cardlaw.text import Json, counted, one_line


class HttpLink(Link):
    """Posts from a thread, so that one deadline bounds even an answer that trickles in."""

    def __init__(self, url: str, is_shared: bool) -> None:
        self._url = _checked(url)
        self._is_shared = is_shared
        # Unlike a client, a transport has no proxies, redirects, cookies or passwords.
        trusted = self._url.scheme == "https" and ssl.create_default_context()
        self._transport = httpx.HTTPTransport(verify=trusted)
        self._socket: Any = None
        self._unfinished: httpx.Response | None = None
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
            raise self._timed_out(timeout) from None
        if isinstance(reply, Fault):
            raise reply
        return parse_answer(reply)

    def close(self, patience: float) -> None:
        self._closed = True
        self._requests.put(b"")
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)

    def _timed_out(self, timeout: float) -> Fault:
        if (response := self._unfinished) is None:
            hint = f"; {ONE_THREAD}" if self._is_shared else ""
            return Fault("timeout", f"no answer from the server in {timeout:g} s{hint}")
        sent = counted(response.num_bytes_downloaded, "byte")
        length = response.headers.get("Content-Length", "missing")
        cause = f"it sent {sent} of the body, and its Content-Length is {length}"
        return Fault("timeout", f"the server did not end its answer in {timeout:g} s: {cause}")

    def _work(self) -> None:
        with self._transport:
            while (request := self._requests.get()) and not self._closed:
                try:
                    self._replies.put(self._post(request))
                except Fault as fault:
                    self._replies.put(fault)
                    if fault.breaks_link:
                        break

    def _post(self, request: bytes) -> bytes:
        body = bytearray()
        try:
            with closing(self._response(request)) as response:
                self._unfinished = response
                for chunk in response.iter_raw():
                    body += chunk
                    if len(body) > MAX_ANSWER:
                        raise Fault("garbled", TOO_LONG)
        except (httpx.TransportError, UnicodeError) as error:
            cause = one_line(str(error), 200)
            raise Fault("crash", f"the request to the server failed: {cause}") from None
        self._unfinished = None
        if not response.is_success:
            status = f"{response.status_code} {response.reason_phrase}"
            raise Fault(
                "refused", f"the server answered with status {status}: {excerpt(bytes(body))}"
            )
        return bytes(body)

    def _response(self, body: bytes) -> httpx.Response:
        headers = {"Content-Type": "application/json", "Accept-Encoding": "identity"}
        request = httpx.Request("POST", self._url, content=body, headers=headers)
        request.extensions["trace"] = self._follow
        kept_alive = self._socket
        try:
            return self._transport.handle_request(request)
        except httpx.TransportError:
            if self._closed or not kept_alive or self._socket is not kept_alive:
                raise
        # A server may close a connection that it kept alive, just as it is used.
        return self._transport.handle_request(request)

    def _follow(self, event: str, details: Json) -> None:
        if event in ("connection.connect_tcp.complete", "connection.start_tls.complete"):
            self._socket = details["return_value"].get_extra_info("socket")
        elif event == "http11.receive_response_headers.started" and hasattr(socket, "TCP_QUICKACK"):
            # A simple server writes headers and body apart, then waits 40 ms for a delayed ACK.
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)


def _checked(text: str) -> httpx.URL:
    """No message quotes the URL, which may hold a password."""
    with suppress(httpx.InvalidURL, ValueError):
        parts = urlsplit(text)  # Stricter than httpx about ports and brackets.
        if parts.username:
            raise CardlawError("the engine's URL is not valid: a user name would not be sent")
        if parts.hostname and parts.port != 0:
            return httpx.URL(text)
    raise CardlawError("the engine's URL is not valid: write it as http://HOST:PORT/PATH")
