"""The deck: three suits of seven odd values."""

from cardlaw_reference.table import Cards

GOOD, EVIL, NEUTRAL = "G", "E", "N"

DECK: Cards = tuple(f"{suit}{value}" for suit in (GOOD, EVIL, NEUTRAL) for value in range(1, 14, 2))
SUIT = {card: card[0] for card in DECK}
VALUE = {card: int(card[1:]) for card in DECK}
