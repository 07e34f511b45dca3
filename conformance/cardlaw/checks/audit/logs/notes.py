"""The account of all that was in the logs and was not checked."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, NoReturn

from cardlaw.errors import Gap, InvalidFiles, Problem
from cardlaw.text import counted, one_line

_MOST_PROBLEMS = 20
_MOST_KEYS = 10


class Place(NamedTuple):
    """A line of a file of logs, or the whole file."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class Unread(NamedTuple):
    """A kind of thing in the logs that is not checked."""

    words: str
    """What it is. `{s}` marks the place of the plural's ending."""
    advice: str = ""
    """What to do about it, if it could hide a fault. It is then a gap, and otherwise a warning."""
    aside: str = ""
    """What the verdict's last line calls it, if it is no gap and yet matters that much."""


class LogNotes:
    """Collects the problems in the logs, and counts what was passed over in them."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.seatless_moves = 0
        """How many moves of players do not say who made them."""
        self.has_crashed = False
        """Whether a traceback follows the latest record in its file."""
        self.unread_start: Place | None = None
        """The place of text that is like the start of a game, and is followed by play."""
        self.counts: Counter[Unread] = Counter()
        self._first: dict[Unread, tuple[Place, str]] = {}
        """The place and the text of the first of each kind."""
        self._unknown_keys: dict[str, None] = {}

    def refuse(self, place: Place, message: str) -> None:
        """Note a problem, and raise `InvalidFiles` once there are too many to go on."""
        self.problems.append(Problem(Path(place.file), place.line, message))
        if len(self.problems) >= _MOST_PROBLEMS:
            self.stop(Place(place.file), "was read no further")

    def stop(self, place: Place, message: str) -> NoReturn:
        """Raise `InvalidFiles` with the problems so far, and one that ends the reading."""
        raise InvalidFiles([*self.problems, Problem(Path(place.file), place.line, message)])

    def pass_over(self, kind: Unread, place: Place, text: str = "") -> None:
        """Count something that is not checked, and keep the first of its kind as an example."""
        self.counts[kind] += 1
        if kind not in self._first:
            self._first[kind] = place, one_line(text.strip(), 100)

    def pass_over_keys(self, keys: Iterable[str]) -> None:
        """Note the keys of a record that hold nothing to check, such as a timestamp."""
        if len(self._unknown_keys) <= _MOST_KEYS:
            self._unknown_keys |= dict.fromkeys(keys)

    @property
    def gaps(self) -> list[Gap]:
        """A gap for each kind of thing that was passed over and could hide a fault."""
        return [self._gap(kind) for kind in self.counts if kind.advice]

    @property
    def warnings(self) -> list[str]:
        """A warning for each other kind of thing that was passed over."""
        harmless = (self._gap(kind) for kind in self.counts if not kind.advice)
        told = [f"{gap.place}: {gap.cause}" for gap in harmless]
        if self._unknown_keys:
            told.append(f"passed over unknown keys: {self._key_names()}")
        return told

    @property
    def not_checked(self) -> list[str]:
        """One phrase on what the logs say, or leave out, that is no claim; none if nothing."""
        phrases = [self._how_many(kind, kind.words) for kind in self.counts if not kind.advice]
        if self._unknown_keys:
            phrases.append(f"the keys {self._key_names()}")
        if count := self.seatless_moves:
            verb = "name" if count > 1 else "names"
            phrases.append(f"who made {counted(count, 'move')} that {verb} no `seat`")
        return ["; ".join(phrases)] if phrases else []

    @property
    def asides(self) -> list[str]:
        """The phrases for the verdict's last line, on what was passed over and is no gap."""
        return [self._how_many(kind, kind.aside) for kind in self.counts if kind.aside]

    def _key_names(self) -> str:
        """Name the first few unknown keys."""
        keys = [one_line(key, 40) for key in self._unknown_keys]
        return ", ".join([*keys[:_MOST_KEYS], "and more"] if keys[_MOST_KEYS:] else keys)

    def _how_many(self, kind: Unread, words: str) -> str:
        """Count the things of a kind in these words, as in `3 lines of other output`."""
        count = self.counts[kind]
        return f"{count:,} {words.format(s='s' if count > 1 else '')}"

    def _gap(self, kind: Unread) -> Gap:
        """Put into words how many things of a kind were passed over, and where the first is."""
        place, text = self._first[kind]
        cause = f"passed over {self._how_many(kind, kind.words)}"
        if self.counts[kind] > 1:
            cause += ", the first here"
        return Gap(str(place), f"{cause}: {text}" if text else cause, kind.advice)
