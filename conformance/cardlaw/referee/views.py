"""Finds views that give away a secret, or that fail to show a card that is in sight.

A view may have any shape, so it is never interpreted. It is only compared with the same seat's
view of a twin: a line of play that differs in one pile.
"""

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

_MOST_UNSTABLE_KEYS = 8
"""Once more of an object's keys have come and gone, only those in both views are compared."""

ViewPath = tuple[str | int, ...]
"""The keys and indexes that lead to a part of a view."""


def _spell_path(path: ViewPath) -> str:
    """Return a path as the user reads it, starting from `view`."""
    return one_line(dotted(("view", *path)), 120)


def path_pattern(path: ViewPath, game: Game) -> str:
    """Spell a path with `*` for each seat, index or card in it."""
    cards = "|".join(game.reference.DECK)
    return re.sub(rf"\b({cards}|\d+)\b", "*", _spell_path(path))


class Noise:
    """Compares views, leaving out the parts that vary when the same request is sent twice."""

    def __init__(self) -> None:
        self.ignored: set[ViewPath] = set()
        """The parts that are not compared."""
        self.unordered: set[ViewPath] = set()
        """The lists and objects that are compared in any order."""
        self._unstable_keys: Counter[ViewPath] = Counter()
        """For each object, how many of its keys have come and gone."""

    def learn(self, reports: Sequence[Json], again: Sequence[Json]) -> None:
        """Record as noise whatever differs between the views in two answers to one request."""
        for one, other in zip(reports, again, strict=True):
            for view, view_again in zip(one["views"], other["views"], strict=True):
                while found := list(self.differences(view, view_again)):
                    for difference in found:
                        self._leave_out(*difference)

    def _leave_out(self, path: ViewPath, one: object, other: object) -> None:
        """Record one difference as noise, leaving out as little as will do.

        A leak may lie beside it. So an object first loses the keys that only one side has, and a
        list or an object loses its order before it is ignored whole.
        """
        if isinstance(one, dict) and isinstance(other, dict):
            unstable = {(*path, key) for key in one.keys() ^ other.keys()} - self.ignored
            if unstable and one.keys() & other.keys():
                self.ignored |= unstable
                self._unstable_keys[path] += len(unstable)
                return
        is_container = isinstance(one, list | dict) and type(one) is type(other)
        if is_container and path not in self.unordered:
            self.unordered.add(path)
        else:
            self.ignored.add(path)

    def differences(
        self, one: object, other: object, path: ViewPath = ()
    ) -> Iterator[tuple[ViewPath, object, object]]:
        """Yield the path and both values wherever two views differ in more than noise.

        A list or an object is one difference if its size, its keys or only its order differs.
        """
        if path in self.ignored or _is_same_json(one, other):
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

    def _members(
        self, value: object, other: object, path: ViewPath
    ) -> dict[str | int, object] | None:
        """Return the members of `value` to compare with those of `other`, by key or index.

        Returns None unless both are lists or both are objects.
        """
        is_unordered = path in self.unordered
        if isinstance(value, list) and isinstance(other, list):
            return dict(enumerate(sorted(value, key=repr) if is_unordered else value))
        if not (isinstance(value, dict) and isinstance(other, dict)):
            return None
        if is_unordered and value.keys().isdisjoint(other):  # The keys are random ids.
            return dict(enumerate(sorted(value.values(), key=repr)))
        keys = [key for key in value if (*path, key) not in self.ignored]
        if self._unstable_keys[path] > _MOST_UNSTABLE_KEYS:
            keys = [key for key in keys if key in other]
        if is_unordered:
            keys.sort()
        return {key: value[key] for key in keys}


def _is_same_json(one: object, other: object) -> bool:
    """Say whether two values have the same JSON. `==` takes true for 1, and ignores key order."""
    return one == other and orjson.dumps(one) == orjson.dumps(other)


