"""A game in a player's words, with each passage and example as it is under every reading."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from cardlaw import spec
from cardlaw.files import documents
from cardlaw.games import Game
from cardlaw.games.table import Table
from cardlaw.referee.replay import Referee
from cardlaw.reports.events import Story
from cardlaw.rulebook.book import examples, prose, stories
from cardlaw.rulebook.book.conditions import ALWAYS, Condition, variants
from cardlaw.suite.scenario import Scenario

PLAYERS = ("Ann", "Ben", "Cleo", "Dan")
"""Who sits in each seat of an example."""
_SUMMED = {"total", "score"}
"""The rules for which an example shows its arithmetic."""
_HIDDEN = {"hand", "reserve"}
"""The piles that an example leaves out."""

Passage = Sequence[tuple[Condition, str]]
"""Its wordings. Under any reading, one of them holds at most."""


class Outcome(NamedTuple):
    table: Table
    story: Story
    is_refused: bool


class Example(NamedTuple):
    caption: str
    outcomes: Sequence[tuple[Condition, Outcome]]


class Topic(NamedTuple):
    title: str
    passages: Sequence[Passage]
    examples: Sequence[Example]


class Sheet:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._written = documents.read(spec.ROOT / game.name / "sheet.yaml").data
        self.phrases = list(map(_passage, self._written["how_to_play"]))

    @cached_property
    def how_to_play(self) -> Markup:
        """As rules.md has it, with every wording of each phrase that an option changes."""
        page = str(prose.as_html(prose.rulebook(self.game.name).for_any_options, self.game))
        usual = {
            str(prose.inline(wording)): phrase
            for phrase in self.phrases
            for when, wording in phrase
            if when.holds(self.game.defaults)
        }
        if stray := [wording for wording in usual if page.count(wording) != 1]:
            raise ValueError(f"How to play {self.game.name} must have just once: {stray}")
        phrases = "|".join(map(re.escape, usual))
        return Markup(re.sub(phrases, lambda found: self.as_html(usual[found[0]]), page))

    @cached_property
    def topics(self) -> list[Topic]:
        written = {each.name: each for each in examples.written_for(self.game.name, "sheet")}
        return [
            Topic(
                title,
                list(map(_passage, topic["text"])),
                [_example(written[name]) for name in topic["examples"]],
            )
            for title, topic in self._written["topics"].items()
        ]

    def as_html(self, passage: Passage, tag: str = "span") -> Markup:
        element, defaults = Markup('<{0} data-when="{1}"{2}>{3}</{0}>'), self.game.defaults
        return Markup("").join(
            element.format(tag, when, " hidden" * (not when.holds(defaults)), prose.inline(text))
            for when, text in passage
        )


def _passage(written: str | Mapping[str, str]) -> Passage:
    if isinstance(written, str):
        return [(ALWAYS, written)]
    return [(Condition.read(when), wording) for when, wording in written.items()]


def _example(scenario: Scenario) -> Example:
    outcomes = variants(scenario.line.game, lambda referee: _outcome(scenario, referee({})))
    return Example(_by_name(scenario.why), outcomes)


def _outcome(scenario: Scenario, referee: Referee) -> Outcome:
    """The table as the last step leaves it, or as it stood when that step ended a round."""
    game, step = referee.game, referee.replay(scenario.line)[-1]
    table = stories.last_table(step) or game.display.table(
        step.report["position"], step.report["scores"]
    )
    seats = [
        seat._replace(is_to_move=False, held=[p for p in seat.held if p.name not in _HIDDEN])
        for seat in table.seats
    ]
    causes, sums, results = Story.of(game, step.events or step.reckoning)
    told = [
        event._replace(text=_by_name(event.text))
        for event in (*causes, *results)
        if event.rule in scenario.rules
    ]
    story = Story([], sums if _SUMMED & set(scenario.rules) else [], told)
    return Outcome(Table("", seats), story, step.refusal is not None)


def _by_name(text: str) -> str:
    def names(found: re.Match[str]) -> str:
        return " and ".join(PLAYERS[int(seat)] for seat in re.findall(r"\d", found[0]))

    return re.sub(r"\b[Ss]eats? \d(, \d)*", names, text).replace("seats", "players")
