"""Choosing among scenarios."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from cardlaw import spec
from cardlaw.errors import CardlawError
from cardlaw.suite.scenario import Scenario
from cardlaw.text import counted, unknown


@dataclass(frozen=True)
class Filters:
    """A scenario must meet each filter that is given, by any one of that filter's values."""

    games: Collection[str] = ()
    players: Collection[int] = ()
    rules: Collection[str] = ()
    texts: Collection[str] = ()
    ids: Collection[str] = ()
    shard: tuple[int, int] = (1, 1)

    def choose(self, scenarios: Sequence[Scenario]) -> list[Scenario]:
        """Raises `CardlawError`, naming the filter, if nothing is left."""
        rules = {rule for name in self.rules for rule in rules_named(name)}
        tests = {
            "--game": (self.games, lambda each: each.game in self.games),
            "--players": (self.players, lambda each: each.players in self.players),
            "--rule": (self.rules, lambda each: not rules.isdisjoint(each.rule_ids)),
            "-k": (self.texts, lambda each: any(text.lower() in each.id for text in self.texts)),
            "--id": (self.ids, lambda each: each.id in self.ids),
        }
        known = {scenario.id for scenario in scenarios}
        for name in self.ids:
            if name not in known:
                raise CardlawError(unknown("scenario", name, known))
        chosen = list(scenarios)
        for flag, (values, test) in tests.items():
            if values:
                left = counted(len(chosen), "scenario")
                if not (chosen := list(filter(test, chosen))):
                    given = " ".join(f"{flag} {value}" for value in values)
                    raise CardlawError(f"nothing to run: none of {left} matches {given}")
        number, shards = self.shard
        if len(chosen) < number:
            left = counted(len(chosen), "scenario")
            raise CardlawError(f"nothing to run: shard {number}/{shards} of {left} is empty")
        return chosen[number - 1 :: shards]


def rules_named(name: str) -> list[str]:
    """The full names of the rules meant by a full name, or by one without its game."""
    known = spec.all_rules()
    if found := [full for full, rule in known.items() if name in (full, rule.name)]:
        return found
    raise CardlawError(
        unknown("rule", name, known if "/" in name else [r.name for r in known.values()])
    )
