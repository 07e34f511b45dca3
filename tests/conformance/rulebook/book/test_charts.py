import html
import re

import pytest

from cardlaw import spec
from cardlaw.rulebook.rulings import figures
from tests import browser

each_game = pytest.mark.parametrize("game", spec.game_names())


def read_open_file(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page)).split())


@pytest.mark.extended
@each_game
def test_a_ruling_has_its_finding_and_every_shipped_figure(book, game):
    measured = figures.shipped(game)
    overview = read_open_file((book / game / "rulings.html").read_text(encoding="utf-8"))
    for name in filter(measured.other_options, spec.rulings(game)):
        page = (book / game / f"ruling-{name}.html").read_text(encoding="utf-8")
        finding = measured.summary(name).replace("`", "").replace("'", "")
        assert all(
            finding in re.sub("['\u2019]", "", each) for each in (overview, read_open_file(page))
        )

        shares = [
            f"{share.value:.4f}"
            for option in measured.other_options(name)
            for _, share in measured.frequency(name, option).shares
        ]
        assert re.findall(r"--value:([\d.]+)", page) == shares


@pytest.mark.extended
def test_the_open_charts_fit_a_phone(book):
    with browser.chromium() as visit:
        for game in spec.game_names():
            with visit(book / game / "rulings.html", viewport=browser.PHONE) as page:
                assert not page.locator(".chart").first.is_visible()
                page.evaluate(browser.OPEN_EVERYTHING)
                assert page.locator(".chart").first.is_visible()
                assert page.evaluate(browser.SIDEWAYS_SCROLL) == 0
