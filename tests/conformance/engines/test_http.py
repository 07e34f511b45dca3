"""An engine behind a real server on this machine."""

import json
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import cardlaw
from tests.conformance.runner import TRAP, check


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.seen.add((self.path, self.headers["Content-Type"]))
        is_due = self.server.always or "stash N5 N5 N5" in request.get("actions", ())
        with suppress(OSError):
            getattr(self, self.server.habit if is_due else "right")(request)

    def log_message(self, *_):
        pass

    def reply(self, body, status=200, length=None):
        self.send_response(status)
        self.send_header("Content-Length", str(length or len(body)))
        self.end_headers()
        self.wfile.write(body)

    def right(self, request):
        self.reply(json.dumps(cardlaw.reference_engine(request)).encode())

    def pretty(self, request):
        self.reply(json.dumps(cardlaw.reference_engine(request), indent=2).encode("utf-8-sig"))

    def close_unannounced(self, request):
        self.right(request)
        self.close_connection = True

    def old_style(self, request):
        answer = json.dumps(cardlaw.reference_engine(request))
        self.wfile.write(f"HTTP/1.0 200 OK\r\n\r\n{answer}".encode())
        self.close_connection = True

    def hang(self, request):
        self.server.is_done.wait()

    def trickle(self, request):
        self.reply(b"", length=10_000)
        while not self.server.is_done.wait(0.05):
            self.wfile.write(b" ")

    def endless(self, request):
        self.reply(b"", length=2**40)
        while not self.server.is_done.is_set():
            self.wfile.write(b" " * 2**20)

    def drop(self, request):
        self.close_connection = True

    def fail(self, request):
        self.reply(b"out of cards", 500)

    def redirect(self, request):
        self.reply(b"", 308)

    def page(self, request):
        self.reply(b"<html>Welcome</html>")

    def not_http(self, request):
        self.wfile.write(b"ready\n")


@pytest.fixture
def server():
    cardlaw.reference_engine({"id": 0, "op": "hello", "protocol": 1})  # Warm, for short timeouts.
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.is_done, server.seen = threading.Event(), set()
        server.habit, server.always = "right", False
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.is_done.set()
        server.shutdown()


@pytest.mark.parametrize("habit", ["right", "pretty", "close_unannounced", "old_style"])
def test_a_right_server_passes(server, habit):
    server.habit, server.always = habit, True
    run = check(f"{server.url}/engine?v=1", "--jobs", 2)
    assert (run.status, run.not_passed) == (0, {})
    assert server.seen == {("/engine?v=1", "application/json")}


@pytest.mark.parametrize(
    ("habit", "cause"),
    [
        ("drop", "closed connection without response"),
        ("fail", "status 500 Internal Server Error: out of cards"),
        ("redirect", "status 308"),
        ("page", "not JSON: <html>Welcome</html>"),
        ("not_http", "does not speak HTTP"),
        ("endless", "longer than the limit of 64 MB"),
    ],
)
def test_one_bad_reply_errors_one_scenario(server, habit, cause):
    server.habit = habit
    run = check(server.url, "--timeout", 60)
    assert (run.status, run.not_passed) == (1, {TRAP: "errored"})
    assert cause in run.results[TRAP]["message"]


@pytest.mark.parametrize("habit", ["hang", "trickle"])
def test_the_timeout_bounds_the_whole_reply(server, habit, impatient):
    server.habit = habit
    run = check(server.url)
    assert run.not_passed == {TRAP: "errored"}
    assert run.results[TRAP]["message"] == "no answer from the server in 0.6 s"


def test_an_error_status_for_hello_stops_the_run(server):
    server.habit, server.always = "fail", True
    run = check(server.url)
    assert run.status == 2
    assert "status 500" in run.err


def test_https_to_a_plain_server_stops_the_run(server):
    run = check(server.url.replace("http", "https"), "--timeout", 1)
    assert run.status == 2
    assert "hello failed" in run.err


def test_a_refused_connection_stops_the_run():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        run = check(f"http://127.0.0.1:{unheard.getsockname()[1]}")
    assert run.status == 2
    assert "Connection refused" in run.err


@pytest.mark.parametrize("url", ["http://", "http://127.0.0.1:port", "http://[", "{user}"])
def test_a_bad_url_is_named(server, url):
    run = check(url.format(user=server.url.replace("//", "//me:secret@")))
    assert run.status == 2
    assert "URL is not valid" in run.err
    assert "secret" not in run.err
