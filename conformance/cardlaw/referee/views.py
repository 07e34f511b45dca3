"""Comparing what two lines of play show a seat, without understanding it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import orjson

from cardlaw.files.schemas import dotted
from cardlaw.games import Game
from cardlaw.referee.comparison import contradictions
from cardlaw.referee.replay import Line
from cardlaw.referee.twins import Twin
from cardlaw.text import Json, one_line, shown

_MOST_PASSING_KEYS = 8
"""Past that they are taken to be random, and only the keys that both views have are compared."""

Path = tuple[str | int, ...]


def named(path: Path) -> str:
    return one_line(dotted(("view", *path)), 120)


def in_general(path: Path, game: Game) -> str:
    """For any seat, index or card."""
    cards = "|".join(game.reference.DECK)
    return re.sub(rf"\b({cards}|\d+)\b", "*", named(path))


class Noise:
    """The parts of an engine's views that differ between two askings of the same request."""

    def __init__(self) -> None:
        self.ignored: set[Path] = set()
        self.unordered: set[Path] = set()
        self._passing_keys: Counter[Path] = Counter()
        """For an object, how many of its keys have come and gone."""

    def learn(self, reports: Sequence[Json], again: Sequence[Json]) -> None:
        for one, other in zip(reports, again, strict=True):
            for view, twin in zip(one["views"], other["views"], strict=True):
                while found := list(self.differences(view, twin)):
                    for difference in found:
                        self._leave_out(*difference)

    def _leave_out(self, path: Path, one: object, other: object) -> None:
        """As little as will do, since a leak may be beside it."""
        if isinstance(one, dict) and isinstance(other, dict):
            passing = {(*path, key) for key in one.keys() ^ other.keys()} - self.ignored
            if passing and one.keys() & other.keys():
                self.ignored |= passing
                self._passing_keys[path] += len(passing)
                return
        is_pile = isinstance(one, list | dict) and type(one) is type(other)
        (self.unordered if is_pile and path not in self.unordered else self.ignored).add(path)

    def differences(
        self, one: object, other: object, path: Path = ()
    ) -> Iterator[tuple[Path, object, object]]:
        """A list or an object is one difference if its size, its keys or only its order differs."""
        if path in self.ignored or _is_the_same(one, other):
            return
        ours, theirs = self._members(one, other, path), self._members(other, one, path)
        if ours is None or theirs is None:
            if one != other or isinstance(one, bool) != isinstance(other, bool):
                yield path, one, other
        elif list(ours) != list(theirs) or (
            path not in self.unordered and _is_reordered(one, other)
        ):
            yield path, one, other
        else:
            for key, value in ours.items():
                yield from self.differences(value, theirs[key], (*path, key))

    def _members(self, value: object, other: object, path: Path) -> dict[str | int, object] | None:
        is_unordered = path in self.unordered
        if isinstance(value, dict) and isinstance(other, dict):
            if is_unordered and value.keys().isdisjoint(other):  # Ids that are drawn by lot.
                return dict(enumerate(sorted(value.values(), key=repr)))
            is_open = self._passing_keys[path] > _MOST_PASSING_KEYS
            keys = (key for key in value if key in other or not is_open)
            kept = [key for key in keys if (*path, key) not in self.ignored]
            return {key: value[key] for key in (sorted(kept) if is_unordered else kept)}
        if isinstance(value, list) and isinstance(other, list):
            return dict(enumerate(sorted(value, key=repr) if is_unordered else value))
        return None


def _is_the_same(one: object, other: object) -> bool:
    """`==` alone takes true for 1, and minds no order of keys."""
    return one == other and orjson.dumps(one) == orjson.dumps(other)


def _is_reordered(one: object, other: object) -> bool:
    if isinstance(one, list) and isinstance(other, list):
        return sorted(map(repr, one)) == sorted(map(repr, other))
    return False


class Leak(NamedTuple):
    """A view that shows a secret; or, if it has no path, one that lacks what is in sight."""

    twin: Twin
    seat: int
    step: int
    path: Path | None
    values: tuple[object, ...]
    positions: tuple[Json, Json]
    actions: tuple[Sequence[str], Sequence[str]]

    @property
    def game(self) -> Game:
        return self.twin.line.game

    @property
    def shared_actions(self) -> Sequence[str]:
        """Those that led up to it, with an ellipsis for one in which the two requests differ."""
        pairs = zip(*self.actions, strict=True)
        return [one if one == other else f"{one.partition(' ')[0]} ..." for one, other in pairs]

    @property
    def kind(self) -> str:
        """Part of a baseline's answer, so its spelling must not change."""
        if self.path is None:
            return f"{self.twin.key} not shown"
        return f"{self.twin.key} shown at {in_general(self.path, self.game)}"

    def __str__(self) -> str:
        if self.path is None:
            return f"seat {self.seat}'s view does not show {self.twin.subject}"
        values = " or ".join(shown(value, 60) for value in self.values)
        where = f"{named(self.path)} is {values}"
        return f"seat {self.seat}'s view gives away {self.twin.subject}: {where}"

    def as_json(self) -> Json:
        return {
            "seat": self.seat,
            "secret": self.twin.subject,
            "step": self.step,
            "path": None if self.path is None else named(self.path),
            "values": self.values,
            "positions": self.positions,
            "actions": self.actions,
        }


def leaks(
    line: Line, ours: Sequence[Json], twin: Twin, theirs: Sequence[Json], noise: Noise
) -> Iterator[Leak]:
    """What a seat may see is judged on the engine's own positions, so no reading bears on it."""
    game = line.game
    for step in range(twin.step, len(theirs)):
        one, other = ours[step], theirs[step]
        positions = one["position"], other["position"]
        if not _is_still_apart(game, one, other):
            return
        for seat, views in enumerate(zip(one["views"], other["views"], strict=True)):
            differs = any(noise.differences(*views))
            if differs != twin.is_secret or (not differs and seat in positions[0]["out"]):
                continue
            pairs = zip(ours[: step + 1], theirs, strict=False)
            if all(_look_alike(game, *pair, seat) for pair in pairs) == twin.is_secret:
                actions = line.actions[:step], twin.line.actions[:step]
                leak = Leak(twin, seat, step, None, (), positions, actions)
                found = noise.differences(*views)
                yield from [leak._replace(path=at, values=(a, b)) for at, a, b in found] or [leak]


def _is_still_apart(game: Game, one: Json, other: Json) -> bool:
    """A secret ends with its round."""
    positions = one["position"], other["position"]
    is_under_way = all(each["to_move"] is not None for each in positions)
    return is_under_way and any(contradictions(game, *positions))


def _look_alike(game: Game, one: Json, other: Json, seat: int) -> bool:
    ours, theirs = (game.secrecy.view(game.load(each["position"]), seat) for each in (one, other))
    return ours == theirs and bool(one.get("rejected")) == bool(other.get("rejected"))
