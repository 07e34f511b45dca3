"""The deck, and rule `values`."""

from cardlaw_reference.table import Card, Cards

NUMBERS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
FACES = ("J", "Q", "K")
SUITS = ("S", "D", "H", "C")

DECK: Cards = tuple(rank + suit for suit in SUITS for rank in NUMBERS + FACES)
RANK = {card: card[:-1] for card in DECK}
SUIT = {card: card[-1] for card in DECK}
VALUE = {card: 0 if RANK[card] in FACES else NUMBERS.index(RANK[card]) + 1 for card in DECK}
SUIT_STRENGTH = {card: "CHDS".index(SUIT[card]) for card in DECK}

JACKS = frozenset(card for card in DECK if RANK[card] == "J")
QUEENS = frozenset(card for card in DECK if RANK[card] == "Q")
KINGS = frozenset(card for card in DECK if RANK[card] == "K")
_FACE_CARDS = frozenset([*JACKS, *QUEENS, *KINGS])

HEIGHT = {card: (VALUE[card], SUIT_STRENGTH[card]) for card in DECK}
"""Orders number cards: by value, and between equal values by suit."""


def numbers(cards: Cards) -> list[Card]:
    """Return the number cards among these, ace to ten, lowest first."""
    return sorted(filter(VALUE.__getitem__, cards), key=HEIGHT.__getitem__)


def has_number(cards: Cards) -> bool:
    """Say whether any of these cards is a number card, ace to ten."""
    return not _FACE_CARDS.issuperset(cards)
