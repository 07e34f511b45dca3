"""What the rules say of a move: `Event` for each rule that acted, or `Illegal`."""

from typing import NamedTuple


class Event(NamedTuple):
    """A record of one rule acting. An event with `points` is one term of a seat's score."""

    rule: str
    text: str
    seat: int | None = None
    zone: str | None = None
    cards: tuple[str, ...] = ()
    points: int | None = None


class Illegal(Exception):
    """Raised for an action that the rules forbid, with the rule's name and the reason."""

    def __init__(self, rule: str, reason: str) -> None:
        """Keep the name of the rule that forbids the action, and the reason."""
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        """Return the reason, with the rule's name in brackets."""
        return f"{self.reason} ({self.rule})"