def _is_reordered(one: object, other: object) -> bool:
    """Say whether two values are lists of the same items, in any order."""
    if isinstance(one, list) and isinstance(other, list):
        return sorted(map(repr, one)) == sorted(map(repr, other))
    return False


class WrongView(NamedTuple):
    """A wrong view: one that gives away a secret, or one that fails to show a card in sight.

    The second kind leaks nothing, and has no path or values. Each pair has the line's value first,
    and then the twin's.
    """

    twin: Twin
    seat: int
    step: int
    path: ViewPath | None
    """Where the seat's two views differ, or None if they should differ and do not."""
    values: tuple[object, ...]
    positions: tuple[Json, Json]
    actions: tuple[Sequence[str], Sequence[str]]

    @property
    def game(self) -> Game:
        return self.twin.line.game

    @property
    def shared_actions(self) -> Sequence[str]:
        """The actions up to this step. One in which the two lines differ is cut to `VERB ...`."""
        pairs = zip(*self.actions, strict=True)
        return [one if one == other else f"{one.partition(' ')[0]} ..." for one, other in pairs]

    @property
    def kind(self) -> str:
        """What is wrong, for any seat or card. Baselines store this text, so it must not change."""
        if self.path is None:
            return f"{self.twin.key} not shown"
        return f"{self.twin.key} shown at {path_pattern(self.path, self.game)}"

    def __str__(self) -> str:
        if self.path is None:
            return f"seat {self.seat}'s view does not show {self.twin.subject}"
        values = " or ".join(shown(value, 60) for value in self.values)
        where = f"{_spell_path(self.path)} is {values}"
        return f"seat {self.seat}'s view gives away {self.twin.subject}: {where}"

    def as_json(self) -> Json:
        """Return the wrong view as the JSON reports have it."""
        return {
            "seat": self.seat,
            "secret": self.twin.subject,
            "step": self.step,
            "path": None if self.path is None else _spell_path(self.path),
            "values": self.values,
            "positions": self.positions,
            "actions": self.actions,
        }


def find_wrong_views(
    line: Line, ours: Sequence[Json], twin: Twin, theirs: Sequence[Json], noise: Noise
) -> Iterator[WrongView]:
    """Yield the wrong views, given the engine's reports for a line (`ours`) and its twin.

    What a seat may see is judged on the engine's own positions, so no reading bears on it.
    """
    game = line.game
    for step in range(twin.step, len(theirs)):
        one, other = ours[step], theirs[step]
        positions = one["position"], other["position"]
        if not _still_differ_in_round(game, *positions):
            return
        actions = line.actions[:step], twin.line.actions[:step]
        so_far = ours[: step + 1], theirs[: step + 1]
        for seat, views in enumerate(zip(one["views"], other["views"], strict=True)):
            views_differ = any(noise.differences(*views))
            if twin.is_secret:
                if views_differ and _must_look_alike(game, *so_far, seat):
                    for path, value, twin_value in noise.differences(*views):
                        yield WrongView(
                            twin, seat, step, path, (value, twin_value), positions, actions
                        )
            elif not views_differ:
                is_in = seat not in one["position"]["out"]
                if is_in and not _must_look_alike(game, *so_far, seat):
                    yield WrongView(twin, seat, step, None, (), positions, actions)


def _still_differ_in_round(game: Game, one: Json, other: Json) -> bool:
    """Say whether two positions differ, and are both in mid-round. A secret ends with its round."""
    is_under_way = one["to_move"] is not None and other["to_move"] is not None
    return is_under_way and any(contradictions(game, one, other))


def _must_look_alike(game: Game, ours: Sequence[Json], theirs: Sequence[Json], seat: int) -> bool:
    """Say whether the rules show a seat the same thing at every step of two lists of reports."""

    def seen_in(report: Json) -> object:
        """Return what the seat may see of a report."""
        view = game.secrecy.view(game.load(report["position"]), seat)
        return view, bool(report.get("rejected"))

    return all(seen_in(one) == seen_in(other) for one, other in zip(ours, theirs, strict=True))
