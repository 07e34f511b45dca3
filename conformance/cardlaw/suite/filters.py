"""Choosing scenarios by game, seat count, rule, id and shard."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from cardlaw import spec
from cardlaw.errors import CardlawError
from cardlaw.suite.scenario import Scenario
from cardlaw.text import counted, unknown

_Matches = Callable[[Any, Scenario], bool]
"""Says whether one value of a filter chooses a scenario."""


@dataclass(frozen=True)
class Filters:
    """A command's filters. A scenario must match some value of each filter that is given."""

    games: Collection[str] = ()
    players: Collection[int] = ()
    rules: Collection[str] = ()
    texts: Collection[str] = ()
    ids: Collection[str] = ()
    shard: tuple[int, int] = (1, 1)

    def _given(self) -> list[tuple[str, Collection[object], _Matches]]:
        """List each filter that has values, as its flag, its values and its matching function."""
        rules = {name: set(resolve_rule_name(name)) for name in self.rules}
        filters: list[tuple[str, Collection[object], _Matches]] = [
            ("--game", self.games, lambda game, each: game == each.game),
            ("--players", self.players, lambda players, each: players == each.players),
            ("--rule", self.rules, lambda name, each: not rules[name].isdisjoint(each.rule_ids)),
            ("-k", self.texts, lambda text, each: text.lower() in each.id),
            ("--id", self.ids, lambda name, each: name == each.id),
        ]
        return [(flag, values, matches) for flag, values, matches in filters if values]

    def by_value(
        self, scenarios: Sequence[Scenario]
    ) -> Iterator[tuple[str, object, list[Scenario]]]:
        """Yield each flag and value, with the scenarios that this value alone would choose."""
        for flag, values, matches in self._given():
            for value in values:
                yield flag, value, [each for each in scenarios if matches(value, each)]

    def choose(self, scenarios: Sequence[Scenario]) -> list[Scenario]:
        """Return the scenarios that pass the filters and fall in the shard.

        Raises `CardlawError`, naming the value, if any value chooses nothing.
        """
        filters = self._given()
        known = {scenario.id for scenario in scenarios}
        for name in self.ids:
            if name not in known:
                raise CardlawError(unknown("scenario", name, known))
        chosen = list(scenarios)
        for flag, values, matches in filters:
            left = counted(len(chosen), "scenario")
            chosen = [each for each in chosen if any(matches(value, each) for value in values)]
            if not chosen:
                given = " ".join(f"{flag} {value}" for value in values)
                raise CardlawError(f"nothing to run: none of {left} matches {given}")
        for flag, values, matches in filters:
            for value in values:
                if not any(matches(value, each) for each in chosen):
                    message = f"{flag} {value} matches no scenario"
                    if any(matches(value, each) for each in scenarios):
                        message += " that the other filters leave"
                    raise CardlawError(message)
        number, shards = self.shard
        if len(chosen) < number:
            left = counted(len(chosen), "scenario")
            raise CardlawError(f"nothing to run: shard {number}/{shards} of {left} is empty")
        return chosen[number - 1 :: shards]


def resolve_rule_name(name: str) -> list[str]:
    """List the full names, such as `flanga/king`, of the rules that a typed name can mean.

    The name may lack its game. Raises `CardlawError` if no rule has it.
    """
    known = spec.all_rules()
    if found := [full for full, rule in known.items() if name in (full, rule.name)]:
        return found
    choices = list(known) if "/" in name else [rule.name for rule in known.values()]
    raise CardlawError(unknown("rule", name, choices))
