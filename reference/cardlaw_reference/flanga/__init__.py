"""Flanga, a war game fought in three zones."""

from cardlaw_reference.flanga.actions import apply, legal
from cardlaw_reference.flanga.cards import DECK
from cardlaw_reference.flanga.position import SEATS, ZONES, Position, start
from cardlaw_reference.flanga.rulings import Rulings
from cardlaw_reference.flanga.totals import reckoning, scores
from cardlaw_reference.flanga.wellformed import flaws

__all__ = [
    "DECK",
    "SEATS",
    "ZONES",
    "Position",
    "Rulings",
    "apply",
    "flaws",
    "legal",
    "reckoning",
    "scores",
    "start",
]
