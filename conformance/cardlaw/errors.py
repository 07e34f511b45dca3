"""The errors that a user can cause and mend."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class CardlawError(Exception):
    """The check could not be made. The message names the cause; commands exit with status 2."""


class Problem(NamedTuple):
    """One thing that is wrong in a user's file, with its line number if that is known."""

    path: Path
    line: int | None
    message: str

    def __str__(self) -> str:
        """Return the problem as `PATH:LINE: MESSAGE`, without the line number if it is unknown."""
        place = f"{self.path}:{self.line}" if self.line else self.path
        return f"{place}: {self.message}"


class Gap(NamedTuple):
    """Something that the user handed in or asked for, and that was not checked. It stops a pass."""

    place: str
    """Where it is: a file and line, a flag, or a key of `hello`."""
    cause: str
    advice: str
    """What to do about it."""

    def __str__(self) -> str:
        """Return the gap as `PLACE: CAUSE; ADVICE`."""
        return f"{self.place}: {self.cause}; {self.advice}"


class InvalidFiles(CardlawError):
    """An error that lists every problem in a user's files, so that all can be mended in one go."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        """Keep the problems, and make the message of them, one to a line."""
        self.problems = list(problems)
        super().__init__("\n".join(map(str, self.problems)))
