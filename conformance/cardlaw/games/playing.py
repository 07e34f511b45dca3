"""What it takes to sit at a game: a seat's view, a bot, and what a battle or round came to.

A *round* here is all that happens between two shuffles, whatever the game calls it.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from cardlaw.games import part
from cardlaw_reference import Event


class Playing(Protocol):
    """A game's `playing` module. Positions and rulings are the reference's."""

    ROUND: str
    """What the game calls a round."""
    USUAL_SEATS: Sequence[int]
    """The seat counts that are measured. The first is the default in `cardlaw play`."""
    SAMPLE: int
    """How many games the shipped figures take for each seat count and kind of play."""
    ASPECTS: Mapping[str, str]
    """The words for each key of a `result`, but for `scores`, which every game has."""
    DECISIVE: Sequence[str]
    """The aspects that make up a round's outcome."""
    HOW_TO_MOVE: Sequence[str]

    def view(self, position: Any, seat: int) -> Any:
        """The position with `UNSEEN` for each card that this seat may not see."""

    def rate(self, view: Any, action: str, rulings: Any) -> float:
        """How much the bot likes a legal action of the seat whose view this is."""

    def result(self, events: Sequence[Event], after: Any) -> Mapping[str, object]:
        """What a round came to, by aspect, from all its events and the position that it left."""

    def incidents(self, before: Any, events: Sequence[Event]) -> Mapping[str, bool]:
        """Whether each thing worth counting happened in a round in which it could."""

    def table_flaws(self, position: Any, rulings: Any) -> list[str]:
        """The reference's flaws, but allowing a round that is played out, with no seat to move."""

    def if_ended(self, position: Any, rulings: Any) -> list[Event]:
        """Who would win or lose what, if a round in progress were decided as it stands."""


def playing(game: str) -> Playing:
    module: Playing = part(game, "playing")
    return module
