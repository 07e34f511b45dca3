import html
import re

import pytest

from cardlaw import spec
from cardlaw.rulebook.book import players
from cardlaw.rulebook.rulings import figures

each_game = pytest.mark.parametrize("game", spec.game_names())


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page)).split())


@pytest.mark.extended
@each_game
def test_a_ruling_has_its_finding_and_every_shipped_figure(book, game):
    measured = figures.shipped(game)
    overview = words((book / game / "rulings.html").read_text(encoding="utf-8"))
    for name in filter(measured.other_options, spec.rulings(game)):
        page = (book / game / f"ruling-{name}.html").read_text(encoding="utf-8")
        finding = words(players.about(spec.rulings(game)[name], measured.summary(name)))
        assert finding in overview
        assert finding in words(page)

        shares = [
            f"{share.value:.4f}"
            for option in measured.other_options(name)
            for _, share in measured.frequency(name, option).shares
        ]
        assert re.findall(r"--value:([\d.]+)", page) == shares
