"""Tells a game in a player's words, with each passage and example as it is under every reading."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardlaw import spec
from cardlaw.files import documents
from cardlaw.games import Game
from cardlaw.games.table import Table
from cardlaw.referee.bounds import before_clearing
from cardlaw.referee.replay import Referee
from cardlaw.reports.events import Story
from cardlaw.rulebook.book import examples, stories
from cardlaw.rulebook.book.conditions import Condition, variants
from cardlaw.suite.scenario import Scenario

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


def phrases(game: Game) -> dict[str, Passage]:
    """Return the phrases of "How to play" in rules.md that vary, by their wording there."""
    passages = map(_read_passage, _written(game)["how_to_play"])
    return {text: each for each in passages for when, text in each if when.holds(game.defaults)}


def topics(game: Game) -> Iterator[Topic]:
    """Yield the sections of the sheet, with their examples played under every reading."""
    scenarios = {each.name: each for each in examples.written_for(game.name, "sheet")}
    for title, topic in _written(game)["topics"].items():
        worked = [_example(scenarios[name]) for name in topic["examples"]]
        yield Topic(title, list(map(_read_passage, topic["text"])), worked)


def asked(game: Game) -> Mapping[str, str]:
    """Return the questions that players ask, by the rule or ruling that answers them."""
    questions: Mapping[str, str] = _written(game).get("asked", {})
    return questions


def _written(game: Game) -> Any:
    """Read a game's sheet.yaml."""
    return documents.read(spec.ROOT / game.name / "sheet.yaml").data


def _read_passage(written: str | Mapping[str, str]) -> Passage:
    """Return a passage of sheet.yaml, written as one text or by condition, as its wordings."""
    by_condition = {"": written} if isinstance(written, str) else written
    return [(Condition.read(when), wording) for when, wording in by_condition.items()]


def _example(scenario: Scenario) -> Example:
    """Play a scenario under every reading that matters to it, and return it as an example."""
    outcomes = variants(scenario.line.game, lambda referee: _outcome(scenario, referee({})))
    return Example(scenario.why, outcomes)


def _outcome(scenario: Scenario, referee: Referee) -> ExampleOutcome:
    """Return the cards that a scenario leaves on the game table, and the events of its rules.

    If the last step ends a round, the table is shown before it is cleared.
    """
    game, step = referee.game, referee.replay(scenario.line)[-1]
    table = stories.at_rest(before_clearing(step), game.reference.DECK, "")
    seats = [
        seat._replace(held=[pile for pile in seat.held if pile.name not in _HIDDEN])
        for seat in table.seats
    ]
    lead_up, sums, results = Story.of(game, step.events or step.reckoning)
    told = [event for event in (*lead_up, *results) if event.rule in scenario.rules]
    story = Story([], sums if _SUMMED & set(scenario.rules) else [], told)
    return ExampleOutcome(Table("", seats), story, step.refusal is not None)
