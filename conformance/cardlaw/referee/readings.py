"""Which option of each ruling an engine plays, and how that is known."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Literal, NamedTuple

from cardlaw import spec
from cardlaw.games import Game
from cardlaw.referee.replay import Referee
from cardlaw.spec import Options

Basis = Literal["declared", "pinned", "learnt", "unfit", "open"]
"""How a reading is known. It is `unfit` if no option fits, and `open` if nothing tells."""


class OwnRuling(NamedTuple):
    """The record that a ruling is left to the engine: who said so, and what requests carry."""

    basis: Basis
    sent: str
    """The option that requests name for it, since the protocol needs one."""


class Reading(NamedTuple):
    """The options of one ruling that an engine plays, and how that is known."""

    basis: Basis
    options: tuple[str, ...]
    """The preferred one first. It is the default if none fits, and there is none if it is open."""
    is_firm: bool = False
    """Whether it was learnt as an option that has no variants, so that no bounds excuse a slip."""
    caveat: str = ""
    """A sentence on why a learnt option may not be the engine's."""
    refuted: Mapping[str, str] = MappingProxyType({})
    """Where no option fits a log: for each option, a line that it cannot explain."""
    is_assumed: bool = False
    """Whether the engine is held to a learnt option though no answer has singled it out.

    Another option played just the same, or the ruling never arose. Reports call such a one open.
    """
    rivals: tuple[str, ...] = ()
    """The other options that fit the answers or the logs as well as the first of `options`."""

    def is_among(self, options: Collection[str]) -> bool:
        """Say whether the engine is known to play one of these options, if not which."""
        possible = {*self.options[:1], *self.rivals}
        return self.basis != "unfit" and bool(possible) and possible.issubset(options)

    @property
    def preferred(self) -> str | None:
        """The option that the engine plays unless it is asked for another, if that is known."""
        return None if self.basis in ("unfit", "open") else self.options[0]

    @property
    def is_stated(self) -> bool:
        """Whether the user pinned it or the engine declared it."""
        return self.basis in ("declared", "pinned")


@dataclass(frozen=True, eq=False)
class Readings:
    """An engine's reading of every ruling, from which its requests and its referee follow.

    `named` is always the options that a scenario, or a fuzzed line, asks for.
    """

    by_ruling: Mapping[str, Reading]
    """For each ruling of the engine's games, once it is known. For one in `own`, the nearest."""
    own: Mapping[str, OwnRuling] = field(default_factory=dict)

    def with_reading(self, name: str, reading: Reading) -> "Readings":
        """Return these readings with one ruling's added or replaced."""
        return Readings({**self.by_ruling, name: reading}, self.own)

    def sent(self, game: Game, named: Options) -> Options:
        """Return the `rulings` of a request that asks for these options."""
        stated = self.stated_options
        asked = {name: option for name, option in named.items() if name in stated}
        return {**_usually_sent(self, game), **asked}

    @cached_property
    def stated_options(self) -> Options:
        """The preferred option of each ruling that is pinned or declared as a listed one."""
        known = self.by_ruling.items()
        return {name: each.options[0] for name, each in known if each.is_stated}

    def held(self, game: Game, named: Options) -> Options:
        """Return the options that the engine must play in that request, open rulings aside."""
        known = ((name, self.by_ruling.get(name)) for name in game.rulings)
        return {name: named.get(name, r.options[0]) for name, r in known if r and r.options}

    def referee(self, game: Game, named: Options) -> Referee:
        """Return the referee that judges the engine's answer to that request."""
        return _referee_for(self, game, tuple(named.items()))

    def stated(self, game: Game) -> list[str]:
        """List the game's rulings that are pinned or declared as an option."""
        return [name for name in self.with_variants(game) if self.by_ruling[name].is_stated]

    def unstated(self, game: Game) -> list[str]:
        """List the rulings to which the engine may have an unlisted answer, unfit ones first."""
        names = (name for name in self.with_variants(game) if name not in self.own)
        others = (name for name in names if not self.by_ruling[name].is_stated)
        return sorted(others, key=lambda name: self.by_ruling[name].basis != "unfit")

    def with_variants(self, game: Game) -> list[str]:
        """List the game's rulings whose reading leaves room for an answer of the engine's own."""
        known = self.by_ruling
        return [name for name in game.rulings if name in known and not known[name].is_firm]

    def why_unplayable(self, game: Game, named: Options) -> str | None:
        """Say why the engine cannot be asked for these options, or return None if it can."""
        for name, option in named.items():
            reading = self.by_ruling.get(name, Reading("open", ()))
            if option == game.rulings[name].own and not reading.is_stated:
                continue
            if not reading.options:
                return f"the engine's reading of {name} is open"
            if option not in reading.options:
                return f"written for {name}={option}, and the engine plays {reading.options[0]}"
        return None

    def is_settled(self, named: Options) -> bool:
        """Say whether the engine is known to play these very options."""
        known = ((self.by_ruling.get(name), option) for name, option in named.items())
        return all(each and each.preferred and option in each.options for each, option in known)

    @property
    def reported(self) -> Mapping[str, Reading]:
        """The readings as reports give them, in which one that is only assumed is open.

        Such a one keeps its option only if that is not the default, which has been ruled out.
        """
        readings, house = dict(self.with_own_options), self.house
        for name, each in readings.items():
            if each.is_assumed:
                readings[name] = (
                    each._replace(basis="open") if name in house else Reading("open", ())
                )
        return readings

    @property
    def with_own_options(self) -> Mapping[str, Reading]:
        """The readings in the spec's order, with `own` in place of the nearest option."""
        readings = {}
        for name, ruling in spec.all_rulings().items():
            if name in self.own and name in self.by_ruling:
                readings[name] = Reading(self.own[name].basis, (ruling.own,))
            elif name in self.by_ruling:
                readings[name] = self.by_ruling[name]
        return readings

    @property
    def preferred(self) -> Mapping[str, str | None]:
        """The preferred option of each ruling, or None where that is not known."""
        return {name: reading.preferred for name, reading in self.reported.items()}

    @property
    def house(self) -> Options:
        """The listed options that the engine prefers and that are not the default."""
        rulings = spec.all_rulings()
        return {
            name: option
            for name, each in self.with_own_options.items()
            if (option := each.preferred)
            and option not in (rulings[name].default, rulings[name].own)
        }

    @property
    def played(self) -> Mapping[str, Sequence[str]]:
        """The listed options that the engine plays, of each ruling that it declared or showed."""
        known = (pair for pair in self.reported.items() if pair[0] not in self.own)
        return {name: each.options for name, each in known if each.basis in ("declared", "learnt")}

    def with_basis(self, *bases: Basis) -> Mapping[str, Reading]:
        """Return the readings that the engine is held to in one of these ways, if only assumed."""
        return {name: each for name, each in self.with_own_options.items() if each.basis in bases}


@lru_cache(maxsize=16)
def _usually_sent(readings: Readings, game: Game) -> Options:
    """Return the `rulings` of a request that asks for no option."""
    chosen = {**readings.stated_options, **{name: own.sent for name, own in readings.own.items()}}
    return {name: chosen.get(name, default) for name, default in game.defaults.items()}


@lru_cache(maxsize=1024)
def _referee_for(readings: Readings, game: Game, named: tuple[tuple[str, str], ...]) -> Referee:
    """Make the referee for a request, once for the many scenarios that name the same options."""
    referee = Referee(game, readings.held(game, dict(named)))
    return referee.with_own(referee.own | (readings.own.keys() & readings.with_variants(game)))
