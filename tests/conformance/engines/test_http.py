"""An engine behind a real server on this machine."""

import json
import socket
import ssl
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

import pytest
import trustme

import cardlaw
from cardlaw.engines import engine
from cardlaw.text import without_password
from tests.conformance.facts import assert_names
from tests.conformance.runner import TRAP, Outcome, check, own_file
from tests.support import invoke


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

    def close_when_reused(self, request):
        """As when a server's patience with an idle connection ends just as a request comes."""
        self.close_connection = hasattr(self, "is_used")
        if not self.close_connection:
            self.is_used = True
            self.right(request)

    def echo(self, request):
        self.reply(json.dumps(request).encode())

    def miscount(self, request):
        self.reply(b'{"id": ', length=4321)

    def no_length(self, request):
        self.wfile.write(b'HTTP/1.1 200 OK\r\n\r\n{"id": ')

    def fall_short(self, request):
        answer = cardlaw.reference_engine(request)
        for report in answer.get("reports", ()):
            report["scores"][0] -= 1
        self.reply(json.dumps(answer).encode())

    def early_hints(self, request):
        self.wfile.write(b"HTTP/1.1 103 Early Hints\r\nLink: </a.css>\r\n\r\n")
        self.right(request)

    def cut_short(self, request):
        self.reply(b'{"id": ', length=4321)
        self.close_connection = True

    def cut_in_headers(self, request):
        self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Le")
        self.close_connection = True

    def cut_after_hints(self, request):
        self.wfile.write(b"HTTP/1.1 103 Early Hints\r\n\r\n")
        self.close_connection = True

    def every_fifth(self, request):
        self.server.posts.append(request["id"])
        is_due = len(self.server.posts) % 5 == 0
        getattr(self, self.server.cut if is_due else "right")(request)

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
        self.wfile.write(b"ready\n\n")


@pytest.fixture
def server(request, monkeypatch):
    scheme = getattr(request, "param", "http")
    cardlaw.reference_engine({"id": 0, "op": "hello", "protocol": 1})  # Warm, for short timeouts.
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.is_done, server.seen = threading.Event(), set()
        server.habit, server.always = "right", False
        server.url = f"{scheme}://127.0.0.1:{server.server_port}"
        if scheme == "https":
            authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            authority.issue_cert("127.0.0.1").configure_cert(context)
            authority.cert_pem.write_to_path("authority.pem")
            monkeypatch.setenv("SSL_CERT_FILE", str(Path("authority.pem").absolute()))
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.is_done.set()
        server.shutdown()


@pytest.mark.parametrize("server", ["http", "https"], indirect=True)
@pytest.mark.parametrize(
    "habit",
    ["right", "pretty", "close_unannounced", "close_when_reused", "old_style", "early_hints"],
)
def test_a_right_server_passes(server, habit):
    server.habit, server.always = habit, True
    run = check(f"{server.url}/engine?v=1", "--jobs", 2)
    assert (run.status, run.not_passed) == (0, {})
    assert server.seen == {("/engine?v=1", "application/json")}


@pytest.mark.parametrize(
    ("habit", "cause"),
    [
        ("drop", "disconnected"),
        ("cut_short", "4321"),
        ("fail", "500"),
        ("fail", "out of cards"),
        ("redirect", "308"),
        ("page", "<html>Welcome</html>"),
        ("not_http", "ready"),
        ("endless", "64 MB"),
    ],
)
def test_one_bad_reply_errors_one_scenario(server, habit, cause):
    server.habit = habit
    run = check(server.url, "--timeout", 60)
    assert (run.status, run.not_passed) == (1, {TRAP: "errored"})
    assert cause in run.results[TRAP]["message"]


@pytest.mark.parametrize("server", ["http", "https"], indirect=True)
@pytest.mark.parametrize("cut", ["cut_in_headers", "cut_after_hints", "cut_short"])
def test_a_reply_that_is_cut_off_errors_its_request_which_is_not_sent_again(server, cut):
    server.habit, server.always, server.cut, server.posts = "every_fifth", True, cut, []
    request = cardlaw.load_scenarios(own_file())[0].line.request({})
    with engine.Engine(server.url) as served:
        exchanges = list(served.play([request] * 8))
    assert [each.request["id"] for each in exchanges if each.error] == [4, 8]
    assert server.posts == [0, 1, 2, 3, 4, 0, 5, 6, 7, 8]


@pytest.mark.parametrize("habit", ["hang", "trickle"])
def test_the_timeout_bounds_the_whole_reply(server, habit, impatient):
    server.habit = habit
    run = check(server.url)
    assert run.not_passed == {TRAP: "errored"}
    assert "0.6 s" in run.results[TRAP]["message"]


@pytest.mark.parametrize(("habit", "length"), [("miscount", 4321), ("no_length", "missing")])
def test_a_body_that_never_ends_on_an_open_connection_is_named(server, habit, length, impatient):
    server.habit = habit
    run = check(server.url)
    assert run.not_passed == {TRAP: "errored"}
    assert_names(run.results[TRAP]["message"], "7 bytes", "Content-Length", length)


def test_jobs_on_a_server_with_one_thread_name_that_cause(monkeypatch):
    monkeypatch.setattr(engine, "_SLOW_START", 0.01)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen, server.habit, server.always = set(), "right", False
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        alone, shared = check(url), check(url, "--jobs", 2, "--timeout", 1)
        server.shutdown()
    assert (alone.status, shared.status) == (0, 2)
    warning, error = shared.err.splitlines()
    assert_names(warning, "one thread", "--jobs 1")
    assert_names(error, "one thread", "--jobs 1")
    assert "flush" not in alone.err + shared.err


