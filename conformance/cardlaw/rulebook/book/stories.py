"""Scenarios told step by step, from what the reference does with them."""

import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from cardlaw.games import Game
from cardlaw.games.table import Pile, Table
from cardlaw.referee import endings
from cardlaw.referee.comparison import gains
from cardlaw.referee.replay import Referee, Step
from cardlaw.reports.events import Story
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json
from cardlaw_reference import Event, Illegal
from cardlaw_reference.table import UNSEEN

_MOST_WORDS = 8


class Change(NamedTuple):
    """Why a step moved one seat's score: the terms that it lost and gained."""

    zone: str | None
    seat: int | None
    was: int
    now: int
    lost: Sequence[Event]
    gained: Sequence[Event]
    """With whatever has begun to stop a card from counting."""


class Frame(NamedTuple):
    """The position as given, which is frame 0, or a step and what it leads to."""

    number: int
    action: str
    table: Table
    story: Story
    earlier: Table | None = None
    refusal: Illegal | None = None
    checks: Mapping[str, object] = {}
    changes: Sequence[Change] = ()
    last_table: Table | None = None
    """If the step ends a round, the table before it is cleared."""

    @property
    def happening(self) -> object:
        """What is the same in two frames that need be told only once."""
        return self.table, self.story, str(self.refusal), self.checks, self.changes


class Comparison(NamedTuple):
    """A set of witnesses: the frames that they share, then each option's own."""

    shared: Sequence[Frame]
    branches: Sequence[tuple[str, Scenario, Sequence[Frame]]]


def opening(game: Game, position: Json) -> Frame:
    """A position with its arithmetic, under the default rulings, and with its stacks squared up."""
    step = Referee(game, {}).at(game.load(position))
    table = game.display.table(position, step.report["scores"])
    table = table._replace(shared=[pile._replace(cards=[]) for pile in table.shared])
    return Frame(0, "", table, Story.of(game, step.reckoning))


def frames(scenario: Scenario, seen: Collection[str] | None = None) -> Iterator[Frame]:
    game, before, _ = scenario.line
    seen, earlier, terms = seen or _named_cards(scenario), None, None
    steps = Referee(game, scenario.rulings).replay(scenario.line)
    for step, (action, checks, _) in zip(steps, scenario.claims, strict=True):
        position, events = step.report["position"], list(step.events)
        table = game.display.table(_veiled(game, position, seen), step.report["scores"])
        if step.final_scores is None:
            events += _about(checks.get("scores"), step.reckoning)
        ending = _ending(step)
        reckoning = ending.reckoning if ending else step.reckoning
        yield Frame(
            step.number,
            _shortened(action),
            _with_gains(game, table, gains(game, before, position)),
            Story.of(game, events),
            earlier,
            step.refusal,
            checks,
            [] if terms is None else list(_changes(game, terms, reckoning)),
            _laid_out(ending, seen) if ending else None,
        )
        before, earlier, terms = position, table, step.reckoning


def last_table(step: Step) -> Table | None:
    """If the step ends a round, the table with its card laid and nothing yet cleared away."""
    ending = _ending(step)
    return _laid_out(ending, step.referee.game.reference.DECK) if ending else None


def _laid_out(ending: Step, seen: Collection[str]) -> Table:
    game, report = ending.referee.game, ending.report
    table = game.display.table(_veiled(game, report["position"], seen), report["scores"])
    seats = [seat._replace(is_to_move=False) for seat in table.seats]
    return Table(f"The {game.display.round_name} ends", seats)


def _ending(step: Step) -> Step | None:
    """No position shows this, so the step is played with a card lent for a move still to come."""
    referee, game = step.referee, step.referee.game
    if step.refusal or not step.before or step.position.to_move is not None:
        return None
    if not (again := endings.replay_before_scoring(step)):
        return None
    assert again.before
    real, altered, after = (game.dump(each.position) for each in (step.before, again.before, again))
    piles = {key: _given_back(real[key], altered[key], after[key]) for key in game.layout.card_keys}
    return referee.at(game.load(after | piles))


def _given_back(real: object, altered: object, after: object) -> object:
    """The piles as they are after the step, but for those that the loan altered."""
    if real == altered:
        return after
    if not (isinstance(real, list) and isinstance(altered, list) and isinstance(after, list)):
        return real
    is_by_seat = all(isinstance(pile, list) for pile in (*real, *altered))
    return list(map(_given_back, real, altered, after)) if is_by_seat else real


def _changes(game: Game, before: list[Event], after: list[Event]) -> Iterator[Change]:
    old, new = (
        {(each.zone, each.seat): each.total for each in Story.of(game, events).sums}
        for events in (before, after)
    )
    for zone, seat in new | old:
        was, now = old.get((zone, seat), 0), new.get((zone, seat), 0)
        if was != now:
            lost, gained = (
                [
                    each
                    for each in one
                    if (each.zone, each.seat) == (zone, seat) and each not in other
                ]
                for one, other in ((before, after), (after, before))
            )
            telling = [each for each in gained if each.points or each.rule in game.words.surprises]
            yield Change(zone, seat, was, now, [term for term in lost if term.points], telling)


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

    return position | {key: veil(position[key]) for key in game.layout.card_keys}


def _with_gains(game: Game, table: Table, gained: Json) -> Table:
    """Shows cards that a step has put out of sight, such as those that a seat took."""
    seats = list(table.seats)
    for name, by_seat in gained.items():
        for number, names in enumerate(by_seat):
            if names:
                cards = map(game.display.card, sorted(names, key=game.reference.DECK.index))
                held = [Pile(name, list(cards)), *seats[number].held]
                seats[number] = seats[number]._replace(held=held)
    return table._replace(seats=seats)


def _about(scores: object, reckoning: list[Event]) -> list[Event]:
    """The arithmetic of the scores that a step checks, if it checks any."""
    if isinstance(scores, dict):
        return [event for event in reckoning if event.zone in scores]
    return reckoning if scores else []


def _shortened(action: str) -> str:
    words = action.split()
    return action if len(words) <= _MOST_WORDS else " ".join([*words[: _MOST_WORDS - 1], "…"])
