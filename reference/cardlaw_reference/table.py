"""What both games have in common: seats round a table, and piles of cards."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import TypeVar

from cardlaw_reference.events import Illegal

Card = str
Cards = tuple[Card, ...]
Piles = tuple[Cards, ...]
"""A pile for each seat, those that are out included."""

UNSEEN = "?"
"""Stands in a position for a card that the viewer may not see."""

T = TypeVar("T")


def check_seats(seats: int, allowed: range) -> None:
    """Raise `ValueError` unless this number of seats is allowed."""
    if seats not in allowed:
        raise ValueError(f"{allowed[0]} to {allowed[-1]} seats play, not {seats!r}")


def check_turn(to_move: int | None, seat: int) -> None:
    """Raise `Illegal` unless `seat` is the seat to move, by rule `out-of-turn`."""
    if seat != to_move:
        raise Illegal("out-of-turn", f"it is not seat {seat}'s turn")


def seats_in(seats: int, out: Collection[int]) -> list[int]:
    """List the seats that are not out, in a game of this many seats."""
    return [seat for seat in range(seats) if seat not in out]


def next_seat(seat: int, seats: int, out: Collection[int]) -> int:
    """Return the first seat after this one, going round, that is still in."""
    seat = (seat + 1) % seats
    while seat in out:
        seat = (seat + 1) % seats
    return seat


def put(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """Return a copy of a per-seat tuple with this seat's entry replaced by `value`."""
    entries = list(by_seat)
    entries[seat] = value
    return tuple(entries)


def without(pile: Cards, card: Card) -> Cards:
    """Return the pile with this card taken out. The card must be in it."""
    rest = list(pile)
    rest.remove(card)
    return tuple(rest)


def is_whole_deck(cards: Collection[Card], deck: Cards) -> bool:
    """Say whether the cards are exactly those of the deck, in any order."""
    return len(cards) == len(deck) and set(cards).issuperset(deck)


def check_whole_deck(rule: str, named: Collection[Card], deck: Cards) -> None:
    """Raise `Illegal`, citing `rule`, unless a deal or shuffle names every card once."""
    if not is_whole_deck(named, deck):
        raise Illegal(rule, f"it must name each of the {len(deck)} cards once")


def card_flaws(cards: Collection[Card], deck: Cards) -> Iterator[str]:
    """Yield a message for any surplus and any missing cards, compared with the deck."""
    if is_whole_deck(cards, deck):
        return
    found, due = Counter(cards), Counter(deck)
    if extra := found - due:
        yield f"each card stands once; there are too many of {' '.join(extra)}"
    if missing := due - found:
        yield f"each card is somewhere; there is no {' '.join(missing)}"


def seat_flaws(counts: Collection[int], allowed: range, out: Collection[int]) -> Iterator[str]:
    """Yield a message if the seats of a position are ill-formed.

    `counts` has the lengths of its per-seat lists, which must agree and be `allowed`. `out` must
    name seats that exist, none twice.
    """
    if len(set(counts)) > 1:
        yield "the lists by seat are of one length"
    elif (seats := max(counts)) not in allowed:
        yield f"{allowed[0]} to {allowed[-1]} seats play, not {seats}"
    elif len(set(out)) < len(out) or any(seat not in range(seats) for seat in out):
        yield f"`out` names seats from 0 to {seats - 1}, none twice"
