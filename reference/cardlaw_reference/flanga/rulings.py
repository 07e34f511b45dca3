"""Where Flanga's source can be read more than one way, or is silent.

`python tools/derive.py` writes this file from rulings.yaml.
"""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Rulings:
    face_bids: Literal["suit_first", "rank_first"] = "suit_first"
    bid_effects: Literal["together", "in_order", "inert"] = "together"
    lone_king: Literal["face_down", "face_up", "illegal"] = "face_down"
    long_suit: Literal["all_but_highest", "three_lowest"] = "all_but_highest"
    jack_target: Literal["own", "any"] = "own"
    more_jacks: Literal["next_lowest", "once", "redouble"] = "next_lowest"
    presence: Literal["face_up", "any_card"] = "face_up"
    center_flank: Literal["both", "none"] = "both"
    flank_value: Literal["plain", "suited", "highest"] = "plain"
    jack_block: Literal["incoming", "outgoing"] = "incoming"
    flank_return: Literal["safe", "taken"] = "safe"
