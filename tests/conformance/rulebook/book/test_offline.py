"""A book that is served, visited once, and then read with its server gone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import quote

import pytest

from cardlaw.rulebook.book.offline import with_offline_files
from tests.browser import online_window


@pytest.mark.extended
def test_pages_that_were_never_opened_work_with_the_server_gone(book):
    handler = partial(SimpleHTTPRequestHandler, directory=book.parent)
    with online_window("chromium") as page:
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
            home = f"http://127.0.0.1:{server.server_port}/{quote(book.name)}/"
            page.goto(home)
            page.wait_for_function("navigator.serviceWorker.controller")
            manifest = page.evaluate(
                "fetch(document.querySelector('[rel=manifest]').href).then((got) => got.json())"
            )
            server.shutdown()

        table = "#center.0=2H.9H&center.1=10S.JC&seats=2"
        page.goto(f"{home}flanga/judge.html?jack_target=any{table}")
        page.wait_for_function("house.isSettled()")
        assert "Player 1 leads 22" in page.text_content("#verdict")
        page.click("#share")
        assert page.input_value("#link") == f"{home}flanga/judge.html?jack_target=any{table}"
        for path in ("", manifest["start_url"], manifest["icons"][0]["src"]):
            assert page.goto(home + path).ok


def test_the_worker_changes_with_any_page_so_that_browsers_store_the_book_again():
    first, same, other = (with_offline_files({"index.html": text})["worker.js"] for text in "aab")
    assert first == same != other
