import pytest

from tests.browser import (
    DESKTOP,
    LOWEST_CONTRAST,
    OPEN_EVERYTHING,
    PAPER,
    PHONE,
    SIDEWAYS_SCROLL,
    emulating,
)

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
    "batang/game.html",
    "flanga/rulings.html",
    "batang/scenarios.html",
]

CARDS_OUT_OF_BOUNDS = """[...document.querySelectorAll(".felt .card")].filter((card) =>
  card.getBoundingClientRect().right > card.closest(".felt").getBoundingClientRect().right
).length"""


@pytest.mark.parametrize("name", PAGES)
def test_a_page_opens_from_a_tracked_link_fits_any_screen_and_is_legible(
    browser, visit, book, name
):
    with visit(book / name, "?utm_source=x&fbclid=1&flank_home=leaves&tie=first") as page:
        assert shown(page, ".chart") == 0
        page.evaluate(OPEN_EVERYTHING)
        assert bool(shown(page, ".chart")) == ("/ruling-" in name)
        assert shown(page, "[role=alert]") == 0
        for size in DESKTOP, PHONE:
            page.set_viewport_size(size)
            assert page.evaluate(f"[{SIDEWAYS_SCROLL}, {CARDS_OUT_OF_BOUNDS}]") == [0, 0], size
        if browser == "chromium":  # Firefox cannot be told to be dark.
            assert_readable_in_dark_and_light(page)


def shown(page, selector):
    script = "css => [...document.querySelectorAll(css)].filter((e) => e.checkVisibility()).length"
    return page.evaluate(script, selector)


def assert_readable_in_dark_and_light(page):
    light = page.evaluate(LOWEST_CONTRAST), page.evaluate(PAPER)
    with emulating(page, color_scheme="dark"):
        dark = page.evaluate(LOWEST_CONTRAST), page.evaluate(PAPER)
    assert min(light[0], dark[0]) >= 4.5
    assert light[1] != dark[1]
