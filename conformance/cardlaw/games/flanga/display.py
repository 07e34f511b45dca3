"""How Flanga's cards and positions are laid out for showing. This module is a `Display`."""

from functools import cache

from cardlaw.games.game import Scores
from cardlaw.games.table import Card, Pile, Seat, Table, status
from cardlaw.text import Json
from cardlaw_reference.flanga import ZONES
from cardlaw_reference.table import UNSEEN

round_name = "battle"

_SUITS = {"S": ("♠", "spades"), "D": ("♦", "diamonds"), "H": ("♥", "hearts"), "C": ("♣", "clubs")}
_RANKS = {"A": "ace", "J": "Jack", "Q": "Queen", "K": "King"}
_NOT_EMOJI = "\N{VARIATION SELECTOR-15}"


@cache
def card(name: str) -> Card:
    """Return how to show the card of this name, with the sign and the colour of its suit."""
    if name == UNSEEN:
        return Card(name)
    rank, suit = name[:-1], name[-1]
    sign, plural = _SUITS[suit]
    spoken = f"{_RANKS.get(rank, rank)} of {plural}"
    return Card(name, rank + sign + _NOT_EMOJI, spoken, "red" if suit in "DH" else "black")


def table(position: Json, scores: Scores | None) -> Table:
    """Return a position laid out for display: each seat's zones, hand, bid and reserve."""
    players = len(position["hands"])
    waiting = f"Waiting for the {position['phase']}"
    seats = [_seat(position, scores, number) for number in range(players)]
    return Table(status(position, players, waiting), seats)


def _seat(position: Json, scores: Scores | None, number: int) -> Seat:
    """Return seat `number` for display. Zones, hands and bids show only if any seat has some."""
    is_out = number in position["out"]
    zones = []
    if any(any(position[side][zone]) for side in ("up", "down") for zone in ZONES):
        for zone in ZONES:
            up = [card(name) for name in position["up"][zone][number]]
            down = [card(name)._replace(is_down=True) for name in position["down"][zone][number]]
            score = scores[zone][number] if isinstance(scores, dict) and not is_out else None
            zones.append(Pile(zone, up + down, score))
    held = []
    if any(position["hands"]):
        held.append(Pile("hand", [card(name) for name in position["hands"][number]]))
    if any(position["bids"]):
        bid = position["bids"][number]
        held.append(Pile("bid", [card(bid)] if bid else []))
    held.append(Pile("reserve", [], size=len(position["reserves"][number])))
    return Seat(number, number == position["to_move"], "out" if is_out else "", zones, held)
