"""Batang, as the fuzzer sees it."""

from cardlaw.games.batang.fuzzing.blaming import (
    ACTION_RULES,
    RULES,
    TABLE_KEYS,
    blame_position,
    blame_scores,
    reckon,
)
from cardlaw.games.batang.generator import compose, near_miss
from cardlaw.games.batang.simplifier import SEAT_KEYS, mended, postponed, simpler

__all__ = [
    "ACTION_RULES",
    "RULES",
    "SEAT_KEYS",
    "TABLE_KEYS",
    "blame_position",
    "blame_scores",
    "compose",
    "mended",
    "near_miss",
    "postponed",
    "reckon",
    "simpler",
]
