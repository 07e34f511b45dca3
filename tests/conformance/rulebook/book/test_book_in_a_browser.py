"""What only Chromium can be told to emulate: dark, paper, and no scripts."""

from functools import partial

import pytest

from tests.browser import LOWEST_CONTRAST, PAPER, emulating, visit_afresh, visit_book
from tests.conformance.facts import assert_names

pytestmark = pytest.mark.extended


@pytest.fixture
def visit(book):
    return partial(visit_book, "chromium", book)


@pytest.mark.parametrize(("game", "size"), [("flanga", 52), ("batang", 21)])
def test_every_card_has_a_name_and_a_picture_of_its_own(visit, book, game, size):
    with visit(book / game / "rules.html") as page:
        cards = page.locator(".deck .card").evaluate_all(
            """cards => Promise.all(cards.map(async (card) => {
              const picture = new Image();
              picture.src = getComputedStyle(card).backgroundImage.slice(5, -2);
              await picture.decode();
              return [card.ariaLabel, picture.src];
            }))"""
        )
        assert [len(set(column)) for column in zip(*cards, strict=True)] == [size, size]


def test_the_printout_is_the_sheet_alone_in_ink_on_white(visit, book):
    with (
        visit(book / "batang" / "house.html", "?tie=nobody") as page,
        emulating(page, color_scheme="dark", media="print"),
    ):
        printed = page.inner_text("body").split()
        assert printed == [*page.inner_text("h1").split(), *page.inner_text("#sheet").split()]
        assert_names(" ".join(printed), "How to play", "Example")
        assert (
            page.locator("#sheet [data-when^='tie=']:visible").evaluate_all(
                "all => all.map((each) => each.dataset.when)"
            )
            == ["tie=nobody"] * 2
        )
        assert page.evaluate(PAPER) == "rgb(255, 255, 255)"
        assert page.evaluate(LOWEST_CONTRAST) >= 4.5


def test_without_javascript_a_page_is_as_under_the_defaults(visit, book):
    def marks(page):
        return page.locator("[data-when]:visible, .other:visible").all_inner_texts()

    with visit_afresh("chromium", book / "keeper.html", java_script_enabled=False) as bare:
        for name in ("house", "rules", "rule-match"):
            bare.goto((book / "batang" / f"{name}.html").as_uri())
            assert bare.locator("input:visible, button:visible").count() == 0
            with visit(book / "batang" / f"{name}.html") as page:
                assert marks(bare) == marks(page) != []


def test_a_scenario_is_opened_and_marked_where_it_changed(visit, book):
    with visit(book / "batang" / "ruling-tie.html", "#tied-seats-all-go-out") as page:
        assert page.locator("#tied-seats-all-go-out .who .marked:visible").count() >= 2

        page.goto((book / "flanga" / "rule-king.html").as_uri() + "#king-takes-a-jack")
        marked = page.locator("#king-takes-a-jack .card.marked:visible")
        king, jack = marked.evaluate_all("cards => cards.map((card) => card.ariaLabel)")
        assert_names(king, "King", "diamonds", "down", "changed")
        assert_names(jack, "Jack", "spades", "down", "changed")
        page.goto((book / "batang" / "rule-stash-limit.html").as_uri())
        assert page.locator(".scenario:not([open])").count() > 0
        page.click("[data-unfold]")
        assert page.locator(".scenario:not([open])").count() == 0
