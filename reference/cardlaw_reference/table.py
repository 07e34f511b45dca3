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
    if seats not in allowed:
        raise ValueError(f"{allowed[0]} to {allowed[-1]} seats play, not {seats!r}")


def check_turn(to_move: int | None, seat: int) -> None:
    """Rule `out-of-turn`: only the seat to move may act."""
    if seat != to_move:
        raise Illegal("out-of-turn", f"it is not seat {seat}'s turn")


def seats_in(seats: int, out: Collection[int]) -> list[int]:
    return [seat for seat in range(seats) if seat not in out]


def next_seat(seat: int, seats: int, out: Collection[int]) -> int:
    """The first seat after this one, going round, that is still in."""
    seat = (seat + 1) % seats
    while seat in out:
        seat = (seat + 1) % seats
    return seat


def put(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """The same entries, but for this seat's."""
    entries = list(by_seat)
    entries[seat] = value
    return tuple(entries)


def without(pile: Cards, card: Card) -> Cards:
    rest = list(pile)
    rest.remove(card)
    return tuple(rest)


def is_whole_deck(cards: Collection[Card], deck: Cards) -> bool:
    return len(cards) == len(deck) and set(cards).issuperset(deck)


def check_whole_deck(rule: str, named: Collection[Card], deck: Cards) -> None:
    """A chance action names every card once."""
    if not is_whole_deck(named, deck):
        raise Illegal(rule, f"it must name each of the {len(deck)} cards once")


def card_flaws(cards: Collection[Card], deck: Cards) -> Iterator[str]:
    """Why these cards are not exactly the deck."""
    if is_whole_deck(cards, deck):
        return
    found, due = Counter(cards), Counter(deck)
    if extra := found - due:
        yield f"each card stands once; there are too many of {' '.join(extra)}"
    if missing := due - found:
        yield f"each card is somewhere; there is no {' '.join(missing)}"


def seat_flaws(counts: Collection[int], allowed: range, out: Collection[int]) -> Iterator[str]:
    """Why lists by seat of these lengths, with these seats out, make no table."""
    if len(set(counts)) > 1:
        yield "the lists by seat are of one length"
    elif (seats := max(counts)) not in allowed:
        yield f"{allowed[0]} to {allowed[-1]} seats play, not {seats}"
    elif len(set(out)) < len(out) or any(seat not in range(seats) for seat in out):
        yield f"`out` names seats from 0 to {seats - 1}, none twice"
