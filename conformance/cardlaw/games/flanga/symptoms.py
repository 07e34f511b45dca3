"""The rules that decide each field of a Flanga report."""

from cardlaw.games.symptoms import Symptoms

_LAYING = ("bid", "bid-effects", "turns", "queen", "king", "lone-king")
_CHOOSING = ("bid", "turns", "king", "lone-king")
_DOUBLING = ("suit-doubling", "jack", "jack-pair")
_FLANKING = ("flank", "center-flank", "flank-value", "jack-block")

SYMPTOMS: Symptoms = {
    "rejected": (*_CHOOSING, "deal", "reshuffle", "defeat"),
    "hands": ("draw", "reshuffle", "bid", "turns"),
    "bids": ("bid",),
    "up": _LAYING,
    "down": _LAYING,
    "reserves": ("deal", "draw", "reshuffle", "capture", "tie", "flank-return"),
    "out": ("defeat",),
    "phase": ("deal", "draw", "bid", "turns", "defeat"),
    "to_move": ("draw", "bid", "lead", "turns"),
    "scores": ("values", "face-down", *_DOUBLING, *_FLANKING, "total"),
    "legal": _CHOOSING,
}
