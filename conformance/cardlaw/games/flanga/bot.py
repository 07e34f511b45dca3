"""A Flanga player that looks one card ahead, and plays for the zones with the most loot."""

from cardlaw_reference.flanga import Position, Rulings, apply, scores
from cardlaw_reference.flanga.cards import QUEENS, RANK, VALUE

_FACE_WORTH = {"J": 2, "Q": 9, "K": 7}
"""What a face kept for later is taken to be worth, in points."""
_THRIFT = 0.35
"""The cards of loot that a point kept in hand is taken to be worth."""
_DOUBT = 3
"""The points by which each card yet to be played makes a lead less safe."""


def rate(view: Position, action: str, rulings: Rulings) -> float:
    """The loot to be hoped for after the action, less the worth of the card that it spends."""
    seat, card = view.to_move, action.split(" ")[1]
    assert seat is not None
    worth = VALUE[card] or _FACE_WORTH[RANK[card]]
    if view.phase == "bid":
        # A Queen buries the other bids. Any weak bid saves good cards, and gets the last word.
        return 0 if card in QUEENS and rulings.bid_effects != "inert" else -worth
    after, _ = apply(view, action, rulings)
    if after.phase != "play":
        return len(after.reserves[seat])

    to_come = sum(map(len, after.hands))
    loot = 0.0
    for zone, by_seat in scores(after, rulings).items():
        lead = by_seat[seat] - max(by_seat[:seat] + by_seat[seat + 1 :])
        chance = (1 + lead / (abs(lead) + _DOUBT * to_come)) / 2
        loot += chance * (sum(map(len, after.up[zone] + after.down[zone])) + to_come / 3)
    return loot - _THRIFT * worth
