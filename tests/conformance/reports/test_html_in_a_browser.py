import pytest

from tests.browser import LOWEST_CONTRAST, OPEN_EVERYTHING, PHONE, SIDEWAYS_SCROLL, chromium, tab_to
from tests.conformance.facts import assert_names

pytestmark = pytest.mark.extended


@pytest.fixture(scope="module")
def visit():
    with chromium() as visit:
        yield visit


@pytest.fixture
def report(mixed, tmp_path):
    """The page alone in a folder, as it is when someone downloads it."""
    alone = tmp_path / "report.html"
    alone.write_bytes((mixed / "report.html").read_bytes())
    return alone


def test_hostile_text_is_shown_and_does_nothing(visit, report):
    with visit(report) as page:
        page.evaluate(OPEN_EVERYTHING)
        assert page.locator("script, img, a:not([href^='#'])").count() == 0
        for place in (".facts", "[id='batang/refused']", "[id='batang/dies']"):
            assert "]]><script>alert(1)</script>" in page.locator(place).inner_text()


def test_a_failure_is_drawn_with_what_differs_marked(visit, report):
    with visit(report) as page:
        before, due, actual = page.locator("[id='batang/wrong'] figure").all()
        assert before.locator(".scoring .card").count() == 0
        label = due.locator(".scoring .card").get_attribute("aria-label")
        assert_names(label, "Good 3", "penny")
        marked = actual.locator(".held .card.marked")
        assert marked.get_attribute("aria-label").startswith(f"{label}, ")
        assert "svg" in marked.evaluate("card => getComputedStyle(card).backgroundImage")
        assert actual.locator(".scoring .pile > p").first.inner_text().split() == [
            "abacus",
            "3",
            "0",
        ]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_reads_on_a_phone(visit, report, scheme):
    with visit(report, viewport=PHONE, color_scheme=scheme) as page:
        page.evaluate(OPEN_EVERYTHING)
        assert page.evaluate(SIDEWAYS_SCROLL) == 0
        assert page.evaluate(LOWEST_CONTRAST) >= 4.5


def test_a_keyboard_opens_a_result(visit, report):
    with visit(report) as page:
        details = page.locator("[id='batang/excused']")
        assert not details.is_visible()
        tab_to(page, "details.rule:has([id='batang/excused']) > summary")
        page.keyboard.press("Enter")
        assert details.is_visible()
        assert "@octocat" in details.inner_text()
