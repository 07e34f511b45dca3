"""Flanga's positions as JSON."""

from cardlaw.games.fields import Field
from cardlaw.games.layout import Layout
from cardlaw.text import Json
from cardlaw_reference.flanga import DECK, SEATS, ZONES, Position


def load(position: Json) -> Position:
    """Return the reference's position for JSON that fits the schema."""
    to_move = position["to_move"]
    return Position(
        position["phase"],
        to_move if to_move is None else int(to_move),
        tuple(map(int, position["out"])),
        tuple(map(tuple, position["reserves"])),
        tuple(map(tuple, position["hands"])),
        tuple(position["bids"]),
        {zone: tuple(map(tuple, position["up"][zone])) for zone in ZONES},
        {zone: tuple(map(tuple, position["down"][zone])) for zone in ZONES},
    )


def dump(position: Position) -> Json:
    """Return the reference's position as JSON."""
    return {
        "phase": position.phase,
        "to_move": position.to_move,
        "out": list(position.out),
        "reserves": list(map(list, position.reserves)),
        "hands": list(map(list, position.hands)),
        "bids": list(position.bids),
        "up": {zone: list(map(list, piles)) for zone, piles in position.up.items()},
        "down": {zone: list(map(list, piles)) for zone, piles in position.down.items()},
    }


def _is_ordered(field: Field, position: Json) -> bool:
    """Say whether a pile's order matters: only a reserve's does, while its seat is in a battle."""
    in_battle = position["phase"] in ("bid", "play")
    return field.key == "reserves" and in_battle and field.seat not in position["out"]


_CARD_KEYS = ("reserves", "hands", "bids", "up", "down")

LAYOUT = Layout(
    deck=DECK,
    fewest_seats=SEATS[0],
    position_keys=Position._fields,
    card_keys=_CARD_KEYS,
    by_seat_keys=(*_CARD_KEYS, "scores", "took", "final_scores", "counts"),
    seat_keys=("to_move", "out", "spare_to"),
    step_keys={"took": "reserves"},
    zones=ZONES,
    causes_first=(
        *("rejected", "hands", "bids", "up", "down", "reserves"),
        *("out", "phase", "to_move", "scores", "legal"),
    ),
    is_ordered=_is_ordered,
    is_dealt=lambda position: position["phase"] != "deal",
    outcome_key="reserves",
)
