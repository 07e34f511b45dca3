"""All that the pages of one game draw on."""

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
"""Each takes a kilobyte or so, and a phone should not have to load a megabyte."""


class Chapter:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.rulebook = prose.rulebook(game.name)
        self.source = prose.source(game.name)
        self.sheet = Sheet(game)
        self.rules = game.rules
        self.rulings = game.rulings
        self.figures = figures.shipped(game.name)
        self.deck = list(map(game.display.card, game.reference.DECK))
        self.scenarios = {each.name: each for each in loader.shipped() if each.line.game is game}
        self._witness_of = {
            scenario.name: ruling.name
            for ruling in self.rulings.values()
            for cases in _side_by_side(ruling)
            for scenario in cases.values()
        }

    @cached_property
    def weightiest_rulings(self) -> list[spec.Ruling]:
        return sorted(
            self.rulings.values(), key=lambda r: self.figures.weight(r.name), reverse=True
        )

    @cached_property
    def choices(self) -> list[spec.Ruling]:
        """The rulings with more than one option, the weightiest first."""
        return [ruling for ruling in self.weightiest_rulings if len(ruling.options) > 1]

    @cached_property
    def whole_game(self) -> Scenario | None:
        """The fullest game from the start, under the default rulings, that ships."""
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
        """The scenarios that have this main rule."""
        return [each for each in self.scenarios.values() if each.rules[0] == rule]

    @cached_property
    def drawn(self) -> dict[str, dict[str, list[Scenario]]]:
        """By rule, its pages with the scenarios on each. Witnesses are on their ruling's page."""
        return {rule: self._in_pages(rule) for rule in self.rules}

    def _in_pages(self, rule: str) -> dict[str, list[Scenario]]:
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
        return [each for each in self.scenarios.values() if rule in each.rules[1:]]

    def naming(self, ruling: spec.Ruling) -> dict[str, list[Scenario]]:
        """By option, the scenarios that are written for it."""
        scenarios = self.scenarios.values()
        return {
            option: [each for each in scenarios if each.rulings.get(ruling.name) == option]
            for option in ruling.options
        }

    def comparisons(self, ruling: spec.Ruling) -> list[stories.Comparison]:
        return list(map(stories.comparison, _side_by_side(ruling)))

    def link(self, scenario: Scenario) -> str:
        drawn = self.drawn[scenario.rules[0]]
        page = next((page for page in drawn if scenario in drawn[page]), None)
        return f"{page or f'ruling-{self._witness_of[scenario.name]}.html'}#{scenario.name}"

    def anchor_on_own_page(self, anchor: str) -> str:
        return f"rule-{anchor[1:]}.html" if anchor[1:] in self.rules else f"rules.html{anchor}"

    def anchor_among_rules(self, anchor: str) -> str:
        return anchor if anchor[1:] in self.rules else f"rules.html{anchor}"


def _side_by_side(ruling: spec.Ruling) -> list[WitnessSet]:
    """The simplest of the fullest sets for each seat count. All would make too long a page."""
    fullest_first = sorted(witnesses(ruling), key=len, reverse=True)
    by_seats = {first(each).players: each for each in reversed(fullest_first)}
    return [by_seats[players] for players in sorted(by_seats)]
