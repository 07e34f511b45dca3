"""A doubt for each ruling of Flanga, in the order in which they act."""

from cardlaw_reference.bounds import RulingBounds
from cardlaw_reference.flanga.bounds import doublings, flanks, loot, moves
from cardlaw_reference.flanga.position import Position
from cardlaw_reference.flanga.rulings import Rulings

BOUNDS: dict[str, RulingBounds[Position, Rulings]] = {
    "odd_cards": moves.OddCards(),
    "loot_mixing": RulingBounds(),
    "bid_timing": moves.BidTiming(),
    "face_bids": moves.FaceBids(),
    "bid_effects": moves.BidEffects(),
    "play_order": moves.PlayOrder(),
    "king_reach": moves.KingReach(),
    "king_declines": moves.KingDeclines(),
    "lone_king": moves.LoneKing(),
    "long_suit": doublings.LongSuit(),
    "suit_scope": doublings.SuitScope(),
    "jack_target": doublings.JackTarget(),
    "jack_tie": doublings.JackTie(),
    "jack_timing": doublings.JackTiming(),
    "more_jacks": doublings.MoreJacks(),
    "presence": flanks.Presence(),
    "flank_timing": flanks.FlankTiming(),
    "flank_rivals": flanks.FlankRivals(),
    "flank_chain": flanks.FlankChain(),
    "flank_entry": flanks.FlankEntry(),
    "flank_home": flanks.FlankHome(),
    "center_flank": flanks.CenterFlank(),
    "flank_value": flanks.FlankValue(),
    "jack_block": flanks.JackBlock(),
    "third_seat": loot.ThirdSeat(),
    "flank_return": loot.FlankReturn(),
    "leftovers": loot.Leftovers(),
    "ending": loot.Ending(),
}
