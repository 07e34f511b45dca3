"""What only Chromium can be told to emulate: dark, paper, and no scripts."""

import pytest

from tests.browser import LOWEST_CONTRAST, OPEN_EVERYTHING, PHONE, chromium
from tests.conformance.facts import assert_names
from tests.conformance.rulebook.book.test_layout import PAGES

pytestmark = pytest.mark.extended


@pytest.fixture(scope="module")
def visit():
    with chromium() as visit:
        yield visit


@pytest.mark.slow
def test_every_kind_of_page_reads_in_light_and_dark(visit, book):
    with visit(book / "index.html", viewport=PHONE) as page:
        for name in PAGES:
            page.goto((book / name).as_uri() + "?flank_home=leaves&tie=first")
            page.evaluate(OPEN_EVERYTHING)
            papers = set()
            for scheme in ("light", "dark"):
                page.emulate_media(color_scheme=scheme)
                assert page.evaluate(LOWEST_CONTRAST) >= 4.5, (name, scheme)
                papers.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
            assert len(papers) == 2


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
    with visit(book / "batang" / "house.html", "?tie=nobody", color_scheme="dark") as page:
        page.emulate_media(media="print")
        printed = page.inner_text("body").split()
        assert printed == [*page.inner_text("h1").split(), *page.inner_text("#sheet").split()]
        assert_names(" ".join(printed), "How to play", "Example")
        assert (
            page.locator("#sheet [data-when^='tie=']:visible").evaluate_all(
                "all => all.map((each) => each.dataset.when)"
            )
            == ["tie=nobody"] * 2
        )
        paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
        assert paper == "rgb(255, 255, 255)"
        assert page.evaluate(LOWEST_CONTRAST) >= 4.5


@pytest.mark.parametrize("name", ["house", "rules", "rule-match"])
@pytest.mark.slow
def test_without_javascript_a_page_is_as_under_the_defaults(visit, book, name):
    texts = []
    for has_scripts in True, False:
        with visit(book / "batang" / f"{name}.html", java_script_enabled=has_scripts) as page:
            texts.append(page.locator("[data-when]:visible, .other:visible").all_inner_texts())
            if not has_scripts:
                assert page.locator("input:visible, button:visible").count() == 0
    assert texts[0] == texts[1] != []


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
