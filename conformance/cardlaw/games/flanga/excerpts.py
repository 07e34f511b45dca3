"""From a position of a log, which has unseen cards, to one that a scenario can give."""

from itertools import chain

from cardlaw_reference.flanga import DECK, ZONES, Position
from cardlaw_reference.table import UNSEEN, Cards, Piles


def given(position: Position, action: str, is_whole: bool) -> tuple[Position, Cards]:
    actions: Cards = (action,)
    table = (pile for side in (position.up, position.down) for z in ZONES for pile in side[z])
    placed = {*chain(*position.reserves, *position.hands, *table), *position.bids}
    spare = [card for card in DECK if card not in placed]
    spare.sort(key=action.split(" ").__contains__)

    def filled(piles: Piles) -> Piles:
        return tuple(tuple(spare.pop(0) if c == UNSEEN else c for c in p) for p in piles)

    hands, nothing = filled(position.hands), ((),) * position.seats
    is_needed = is_whole or position.to_move is None
    position = position._replace(
        hands=hands, reserves=filled(position.reserves) if is_needed else nothing
    )
    if position.phase == "bid" and any(position.bids[position.to_move :]):
        # A scenario has its bids in seat order.
        bids = (f"bid {bid}" if bid else action for bid in position.bids)
        actions = tuple(bid for seat, bid in enumerate(bids) if seat not in position.out)
        pairs = zip(hands, position.bids, strict=True)
        position = position._replace(
            to_move=position.still_in[0],
            hands=tuple((*hand, bid) if bid else hand for hand, bid in pairs),
            bids=(None,) * position.seats,
        )
    return position, actions
