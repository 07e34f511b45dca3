"""The house rules that readers of 60720bf have saved, and the links that they have sent."""

import json
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.browser import visit_book

pytestmark = pytest.mark.extended

STORED = json.loads((Path(__file__).parent / "60720bf" / "book.json").read_text())


def follow(book, link):
    page = urlsplit(link).path
    return visit_book("chromium", book, book / page, link.removeprefix(page))


def options_in_force(page):
    page.wait_for_function("typeof house == 'object' && house.isSettled()")
    return page.evaluate("house.departures()")


def totals(page):
    figures = page.locator("#felt .scoring .pile b").all_text_contents()
    return [int(each.replace("\N{MINUS SIGN}", "-")) for each in figures]


def table_of(link):
    return set(parse_qsl(urlsplit(link).fragment))


def test_pages_keep_their_addresses(book):
    assert [page for page in STORED["pages"] if not (book / page).is_file()] == []


def test_saved_house_rules_are_in_force(book):
    with follow(book, "keeper.html") as page:
        page.evaluate("saved => { Object.assign(localStorage, saved) }", STORED["storage"])
        for game, options in STORED["chosen"].items():
            page.goto((book / game / "house.html").as_uri())
            for name, option in options.items():
                page.wait_for_selector(f"[name={name}][value={option}]:checked", state="attached")


@pytest.mark.parametrize("link", STORED["links"])
def test_a_link_finds_its_place_and_shows_its_options(book, link):
    address = urlsplit(link)
    with follow(book, link) as page:
        assert not address.fragment or page.evaluate("document.querySelector(':target') != null")
        assert options_in_force(page) == dict(parse_qsl(address.query))
        page.click(".home")
        page.wait_for_url("**/index.html?*")
        assert options_in_force(page) == dict(parse_qsl(address.query))


@pytest.mark.parametrize("link", STORED["judge"])
def test_a_link_to_the_judge_lays_its_table_under_its_options(book, link):
    with follow(book, link) as page:
        assert totals(page) == STORED["judge"][link]
        page.click("#share-text")
        assert table_of(page.input_value("#link").split()[-1]) >= table_of(link)
