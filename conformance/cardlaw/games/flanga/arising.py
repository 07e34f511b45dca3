"""Which of Flanga's rulings cannot arise in play, given the other options and the seat counts."""

from collections.abc import Collection

from cardlaw.spec import Options
from cardlaw_reference.flanga import DECK


def cannot_arise(options: Options, players: Collection[int]) -> set[str]:
    """Return the rulings that change no play from the deal, with these options and seat counts."""
    names = {"loot_mixing"}  # Nobody has seen the order of a reserve.
    if options.get("presence") == "any_card":
        # Every seat still in has its bid in the center. So no seat holds the center, every flank
        # enters it, and no side is lost to a flank.
        names |= {"center_flank", "flank_chain", "flank_entry", "flank_return"}
    if options.get("center_flank") == "none":
        names.add("flank_entry")
    if options.get("jack_target") == "own":
        names.add("jack_tie")
    if all(len(DECK) % seats == 0 for seats in players):
        names.add("odd_cards")
    if max(players) == 2:
        names |= {"play_order", "flank_rivals", "third_seat", "leftovers", "ending"}
    return names