def test_a_server_that_sends_requests_back_is_told_so(server):
    server.habit, server.always = "echo", True
    assert "request back" in check(server.url).err


def test_an_error_status_for_hello_stops_the_run(server):
    server.habit, server.always = "fail", True
    run = check(server.url)
    assert run.status == 2
    assert "500" in run.err


def test_https_to_a_plain_server_stops_the_run(server):
    run = check(server.url.replace("http", "https"), "--timeout", 1)
    assert run.status == 2
    assert "hello" in run.err


def test_a_refused_connection_stops_the_run():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        run = check(f"http://127.0.0.1:{unheard.getsockname()[1]}")
    assert run.status == 2
    assert "refused" in run.err


@pytest.mark.parametrize(
    "url",
    ["http://", "http://127.0.0.1:port", "http://[", "{user}", "http://:secret@127.0.0.1:99999"],
)
def test_a_bad_url_is_named(server, url):
    run = check(url.format(user=server.url.replace("//", "//me:secret@")))
    assert run.status == 2
    assert "URL" in run.err
    assert "secret" not in run.err


def test_a_proxy_is_not_used(server, monkeypatch):
    monkeypatch.setenv("http_proxy", server.url)
    monkeypatch.setenv("no_proxy", "")
    assert check(f"{server.url}/engine").status == 0
    assert server.seen == {("/engine", "application/json")}  # A proxy is sent the whole URL.


def test_a_path_may_have_any_letters(server):
    assert check(f"{server.url}/игра").status == 0
    assert server.seen == {(quote("/игра"), "application/json")}


@pytest.mark.parametrize("server", ["https"], indirect=True)
def test_a_certificate_that_is_not_trusted_stops_the_run(server, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    run = check(server.url)
    assert (run.status, server.seen) == (2, set())
    assert "certificate" in run.err


@pytest.mark.parametrize(
    ("url", "always", "status"),
    [
        ("http://:s3cr@t@{host}", False, 1),
        ("http://:s3cr@t@{host}", True, 2),
        ("HTTP://:s3cr@{host}/", False, 1),
        (" \thttp://:s3cr@{host}/ ", False, 1),
        ("http://:my s3cr@{host}/", False, 1),
        ("http://:s3cr/#?@{host}/", False, 2),
        ("http://me:s3cr@{host}/", False, 2),
        ("http:/:s3cr@{host}/", False, 2),
        ("htp://:s3cr@{host}/", False, 2),
        ("me:s3cr@{host}/", False, 2),
        ("'http://:s3cr@{host}/'", False, 2),
        ("true --url=ws://me:s3cr@{host}/", False, 2),
    ],
)
def test_a_password_is_never_printed(server, url, always, status):
    server.habit, server.always = "fail", always
    reports = [word for kind in ("md", "html", "xml") for word in ("--report", f"report.{kind}")]
    run = check(url.format(host=f"127.0.0.1:{server.server_port}"), *reports)
    assert run.status == status
    written = [path.read_text(encoding="utf-8") for path in Path().glob("report.*")]
    assert "s3cr" not in "".join([run.out, run.err, json.dumps(run.report), *written])


@pytest.mark.parametrize(("value", "status"), [('"{}"', 1), ('["{}"]', 2)])
def test_a_password_in_the_settings_is_never_printed(server, value, status):
    server.habit = "fail"
    url = server.url.replace("//", "//:s3cr@")
    Path("cardlaw.toml").write_text(f"engine = {value.format(url)}")
    run = Outcome(own_file())
    assert run.status == status
    assert "s3cr" not in run.out + run.err + json.dumps(run.report)


@pytest.mark.parametrize(
    ("command", "status"),
    [
        pytest.param("fuzz --game batang --steps 5 --engine", 1, marks=pytest.mark.extended),
        pytest.param(
            "fuzz --game batang --steps 5 --engine python:cardlaw:reference_engine --against",
            1,
            marks=pytest.mark.extended,
        ),
        ("perft --game batang --players 2 --depth 1 --engine", 0),
        ("run", 2),
        ("fuzz", 2),
    ],
)
def test_no_command_prints_a_password(server, command, status):
    server.habit, server.always = "fall_short" if status else "right", True
    result = invoke(*command.split(), server.url.replace("//", "//:s3cr@"))
    assert result.exit_code == status
    assert f"127.0.0.1:{server.server_port}" in result.output
    written = [path.read_text(encoding="utf-8") for path in Path().rglob("*.yaml")]
    assert "s3cr" not in "".join([result.output, *written])


@pytest.mark.parametrize(
    "text",
    [
        "http://localhost:8000/@me/engine?by=a:b@c",
        "hello failed for http://localhost:8000: write to me@localhost",
        "http://[::1]:8000/@me",
        "node bridge.js http://localhost:8000 @me/engine",
        "npx git+ssh://git@localhost/engine npm:engine@1",
        "C:/node_modules/@me/engine.cmd",
    ],
)
def test_an_at_sign_that_ends_no_password_stays(text):
    assert without_password(text) == text


def test_the_client_is_imported_only_for_a_url():
    words = [sys.executable, "-X", "importtime", "-m", "cardlaw", "run", own_file()]
    result = subprocess.run(words, capture_output=True, text=True, check=True)
    assert "httpcore" not in result.stderr
