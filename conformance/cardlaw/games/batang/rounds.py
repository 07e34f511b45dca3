"""What a round comes to."""

from collections.abc import Mapping, Sequence

from cardlaw.games.measuring import Kind, Plan
from cardlaw_reference import Event
from cardlaw_reference.batang import Position

PLANS = (
    Plan(2, "bot", 600, every=2),
    Plan(3, "bot", 400, every=2),
    Plan(4, "bot", 240, every=3),
    Plan(5, "bot", 160, every=None),
    Plan(3, "random", 1000),
    Plan(4, "random", 1000),
)
KINDS: Mapping[str, Kind] = {
    "unloading": "freedom",
    "empty_deck": "course",
    "fill_order": "course",
    "match": "ending",
    "starter": "setup",
}
ASPECTS = {
    "out": "who goes out",
    "lead": "who starts the next round",
    "ending": "whether the game goes on",
}


def result(events: Sequence[Event], after: Position) -> Mapping[str, object]:
    """The last round of a game has no `lead`."""
    is_over = after.phase == "over"
    lead = {} if is_over else {"lead": after.starter}
    return {"out": after.out, "ending": is_over, **lead}


def incidents(before: Position, events: Sequence[Event]) -> Mapping[str, bool]:
    rules = {event.rule for event in events}
    found = {"rounds with a tie for the losing score": "tie" in rules}
    if not before.out:
        found["rounds with every seat in that empty the deck"] = "empty-deck" in rules
        losers = [event.seat for event in events if event.rule == "elimination"]
        found["rounds with every seat in that put the starter out"] = before.starter in losers
    return found
