"""Batang's positions as JSON."""

from cardlaw.games.fields import Field
from cardlaw.games.layout import Layout
from cardlaw.text import Json
from cardlaw_reference.batang import DECK, SEATS, Position


def load(position: Json) -> Position:
    """Return the reference's position for JSON that fits the schema."""
    to_move = position["to_move"]
    return Position(
        position["phase"],
        to_move if to_move is None else int(to_move),
        int(position["starter"]),
        tuple(map(int, position["out"])),
        position["penny"],
        tuple(position["deck"]),
        tuple(map(tuple, position["stashes"])),
        tuple(map(tuple, position["abacuses"])),
    )


def dump(position: Position) -> Json:
    """Return the reference's position as JSON."""
    return position._asdict() | {
        "out": list(position.out),
        "deck": list(position.deck),
        "stashes": list(map(list, position.stashes)),
        "abacuses": list(map(list, position.abacuses)),
    }


def _is_ordered(field: Field, position: Json) -> bool:
    """Say whether a pile's order matters: an abacus's does, and the deck's during play."""
    return field.key == "abacuses" or (field.key == "deck" and position["phase"] == "play")


def _is_compared(key: str, phase: str) -> bool:
    """Say whether an engine's value for a key is checked in a phase.

    After the game the rules do not say where the cards lie, so only a few keys are.
    """
    return phase != "over" or key in ("phase", "to_move", "out", "legal", "final_scores")


LAYOUT = Layout(
    deck=DECK,
    fewest_seats=SEATS[0],
    position_keys=Position._fields,
    card_keys=("deck", "stashes", "abacuses"),
    by_seat_keys=("stashes", "abacuses", "scores", "final_scores"),
    seat_keys=("to_move", "starter", "out"),
    step_keys={},
    zones=(),
    causes_first=(
        *("rejected", "abacuses", "stashes", "deck", "penny"),
        *("out", "phase", "starter", "to_move", "scores", "legal"),
    ),
    is_ordered=_is_ordered,
    is_compared=_is_compared,
    is_dealt=lambda position: position["phase"] != "over",
)
