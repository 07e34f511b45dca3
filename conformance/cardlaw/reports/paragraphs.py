"""The pieces of terminal text that commands share."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

import click

from cardlaw import spec
from cardlaw.reports.sentences import event_lines
from cardlaw_reference import Event

WIDTH = 100


def heading(text: str) -> str:
    return click.style(text, bold=True)


def wrapped(text: str, indent: int = 0, hanging: int = 0) -> list[str]:
    first, rest = " " * indent, " " * (indent + hanging)
    return textwrap.wrap(
        text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def inset(lines: Iterable[str], indent: int = 2) -> list[str]:
    return [" " * indent + line if line else line for line in lines]


def rule_lines(game: str, rule: str) -> list[str]:
    return wrapped(f"{rule}: {spec.rules(game)[rule].statement}", 2, 2)


def story(events: Sequence[Event]) -> Iterator[str]:
    """What happened, with the arithmetic among it gathered into one sum for each score."""
    first = next((n for n, event in enumerate(events) if event.points is not None), len(events))
    yield from event_lines(events[:first])
    yield from _sums([event for event in events if event.points is not None])
    yield from event_lines(event for event in events[first:] if event.points is None)


def _sums(events: Sequence[Event]) -> Iterator[str]:
    # A zone takes its place in the order from its own cards, not from points that reach it.
    zones = [event.zone for event in events if event.rule == events[0].rule]
    zones += [event.zone for event in events]
    places = {(event.zone, event.seat) for event in events}
    for zone, seat in sorted(places, key=lambda place: (zones.index(place[0]), place[1])):
        parts = [event for event in events if (event.zone, event.seat) == (zone, seat)]
        total = sum(event.points or 0 for event in parts)
        yield f"{zone}, seat {seat}: {total}" if zone else f"seat {seat}: {total}"
        yield from (f"  {event.points:+4d}  {event.text} [{event.rule}]" for event in parts)
