"""Where the engines of one game differ, who can play whom, and the reading nearest to them all."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from itertools import combinations
from typing import NamedTuple

from cardlaw.compare.entries import Entry, Record
from cardlaw.games import Game, all_games
from cardlaw.rulebook.rulings import figures
from cardlaw.settings import rulings_line
from cardlaw.spec import Options, Ruling
from cardlaw.suite.witnesses import play_alike


class Pair(NamedTuple):
    """How two engines stand on the rulings that can arise between them."""

    engines: tuple[str, str]
    players: list[int]
    """The seat counts at which both were checked."""
    differ: list[str]
    unknown: list[str]

    @property
    def can_play(self) -> bool:
        """Whether they are known to agree on all of those rulings, at a seat count of both."""
        return bool(self.players) and not (self.differ or self.unknown)


class Dispute(NamedTuple):
    """A ruling on which some engines differ."""

    ruling: Ruling
    by_option: Mapping[str, list[str]]
    """The engines that play each option."""
    unknown: Mapping[str, list[str]]
    """The engines whose option is not known, by the reason."""


class GameComparison:
    """Compares those of the engines that were checked in one game."""

    def __init__(self, game: Game, entries: Sequence[Entry]) -> None:
        self.game = game
        self.entries = [each for each in entries if game.name in each.games]
        self.records = {each.name: each.games[game.name] for each in self.entries}
        self._rulings = figures.shipped(game.name).weightiest_rulings()

    @cached_property
    def pairs(self) -> list[Pair]:
        """A `Pair` for each two engines. Many engines play alike, and are compared as one."""
        first: dict[str, str] = {}
        like = {
            name: first.setdefault(repr((each.players, each.options, each.unknown)), name)
            for name, each in self.records.items()
        }
        compared = cache(self.pair_of)
        return [
            Pair((one, other), *compared(like[one], like[other])[1:])
            for one, other in combinations(self.records, 2)
        ]

    def pair_of(self, one: str, other: str) -> Pair:
        """Compare two engines on the rulings that can arise between them."""
        a, b = self.records[one], self.records[other]
        players = [count for count in a.players if count in b.players]
        seats = players or [*a.players, *b.players]
        idle = self.game.cannot_arise(b.options, seats)
        arising = [name for name in self._arising(a, seats) if name not in idle]
        unknown = [name for name in arising if name in a.unknown or name in b.unknown]
        known = (name for name in arising if name not in unknown)
        differ = [name for name in known if self._differ_on(name, a.options, b.options, seats)]
        return Pair((one, other), players, differ, unknown)

    def _differ_on(self, name: str, one: Options, other: Options, players: Sequence[int]) -> bool:
        """Say whether two engines' options of a ruling play differently at these seat counts."""
        options = {one[name], other[name]}
        return len(options) > 1 and not play_alike(self.game.rulings[name], options, players)

    def _arising(self, record: Record, players: Sequence[int]) -> list[str]:
        """List the rulings that an engine can meet at these seat counts, the weightiest first."""
        idle = self.game.cannot_arise(record.options, players)
        return [each.name for each in self._rulings if each.name not in idle]

    @cached_property
    def disputes(self) -> list[Dispute]:
        """The rulings on which any two engines differ, the weightiest first."""
        disputed = {name for pair in self.pairs for name in pair.differ}
        return [self._dispute(each) for each in self._rulings if each.name in disputed]

    def _dispute(self, ruling: Ruling) -> Dispute:
        """Sort the engines by their option of a ruling."""
        engines, unknown = defaultdict(list), defaultdict(list)
        for name, record in self.records.items():
            if ruling.name in record.options:
                engines[record.options[ruling.name]].append(name)
            else:
                unknown[record.unknown[ruling.name]].append(name)
        return Dispute(ruling, {o: engines[o] for o in ruling.options if o in engines}, unknown)

    @cached_property
    def groups(self) -> list[list[str]]:
        """The groups of engines in which each can play each other, the largest first."""
        return self._groups(lambda pair: pair.can_play)

    @cached_property
    def possible_groups(self) -> list[tuple[list[str], list[str]]]:
        """The further groups that differ on nothing known, each with its unknown rulings."""
        found = []
        for group in self._groups(lambda pair: bool(pair.players) and not pair.differ):
            members = set(group)
            within = (pair for pair in self.pairs if members.issuperset(pair.engines))
            if unknown := {name for pair in within for name in pair.unknown}:
                found.append((group, [r.name for r in self._rulings if r.name in unknown]))
        return found

    @property
    def alone(self) -> list[str]:
        """The engines that are in no group of either kind."""
        groups = [*self.groups, *(group for group, _ in self.possible_groups)]
        return [name for name in self.records if not any(name in group for group in groups)]

    def _groups(self, agree: Callable[[Pair], bool]) -> list[list[str]]:
        """List groups in which all pairs agree, so that each engine with a partner is in one.

        An engine may be in several, since agreement depends on the seat counts that two share.
        """
        partners = defaultdict(set)
        for one, other in (pair.engines for pair in self.pairs if agree(pair)):
            partners[one].add(other)
            partners[other].add(one)
        groups: list[list[str]] = []
        for name in self.records:
            if partners[name] and not any(name in group for group in groups):
                members = {name}
                for other in self.records:
                    if members <= partners[other]:
                        members.add(other)
                groups.append([each for each in self.records if each in members])
        return sorted(groups, key=len, reverse=True)

    @cached_property
    def common_reading(self) -> Options:
        """For each ruling with a choice, the option that most play; in a tie, the first listed."""
        reading = {}
        for name, ruling in self.game.rulings.items():
            votes = Counter(record.options.get(name) for record in self.records.values())
            if len(ruling.options) > 1:
                reading[name] = max(ruling.options, key=lambda option: votes[option])
        return reading

    def changes(self, name: str) -> Options:
        """Return the options of the common reading in place of which an engine plays another."""
        record, common = self.records[name], self.common_reading
        known = (n for n in self._arising_in_common(record) if n in record.options and n in common)
        return {
            n: common[n]
            for n in known
            if self._differ_on(n, record.options, common, record.players)
        }

    def doubts(self, name: str) -> list[str]:
        """List the rulings in which an engine may have to change, since its option is unknown."""
        record = self.records[name]
        return [each for each in self._arising_in_common(record) if each in record.unknown]

    def _arising_in_common(self, record: Record) -> list[str]:
        """List the rulings that an engine would meet if it played the common reading."""
        return self._arising(record._replace(options=self.common_reading), record.players)


class Comparison:
    """All that `cardlaw compare` finds."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        compared = (GameComparison(game, entries) for game in all_games().values())
        self.games = [each for each in compared if each.entries]

    @property
    def settings_line(self) -> str:
        """The line of cardlaw.toml that holds an engine to the common reading of every game."""
        return rulings_line({n: o for each in self.games for n, o in each.common_reading.items()})

    @property
    def unchecked(self) -> list[Entry]:
        """The engines whose reports cover no game."""
        return [each for each in self.entries if not each.games]
