"""The shipped scenarios as plain data, from which they are rebuilt with no check."""

from collections.abc import Iterable, Iterator
from typing import Any

import orjson

from cardlaw import spec
from cardlaw.games import all_games
from cardlaw.referee.mismatches import Claim
from cardlaw.referee.replay import Line
from cardlaw.suite.scenario import Scenario

_LABELS = ("game", "needs", "name", "rules", "rulings", "players", "where", "has_views")
_BODY = ("why", "given", "line", "claims")
_set = object.__setattr__  # A scenario is frozen.


class _Shipped(Scenario):
    """It has what filters ask for at once, and unpacks the rest if that is needed."""

    __slots__ = ("_body", "game", "needs")

    def __getattr__(self, name: str) -> Any:
        if name in ("game", "needs"):  # In a copy that `replace` made.
            return getattr(super(), name)
        if name not in _BODY:
            raise AttributeError(name)
        why, given, position, steps = orjson.loads(self._body)
        _set(self, "why", why)
        _set(self, "given", given)
        _set(self, "claims", tuple(map(Claim._make, steps)))
        actions = tuple([step[0] for step in steps[1:]])
        _set(self, "line", Line(all_games()[self.game], position, actions))
        return getattr(self, name)


def packed(scenarios: Iterable[Scenario]) -> dict[str, list[object]]:
    by_file: dict[str, list[object]] = {}
    for each in scenarios:
        body = orjson.dumps([each.why, each.given, each.position, list(map(tuple, each.claims))])
        entry = [*(getattr(each, label) for label in _LABELS), body.decode()]
        by_file.setdefault(each.path.relative_to(spec.ROOT).as_posix(), []).append(entry)
    return by_file


def unpacked(by_file: dict[str, list[Any]]) -> Iterator[Scenario]:
    for file, entries in by_file.items():
        path = spec.ROOT / file
        for game, needs, name, rules, rulings, players, where, has_views, body in entries:
            scenario = object.__new__(_Shipped)
            values = game, needs, name, tuple(rules), rulings, players, tuple(where), has_views
            for label, value in zip(_LABELS, values, strict=True):
                _set(scenario, label, value)
            _set(scenario, "path", path)
            _set(scenario, "_body", body)
            yield scenario
