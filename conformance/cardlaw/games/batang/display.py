"""How Batang's cards and positions are laid out for showing. This module is a `Display`."""

from functools import cache
from itertools import takewhile

from cardlaw.games.game import Scores
from cardlaw.games.table import Card, Ink, Pile, Seat, Table, status
from cardlaw.text import Json
from cardlaw_reference.table import UNSEEN

round_name = "round"

_SUITS: dict[str, tuple[str, Ink]] = {
    "G": ("Good", "red"),
    "E": ("Evil", "black"),
    "N": ("Neutral", "blue"),
}
_TOP_FEW = 3
"""How many cards of the deck are drawn face up, if they are known."""


@cache
def card(name: str) -> Card:
    """Return how to show the card of this name, in the colour of its suit."""
    if name == UNSEEN:
        return Card(name)
    suit, ink = _SUITS[name[0]]
    return Card(name, name, f"{suit} {name[1:]}", ink)


def table(position: Json, scores: Scores | None) -> Table:
    """Return a position laid out for display: each seat's abacus and stash, and the deck's top."""
    players, deck = len(position["stashes"]), position["deck"]
    seen = takewhile(lambda name: name != UNSEEN, deck[:_TOP_FEW])
    top = [card(name) for name in seen] if position["phase"] == "play" else []
    seats = [_seat(position, scores, number) for number in range(players)]
    now = status(position, players, "Waiting for the shuffle")
    return Table(now, seats, [Pile("deck", top, size=len(deck))])


def _seat(position: Json, scores: Scores | None, number: int) -> Seat:
    """Return seat `number` for display. Between rounds it has no piles."""

    def cards(key: str) -> list[Card]:
        """List the seat's cards under a key, with the penny on the card that bears it."""
        return [
            card(name)._replace(token="penny" if name == position["penny"] else "")
            for name in position[key][number]
        ]

    is_out, is_to_move = number in position["out"], number == position["to_move"]
    note = ""
    if is_out:
        note = "out"
    elif number == position["starter"] and position["phase"] != "over":
        note = "starter"
    if position["to_move"] is None and not any(position["abacuses"] + position["stashes"]):
        return Seat(number, is_to_move, note, [], [])
    score = scores[number] if isinstance(scores, list) and not is_out else None
    abacus = Pile("abacus", cards("abacuses"), score)
    return Seat(number, is_to_move, note, [abacus], [Pile("stash", cards("stashes"))])
