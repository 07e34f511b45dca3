"""Tells scenarios step by step for the book, from what the reference does with them."""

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
"""The most words of an action that are shown. A deal names the whole deck."""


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
        position, events = step.report["position"], list(step.events)
        table = game.display.table(_hide_other_cards(game, position, seen), step.report["scores"])
        if step.final_scores is None:
            events += _checked_arithmetic(checks.get("scores"), step.reckoning)
        ending = _before_clearing(step)
        reckoning = ending.reckoning if ending else step.reckoning
        yield Frame(
            step.number,
            _shortened(action),
            _with_gains(game, table, gains(game, before, position)),
            Story.of(game, events),
            earlier,
            step.refusal,
            checks,
            [] if terms is None else list(_score_changes(game, terms, reckoning)),
            _closing_table(ending, seen) if ending else None,
        )
        before, earlier, terms = position, table, step.reckoning


def last_table(step: Step) -> Table | None:
    """Return the display of a round's end, before the cards are cleared; None if no round ends."""
    ending = _before_clearing(step)
    return _closing_table(ending, step.referee.game.reference.DECK) if ending else None


def _closing_table(ending: Step, seen: Collection[str]) -> Table:
    """Return the display of the position `ending`, showing only the faces of the cards `seen`.

    It is titled as the end of the round, and no seat is to move.
    """
    game, report = ending.referee.game, ending.report
    table = game.display.table(_hide_other_cards(game, report["position"], seen), report["scores"])
    seats = [seat._replace(is_to_move=False) for seat in table.seats]
    return Table(f"The {game.display.round_name} ends", seats)


def _before_clearing(step: Step) -> Step | None:
    """Return the step as it stands before its round is cleared away, or None if it ends no round.

    No position shows this, so the step is played again with a card lent for a move still to come.
    """
    referee, game = step.referee, step.referee.game
    if step.refusal or not step.before or step.position.to_move is not None:
        return None
    if not (again := endings.replay_before_scoring(step)):
        return None
    assert again.before
    real, altered, after = (game.dump(each.position) for each in (step.before, again.before, again))
    piles = {key: _undo_loan(real[key], altered[key], after[key]) for key in game.layout.card_keys}
    return referee.at(game.load(after | piles))


def _undo_loan(real: object, altered: object, after: object) -> object:
    """Return the piles `after` a replayed step, undoing the loan of a card for that replay.

    `real` has the piles before the step, and `altered` the same with the card lent. Each pile in
    which those differ is returned as in `real`.
    """
    if real == altered:
        return after
    if not (isinstance(real, list) and isinstance(altered, list) and isinstance(after, list)):
        return real
    is_by_seat = all(isinstance(pile, list) for pile in (*real, *altered))
    return list(map(_undo_loan, real, altered, after)) if is_by_seat else real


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


def _named_cards(scenario: Scenario) -> set[str]:
    """Return the words of a scenario, among which are all the cards that it names.

    The other cards only fill out the position, and would distract from what it shows.
    """
    written = json.dumps([scenario.given, scenario.claims, scenario.why])
    return set(re.findall(r"\w+", written))


def _hide_other_cards(game: Game, position: Json, seen: Collection[str]) -> Json:
    """Return the position with `UNSEEN` for each card that is not in `seen`."""

    def veil(value: object) -> object:
        """Hide the other cards in a card, a pile, or any nest of piles."""
        if isinstance(value, dict):
            return {key: veil(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(veil, value))
        return value if value is None or value in seen else UNSEEN

    return position | {key: veil(position[key]) for key in game.layout.card_keys}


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


def _shortened(action: str) -> str:
    """Return an action with its tail cut off, if it is as long as a deal."""
    words = action.split()
    return action if len(words) <= _MOST_WORDS else " ".join([*words[: _MOST_WORDS - 1], "…"])
