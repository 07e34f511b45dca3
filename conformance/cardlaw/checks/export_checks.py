"""A scenario's expectations as checks that need no knowledge of the game.

These mirror `checking.comparing`. Where that looks at the engine's phase to see what is compared
and what is ordered, these are settled beforehand by the reference, under every reading in play.
"""

from collections.abc import Iterator
from typing import Any

from cardlaw.games import Game, game_named
from cardlaw.referee import replay as oracle
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario, Step
from cardlaw.text import Json

_UNSORTED = ["b", "a"]


def expectations(scenario: Scenario, fixed: Options) -> list[Json]:
    """What each report must show, on any engine that plays the `fixed` options."""
    game = game_named(scenario.game)

    def positions(rulings: Any) -> list[Json]:
        if any(loader.unfair(scenario, rulings)):
            return []
        moments = oracle.replay(game, scenario.position, scenario.actions, rulings)
        return [game.dump(moment.position) for moment in moments]

    lines = [line for _, line in oracle.under_every_reading(game, fixed, positions) if line]
    first, *later = (_Report(game, list(each)) for each in zip(*lines, strict=True))
    as_loaded = first.unchanged(scenario.position)
    return [
        first.expectation(False, [*as_loaded, *first.meets(scenario.expect)]),
        *(report.after(step) for report, step in zip(later, scenario.steps, strict=True)),
    ]


def parts(pointer: str, value: Any) -> Iterator[tuple[str, Any]]:
    """The value, or each of its zones: no check holds an object, where an engine may add keys."""
    if isinstance(value, dict):
        yield from ((f"{pointer}/{zone}", part) for zone, part in value.items())
    else:
        yield pointer, value


class _Report:
    """One report of a scenario, by the positions that it may have under the readings in play."""

    def __init__(self, game: Game, positions: list[Json]) -> None:
        self.game = game
        self.positions = positions
        self.phases = {position["phase"] for position in positions}

    def expectation(self, rejected: bool, checks: list[Json]) -> Json:
        whole_deck = all(map(self.game.is_dealt, self.positions))
        return {"rejected": rejected, "whole_deck": whole_deck, "checks": checks}

    def after(self, step: Step) -> Json:
        if not step.illegal:
            return self.expectation(False, list(self.meets(step.expect)))
        scores = dict.fromkeys(self.game.zones) or None
        kept: Json = self.positions[0] | {"scores": scores, "legal": []}
        return self.expectation(True, list(self.unchanged(kept)))

    def unchanged(self, fields: Json) -> Iterator[Json]:
        for pointer, _, any_order in self._compared(fields):
            yield {"at": pointer, "test": "unchanged", "any_order": any_order}

    def meets(self, expect: Json) -> Iterator[Json]:
        if len(self.phases) == 1 and not all(map(self._is_compared, expect)):
            # The phase is what excuses the keys that are not compared.
            expect = expect | {"phase": self.positions[0]["phase"]}
        stated = {key: expect[key] for key in expect if key not in self.game.step_keys}
        for pointer, value, any_order in self._compared(stated):
            yield {"at": pointer, "test": "equals", "value": value, "any_order": any_order}
        for key in filter(self._is_compared, (key for key in expect if key not in stated)):
            for seat, cards in enumerate(expect[key]):
                pointer = f"/position/{self.game.step_keys[key]}/{seat}"
                yield {"at": pointer, "test": "gained", "value": cards, "any_order": True}

    def _is_compared(self, key: str) -> bool:
        limits = map(self.game.compared_keys, self.phases)
        return all(keys is None or key in keys for keys in limits)

    def _compared(self, fields: Json) -> Iterator[tuple[str, Any, bool]]:
        """The pointer and value of each part that is compared, and whether its order is free."""
        for key in filter(self._is_compared, fields):
            if key not in self.positions[0]:
                yield from ((*part, key == "legal") for part in parts(f"/{key}", fields[key]))
                continue
            free = self._free_lists(key)
            for pointer, value in parts(f"/position/{key}", fields[key]):
                if len(set(free[pointer])) == 1:
                    yield pointer, value, free[pointer][0]
                else:
                    for seat, is_free in enumerate(free[pointer]):
                        yield f"{pointer}/{seat}", value[seat], is_free

    def _free_lists(self, key: str) -> dict[str, list[bool]]:
        """For each innermost list under the key, whether the game's `canonical` would sort it."""
        free: dict[str, list[bool]] = {}
        for position in self.positions:
            probed = self.game.canonical(position | {key: _unsorted(position[key])})[key]
            for pointer, value in parts(f"/position/{key}", probed):
                lists = value if _is_nested(value) else [value]
                before = free.get(pointer, [False] * len(lists))
                pairs = zip(before, lists, strict=True)
                free[pointer] = [was or now == sorted(_UNSORTED) for was, now in pairs]
        return free


def _unsorted(value: Any) -> Any:
    if isinstance(value, dict):
        return {zone: _unsorted(part) for zone, part in value.items()}
    if _is_nested(value):
        return [_UNSORTED] * len(value)
    return _UNSORTED if isinstance(value, list) else value


def _is_nested(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], list)
