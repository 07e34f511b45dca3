"""One use of each dependency. `.ci/run` also runs these on the oldest versions that are allowed."""

import bz2
import gzip
import json
import lzma
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import cardlaw
from cardlaw.rulebook.book.prose import as_html
from tests.conformance.runner import scenario, write_scenarios
from tests.support import invoke


def test_a_process_is_checked_and_its_failure_is_reported_and_recorded():
    """With click, psutil, PyYAML, orjson, jsonschema-rs, Jinja, MarkupSafe and filelock."""
    Path("mine.py").write_text("from cardlaw import reference_engine as answer")
    words = "run", write_scenarios(scenario("a", score=6)), "--engine", "python:mine:answer"
    assert invoke(*words, "--defaults", "--report", "r.html").exit_code == 1
    assert "batang/score" in Path("r.html").read_text()
    assert invoke(*words, "--defaults", "--baseline", "b.yaml", "--update-baseline").exit_code == 0
    assert "batang/a" in Path("b.yaml").read_text()


def test_a_server_is_checked():
    """With httpcore."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            answer = json.dumps(cardlaw.reference_engine(request))
            self.wfile.write(f"HTTP/1.0 200 OK\r\n\r\n{answer}".encode())

    suite = cardlaw.load_scenarios(write_scenarios(scenario("a")))
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        run = cardlaw.run(f"http://127.0.0.1:{server.server_port}", suite, defaults=True)
        server.shutdown()
    assert run.outcome == "passed"


def test_a_bad_file_is_put_into_words():
    """With jsonschema."""
    result = invoke("lint", write_scenarios(scenario("a", score="five")))
    assert (result.exit_code, "must be a number" in result.output) == (1, True)


def test_a_compressed_log_is_read():
    """With xopen."""
    log = b'{"game": "batang", "players": 2}\n{"do": "stash G1"}\n'
    for compress in (gzip.compress, bz2.compress, lzma.compress):
        Path("log").write_bytes(compress(log))
        assert cardlaw.audit("log").ok


def test_the_rulings_are_listed():
    """With rich."""
    assert "empty_deck" in invoke("rulings", "--game", "batang").output


def test_markdown_is_rendered():
    """With markdown-it-py."""
    assert "<td>“b”</td>" in as_html('| a |\n|---|\n| "b" |')
