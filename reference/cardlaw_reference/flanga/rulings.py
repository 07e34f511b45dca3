"""Where Flanga's source can be read more than one way, or is silent.

`python tools/derive.py` writes this file from rulings.yaml.
"""

from dataclasses import dataclass
from typing import Literal

from cardlaw_reference.options import Options


@dataclass(frozen=True)
class Rulings(Options):
    """The option in force for each ruling. One that is not given has its default."""

    odd_cards: Literal["dealt", "set_aside"] = "dealt"
    loot_mixing: Literal["whole_reserve"] = "whole_reserve"
    bid_timing: Literal["each_battle"] = "each_battle"
    face_bids: Literal["suit_first", "rank_first"] = "suit_first"
    bid_effects: Literal["together", "in_order", "inert", "all_land"] = "together"
    play_order: Literal["by_seat"] = "by_seat"
    king_reach: Literal["face_up"] = "face_up"
    king_declines: Literal["never", "freely"] = "never"
    lone_king: Literal["face_down", "face_up", "illegal"] = "face_down"
    long_suit: Literal["all_but_highest", "three_lowest"] = "all_but_highest"
    suit_scope: Literal["by_seat"] = "by_seat"
    jack_target: Literal["own", "any"] = "own"
    jack_tie: Literal["weaker_suit", "his_seat"] = "weaker_suit"
    jack_timing: Literal["at_reckoning"] = "at_reckoning"
    more_jacks: Literal["next_lowest", "once", "redouble"] = "next_lowest"
    presence: Literal["face_up", "any_card", "numbers"] = "face_up"
    flank_timing: Literal["at_reckoning"] = "at_reckoning"
    flank_rivals: Literal["all"] = "all"
    flank_chain: Literal["stops"] = "stops"
    flank_entry: Literal["wins", "no_flank", "cannot_win"] = "wins"
    flank_home: Literal["counts", "leaves"] = "counts"
    center_flank: Literal["both", "none"] = "both"
    flank_value: Literal["plain", "suited", "highest", "lone", "doubled"] = "plain"
    jack_block: Literal["incoming", "outgoing"] = "incoming"
    third_seat: Literal["returned"] = "returned"
    flank_return: Literal["safe", "taken", "if_beaten", "unopposed"] = "safe"
    leftovers: Literal["kept"] = "kept"
    ending: Literal["last_standing"] = "last_standing"
