"""Turning the shipped scenarios into plain data for the compiled suite, and back again."""

from collections.abc import Iterable, Iterator
from typing import Any

from cardlaw import spec
from cardlaw.games import all_games
from cardlaw.referee.mismatches import Claim
from cardlaw.referee.replay import Line
from cardlaw.suite.scenario import Scenario

_PLAIN_FIELDS = ("name", "why", "rulings", "players", "given", "has_views")
"""The fields of a scenario that JSON holds as they are."""


def pack(scenarios: Iterable[Scenario]) -> dict[str, list[object]]:
    """Return the scenarios as plain data, grouped by their file's path in the specification."""
    by_file: dict[str, list[object]] = {}
    for each in scenarios:
        plain = {field: getattr(each, field) for field in _PLAIN_FIELDS}
        claims = [tuple(claim) for claim in each.claims]
        row = [each.game, each.position, claims, each.rules, each.where, plain]
        by_file.setdefault(each.path.relative_to(spec.ROOT).as_posix(), []).append(row)
    return by_file


def unpack(by_file: dict[str, list[Any]]) -> Iterator[Scenario]:
    """Rebuild the scenarios from what `pack` returned, without checking them."""
    for file, rows in by_file.items():
        path = spec.ROOT / file
        for game, position, packed_claims, rules, where, plain in rows:
            claims = tuple(map(Claim._make, packed_claims))
            line = Line(all_games()[game], position, tuple(claim.action for claim in claims[1:]))
            yield Scenario(
                rules=tuple(rules), line=line, claims=claims, path=path, where=tuple(where), **plain
            )
