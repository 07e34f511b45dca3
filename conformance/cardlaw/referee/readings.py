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

    @property
    def preferred(self) -> str | None:
        return None if self.basis in ("unfit", "open") else self.options[0]


@dataclass
class Readings:
    """A reading for each ruling of the engine's games, once it is known."""

    by_ruling: dict[str, Reading]

    def sent(self, game: Game, named: Options) -> Options:
        """The `rulings` of a request, for a scenario that names these options."""
        options = dict(game.defaults)
        for name in options:
            reading = self.by_ruling.get(name)
            if reading and reading.basis in ("declared", "pinned"):
                options[name] = named.get(name, reading.options[0])
        return options

    def held(self, game: Game, named: Options) -> Options:
        """What the engine must play when it is sent that request. Open rulings are left out."""
        known = ((name, self.by_ruling.get(name)) for name in game.rulings)
        return {name: named.get(name, r.options[0]) for name, r in known if r and r.options}

    def referee(self, game: Game, named: Options) -> Referee:
        return Referee(game, self.held(game, named))

    def obstacle(self, named: Options) -> str | None:
        """Why a scenario that names these options cannot run."""
        for name, option in named.items():
            reading = self.by_ruling.get(name)
            if reading is None or not reading.options:
                return f"the engine's reading of {name} is open"
            if option not in reading.options:
                return f"the engine is not held to {name}={option}"
        return None

    @property
    def preferred(self) -> Mapping[str, str | None]:
        known = self.by_ruling
        return {name: known[name].preferred for name in spec.all_rulings() if name in known}

    def with_basis(self, *bases: Basis) -> Mapping[str, Reading]:
        known = self.by_ruling
        return {n: known[n] for n in spec.all_rulings() if n in known and known[n].basis in bases}
