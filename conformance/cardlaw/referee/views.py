"""Finds views that give away a secret, or that fail to show a card that is in sight.

A view may have any shape, so it is never interpreted. It is only compared with the same seat's
view of a twin: a line of play that differs in one pile; and with the seat's view a step before.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from cardlaw.files.schemas import dotted
from cardlaw.games.game import Game, Position
from cardlaw.referee.comparison import contradictions
from cardlaw.referee.noise import Noise, ViewPath, differences
from cardlaw.referee.replay import Line
from cardlaw.referee.twins import Twin, cards_in_sight
from cardlaw.text import Json, one_line, shown


def _spell_path(path: ViewPath) -> str:
    """Return a path as the user reads it, starting from `view`."""
    return one_line(dotted(("view", *path)), 120)


def path_pattern(path: ViewPath, game: Game) -> str:
    """Spell a path with `*` for each seat, index or card in it."""
    cards = "|".join(game.reference.DECK)
    return re.sub(rf"\b({cards}|\d+)\b", "*", _spell_path(path))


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
    is_stale: bool = False
    """Whether an action left the view as it was. `positions` are then those before and after."""

    @property
    def game(self) -> Game:
        """The game that the view is of."""
        return self.twin.line.game

    @property
    def shared_actions(self) -> Sequence[str]:
        """The actions up to this step. One in which the two lines differ is cut to `VERB ...`."""
        pairs = zip(*self.actions, strict=True)
        return [one if one == other else f"{one.partition(' ')[0]} ..." for one, other in pairs]

    @property
    def kind(self) -> str:
        """What is wrong, for any seat or card. Baselines store this text, so it must not change."""
        if self.is_stale:
            return f"{self.twin.key} not updated"
        if self.path is None:
            return f"{self.twin.key} not shown"
        return f"{self.twin.key} shown at {path_pattern(self.path, self.game)}"

    def __str__(self) -> str:
        if self.is_stale:
            return f"seat {self.seat}'s view does not show the change to {self.twin.subject}"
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

    What a seat may see is judged on the engine's own positions, so no reading bears on it. A card
    is not missed while a part of the views cannot be compared, since it may be shown there.
    """
    game = line.game
    can_tell: set[int] = set()  # The seats that the rules have let tell the two lines apart.
    for step in range(twin.step, len(theirs)):
        one, other = ours[step], theirs[step]
        positions = one["position"], other["position"]
        if not _still_differ_in_round(game, *positions):
            return
        actions = line.actions[:step], twin.line.actions[:step]
        so_far = _Histories(game, ours[: step + 1], theirs[: step + 1])
        for seat, views in enumerate(zip(one["views"], other["views"], strict=True)):
            if seat in can_tell:
                continue
            view, twin_view = map(noise.remove_from, views)
            do_differ = any(differences(view, twin_view))
            if twin.is_secret and do_differ:
                if not so_far.look_alike_to(seat):
                    can_tell.add(seat)
                    continue
                for path, *values in differences(view, twin_view):
                    yield WrongView(twin, seat, step, path, tuple(values), positions, actions)
            elif not (twin.is_secret or do_differ or noise.has_gap):
                is_in = seat not in one["position"]["out"]
                if is_in and not so_far.look_alike_to(seat):
                    yield WrongView(twin, seat, step, None, (), positions, actions)


def find_stale_views(line: Line, reports: Sequence[Json], noise: Noise) -> Iterator[WrongView]:
    """Yield the views that stay the same across an action that changes what the seat must see."""
    game = line.game
    for step, (before, after) in enumerate(pairwise(reports), 1):
        positions = before["position"], after["position"]
        if after.get("rejected") or after["position"]["to_move"] is None or noise.has_gap:
            continue
        for seat, views in enumerate(zip(before["views"], after["views"], strict=True)):
            view, later_view = map(noise.remove_from, views)
            if seat in after["position"]["out"] or any(differences(view, later_view)):
                continue
            old, new = (cards_in_sight(game, position, seat) for position in positions)
            if changed := [pile for pile in new if new[pile] != old[pile]]:
                earlier = Twin(line.until(step - 1), changed[0], step, is_secret=False)
                actions = line.actions[:step], line.actions[:step]
                yield WrongView(earlier, seat, step, None, (), positions, actions, is_stale=True)


def _still_differ_in_round(game: Game, one: Json, other: Json) -> bool:
    """Say whether two positions differ, and are both in mid-round. A secret ends with its round."""
    is_under_way = one["to_move"] is not None and other["to_move"] is not None
    return is_under_way and any(contradictions(game, one, other))


@dataclass
class _Histories:
    """An engine's reports for a line and for its twin, up to the same step."""

    game: Game
    ours: Sequence[Json]
    theirs: Sequence[Json]

    def look_alike_to(self, seat: int) -> bool:
        """Say whether the rules show a seat the same thing at every step of both."""
        pairs, view = zip(self.ours, self.theirs, strict=True), self.game.secrecy.view
        if any(bool(one.get("rejected")) != bool(other.get("rejected")) for one, other in pairs):
            return False
        return all(view(one, seat) == view(other, seat) for one, other in self._positions)

    @cached_property
    def _positions(self) -> list[tuple[Position, Position]]:
        """The two positions of each step, loaded once for all the seats."""
        pairs, load = zip(self.ours, self.theirs, strict=True), self.game.load
        return [(load(one["position"]), load(other["position"])) for one, other in pairs]
