"""Listing the legal actions, and applying one by the part of the rules that it belongs to."""

from cardlaw_reference.events import Illegal
from cardlaw_reference.flanga.bidding import bid, legal_bids
from cardlaw_reference.flanga.dealing import deal, reshuffle
from cardlaw_reference.flanga.playing import legal_plays, play
from cardlaw_reference.flanga.position import Outcome, Position
from cardlaw_reference.flanga.rulings import Rulings

_RULE_OF_PHASE = {"deal": "deal", "shuffle": "reshuffle", "bid": "bid", "play": "turns"}


def legal(position: Position, rulings: Rulings) -> list[str]:
    """List every action open to the seat to move. A deal or a shuffle is never listed."""
    if position.to_move is None:
        return []
    if position.phase == "bid":
        return legal_bids(position, position.to_move)
    return legal_plays(position, position.to_move, rulings)


def apply(position: Position, action: str, rulings: Rulings) -> Outcome:
    """Return the position after an action, and the events on the way; or raise `Illegal`."""
    verb, *rest = action.split(" ")
    phase, seat, words = position.phase, position.to_move, tuple(rest)
    if phase == "over":
        raise Illegal("defeat", "the game is over")
    if verb != phase:
        raise Illegal(_RULE_OF_PHASE[phase], f"in phase {phase}, the only action is `{phase}`")
    if seat is None:
        return deal(position, words, rulings) if verb == "deal" else reshuffle(position, words)
    if verb == "bid":
        return bid(position, seat, words, rulings)
    return play(position, seat, words, rulings)
