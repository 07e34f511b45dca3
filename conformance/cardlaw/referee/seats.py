"""An action may end in `by SEAT`, as in a scenario. A request lists the seats apart."""

import re

_BY = re.compile(r"(.+) by ([0-9]{1,3})")


def by(action: str, seat: int | None) -> str:
    return action if seat is None else f"{action} by {seat}"


def split_seat(attempt: str) -> tuple[str, int | None]:
    """The action, and its seat if it names one."""
    found = _BY.fullmatch(attempt) if " by " in attempt else None
    return (found[1], int(found[2])) if found else (attempt, None)
