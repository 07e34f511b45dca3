"""What the referee needs to know of Flanga beyond its reference. This module is a `Judging`."""

from cardlaw.games.game import Scores
from cardlaw_reference import Event
from cardlaw_reference.flanga import Position, Rulings, flaws, reckoning, wellformed
from cardlaw_reference.flanga.bounds import BOUNDS
from cardlaw_reference.flanga.settling import settle
from cardlaw_reference.flanga.totals import totals
from cardlaw_reference.table import next_seat, put

_LAYING = ("up", "down")
_CHOOSING = ("rejected", "legal")
keys_by_rule = {
    "lone-king": (*_CHOOSING, *_LAYING),
    "king": (*_CHOOSING, *_LAYING),
    "queen": _LAYING,
    "bid-effects": _LAYING,
    "jack-pair": ("scores",),
    "jack-block": ("scores",),
    "jack": ("scores",),
    "flank-return": ("reserves",),
    "defeat": ("rejected", "out", "phase"),
    "suit-doubling": ("scores",),
    "lead": ("to_move",),
    "tie": ("reserves",),
    "capture": ("reserves",),
    "face-down": ("scores",),
    "center-flank": ("scores",),
    "flank": ("scores",),
    "flank-value": ("scores",),
    "total": ("scores",),
    "reshuffle": ("rejected", "hands", "reserves"),
    "draw": ("hands", "reserves", "phase", "to_move"),
    "bid": (*_CHOOSING, *_LAYING, "hands", "bids", "phase", "to_move"),
    "turns": (*_CHOOSING, *_LAYING, "hands", "phase", "to_move"),
    "values": ("scores",),
    "deal": ("rejected", "reserves", "phase"),
    "out-of-turn": (),
    "secrecy": (),
}
"""Each rule, the most particular first, with the keys of a report that it can put wrong."""

bounds = BOUNDS


def reckon(position: Position, rulings: Rulings) -> tuple[Scores, list[Event]]:
    """Return the scores, and the events that show their arithmetic."""
    events = reckoning(position, rulings)  # `scores` would do this a second time.
    return totals(events, position.seats), events


def with_turn(position: Position, seat: int) -> Position | None:
    """Return the position with this seat to move, if it may act. Bids may come in any order."""
    if seat == position.to_move:
        return position
    may_bid = position.phase == "bid" and seat in position.still_in and not position.bids[seat]
    return position._replace(to_move=seat) if may_bid else None


def off_limits(before: Position, after: Position) -> None:
    """Return no objection, since an engine may be asked for any step of Flanga."""


def without_round_end(position: Position) -> Position | None:
    """Put off the end of a battle, by handing the next seat a card from the largest reserve."""
    if position.phase != "play" or position.to_move is None or sum(map(len, position.hands)) > 1:
        return None
    largest = max(position.reserves, key=len)
    following = next_seat(position.to_move, position.seats, position.out)
    return position._replace(
        hands=put(position.hands, following, largest[-1:]),
        reserves=put(position.reserves, position.reserves.index(largest), largest[:-1]),
    )


def table_flaws(position: Position, rulings: Rulings) -> list[str]:
    """List the position's flaws, but allow a battle that is played out, with no seat to move."""
    if position.phase == "play" and position.to_move is None and not any(position.hands):
        return wellformed.table_flaws(position, rulings)
    return flaws(position, rulings)


def if_ended(position: Position, rulings: Rulings) -> list[Event]:
    """List who would take what and who would be beaten, if the battle ended as it stands.

    Cards still in hand go back to the reserves, so that they count against defeat.
    """
    if not any(map(any, [*position.up.values(), *position.down.values()])):
        return []
    pairs = zip(position.reserves, position.hands, strict=True)
    emptied = position._replace(reserves=tuple(reserve + hand for reserve, hand in pairs))
    _, events = settle(emptied, rulings)
    return [event for event in events if event.rule in ("capture", "tie", "flank-return", "defeat")]
