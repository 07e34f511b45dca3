"""Listing the legal actions, and applying one by the part of the rules that it belongs to."""

from cardlaw_reference.batang.empty_deck import fill, legal_fills
from cardlaw_reference.batang.position import Outcome, Position
from cardlaw_reference.batang.rounds import begin_round
from cardlaw_reference.batang.rulings import Rulings
from cardlaw_reference.batang.turns import legal_turns, turn
from cardlaw_reference.events import Illegal


def legal(position: Position, rulings: Rulings) -> list[str]:
    """List every action open to the seat to move. A shuffle is never listed."""
    if position.to_move is None:
        return []
    if position.phase == "fill":
        return legal_fills(position, position.to_move)
    return legal_turns(position, position.to_move, rulings)


def apply(position: Position, action: str, rulings: Rulings) -> Outcome:
    """Return the position after an action, and the events on the way; or raise `Illegal`."""
    verb, *rest = action.split(" ")
    phase, seat, words = position.phase, position.to_move, tuple(rest)
    if phase == "over":
        raise Illegal("match", "the game is over")
    if seat is None:
        if verb != "shuffle":
            raise Illegal("round", "in phase shuffle, the only action is `shuffle`")
        return begin_round(position, words)
    if phase == "fill":
        if verb != "fill":
            raise Illegal("empty-deck", "in phase fill, the only action is `fill`")
        return fill(position, seat, words, rulings)
    if verb not in ("stash", "abacus"):
        raise Illegal("turn", "in phase play, the actions are `stash` and `abacus`")
    return turn(position, seat, verb, words, rulings)
