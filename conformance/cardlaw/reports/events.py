"""The reference's events in words, with the arithmetic among them gathered into sums."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardlaw.games import Game
from cardlaw.text import one_line
from cardlaw_reference import Event, Illegal


class Sum(NamedTuple):
    """The arithmetic of one seat's score."""

    zone: str | None
    seat: int | None
    terms: Sequence[Event]

    @property
    def total(self) -> int:
        return sum(term.points or 0 for term in self.terms)


class Story(NamedTuple):
    """What leads up to the arithmetic, the arithmetic, and what follows from it."""

    causes: Sequence[Event]
    sums: Sequence[Sum]
    results: Sequence[Event]

    @classmethod
    def of(cls, game: Game, events: Sequence[Event]) -> "Story":
        terms, end = defaultdict(list), 0
        for number, event in enumerate(events):
            if event.points is not None:
                terms[event.zone, event.seat].append(event)
                end = number
        zones = [*game.layout.zones, None]
        places = sorted(terms, key=lambda place: (zones.index(place[0]), place[1]))
        causes, results = (
            [e for e in part if e.points is None] for part in (events[:end], events[end:])
        )
        return cls(causes, [Sum(*place, terms[place]) for place in places], results)


def story_lines(game: Game, events: Sequence[Event]) -> Iterator[str]:
    causes, sums, results = Story.of(game, events)
    yield from event_lines(causes)
    for each in sums:
        yield f"{place_of(each.terms[0])}: {each.total}"
        yield from (f"  {term.points:+4d}  {term.text} [{term.rule}]" for term in each.terms)
    yield from event_lines(results)


def event_lines(events: Iterable[Event]) -> Iterator[str]:
    for event in events:
        if event.points is None:
            yield f"{event.text} [{event.rule}]"
        else:
            yield f"{place_of(event)}: {event.points:+3d}  {event.text} [{event.rule}]"


def summed_lines(events: Iterable[Event]) -> Iterator[str]:
    """Each score on one line, so that there is room for what came of it."""
    for place, group in groupby(events, lambda event: event.points is not None and place_of(event)):
        if place:
            parts = list(group)
            terms = " ".join(f"{part.points:+d}" for part in parts)
            rules = ", ".join(dict.fromkeys(part.rule for part in parts))
            yield f"{place}: {terms} = {sum(part.points or 0 for part in parts)} [{rules}]"
        else:
            yield from event_lines(group)


def refusal_line(action: str, refusal: Illegal, width: int = 70) -> str:
    return f"`{one_line(action, width)}` is illegal: {refusal.reason} [{refusal.rule}]"


def place_of(event: Event) -> str:
    return f"{event.zone}, seat {event.seat}" if event.zone else f"seat {event.seat}"
