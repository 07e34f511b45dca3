"""Scenarios told step by step, from what the reference does with them."""

import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardlaw.games import Game
from cardlaw.games.table import Pile, Table
from cardlaw.referee.comparison import gains
from cardlaw.referee.replay import Referee, Step
from cardlaw.reports.events import Story
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json
from cardlaw_reference import Event, Illegal
from cardlaw_reference.table import UNSEEN

_MOST_WORDS = 8


class Frame(NamedTuple):
    """The position as given, which is frame 0, or a step and what it leads to."""

    number: int
    action: str
    table: Table
    story: Story
    earlier: Table | None = None
    refusal: Illegal | None = None
    checks: Mapping[str, object] = {}

    @property
    def happening(self) -> object:
        """What is the same in two frames that need be told only once."""
        return self.table, self.story, str(self.refusal), self.checks


class Comparison(NamedTuple):
    """A set of witnesses: the frames that they share, then each option's own."""

    shared: Sequence[Frame]
    branches: Sequence[tuple[str, Scenario, Sequence[Frame]]]


def opening(game: Game, position: Json) -> Frame:
    """A position with its arithmetic, under the default rulings, and with its stacks squared up."""
    step = Referee(game, {}).at(game.load(position))
    table = game.table(position, step.report["scores"])
    table = table._replace(shared=[pile._replace(cards=[]) for pile in table.shared])
    return Frame(0, "", table, Story.of(game, step.reckoning))


def frames(scenario: Scenario, seen: Collection[str] | None = None) -> Iterator[Frame]:
    game, before, _ = scenario.line
    seen, earlier = seen or _named_cards(scenario), None
    steps = Referee(game, scenario.rulings).replay(scenario.line)
    for step, (action, checks, _) in zip(steps, scenario.claims, strict=True):
        position, events = step.report["position"], list(step.events)
        table = game.table(_veiled(game, position, seen), step.report["scores"])
        if step.final_scores is None:
            events += _about(checks.get("scores"), step.reckoning) or _surprises(step, earlier)
        shown, story = (
            _with_gains(game, table, gains(game, before, position)),
            Story.of(game, events),
        )
        yield Frame(step.number, _shortened(action), shown, story, earlier, step.refusal, checks)
        before, earlier = position, table


def comparison(witnesses: dict[str, Scenario]) -> Comparison:
    seen = set().union(*map(_named_cards, witnesses.values()))
    told = [list(frames(scenario, seen)) for scenario in witnesses.values()]
    shared = 0
    for first, *others in zip(*told, strict=False):
        if any(other.happening != first.happening for other in others):
            break
        shared += 1
    branches = zip(witnesses, witnesses.values(), (each[shared:] for each in told), strict=True)
    return Comparison(told[0][:shared], list(branches))


def _named_cards(scenario: Scenario) -> set[str]:
    """The others only fill out the position, and would distract from what it shows."""
    written = json.dumps([scenario.given, scenario.claims, scenario.why])
    return set(re.findall(r"\w+", written))


def _veiled(game: Game, position: Json, seen: Collection[str]) -> Json:
    def veil(value: object) -> object:
        if isinstance(value, dict):
            return {key: veil(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(veil, value))
        return value if value is None or value in seen else UNSEEN

    return position | {key: veil(position[key]) for key in game.card_keys}


def _with_gains(game: Game, table: Table, gained: Json) -> Table:
    """Shows cards that a step has put out of sight, such as those that a seat took."""
    seats = list(table.seats)
    for name, by_seat in gained.items():
        for number, names in enumerate(by_seat):
            if names:
                cards = map(game.card, sorted(names, key=game.reference.DECK.index))
                held = [Pile(name, list(cards)), *seats[number].held]
                seats[number] = seats[number]._replace(held=held)
    return table._replace(seats=seats)


def _about(scores: object, reckoning: list[Event]) -> list[Event]:
    """The arithmetic of the scores that a step checks, if it checks any."""
    if isinstance(scores, dict):
        return [event for event in reckoning if event.zone in scores]
    return reckoning if scores else []


def _surprises(step: Step, earlier: Table | None) -> list[Event]:
    """The arithmetic of each score that has just changed, if more than one rule makes it up."""
    return [
        term
        for each in Story.of(step.referee.game, step.reckoning).sums
        if earlier and (was := earlier.pile(each.seat, each.zone or "")) and was.score != each.total
        if len({term.rule for term in each.terms}) > 1
        for term in each.terms
    ]


def _shortened(action: str) -> str:
    words = action.split()
    return action if len(words) <= _MOST_WORDS else " ".join([*words[: _MOST_WORDS - 1], "…"])
