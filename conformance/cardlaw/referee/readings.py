"""Which option of each ruling an engine plays, and how that is known."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardlaw import spec
from cardlaw.games import Game
from cardlaw.referee.replay import Referee
from cardlaw.spec import Options

Basis = Literal["declared", "pinned", "learnt", "unfit", "open"]


class Reading(NamedTuple):
    basis: Basis
    options: tuple[str, ...]
    """What the engine is held to, the preferred first: the default if none fits, none if open."""
    sent: str | None = None
    """For an answer of the engine's own, the option that requests carry."""

    @property
    def preferred(self) -> str | None:
        return None if self.basis in ("unfit", "open") else self.options[0]

    @property
    def is_stated(self) -> bool:
        return self.basis in ("declared", "pinned")

    @property
    def is_own(self) -> bool:
        return self.sent is not None

    @property
    def is_unlisted(self) -> bool:
        """Whether the engine may play none of the options, and so lack the positions of some."""
        return self.is_own or self.basis == "unfit"


@dataclass
class Readings:
    """A reading for each ruling of the engine's games, once it is known."""

    by_ruling: dict[str, Reading]

    def sent(self, game: Game, named: Options) -> Options:
        """The `rulings` of a request, for a scenario that names these options."""
        options = dict(game.defaults)
        for name in options:
            if (reading := self.by_ruling.get(name)) and reading.is_stated:
                options[name] = reading.sent or named.get(name, reading.options[0])
        return options

    def held(self, game: Game, named: Options) -> Options:
        """What the engine must play when it is sent that request. Open rulings are left out."""
        known = ((name, self.by_ruling.get(name)) for name in game.rulings)
        return {
            name: reading.options[0] if reading.is_own else named.get(name, reading.options[0])
            for name, reading in known
            if reading and reading.options
        }

    def referee(self, game: Game, named: Options) -> Referee:
        return Referee(game, self.held(game, named))

    def obstacle(self, game: Game, named: Options) -> str | None:
        """Why a scenario that names these options cannot run."""
        for name, option in named.items():
            reading, ruling = self.by_ruling.get(name, Reading("open", ())), game.rulings[name]
            if option == ruling.own and not reading.is_stated:
                continue
            if not reading.options:
                return f"the engine's reading of {name} is open"
            if option not in reading.options and not (reading.is_own and option == ruling.default):
                return f"the engine is not held to {name}={option}"
        return None

    def stated_and_not(self, game: Game) -> tuple[list[str], list[str]]:
        """The rulings that are pinned or declared as an option; and those that are not stated.

        Of the latter, the ones that no option fits come first.
        """
        known = {name: self.by_ruling[name] for name in game.rulings if name in self.by_ruling}
        stated = [name for name, each in known.items() if each.is_stated and not each.is_own]
        others = (name for name, each in known.items() if not each.is_stated)
        return stated, sorted(others, key=lambda name: known[name].basis != "unfit")

    def is_settled(self, named: Options) -> bool:
        """Whether the engine is known to play these very options."""
        known = ((self.by_ruling.get(name), option) for name, option in named.items())
        return all(each and each.preferred and option in each.options for each, option in known)

    @property
    def preferred(self) -> Mapping[str, str | None]:
        known = self.by_ruling
        return {name: known[name].preferred for name in spec.all_rulings() if name in known}

    @property
    def own(self) -> list[str]:
        return [name for name, each in self.with_basis("declared", "pinned").items() if each.is_own]

    def with_basis(self, *bases: Basis) -> Mapping[str, Reading]:
        known = self.by_ruling
        return {n: known[n] for n in spec.all_rulings() if n in known and known[n].basis in bases}
