"""Choosing scenarios by game, seat count, rule, id and shard."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from cardlaw import spec
from cardlaw.errors import CardlawError
from cardlaw.suite.scenario import Scenario
from cardlaw.text import counted, unknown


@dataclass(frozen=True)
class Filters:
    """A command's filters. A scenario must match some value of each filter that is given."""

    games: Collection[str] = ()
    players: Collection[int] = ()
    rules: Collection[str] = ()
    texts: Collection[str] = ()
    ids: Collection[str] = ()
    shard: tuple[int, int] = (1, 1)

    def by_value(
        self, scenarios: Sequence[Scenario]
    ) -> Iterator[tuple[str, object, list[Scenario]]]:
        """Yield each flag and value, with the scenarios that this value alone would choose."""
        for game in self.games:
            yield "--game", game, [each for each in scenarios if each.game == game]
        for players in self.players:
            yield "--players", players, [each for each in scenarios if each.players == players]
        for name in self.rules:
            rules = set(resolve_rule_name(name))
            yield "--rule", name, [each for each in scenarios if rules.intersection(each.rule_ids)]
        for text in self.texts:
            yield "-k", text, [each for each in scenarios if text.lower() in each.id]
        by_id = {each.id: each for each in scenarios} if self.ids else {}
        for name in self.ids:
            yield "--id", name, [by_id[name]] if name in by_id else []

    def choose(self, scenarios: Sequence[Scenario]) -> list[Scenario]:
        """Return the scenarios that pass the filters and fall in the shard.

        Raises `CardlawError` if any value chooses nothing, and names the narrowest such value.
        """
        choices = list(self.by_value(scenarios))
        by_flag: dict[str, set[Scenario]] = defaultdict(set)
        for flag, _, meant in choices:
            by_flag[flag].update(meant)
        passing = set(scenarios).intersection(*by_flag.values())
        for flag, value, meant in sorted(choices, key=lambda choice: len(choice[2])):
            if flag == "--id" and not meant:
                raise CardlawError(unknown("scenario", value, (each.id for each in scenarios)))
            if passing.isdisjoint(meant):
                among = " that the other filters leave" if meant else ""
                raise CardlawError(f"{flag} {value} matches no scenario{among}")
        chosen = [each for each in scenarios if each in passing]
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
