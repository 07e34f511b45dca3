"""Rule `secrecy`: what a seat may see."""

from cardlaw_reference.flanga.cards import DECK
from cardlaw_reference.flanga.position import Position
from cardlaw_reference.table import UNSEEN


def view(position: Position, seat: int) -> Position:
    """Return the position as a seat sees it: reserves, and others' hands and bids, are `UNSEEN`.

    Cards that are face down in a zone stay known, since every seat saw them played.
    """
    return position._replace(
        reserves=tuple((UNSEEN,) * len(reserve) for reserve in position.reserves),
        hands=tuple(
            tuple(sorted(hand, key=DECK.index)) if owner == seat else (UNSEEN,) * len(hand)
            for owner, hand in enumerate(position.hands)
        ),
        bids=tuple(
            UNSEEN if bid and owner != seat else bid for owner, bid in enumerate(position.bids)
        ),
    )
