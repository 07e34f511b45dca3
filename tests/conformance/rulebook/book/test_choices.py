"""The reader's options are kept wherever the reader goes."""

import pytest

from cardlaw import spec
from tests.browser import BROWSERS, browser, go_back


@pytest.fixture(scope="module", params=BROWSERS)
def visit(request):
    with browser(request.param) as visit:
        yield visit


def departures(page):
    page.wait_for_function("typeof house == 'object' && house.isSettled()")
    return page.evaluate("house.departures()")


def test_choices_outlast_links_going_back_and_reopening(visit, book):
    with visit(book / "batang" / "source.html", "?utm_source=x#B3") as page:
        assert page.evaluate("house.options()") == spec.defaults("batang")
        page.evaluate("house.choose('tie', 'first')")
        assert page.url.endswith("source.html?utm_source=x&tie=first#B3")

        page.click("nav >> text=House rules")
        page.wait_for_url("**/house.html?tie=first")
        page.check("[name=tie][value=nobody]")
        assert departures(page) == {"tie": "nobody"}
        go_back(page)
        page.wait_for_function("location.href.endsWith('source.html?utm_source=x&tie=nobody#B3')")

        page.goto((book / "flanga" / "source.html").as_uri() + "?jack_target=any")
        assert departures(page) == {"tie": "nobody", "jack_target": "any"}
        reopened = page.context.new_page()
        reopened.goto((book / "index.html").as_uri())
        assert departures(reopened) == {"tie": "nobody", "jack_target": "any"}
