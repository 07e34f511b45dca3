"""The data that the book's templates read for one game."""

from functools import cached_property

from cardlaw import spec
from cardlaw.games import Game
from cardlaw.rulebook.book import prose, stories
from cardlaw.rulebook.book.sheet import Sheet
from cardlaw.rulebook.rulings import figures
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario
from cardlaw.suite.witnesses import WitnessSet, first, witnesses

_SEATS_DRAWN_A_PAGE = 350
"""How many seats a page draws before the next begins.

Each takes a kilobyte or so, and a phone should not have to load a megabyte.
"""


class Chapter:
    """All that the book shows of one game: its rules, rulings, measurements and scenarios."""

    def __init__(self, game: Game) -> None:
        """Read the game's pages, measurements and shipped scenarios."""
        self.game = game
        self.rulebook = prose.rulebook(game.name)
        self.source = prose.source(game.name)
        self.sheet = Sheet(game)
        self.rules = game.rules
        self.rulings = game.rulings
        self.figures = figures.shipped(game.name)
        self.weightiest_rulings = self.figures.weightiest_rulings()
        self.deck = list(map(game.display.card, game.reference.DECK))
        self.scenarios = {each.name: each for each in loader.shipped() if each.line.game is game}
        self._witness_of = {
            scenario.name: ruling.name
            for ruling in self.rulings.values()
            for cases in _side_by_side(ruling)
            for scenario in cases.values()
        }

    @cached_property
    def choices(self) -> list[spec.Ruling]:
        """The rulings with more than one option, with those that matter most in play first."""
        return [ruling for ruling in self.weightiest_rulings if len(ruling.options) > 1]

    @cached_property
    def whole_game(self) -> Scenario | None:
        """The shipped whole game under the defaults that names the most rules, or None."""
        defaults = self.game.defaults.items()
        games = (
            each
            for each in self.scenarios.values()
            if each.given is None
            and each.claims[-1].expect.get("phase") == "over"
            and each.rulings.items() <= defaults
        )
        return max(games, key=lambda each: len(each.rules), default=None)

    def of_rule(self, rule: str) -> list[Scenario]:
        """List the scenarios that have this main rule."""
        return [each for each in self.scenarios.values() if each.rules[0] == rule]

    @cached_property
    def drawn(self) -> dict[str, dict[str, list[Scenario]]]:
        """The scenarios that are pictured on each rule's pages, by rule and then by file name.

        Witnesses are left out, as they are on their ruling's page.
        """
        return {rule: self._split_into_pages(rule) for rule in self.rules}

    def _split_into_pages(self, rule: str) -> dict[str, list[Scenario]]:
        """Divide a rule's scenarios among pages, and return them by file name."""
        sheets: list[list[Scenario]] = [[]]
        for each in self.of_rule(rule):
            if each.name not in self._witness_of:
                if sum(len(s.claims) * s.players for s in sheets[-1]) > _SEATS_DRAWN_A_PAGE:
                    sheets.append([])
                sheets[-1].append(each)
        first, *more = sheets
        later = {f"rule-{rule}.{number}.html": each for number, each in enumerate(more, 2)}
        return {f"rule-{rule}.html": first} | later

    def touching(self, rule: str) -> list[Scenario]:
        """List the scenarios that name this rule, but not as their main one."""
        return [each for each in self.scenarios.values() if rule in each.rules[1:]]

    def naming(self, ruling: spec.Ruling) -> dict[str, list[Scenario]]:
        """Return, for each option of a ruling, the scenarios that name that option."""
        scenarios = self.scenarios.values()
        return {
            option: [each for each in scenarios if each.rulings.get(ruling.name) == option]
            for option in ruling.options
        }

    def comparisons(self, ruling: spec.Ruling) -> list[stories.Comparison]:
        """List a few of the ruling's witnesses, each with its options pictured side by side."""
        return list(map(stories.comparison, _side_by_side(ruling)))

    def link(self, scenario: Scenario) -> str:
        """Return the relative URL of the place in the book where a scenario is pictured."""
        for page, scenarios in self.drawn[scenario.rules[0]].items():
            if scenario in scenarios:
                return f"{page}#{scenario.name}"
        return f"ruling-{self._witness_of[scenario.name]}.html#{scenario.name}"

    def anchor_on_own_page(self, anchor: str) -> str:
        """Return the URL for a `#name` link of rules.md, from a page that has just one rule."""
        return f"rule-{anchor[1:]}.html" if anchor[1:] in self.rules else f"rules.html{anchor}"

    def anchor_among_rules(self, anchor: str) -> str:
        """Return the URL for a `#name` link of rules.md, from the page that has every rule."""
        return anchor if anchor[1:] in self.rules else f"rules.html{anchor}"


def _side_by_side(ruling: spec.Ruling) -> list[WitnessSet]:
    """List, for each seat count, the simplest witness that covers the most options.

    All the witnesses would make too long a page.
    """
    fullest_first = sorted(witnesses(ruling), key=len, reverse=True)
    by_seats = {first(each).players: each for each in reversed(fullest_first)}
    return [by_seats[players] for players in sorted(by_seats)]
