"""Scenarios told step by step, from what the reference does with them."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardlaw.games import Game, game_named
from cardlaw.games.table import UNSEEN, Pile, Table, layout
from cardlaw.referee import replay as oracle
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json
from cardlaw_reference import Event, Illegal

_MOST_WORDS = 8


class Sum(NamedTuple):
    """The arithmetic of one seat's score."""

    zone: str | None
    seat: int | None
    terms: Sequence[Event]

    @property
    def total(self) -> int:
        return sum(term.points or 0 for term in self.terms)


class Frame(NamedTuple):
    """The position as given, which is frame 0, or a step and what it leads to."""

    number: int
    action: str
    table: Table
    earlier: Table | None = None
    causes: Sequence[Event] = ()
    sums: Sequence[Sum] = ()
    results: Sequence[Event] = ()
    refusal: Illegal | None = None
    checks: Mapping[str, Any] = {}

    @property
    def happening(self) -> object:
        """What is the same in two frames that need be told only once."""
        return self.table, self.causes, self.sums, self.results, str(self.refusal), self.checks


class Comparison(NamedTuple):
    """A set of witnesses: the frames that they share, then each option's own."""

    shared: Sequence[Frame]
    branches: Sequence[tuple[str, Scenario, Sequence[Frame]]]


def opening(game: str, position: Json) -> Frame:
    """A position with its arithmetic, under the default rulings, and with its stacks squared up."""
    rules = game_named(game)
    rulings, loaded = oracle.rulings_for(rules, {}), rules.load(position)
    table = layout(game).table(position, rules.reference.scores(loaded, rulings))
    table = table._replace(shared=[pile._replace(cards=[]) for pile in table.shared])
    told = _sorted_out(rules, rules.reference.reckoning(loaded, rulings))
    return Frame(0, "", table, None, *told)


def frames(scenario: Scenario, seen: Collection[str] | None = None) -> Iterator[Frame]:
    game, seen = game_named(scenario.game), seen or _named_cards(scenario)
    rulings = oracle.rulings_for(game, scenario.rulings)
    moments = oracle.replay(game, scenario.position, scenario.actions, rulings)
    steps = zip(moments, ["", *scenario.actions], scenario.expectations, strict=True)
    before, earlier = scenario.position, None
    for number, (moment, action, checks) in enumerate(steps):
        position = game.dump(moment.position)
        scores = game.reference.scores(moment.position, rulings)
        table = layout(game.name).table(_veiled(game, position, seen), scores)
        events = list(moment.events)
        if all(event.points is None for event in events):
            reckoning = game.reference.reckoning(moment.position, rulings)
            events += _about(checks.get("scores"), reckoning) or _surprises(reckoning, earlier)
        shown = _with_changes(game, table, game.changes(before, position))
        told = _sorted_out(game, events)
        yield Frame(number, _shortened(action), shown, earlier, *told, moment.refusal, checks)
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
    written = json.dumps([scenario.given, scenario.actions, scenario.expectations, scenario.why])
    return set(re.findall(r"\w+", written))


def _veiled(game: Game, position: Json, seen: Collection[str]) -> Json:
    def veil(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: veil(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(veil, value))
        return value if value is None or value in seen else UNSEEN

    return position | {key: veil(position[key]) for key in game.card_keys}


def _with_changes(game: Game, table: Table, changes: Json) -> Table:
    """Shows cards that a step has put out of sight, such as those that a seat took."""
    seats = list(table.seats)
    for name, by_seat in changes.items():
        for number, names in enumerate(by_seat):
            if names:
                cards = map(layout(game.name).card, sorted(names, key=game.reference.DECK.index))
                held = [Pile(name, list(cards)), *seats[number].held]
                seats[number] = seats[number]._replace(held=held)
    return table._replace(seats=seats)


def _about(scores: Any, reckoning: list[Event]) -> list[Event]:
    """The arithmetic of the scores that a step checks, if it checks any."""
    if isinstance(scores, dict):
        return [event for event in reckoning if event.zone in scores]
    return reckoning if scores else []


def _surprises(reckoning: list[Event], earlier: Table | None) -> list[Event]:
    """The arithmetic of each score that has just changed, if more than one rule makes it up."""
    return [
        term
        for each in _sums(reckoning)
        if earlier and (was := earlier.pile(each.seat, each.zone or "")) and was.score != each.total
        if len({term.rule for term in each.terms}) > 1
        for term in each.terms
    ]


def _sums(events: list[Event]) -> list[Sum]:
    terms = defaultdict(list)
    for event in events:
        if event.points is not None:
            terms[event.zone, event.seat].append(event)
    return [Sum(*place, terms[place]) for place in terms]


def _sorted_out(game: Game, events: list[Event]) -> tuple[list[Event], list[Sum], list[Event]]:
    """What leads up to the arithmetic, the arithmetic, and what follows from it."""
    zones = [*game.zones, None]
    sums = sorted(_sums(events), key=lambda each: (zones.index(each.zone), each.seat))
    end = max((n for n, event in enumerate(events) if event.points is not None), default=0)
    causes, results = (
        [e for e in part if e.points is None] for part in (events[:end], events[end:])
    )
    return causes, sums, results


def _shortened(action: str) -> str:
    words = action.split()
    return action if len(words) <= _MOST_WORDS else " ".join([*words[: _MOST_WORDS - 1], "…"])
