"""Batang, a game of quick reckoning."""

from cardlaw_reference.batang.actions import apply, legal
from cardlaw_reference.batang.cards import DECK
from cardlaw_reference.batang.position import SEATS, Position, start
from cardlaw_reference.batang.rulings import Rulings
from cardlaw_reference.batang.scoring import reckoning, scores
from cardlaw_reference.batang.wellformed import flaws

__all__ = [
    "DECK",
    "SEATS",
    "Position",
    "Rulings",
    "apply",
    "flaws",
    "legal",
    "reckoning",
    "scores",
    "start",
]
