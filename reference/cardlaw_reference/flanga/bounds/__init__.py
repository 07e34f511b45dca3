"""The limits on an engine's own answer to each ruling of Flanga. See `RulingBounds`."""

from cardlaw_reference.bounds import RulingBounds
from cardlaw_reference.flanga.bounds import doublings, flanks, loot, moves
from cardlaw_reference.flanga.position import Position
from cardlaw_reference.flanga.rulings import Rulings

BOUNDS: dict[str, RulingBounds[Position, Rulings]] = {
    "odd_cards": moves.OddCardsBounds(),
    "loot_mixing": moves.FlangaBounds(),  # It never arises, since `shuffle` names the order.
    "bid_timing": moves.BidTimingBounds(),
    "face_bids": moves.FaceBidsBounds(),
    "bid_effects": moves.BidEffectsBounds(),
    "play_order": moves.PlayOrderBounds(),
    "king_reach": moves.KingReachBounds(),
    "king_declines": moves.KingDeclinesBounds(),
    "lone_king": moves.LoneKingBounds(),
    "long_suit": doublings.LongSuitBounds(),
    "suit_scope": doublings.SuitScopeBounds(),
    "jack_target": doublings.JackTargetBounds(),
    "jack_tie": doublings.JackTieBounds(),
    "jack_timing": doublings.JackTimingBounds(),
    "more_jacks": doublings.MoreJacksBounds(),
    "presence": flanks.PresenceBounds(),
    "flank_timing": flanks.FlankTimingBounds(),
    "flank_rivals": flanks.FlankRivalsBounds(),
    "flank_chain": flanks.FlankChainBounds(),
    "flank_entry": flanks.FlankEntryBounds(),
    "flank_home": flanks.FlankHomeBounds(),
    "center_flank": flanks.CenterFlankBounds(),
    "flank_value": flanks.FlankValueBounds(),
    "jack_block": flanks.JackBlockBounds(),
    "third_seat": loot.ThirdSeatBounds(),
    "flank_return": loot.FlankReturnBounds(),
    "leftovers": loot.LeftoversBounds(),
    "ending": loot.EndingBounds(),
}
"""By ruling, in the order in which the rulings act. An engine's answers are adopted in it."""
