"""Where Batang's source can be read more than one way, or is silent.

`python tools/derive.py` writes this file from rulings.yaml.
"""

from dataclasses import dataclass
from typing import Literal

from cardlaw_reference.options import Options


@dataclass(frozen=True)
class Rulings(Options):
    """The option in force for each ruling. One that is not given has its default."""

    unloading: Literal["full_stash", "any_abacus", "any_turn"] = "full_stash"
    fifth_card: Literal["illegal"] = "illegal"
    empty_deck: Literal["fill", "score", "redeal"] = "fill"
    fill_order: Literal["next_seat", "drawer"] = "next_seat"
    tie: Literal["all", "nobody", "first"] = "all"
    full_tie: Literal["nobody", "first", "all"] = "nobody"
    match: Literal["last_standing", "one_round"] = "last_standing"
    starter: Literal["rotate", "lowest", "after_loser"] = "rotate"
