"""The draws of cards that a logged game shows, which are what a shuffle is tested on."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple


class Draw(NamedTuple):
    """Cards that chance took from a pool, in which a fair shuffle makes every member as likely.

    The pool may depend on all that went before, but not on the cards drawn. Nor may it depend on
    them whether there is a `Draw` at all: those that the log does not show are given as `UNSEEN`.
    """

    rule: str
    aspect: str
    """What is counted. Each aspect is one test."""
    place: str
    """Where the cards came, such as "in place 3". Each place is one row of the test."""
    pool: Sequence[str]
    drawn: Sequence[str]


def draws_in_order(
    rule: str, aspects: tuple[str, str], deck: Iterable[str], order: Sequence[str]
) -> Iterator[Draw]:
    """Yield each card from the top of a deck twice: by its place, and by the card that it follows.

    `aspects` names those two tests. Each card is a draw from those that were left.
    """
    (by_place, by_neighbour), left = aspects, list(deck)
    for place, card in enumerate(order[: len(left) - 1]):
        if place:
            left.remove(order[place - 1])
            yield Draw(rule, by_neighbour, f"after {order[place - 1]}", tuple(left), (card,))
        yield Draw(rule, by_place, f"in place {place + 1}", tuple(left), (card,))
