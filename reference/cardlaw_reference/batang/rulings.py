"""Where Batang's source can be read more than one way, or is silent.

`python tools/derive.py` writes this file from rulings.yaml.
"""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Rulings:
    unloading: Literal["full_stash", "any_abacus", "any_turn"] = "full_stash"
    empty_deck: Literal["fill", "score", "redeal"] = "fill"
    tie: Literal["all", "nobody"] = "all"
    match: Literal["last_standing", "one_round"] = "last_standing"
    starter: Literal["rotate", "lowest"] = "rotate"
