"""Turning a position of a Flanga log, which has unseen cards, into one for a scenario."""

from itertools import chain

from cardlaw_reference.flanga import DECK, ZONES, Position
from cardlaw_reference.table import UNSEEN, Cards, Piles


def scenario_start(position: Position, action: str, is_whole: bool) -> tuple[Position, Cards]:
    """Return the position with spare cards for its unseen ones, and the actions up to this one.

    Reserves are left out during a battle unless `is_whole`. Bids made out of seat order are taken
    back and become actions, since a scenario has its bids in seat order.
    """
    actions: Cards = (action,)
    table = (pile for side in (position.up, position.down) for z in ZONES for pile in side[z])
    placed = {*chain(*position.reserves, *position.hands, *table), *position.bids}
    spare = [card for card in DECK if card not in placed]
    spare.sort(key=lambda card: card in action.split(" "))  # The action's own cards go last.

    def fill(piles: Piles) -> Piles:
        """Replace each unseen card with the next spare one."""
        return tuple(tuple(spare.pop(0) if c == UNSEEN else c for c in pile) for pile in piles)

    hands = fill(position.hands)
    needs_reserves = is_whole or position.to_move is None
    reserves = fill(position.reserves) if needs_reserves else ((),) * position.seats
    position = position._replace(hands=hands, reserves=reserves)
    if position.phase == "bid" and any(position.bids[position.to_move :]):
        bids = (f"bid {bid}" if bid else action for bid in position.bids)
        actions = tuple(bid for seat, bid in enumerate(bids) if seat not in position.out)
        pairs = zip(hands, position.bids, strict=True)
        position = position._replace(
            to_move=position.still_in[0],
            hands=tuple((*hand, bid) if bid else hand for hand, bid in pairs),
            bids=(None,) * position.seats,
        )
    return position, actions
