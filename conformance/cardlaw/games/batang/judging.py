"""What the referee needs to know of Batang beyond its reference. This module is a `Judging`."""

from cardlaw.games.game import Scores
from cardlaw_reference import Event
from cardlaw_reference.batang import Position, Rulings, flaws, reckoning, scores, wellformed
from cardlaw_reference.batang.bounds import BOUNDS
from cardlaw_reference.batang.cards import NEUTRAL, SUIT
from cardlaw_reference.batang.rounds import elimination
from cardlaw_reference.table import put, without

_LAYING = ("abacuses", "stashes")
_CHOOSING = ("rejected", "legal")
# The step that ends a round clears the table, so a wrong penny shows only in who is out.
keys_by_rule = {
    "tie": ("out",),
    "empty-deck": (*_CHOOSING, *_LAYING, "out", "phase", "to_move"),
    "unload": (*_CHOOSING, *_LAYING),
    "elimination": ("out",),
    "stash-limit": _CHOOSING,
    "done": (*_LAYING, "out", "phase", "to_move"),
    "next-round": ("phase", "starter"),
    "match": ("rejected", *_LAYING, "deck", "penny", "phase"),
    "turn": (*_CHOOSING, *_LAYING, "deck", "to_move"),
    "penny": ("penny", "out"),
    "score": ("scores",),
    "round": ("rejected", "deck", "phase", "to_move"),
    "out-of-turn": (),
    "secrecy": (),
}
"""Each rule, the most particular first, with the keys of a report that it can put wrong."""

bounds = BOUNDS


def reckon(position: Position, rulings: Rulings) -> tuple[Scores, list[Event]]:
    """Return the scores, and the events that show their arithmetic."""
    return scores(position, rulings), reckoning(position, rulings)


def with_turn(position: Position, seat: int) -> Position | None:
    """Return the position if it is this seat's turn, since no other seat may act."""
    return position if seat == position.to_move else None


def off_limits(before: Position, after: Position) -> str | None:
    """Object to a step that ends a round while no card bears the penny, as no real play does."""
    ends_round = before.to_move is not None and after.to_move is None
    draws_penny = bool(before.deck) and SUIT[before.deck[0]] != NEUTRAL
    if ends_round and before.penny is None and not draws_penny:
        return "it ends a round with no penny; put `penny` in `given`"
    return None


def without_round_end(position: Position) -> Position | None:
    """Put off the end of a round, by taking a card from the abacus of a seat not to move."""
    others = [seat for seat in position.still_in if seat != position.to_move]
    seat = min(others, key=lambda each: len(position.stashes[each]), default=0)
    spare = [card for card in position.abacuses[seat] if card != position.penny]
    if not spare:
        return None
    moved = position._replace(
        abacuses=put(position.abacuses, seat, without(position.abacuses[seat], spare[-1]))
    )
    if position.deck:
        return moved._replace(deck=(*position.deck, spare[-1]))
    return moved._replace(stashes=put(position.stashes, seat, (*position.stashes[seat], spare[-1])))


def table_flaws(position: Position, rulings: Rulings) -> list[str]:
    """List the position's flaws, but allow a round that is played out, with no seat to move."""
    is_full = not any(map(position.room, position.still_in))
    if position.phase == "play" and position.to_move is None and is_full:
        return wellformed.table_flaws(position, rulings)
    return flaws(position, rulings)


def if_ended(position: Position, rulings: Rulings) -> list[Event]:
    """List who would go out and why, if the round ended as it stands."""
    if not any(position.abacuses):
        return []
    return elimination(position, rulings)[1]
