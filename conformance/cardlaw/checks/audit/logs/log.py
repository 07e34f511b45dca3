"""A logged game and its moves, as the reader hands them to the audit."""

from pathlib import Path
from typing import NamedTuple

from cardlaw.games import Game
from cardlaw.text import Json, one_line


class Move(NamedTuple):
    """One logged action, with all that is claimed between it and the next."""

    line: int
    seat: int | None
    action: str
    claims: list[tuple[int, Json]]
    """Each record's claims, with its line."""

    @property
    def said(self) -> Json:
        """All its claims in one mapping, the last of each key prevailing."""
        return {key: value for _, claims in self.claims for key, value in claims.items()}


class Log(NamedTuple):
    """One logged game. Its first move has no action: it is the record that starts the game."""

    path: Path
    game: Game
    players: int
    moves: list[Move]
    abandoned: bool = False
    """Whether a record says that the game was given up."""
    later_files: tuple[tuple[int, Path], ...] = ()
    """Each further file in which the game goes on, after what is added to its line numbers.

    So the lines of a game always rise, and only `place` and `line_name` may show one to the user.
    """

    def until(self, index: int) -> "Log":
        """Return the log cut short after the move with this index."""
        return self._replace(moves=self.moves[: index + 1])

    def place(self, line: int) -> str:
        """Name a line of the game as `FILE:LINE`."""
        for added, path in reversed(self.later_files):
            if line > added:
                return f"{path}:{line - added}"
        return f"{self.path}:{line}"

    def line_name(self, line: int) -> str:
        """Name a line of the game for a sentence: with its file only if the game has several."""
        return one_line(self.place(line)) if self.later_files else f"line {line}"
