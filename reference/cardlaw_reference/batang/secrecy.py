"""Rule `secrecy`: what a seat may see."""

from cardlaw_reference.batang.position import Position
from cardlaw_reference.table import UNSEEN


def view(position: Position, seat: int) -> Position:
    """Return the position as any seat sees it, with the deck's cards as `UNSEEN`.

    During play the top card shows, since it is about to be taken.
    """
    drawn = position.deck[:1] if position.phase == "play" else ()
    return position._replace(deck=drawn + (UNSEEN,) * (len(position.deck) - len(drawn)))
