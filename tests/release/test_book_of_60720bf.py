"""The house rules that readers of 60720bf have saved, and the links that they have sent."""

import json
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.browser import chromium

pytestmark = pytest.mark.extended

STORED = json.loads((Path(__file__).parent / "60720bf" / "book.json").read_text())
GAME_OF = {"tie": "batang", "starter": "batang"}


@pytest.fixture(scope="module")
def visit():
    with chromium() as opener:
        yield opener


def follow(visit, book, link):
    page = urlsplit(link).path
    return visit(book / page, link.removeprefix(page))


def wait_until_stored(page):
    page.wait_for_function("typeof house == 'object' && house.isSettled()")


def assert_chosen(page, book, game, options):
    page.goto((book / game / "house.html").as_uri())
    for name, option in options.items():
        page.wait_for_selector(f"[name={name}][value={option}]:checked", state="attached")


def totals(page):
    figures = page.locator("#felt .scoring .pile b").all_text_contents()
    return [int(each.replace("\N{MINUS SIGN}", "-")) for each in figures]


def table_of(link):
    return set(parse_qsl(urlsplit(link).fragment))


def test_pages_keep_their_addresses(book):
    assert [page for page in STORED["pages"] if not (book / page).is_file()] == []


def test_saved_house_rules_are_in_force(visit, book):
    with visit(book / "index.html") as page:
        wait_until_stored(page)
        page.evaluate("localStorage.clear()")
        page.evaluate("saved => { Object.assign(localStorage, saved) }", STORED["storage"])
        for game, options in STORED["chosen"].items():
            assert_chosen(page, book, game, options)


@pytest.mark.parametrize("link", STORED["links"])
def test_a_link_finds_its_place_and_chooses_its_options(visit, book, link):
    address = urlsplit(link)
    with follow(visit, book, link) as page:
        assert not address.fragment or page.locator(":target").count() == 1
        wait_until_stored(page)
        for name, option in parse_qsl(address.query):
            assert_chosen(page, book, GAME_OF.get(name, "flanga"), {name: option})


@pytest.mark.parametrize("link", STORED["judge"])
def test_a_link_to_the_judge_lays_its_table_under_its_options(visit, book, link):
    with follow(visit, book, link) as page:
        assert totals(page) == STORED["judge"][link]
        page.click("#share")
        assert table_of(page.input_value("#link")) >= table_of(link)
