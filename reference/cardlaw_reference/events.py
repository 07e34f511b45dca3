"""What a move has to say for itself: the rules that acted, or the rule that forbids it."""

from typing import NamedTuple


class Event(NamedTuple):
    """One rule at work. An event with `points` is a line of a score's arithmetic."""

    rule: str
    text: str
    seat: int | None = None
    zone: str | None = None
    cards: tuple[str, ...] = ()
    points: int | None = None


class Illegal(Exception):
    """An action that the rules forbid."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"
