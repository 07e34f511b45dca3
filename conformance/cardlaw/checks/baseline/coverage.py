"""A baseline's `covered` section: what an engine offers to be checked on, by game and by ruling.

Each entry is a list of items with commas between, such as `2 seats, legal`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from cardlaw import spec
from cardlaw.results.result import Result
from cardlaw.suite.scenario import Scenario

Covered = Mapping[str, str | None]

_LEGAL = "legal"


class Offers(NamedTuple):
    """The seat counts, parts and options that a check asked for, and those the engine offered."""

    asked: Mapping[str, set[str]]
    offered: Mapping[str, set[str]]

    @classmethod
    def in_result(cls, result: Result, scenarios: Iterable[Scenario] = ()) -> "Offers":
        """Return what was asked for and offered in a result.

        Only the games and seat counts of these scenarios count, or if none is given, the verdicts'.
        """
        asked: dict[str, set[str]] = defaultdict(set)
        offered: dict[str, set[str]] = {}
        if result.interrupted:
            return cls(asked, offered)
        for scenario in scenarios or [verdict.scenario for verdict in result.verdicts]:
            asked[scenario.game] |= {_seats(scenario.players), _LEGAL, *spec.OFFERS}
        readings = result.readings.reported
        for game, offer in result.engine.hello.games.items():
            if game not in asked:
                continue
            offered[game] = {*map(_seats, offer.players), *offer.parts}
            if not offer.omits_legal:
                offered[game].add(_LEGAL)
            for name, ruling in offer.game.rulings.items():
                # A pinned option is the user's choice, and a learnt one is pinned by the baseline.
                if len(ruling.options) > 1 and readings[name].basis != "pinned":
                    asked[name] = {*ruling.options, ruling.own}
                    offered[name] = set(offer.rulings.get(name, ()))
        return cls(asked, offered)

    def losses(self, recorded: Covered) -> Iterator[tuple[str, str]]:
        """Yield each game or ruling for which the engine has dropped an offer, with a message."""
        for name, asked in self.asked.items():
            if lost := (_items(recorded.get(name)) & asked) - self.offered.get(name, set()):
                yield name, f"the engine no longer offers {_join(lost)}"

    def update(self, recorded: Covered) -> dict[str, str | None]:
        """Return the `covered` section, with all that this check asked for brought up to date."""
        updated = dict(recorded)
        for name, asked in self.asked.items():
            not_asked = _items(recorded.get(name)) - asked
            updated[name] = _join(not_asked | (self.offered.get(name, set()) & asked))
        return {name: items for name, items in updated.items() if items}


def is_covered(recorded: Covered, scenario: Scenario) -> bool:
    """Say whether the engine is on record as offering all that the scenario needs."""
    needs = {_seats(scenario.players)} | (scenario.checks & {_LEGAL})
    return needs <= _items(recorded.get(scenario.game)) and all(
        option in (_items(recorded.get(name)) or {scenario.line.game.defaults[name]})
        for name, option in scenario.rulings.items()
    )


def declared_options(recorded: Covered) -> dict[str, list[str]]:
    """Return the options that the engine is on record as declaring, unless it has its own too."""
    offered = {name: _items(recorded.get(name)) for name in spec.all_rulings()}
    return {
        name: [option for option in ruling.options if option in offered[name]]
        for name, ruling in spec.all_rulings().items()
        if offered[name] and ruling.own not in offered[name]
    }


def unknown_items(name: str, text: str | None) -> set[str]:
    """Return the items that no engine could offer in `text`, a game's or ruling's `covered`."""
    if ruling := spec.all_rulings().get(name):
        return _items(text) - {*ruling.options, ruling.own}
    return _items(text) - {_LEGAL, *spec.OFFERS, *map(_seats, range(100))}


def _seats(players: int) -> str:
    """Return a seat count as an item of `covered`, such as `2 seats`."""
    return f"{players} seats"


def _items(text: str | None) -> set[str]:
    """Return the items of a `covered` entry, which has commas between them."""
    return {" ".join(item.split()) for item in (text or "").split(",")} - {""}


def _join(items: set[str]) -> str:
    """Return items as a `covered` entry: sorted, with commas between them."""
    return ", ".join(sorted(items))
