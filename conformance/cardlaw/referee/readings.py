"""Which option of each ruling an engine plays, and how that is known."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from cardlaw import spec
from cardlaw.games import Game
from cardlaw.referee.replay import Referee
from cardlaw.spec import Options

Basis = Literal["declared", "pinned", "learnt", "unfit", "open"]
_FEW = 6
"""Scenarios name a few options, over and over. The fuzzer names all, and seldom the same."""


class Own(NamedTuple):
    """That a ruling is left to the engine."""

    basis: Basis
    sent: str
    """The option that requests carry."""


class Reading(NamedTuple):
    basis: Basis
    options: tuple[str, ...]
    """What the engine is held to, the preferred first: the default if none fits, none if open."""
    is_firm: bool = False
    """Whether it was learnt as an option that has no variants, so that no bounds excuse a slip."""

    @property
    def preferred(self) -> str | None:
        return None if self.basis in ("unfit", "open") else self.options[0]

    @property
    def is_stated(self) -> bool:
        return self.basis in ("declared", "pinned")


@dataclass
class Readings:
    by_ruling: dict[str, Reading]
    """For each ruling of the engine's games, once it is known. For one in `own`, the nearest."""
    own: dict[str, Own] = field(default_factory=dict)
    _kept: dict[Hashable, tuple[Options, Referee]] | None = field(default=None, compare=False)

    def settle(self) -> None:
        """Says that no reading will change, so that what follows from them may be kept."""
        self._kept = {}

    def sent(self, game: Game, named: Options) -> Options:
        """The `rulings` of a request, for a scenario that names these options."""
        return kept[0] if (kept := self._kept_for(game, named)) else self._sent(game, named)

    def referee(self, game: Game, named: Options) -> Referee:
        return kept[1] if (kept := self._kept_for(game, named)) else self._referee(game, named)

    def _kept_for(self, game: Game, named: Options) -> tuple[Options, Referee] | None:
        if self._kept is None or len(named) > _FEW:
            return None
        if (key := (game, *named.items())) not in self._kept:
            self._kept[key] = self._sent(game, named), self._referee(game, named)
        return self._kept[key]

    def _sent(self, game: Game, named: Options) -> Options:
        options = dict(game.defaults)
        for name in options:
            if name in self.own:
                options[name] = self.own[name].sent
            elif (reading := self.by_ruling.get(name)) and reading.is_stated:
                options[name] = named.get(name, reading.options[0])
        return options

    def held(self, game: Game, named: Options) -> Options:
        """What the engine must play when it is sent that request. Open rulings are left out."""
        known = ((name, self.by_ruling.get(name)) for name in game.rulings)
        return {name: named.get(name, r.options[0]) for name, r in known if r and r.options}

    def _referee(self, game: Game, named: Options) -> Referee:
        referee = _shared_referee(game, tuple(self.held(game, named).items()))
        left = [name for name in self._with_variants(game) if name in self.own]
        return referee.leaving({*referee.own, *left}) if left else referee

    def stated(self, game: Game) -> list[str]:
        """The rulings that are pinned or declared as an option."""
        return [name for name in self._with_variants(game) if self.by_ruling[name].is_stated]

    def unstated(self, game: Game) -> list[str]:
        """Those to which the engine may have an unlisted answer. Any that no option fits lead."""
        names = (name for name in self._with_variants(game) if name not in self.own)
        others = (name for name in names if not self.by_ruling[name].is_stated)
        return sorted(others, key=lambda name: self.by_ruling[name].basis != "unfit")

    def _with_variants(self, game: Game) -> list[str]:
        known = self.by_ruling
        return [name for name in game.rulings if name in known and not known[name].is_firm]

    def obstacle(self, game: Game, named: Options) -> str | None:
        """Why a scenario that names these options cannot run."""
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
        """Whether the engine is known to play these very options."""
        known = ((self.by_ruling.get(name), option) for name, option in named.items())
        return all(each and each.preferred and option in each.options for each, option in known)

    @property
    def as_told(self) -> Mapping[str, Reading]:
        """As a user sees them, with the word for `own` in place of the nearest option."""
        return {
            name: Reading(own.basis, (ruling.own,))
            if (own := self.own.get(name))
            else self.by_ruling[name]
            for name, ruling in spec.all_rulings().items()
            if name in self.by_ruling
        }

    @property
    def preferred(self) -> Mapping[str, str | None]:
        return {name: reading.preferred for name, reading in self.as_told.items()}

    def with_basis(self, *bases: Basis) -> Mapping[str, Reading]:
        return {name: each for name, each in self.as_told.items() if each.basis in bases}


@lru_cache(maxsize=1024)
def _shared_referee(game: Game, options: tuple[tuple[str, str], ...]) -> Referee:
    return Referee(game, dict(options))
