"""How a game's options are to be measured."""

from typing import Literal, NamedTuple

Kind = Literal["reckoning", "freedom", "restriction", "course", "setup", "ending"]
"""What an option changes, which decides the question that is asked of it.

- `reckoning`: only the verdict on a round that is played out.
- `freedom`, `restriction`: it allows more moves than the default, or fewer.
- `course`: what a move does, or what happens next, within a round.
- `setup`: how a round begins.
- `ending`: when the game is over, and so by definition its length and its winners.
"""


class Plan(NamedTuple):
    """Games to be played under the default rulings, with every seat playing alike."""

    players: int
    player: Literal["random", "bot"]
    games: int
    every: int | None = 1
    """One game in so many is also played under each option, which is most of the cost."""

    def tries(self, number: int) -> bool:
        """Not if it would be the only one, which gives no interval."""
        every = self.every
        return every is not None and self.games >= 2 * every and (number + 1) % every == 0
