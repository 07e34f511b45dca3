"""The account of all that was in the logs and was not read as a record."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from cardlaw.errors import Gap, InvalidFiles, Problem
from cardlaw.text import counted, one_line

MOST_PROBLEMS = 20
_MOST_KEYS = 10


class Unread(NamedTuple):
    """A kind of thing in the logs that is not checked."""

    words: str
    """What it is. `{s}` marks the place of the plural's ending."""
    advice: str = ""
    """What to do about it, if it could hide a fault. It is then a gap, and otherwise a warning."""


class LogNotes:
    """Collects the problems in the logs, and counts what was passed over in them."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.cut_off: list[str] = []
        """The place of each last line that breaks off in mid-record."""
        self.late_moves = 0
        """How many moves came after their game was abandoned."""
        self.seatless_moves = 0
        """How many moves of players do not say who made them."""
        self._unknown_keys: dict[str, None] = {}
        self._counts: Counter[Unread] = Counter()
        self._first: dict[Unread, tuple[str, str]] = {}
        """The place and the text of the first of each kind."""

    def refuse(self, problem: Problem) -> None:
        """Note a problem, and raise `InvalidFiles` once there are too many to go on."""
        self.problems.append(problem)
        if len(self.problems) >= MOST_PROBLEMS:
            raise InvalidFiles([*self.problems, Problem(problem.path, None, "was read no further")])

    def pass_over(self, kind: Unread, path: Path, line: int | None = None, text: str = "") -> None:
        """Count something that is not checked, and keep the first of its kind as an example."""
        self._counts[kind] += 1
        if kind not in self._first:
            self._first[kind] = f"{path}:{line}" if line else str(path), one_line(text.strip(), 80)

    def pass_over_key(self, key: str) -> None:
        """Note an unknown key that holds nothing to check, such as a timestamp."""
        if len(self._unknown_keys) <= _MOST_KEYS:
            self._unknown_keys[key] = None

    @property
    def gaps(self) -> list[Gap]:
        """A gap for each kind of thing that was passed over and could hide a fault."""
        return [self._gap(kind) for kind in self._counts if kind.advice]

    @property
    def warnings(self) -> list[str]:
        """A warning for each other kind of thing that was passed over."""
        harmless = (self._gap(kind) for kind in self._counts if not kind.advice)
        told = [f"{gap.place}: {gap.cause}" for gap in harmless]
        if self._unknown_keys:
            told.append(f"passed over unknown keys: {self._key_names()}")
        cut = "the log breaks off in mid-line, and is checked up to there"
        return [*told, *(f"{place}: {cut}" for place in self.cut_off)]

    @property
    def not_checked(self) -> list[str]:
        """One phrase on what the logs say, or leave out, that is no claim; none if nothing."""
        phrases = [self._how_many(kind) for kind in self._counts if not kind.advice]
        if self._unknown_keys:
            phrases.append(f"the keys {self._key_names()}")
        if count := self.seatless_moves:
            verb = "name" if count > 1 else "names"
            phrases.append(f"who made {counted(count, 'move')} that {verb} no `seat`")
        return ["; ".join(phrases)] if phrases else []

    @property
    def asides(self) -> list[str]:
        """The phrases for the verdict's last line, on what was passed over and is no gap."""
        phrases = []
        if self.late_moves:
            phrases.append(f"{counted(self.late_moves, 'move')} of abandoned games passed over")
        if self.cut_off:
            phrases.append(f"{counted(len(self.cut_off), 'last line')} cut off")
        return phrases

    def _key_names(self) -> str:
        """Name the first few unknown keys."""
        keys = [one_line(key, 40) for key in self._unknown_keys]
        return ", ".join([*keys[:_MOST_KEYS], "and more"] if keys[_MOST_KEYS:] else keys)

    def _how_many(self, kind: Unread) -> str:
        """Count the things of a kind that were passed over, as in `3 lines of other output`."""
        count = self._counts[kind]
        return f"{count:,} {kind.words.format(s='s' if count > 1 else '')}"

    def _gap(self, kind: Unread) -> Gap:
        """Put into words how many things of a kind were passed over, and where the first is."""
        (place, text), count = self._first[kind], self._counts[kind]
        cause = f"passed over {self._how_many(kind)}"
        if count > 1:
            cause += ", the first here"
        return Gap(place, f"{cause}: {text}" if text else cause, kind.advice)
