"""Snatch. It has no zones, no rounds and no `still_in`, and its moves name no card."""

from typing import NamedTuple

from cardlaw_reference.snatch.rulings import Rulings

from cardlaw_reference import Event, Illegal
from cardlaw_reference.table import put

DECK = ("X1", "X2", "X3", "X4", "X5", "X6")
SEATS = range(2, 4)


class Position(NamedTuple):
    """The deck, and the pile of cards that each seat has gained."""

    phase: str
    to_move: int | None
    out: tuple[int, ...]
    deck: tuple[str, ...]
    piles: tuple[tuple[str, ...], ...]

    @property
    def seats(self) -> int:
        return len(self.piles)


def start(seats: int) -> Position:
    """Return the position before the shuffle."""
    return Position("shuffle", None, (), DECK, ((),) * seats)


def flaws(position: Position, rulings: Rulings) -> list[str]:
    """List the conditions of a well-formed position that this one breaks."""
    phase, to_move, out, deck, piles = position
    conditions = {
        "each card stands once": sorted(sum(piles, deck)) == list(DECK),
        "a seat is to move in play alone": (to_move in range(len(piles))) == (phase == "play"),
        "the game is over when the deck is empty": bool(deck) != (phase == "over"),
        "no seat is out before the end": phase == "over" or not out,
        "no pile has a card before the shuffle": phase != "shuffle" or not any(piles),
    }
    return [condition for condition, is_met in conditions.items() if not is_met]


def legal(position: Position, rulings: Rulings) -> list[str]:
    """List the actions of the seat to move."""
    return ["take", "give"] if position.phase == "play" else []


def apply(position: Position, action: str, rulings: Rulings) -> tuple[Position, list[Event]]:
    """Play an action, and return the next position and the events. Raise `Illegal` if barred."""
    if position.phase == "shuffle":
        verb, *deck = action.split(" ")
        if verb != "shuffle" or sorted(deck) != list(DECK):
            raise Illegal("shuffle", "the whole deck must be shuffled first")
        shuffled = position._replace(phase="play", to_move=0, deck=tuple(deck))
        return shuffled, [Event("shuffle", "The deck is shuffled")]
    if position.to_move is None or action not in legal(position, rulings):
        raise Illegal("turn", "a seat may only take or give, while there are cards")

    following, card = (position.to_move + 1) % position.seats, position.deck[:1]
    taker = position.to_move if action == "take" else following
    piles = put(position.piles, taker, position.piles[taker] + card)
    after = position._replace(to_move=following, deck=position.deck[1:], piles=piles)
    events = [Event("turn", f"Seat {taker} gets {card[0]}", taker, cards=card)]
    if after.deck:
        return after, events
    totals = scores(after, rulings)
    out = tuple(seat for seat, total in enumerate(totals) if total < max(totals))
    events += [*reckoning(after, rulings), Event("end", f"The highest score is {max(totals)}")]
    return after._replace(phase="over", to_move=None, out=out), events


def reckoning(position: Position, rulings: Rulings) -> list[Event]:
    """List an event for the points of each card in a pile."""

    def worth(card: str) -> int:
        """Return a card's points."""
        return 7 if card == "X1" and rulings.ace == "high" else int(card[1])

    held = ((seat, card) for seat, pile in enumerate(position.piles) for card in pile)
    return [Event("score", card, seat, points=worth(card)) for seat, card in held]


def scores(position: Position, rulings: Rulings) -> list[int]:
    """Return each seat's points."""
    terms = reckoning(position, rulings)
    return [sum(t.points or 0 for t in terms if t.seat == seat) for seat in range(position.seats)]
