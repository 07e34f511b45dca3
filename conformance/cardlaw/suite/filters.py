"""Choosing among scenarios."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress

from cardlaw import spec
from cardlaw.errors import CardlawError
from cardlaw.suite.scenario import Scenario
from cardlaw.text import counted, unknown

_Meets = Callable[[Scenario], set[object]]
"""The values of one filter that would choose a scenario."""


@dataclass(frozen=True)
class Filters:
    """A scenario must meet each filter that is given, by any one of that filter's values."""

    games: Collection[str] = ()
    players: Collection[int] = ()
    rules: Collection[str] = ()
    texts: Collection[str] = ()
    ids: Collection[str] = ()
    shard: tuple[int, int] = (1, 1)

    def _tests(self) -> dict[str, tuple[Collection[object], _Meets]]:
        rules = {name: set(rules_named(name)) for name in self.rules}
        return {
            "--game": (self.games, lambda each: {each.game}),
            "--players": (self.players, lambda each: {each.players}),
            "--rule": (self.rules, lambda each: {n for n in rules if rules[n] & {*each.rule_ids}}),
            "-k": (self.texts, lambda each: {k for k in self.texts if k.lower() in each.id}),
            "--id": (self.ids, lambda each: {each.id}),
        }

    def requests(
        self, scenarios: Sequence[Scenario]
    ) -> Iterator[tuple[str, object, list[Scenario]]]:
        """Each flag and value, with those of the scenarios that it alone would choose."""
        for flag, (values, meets) in self._tests().items():
            met = list(map(meets, scenarios)) if values else []
            for value in values:
                yield flag, value, list(compress(scenarios, (value in each for each in met)))

    def choose(self, scenarios: Sequence[Scenario]) -> list[Scenario]:
        """Raises `CardlawError`, naming the value, if any value chooses nothing."""
        tests = self._tests()
        known = {scenario.id for scenario in scenarios}
        for name in self.ids:
            if name not in known:
                raise CardlawError(unknown("scenario", name, known))
        chosen = list(scenarios)
        for flag, (values, meets) in tests.items():
            if wanted := set(values):
                left = counted(len(chosen), "scenario")
                if not (chosen := [each for each in chosen if meets(each) & wanted]):
                    given = " ".join(f"{flag} {value}" for value in values)
                    raise CardlawError(f"nothing to run: none of {left} matches {given}")
        for flag, value, meant in self.requests(chosen):
            if not meant:
                _, meets = tests[flag]
                is_excluded = any(value in meets(each) for each in scenarios)
                which = " that the other filters leave" * is_excluded
                raise CardlawError(f"{flag} {value} matches no scenario{which}")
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
