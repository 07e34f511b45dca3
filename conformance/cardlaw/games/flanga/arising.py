"""Which of Flanga's rulings cannot arise in play, given the options of the others."""

from cardlaw.spec import Options


def cannot_arise(options: Options) -> set[str]:
    """Return the rulings that no play from the deal meets under these options.

    Every seat still in bids, and so has a card in the center all through a battle.
    """
    if options.get("presence") == "any_card":
        # No seat holds the center, so every flank enters it, and no side is lost to a flank.
        return {"center_flank", "flank_entry", "flank_return"}
    if options.get("center_flank") == "none":
        return {"flank_entry"}
    return set()
