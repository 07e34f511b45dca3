import pytest

from tests.browser import DESKTOP, OPEN_EVERYTHING, PHONE, SIDEWAYS_SCROLL

pytestmark = pytest.mark.extended

# One page of each kind, with the widest tables and the longest lines among them.
PAGES = [
    "index.html",
    "protocol.html",
    "flanga/rules.html",
    "flanga/rule-total.html",
    "batang/ruling-tie.html",
    "flanga/house.html",
    "batang/house.html",
    "batang/rule-done.html",
    "batang/rulings.html",
    "batang/scenarios.html",
]

CARDS_OUT_OF_BOUNDS = """[...document.querySelectorAll(".felt .card")].filter((card) =>
  card.getBoundingClientRect().right > card.closest(".felt").getBoundingClientRect().right
).length"""


@pytest.mark.slow
def test_each_kind_of_page_opens_from_a_tracked_link_and_fits_a_phone_and_a_desktop(visit, book):
    with visit(book / "search.html") as page:
        for name in PAGES:
            page.goto((book / name).as_uri() + "?utm_source=x&fbclid=1&flank_home=leaves&tie=first")
            page.evaluate(OPEN_EVERYTHING)
            assert page.locator("[role=alert]:visible").count() == 0, name
            for size in PHONE, DESKTOP:
                page.set_viewport_size(size)
                assert page.evaluate(f"[{SIDEWAYS_SCROLL}, {CARDS_OUT_OF_BOUNDS}]") == [0, 0], name
