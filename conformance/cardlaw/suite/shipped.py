"""The shipped scenarios as plain data, from which they are rebuilt with no check."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from cardlaw import spec
from cardlaw.games import all_games
from cardlaw.referee.mismatches import Claim
from cardlaw.referee.replay import Line
from cardlaw.suite.scenario import Scenario


def packed(scenarios: Iterable[Scenario]) -> list[object]:
    """By file, and then by question, whose cases share their table."""
    return [
        [game, path.relative_to(spec.ROOT).as_posix(), list(_questions(in_file))]
        for (game, path), in_file in groupby(scenarios, lambda each: (each.game, each.path))
    ]


def _questions(scenarios: Iterable[Scenario]) -> Iterator[object]:
    for table, cases in groupby(scenarios, lambda each: (each.players, each.given, each.position)):
        yield [
            *table,
            [
                (
                    s.name,
                    s.why,
                    s.rules,
                    s.rulings,
                    list(map(tuple, s.claims)),
                    s.where,
                    s.has_views,
                )
                for s in cases
            ],
        ]


def unpacked(files: Any) -> Iterator[Scenario]:
    for game_name, file, questions in files:
        game, path = all_games()[game_name], spec.ROOT / file
        for players, given, position, cases in questions:
            for name, why, rules, rulings, steps, where, has_views in cases:
                claims = tuple(map(Claim._make, steps))
                line = Line(game, position, tuple([claim.action for claim in claims[1:]]))
                labels = name, why, tuple(rules), rulings
                yield Scenario(*labels, players, given, line, claims, path, (*where,), has_views)
