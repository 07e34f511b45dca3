"""Tells a game in a player's words, with each passage and example as it is under every reading."""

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
"""The wordings of a passage, each with its condition. Under any reading, at most one holds."""


class ExampleOutcome(NamedTuple):
    """How an example ends under some readings: the cards shown, and the story of its last step."""

    table: Table
    story: Story
    is_refused: bool


class Example(NamedTuple):
    """A worked example on the sheet, with the condition for each way that it can end."""

    caption: str
    outcomes: Sequence[tuple[Condition, ExampleOutcome]]


class Topic(NamedTuple):
    """A section of the sheet, with its passages and examples."""

    title: str
    passages: Sequence[Passage]
    examples: Sequence[Example]


class Sheet:
    """A game's rules sheet for players, read from sheet.yaml, with wordings for any house rules."""

    def __init__(self, game: Game) -> None:
        """Read the game's sheet.yaml."""
        self.game = game
        self._written = documents.read(spec.ROOT / game.name / "sheet.yaml").data
        self.phrases = list(map(_read_passage, self._written["how_to_play"]))

    @cached_property
    def how_to_play(self) -> Markup:
        """The HTML of "How to play" in rules.md, with every wording of phrases that vary."""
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
        """The sections of the sheet, with their examples played under every reading."""
        written = {each.name: each for each in examples.written_for(self.game.name, "sheet")}
        return [
            Topic(
                title,
                list(map(_read_passage, topic["text"])),
                [_example(written[name]) for name in topic["examples"]],
            )
            for title, topic in self._written["topics"].items()
        ]

    def as_html(self, passage: Passage, tag: str = "span") -> Markup:
        """Return HTML with a `tag` element for each wording of a passage, all hidden but one.

        The one that shows is the wording for the default options.
        """
        element, defaults = Markup('<{0} data-when="{1}"{2}>{3}</{0}>'), self.game.defaults
        return Markup("").join(
            element.format(tag, when, "" if when.holds(defaults) else " hidden", prose.inline(text))
            for when, text in passage
        )


def _read_passage(written: str | Mapping[str, str]) -> Passage:
    """Return a passage of sheet.yaml, written as one text or by condition, as its wordings."""
    if isinstance(written, str):
        return [(ALWAYS, written)]
    return [(Condition.read(when), wording) for when, wording in written.items()]


def _example(scenario: Scenario) -> Example:
    """Play a scenario under every reading that matters to it, and return it as an example."""
    outcomes = variants(scenario.line.game, lambda referee: _outcome(scenario, referee({})))
    return Example(_with_player_names(scenario.why), outcomes)


def _outcome(scenario: Scenario, referee: Referee) -> ExampleOutcome:
    """Return the cards that a scenario leaves on the game table, and the events of its rules.

    If the last step ends a round, the table is shown before it is cleared.
    """
    game, step = referee.game, referee.replay(scenario.line)[-1]
    report = step.report
    table = stories.last_table(step) or game.display.table(report["position"], report["scores"])
    seats = [
        seat._replace(is_to_move=False, held=[p for p in seat.held if p.name not in _HIDDEN])
        for seat in table.seats
    ]
    lead_up, sums, results = Story.of(game, step.events or step.reckoning)
    told = [
        event._replace(text=_with_player_names(event.text))
        for event in (*lead_up, *results)
        if event.rule in scenario.rules
    ]
    story = Story([], sums if _SUMMED & set(scenario.rules) else [], told)
    return ExampleOutcome(Table("", seats), story, step.refusal is not None)


def _with_player_names(text: str) -> str:
    """Return text with the players' names in place of seat numbers."""

    def names(found: re.Match[str]) -> str:
        """Return the names for one phrase such as `seats 0, 2`."""
        return " and ".join(PLAYERS[int(seat)] for seat in re.findall(r"\d", found[0]))

    return re.sub(r"\b[Ss]eats? \d(, \d)*", names, text).replace("seats", "players")
