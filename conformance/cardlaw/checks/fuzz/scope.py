"""What the engines may be asked of one game."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from cardlaw import spec
from cardlaw.checks.fuzz.lines import Case
from cardlaw.games import game_named
from cardlaw.referee import replay as oracle
from cardlaw.spec import Options


class Scope:
    """Plain data, so that another process can be given it."""

    def __init__(
        self, game: str, players: list[int], choices: Mapping[str, list[str]], own: Options
    ) -> None:
        self.game = game_named(game)
        self.players = players
        self.choices = choices
        """For each ruling, the options that every engine plays, if there are any."""
        self.own = own
        """What the first engine plays unless it is asked for another option."""
        self.preferred: Options = {name: options[0] for name, options in choices.items()}

    def is_settled(self, options: Options) -> bool:
        """Whether these options leave no doubt about what any engine plays."""
        return len(options) == len(spec.rulings(self.game.name))

    def is_fair(self, case: Case) -> bool:
        """Whether the engines may be sent this, whatever they make of the other rulings."""
        game, position = self.game, self.game.load(case.position)

        def is_fair_under(rulings: Any) -> bool:
            if game.reference.flaws(position, rulings):
                return False
            moments = oracle.replay(game, case.position, case.actions[:1], rulings)
            return not any(game.off_limits(a.position, b.position) for a, b in pairwise(moments))

        readings = oracle.under_every_reading(game, case.options, is_fair_under)
        return all(is_fair for _, is_fair in readings)
