"""Tells scenarios step by step for the book, from what the reference does with them."""

import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from textwrap import shorten
from typing import NamedTuple

from cardlaw.games import Game
from cardlaw.games.table import Pile, Table
from cardlaw.referee.bounds import before_clearing
from cardlaw.referee.comparison import gains
from cardlaw.referee.replay import Referee, Step
from cardlaw.reports.events import Story
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json
from cardlaw_reference import Event, Illegal
from cardlaw_reference.table import UNSEEN

_ACTION_WIDTH = 32
"""The most characters of an action that are shown. A deal names the whole deck."""


class ScoreChange(NamedTuple):
    """Why a step moved one seat's score: the terms that it lost and gained."""

    zone: str | None
    seat: int | None
    was: int
    now: int
    lost: Sequence[Event]
    gained: Sequence[Event]
    """The new terms, and any new event that stops a card from counting."""


class Frame(NamedTuple):
    """One picture of a scenario: the position as given (frame 0), or a step and its result."""

    number: int
    action: str
    table: Table
    story: Story
    earlier: Table | None = None
    """The table of the frame before, against which changes are marked."""
    refusal: Illegal | None = None
    checks: Mapping[str, object] = {}
    changes: Sequence[ScoreChange] = ()
    last_table: Table | None = None
    """If the step ends a round, the table before it is cleared."""

    @property
    def happening(self) -> object:
        """A value that is equal for two frames that show the same, and so need one picture."""
        return self.table, self.story, str(self.refusal), self.checks, self.changes


class Comparison(NamedTuple):
    """The witnesses of a ruling side by side: their shared frames, then each option's own."""

    shared: Sequence[Frame]
    branches: Sequence[tuple[str, Scenario, Sequence[Frame]]]


def opening(game: Game, position: Json) -> Frame:
    """Return a frame of a position and its arithmetic under the default options.

    Shared piles, such as the deck, show no cards.
    """
    step = Referee(game, {}).at(game.load(position))
    table = game.display.table(position, step.report["scores"])
    table = table._replace(shared=[pile._replace(cards=[]) for pile in table.shared])
    return Frame(0, "", table, Story.of(game, step.reckoning))


def frames(scenario: Scenario, seen: Collection[str] | None = None) -> Iterator[Frame]:
    """Yield a frame for the position and for each step of a scenario.

    Only the cards in `seen` show their faces. By default those are the cards that the scenario
    names.
    """
    game, before, _ = scenario.line
    seen, earlier, terms = seen or _named_cards(scenario), None, None
    steps = Referee(game, scenario.rulings).replay(scenario.line)
    for step, (action, checks, _) in zip(steps, scenario.claims, strict=True):
        position, events = game.dump(step.position), list(step.events)
        if step.final_scores is None:
            events += _checked_arithmetic(checks.get("scores"), step.reckoning)
        table, ending = _draw(step, seen), before_clearing(step)
        yield Frame(
            step.number,
            shorten(action, _ACTION_WIDTH, placeholder=" …"),
            _with_gains(game, table, gains(game, before, position)),
            Story.of(game, events),
            earlier,
            step.refusal,
            checks,
            [] if terms is None else list(_score_changes(game, terms, ending.reckoning)),
            at_rest(ending, seen, f"The {game.display.round_name} ends")
            if step.ends_round
            else None,
        )
        before, earlier, terms = position, table, step.reckoning


def at_rest(step: Step, seen: Collection[str], status: str) -> Table:
    """Return the display of just the seats after a step, with none of them to move."""
    return Table(status, [seat._replace(is_to_move=False) for seat in _draw(step, seen).seats])


def _draw(step: Step, seen: Collection[str]) -> Table:
    """Return the display of the position after a step, with the faces of only the cards `seen`."""
    game, position = step.referee.game, step.position
    shown = game.layout.map_cards(game.dump(position), lambda c: c if c in seen else UNSEEN)
    return game.display.table(shown, game.reference.scores(position, step.referee.rulings))


def _score_changes(game: Game, before: list[Event], after: list[Event]) -> Iterator[ScoreChange]:
    """Yield each score that differs between two lists of scoring events, with the changed terms."""
    old, new = (
        {(each.zone, each.seat): each.total for each in Story.of(game, events).sums}
        for events in (before, after)
    )
    for zone, seat in new | old:
        was, now = old.get((zone, seat), 0), new.get((zone, seat), 0)
        if was != now:
            here = [each for each in (*before, *after) if (each.zone, each.seat) == (zone, seat)]
            lost = [each for each in here if each.points and each not in after]
            added = (each for each in here if each not in before)
            gained = [e for e in added if e.points or e.rule in game.words.blocking_rules]
            yield ScoreChange(zone, seat, was, now, lost, gained)


def comparison(witnesses: dict[str, Scenario]) -> Comparison:
    """Return scenarios, given by option, as the frames that they share and then each one's own."""
    seen = set().union(*map(_named_cards, witnesses.values()))
    told = [list(frames(scenario, seen)) for scenario in witnesses.values()]
    shared = 0
    for first, *others in zip(*told, strict=False):
        if any(other.happening != first.happening for other in others):
            break
        shared += 1
    branches = zip(witnesses, witnesses.values(), (each[shared:] for each in told), strict=True)
    return Comparison(told[0][:shared], list(branches))


def without_other_refusals(told: Sequence[Frame], rule: str) -> list[Frame]:
    """Leave out each move that another rule refuses: a witness has it for another option's sake."""
    return [frame for frame in told if not frame.refusal or frame.refusal.rule == rule]


def _named_cards(scenario: Scenario) -> set[str]:
    """Return the words of a scenario, among which are all the cards that it names.

    The other cards only fill out the position, and would distract from what it shows.
    """
    written = json.dumps([scenario.given, scenario.claims, scenario.why])
    return set(re.findall(r"\w+", written))


def _with_gains(game: Game, table: Table, gained: Json) -> Table:
    """Return the display with a further pile for the cards that each seat has just taken.

    `gained` has those cards by the new pile's name, and then by seat.
    """
    seats = list(table.seats)
    for name, by_seat in gained.items():
        for number, names in enumerate(by_seat):
            if names:
                cards = map(game.display.card, sorted(names, key=game.reference.DECK.index))
                held = [Pile(name, list(cards)), *seats[number].held]
                seats[number] = seats[number]._replace(held=held)
    return table._replace(seats=seats)


def _checked_arithmetic(scores: object, reckoning: list[Event]) -> list[Event]:
    """List the events of `reckoning` that lie behind the expected `scores`; none if none are."""
    if isinstance(scores, dict):
        return [event for event in reckoning if event.zone in scores]
    return reckoning if scores else []
