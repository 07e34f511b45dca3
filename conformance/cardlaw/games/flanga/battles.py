"""What a battle comes to."""

from collections.abc import Mapping, Sequence

from cardlaw.games.measuring import Kind, Plan
from cardlaw_reference import Event
from cardlaw_reference.flanga import Position

PLANS = (Plan(2, "bot", 120, every=4), Plan(2, "random", 300), Plan(3, "random", 120, every=2))
KINDS: Mapping[str, Kind] = {
    "odd_cards": "setup",
    "face_bids": "course",
    "bid_effects": "course",
    "king_declines": "freedom",
    "lone_king=face_up": "course",
    "lone_king=illegal": "restriction",
}
ASPECTS = {
    "zones": "who takes a zone",
    "lead": "who leads",
    "out": "who goes out",
    "cards": "who gets which cards",
}


def result(events: Sequence[Event], after: Position) -> Mapping[str, object]:
    return {
        "zones": {event.zone: event.seat for event in events if event.rule == "capture"},
        "lead": [event.seat for event in events if event.rule == "lead"],
        "out": after.out,
        "cards": list(map(set, after.reserves)),
    }


def incidents(before: Position, events: Sequence[Event]) -> Mapping[str, bool]:
    rules = {event.rule for event in events}
    return {
        "battles that end with a suit doubled": "suit-doubling" in rules,
        "battles that end with a flank": "flank" in rules,
        "battles that end with a tied zone": "tie" in rules,
    }
