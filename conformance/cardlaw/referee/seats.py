"""Writes and reads the `by SEAT` with which an action may name the seat that tries it.

Scenarios and lines of play have this form. A request lists the seats apart from the actions.
"""

import re

_BY = re.compile(r"(.+) by ([0-9]{1,3})")


def with_seat(action: str, seat: int | None) -> str:
    """Return the action with `by SEAT` appended, or unchanged if the seat is None."""
    return action if seat is None else f"{action} by {seat}"


def split_seat(attempt: str) -> tuple[str, int | None]:
    """Split `ACTION by SEAT` into the action and the seat, which is None if none is named."""
    if " by " in attempt and (found := _BY.fullmatch(attempt)):
        return found[1], int(found[2])
    return attempt, None
