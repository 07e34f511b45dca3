"""Rule `secrecy`: what a seat may see."""

from cardlaw_reference.batang.position import Position
from cardlaw_reference.table import UNSEEN


def view(position: Position, seat: int) -> Position:
    """All is face up but the deck, whose top card is about to be."""
    drawn = position.deck[:1] if position.phase == "play" else ()
    return position._replace(deck=drawn + (UNSEEN,) * (len(position.deck) - len(drawn)))
