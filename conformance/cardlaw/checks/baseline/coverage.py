"""What an engine offers to be checked on: by game and by ruling, a list of items."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from cardlaw import spec
from cardlaw.engines.answers import Hello
from cardlaw.referee.readings import Readings
from cardlaw.suite.scenario import Scenario

Covered = Mapping[str, str | None]
Items = Mapping[str, set[str]]

_LEGAL = "legal"


class Coverage(NamedTuple):
    asked: Items
    """All that a check would cover, on an engine that offered everything."""
    offered: Items

    @classmethod
    def of(cls, hello: Hello, readings: Readings, tables: Iterable[tuple[str, int]]) -> "Coverage":
        """For a check of these games and seat counts."""
        asked: dict[str, set[str]] = defaultdict(set)
        offered: dict[str, set[str]] = defaultdict(set)
        known = readings.as_told
        for game, players in tables:
            asked[game] |= {_seats(players), _LEGAL, *spec.OFFERS}
        for game in [each for each in asked if each in hello.games]:
            offer = hello.games[game]
            offered[game] = {*map(_seats, offer.players), *[_LEGAL] * (not offer.omits_legal)}
            offered[game].update(offer.parts)
            for name, ruling in offer.game.rulings.items():
                # A pinned option is the user's choice, and a learnt one is pinned by the baseline.
                if len(ruling.options) > 1 and known[name].basis != "pinned":
                    asked[name] = {*ruling.options, ruling.own}
                    offered[name] = set(offer.rulings.get(name, ()))
        return cls(asked, offered)

    def losses(self, recorded: Covered) -> Iterator[tuple[str, str]]:
        for name, asked in self.asked.items():
            if lost := (_items(recorded.get(name)) & asked) - self.offered.get(name, set()):
                yield name, f"the engine no longer offers {_listed(lost)}"

    def over(self, recorded: Covered) -> dict[str, str | None]:
        """The record, with all that was asked brought up to date."""
        now = {
            name: _listed(
                _items(recorded.get(name)) - asked | self.offered.get(name, set()) & asked
            )
            for name, asked in self.asked.items()
        }
        return {name: items for name, items in {**recorded, **now}.items() if items}


def is_covered(recorded: Covered, scenario: Scenario) -> bool:
    """Whether the engine is on record as offering all that the scenario needs."""
    needs = {_seats(scenario.players), *[_LEGAL] * ("legal" in scenario.checks)}
    named = scenario.rulings.items()
    return needs <= _items(recorded.get(scenario.game)) and all(
        option in (_items(recorded.get(name)) or {scenario.line.game.defaults[name]})
        for name, option in named
    )


def unknown_items(name: str, text: str | None) -> set[str]:
    ruling = spec.all_rulings().get(name)
    known = (
        {*ruling.options, ruling.own}
        if ruling
        else {_LEGAL, *spec.OFFERS, *map(_seats, range(100))}
    )
    return _items(text) - known


def _seats(players: int) -> str:
    return f"{players} seats"


def _items(text: str | None) -> set[str]:
    return {" ".join(item.split()) for item in (text or "").split(",")} - {""}


def _listed(items: set[str]) -> str:
    return ", ".join(sorted(items))
