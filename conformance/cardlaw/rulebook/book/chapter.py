"""The data that the book's templates read for one game."""

from cardlaw import spec
from cardlaw.games import Game
from cardlaw.rulebook.book import prose
from cardlaw.rulebook.rulings import figures
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario
from cardlaw.suite.witnesses import WitnessSet, first, witnesses

_SEATS_A_PAGE = 350
"""How many seats a page draws before the next begins.

Each takes a kilobyte or so, and a phone should not have to load a megabyte.
"""


class Chapter:
    """All that the book shows of one game: its rules, rulings, measurements and scenarios."""

    def __init__(self, game: Game) -> None:
        """Read the game's pages, measurements and shipped scenarios."""
        self.game = game
        self.rulebook = prose.rulebook(game.name)
        self.rules = game.rules
        self.rulings = game.rulings
        self.deck = list(map(game.display.card, game.reference.DECK))
        self.figures = figures.shipped(game.name)
        self.choices = [each for each in self.figures.weightiest_rulings() if len(each.options) > 1]
        """The rulings with more than one option, with those that matter most in play first."""
        self.scenarios = [each for each in loader.shipped() if each.line.game is game]
        self.witnesses = {name: _side_by_side(ruling) for name, ruling in game.rulings.items()}
        """The sets of scenarios that are pictured on each ruling's page."""
        self._page_of: dict[Scenario, str] = {}
        for name, sets in self.witnesses.items():
            for cases in sets:
                self._page_of |= dict.fromkeys(cases.values(), f"ruling-{name}.html")
        self.drawn = {rule: self._split_into_pages(rule) for rule in game.rules}
        """The other scenarios, by their rule and then by the page that pictures them."""

    def _split_into_pages(self, rule: str) -> dict[str, list[Scenario]]:
        """Put each of a rule's scenarios that has no page yet on one, and return them by page."""
        page = f"rule-{rule}.html"
        pages: dict[str, list[Scenario]] = {page: []}
        for scenario in self.of_rule(rule):
            if scenario not in self._page_of:
                if sum(len(each.claims) * each.players for each in pages[page]) > _SEATS_A_PAGE:
                    page = f"rule-{rule}.{len(pages) + 1}.html"
                pages.setdefault(page, []).append(scenario)
                self._page_of[scenario] = page
        return pages

    def link(self, scenario: Scenario) -> str:
        """Return the relative URL of the place in the book where a scenario is pictured."""
        return f"{self._page_of[scenario]}#{scenario.name}"

    def of_rule(self, rule: str) -> list[Scenario]:
        """List the scenarios that have this main rule."""
        return [each for each in self.scenarios if each.rules[0] == rule]

    def touching(self, rule: str) -> list[Scenario]:
        """List the scenarios that name this rule, but not as their main one."""
        return [each for each in self.scenarios if rule in each.rules[1:]]

    def naming(self, ruling: str, option: str) -> list[Scenario]:
        """List the scenarios that name this option of a ruling."""
        return [each for each in self.scenarios if each.rulings.get(ruling) == option]


def _side_by_side(ruling: spec.Ruling) -> list[WitnessSet]:
    """List, for each seat count, the simplest witness that covers the most options.

    All the witnesses would make too long a page.
    """
    fullest_first = sorted(witnesses(ruling), key=len, reverse=True)
    by_seats = {first(each).players: each for each in reversed(fullest_first)}
    return [by_seats[players] for players in sorted(by_seats)]
