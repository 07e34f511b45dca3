"""Puts the reference's events into words, with the arithmetic among them gathered into sums."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardlaw.games import Game
from cardlaw.text import one_line
from cardlaw_reference import Event, Illegal


class Sum(NamedTuple):
    """The terms that add up to one seat's score, in one zone if the game has zones."""

    zone: str | None
    seat: int | None
    terms: Sequence[Event]

    @property
    def total(self) -> int:
        """The score that the terms add up to."""
        return sum(term.points or 0 for term in self.terms)

    @property
    def place(self) -> str:
        """The zone and seat whose score this is, in words."""
        return place_of(self.terms[0])


class Story(NamedTuple):
    """Events in three parts: what leads up to the arithmetic, its sums, and their results."""

    lead_up: Sequence[Event]
    sums: Sequence[Sum]
    results: Sequence[Event]

    @classmethod
    def of(cls, game: Game, events: Sequence[Event]) -> "Story":
        """Return events as a story, with those that have points grouped by zone and seat.

        Other events are the lead-up if they come before the last with points, and else the results.
        """
        terms, end = defaultdict(list), 0
        for number, event in enumerate(events):
            if event.points is not None:
                terms[event.zone, event.seat].append(event)
                end = number
        zones = [*game.layout.zones, None]
        places = sorted(terms, key=lambda place: (zones.index(place[0]), place[1]))
        lead_up = [event for event in events[:end] if event.points is None]
        results = [event for event in events[end:] if event.points is None]
        return cls(lead_up, [Sum(*place, terms[place]) for place in places], results)


def story_lines(game: Game, events: Sequence[Event]) -> Iterator[str]:
    """Yield events as text, with each score's total above a line for each of its terms."""
    lead_up, sums, results = Story.of(game, events)
    yield from event_lines(lead_up)
    for each in sums:
        yield f"{each.place}: {each.total}"
        yield from (f"  {term.points:+4d}  {term.text} [{term.rule}]" for term in each.terms)
    yield from event_lines(results)


def event_lines(events: Iterable[Event]) -> Iterator[str]:
    """Yield one line for each event, with its rule and any points."""
    for event in events:
        if event.points is None:
            yield f"{event.text} [{event.rule}]"
        else:
            yield f"{place_of(event)}: {event.points:+3d}  {event.text} [{event.rule}]"


def summed_lines(events: Iterable[Event]) -> Iterator[str]:
    """Yield events as text, with each score on one line so that there is room for its results."""
    for place, group in groupby(events, lambda e: None if e.points is None else place_of(e)):
        if place:
            parts = list(group)
            terms = " ".join(f"{part.points:+d}" for part in parts)
            rules = ", ".join(dict.fromkeys(part.rule for part in parts))
            yield f"{place}: {terms} = {sum(part.points or 0 for part in parts)} [{rules}]"
        else:
            yield from event_lines(group)


def refusal_line(action: str, refusal: Illegal, width: int = 70) -> str:
    """Return a text that says why an action is illegal. The action is cut to `width`."""
    return f"`{one_line(action, width)}` is illegal: {refusal.reason} [{refusal.rule}]"


def place_of(event: Event) -> str:
    """Return the zone and seat of an event in words, such as `left, seat 0`."""
    return f"{event.zone}, seat {event.seat}" if event.zone else f"seat {event.seat}"
