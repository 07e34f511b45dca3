"""Which of Batang's rulings cannot arise in play, given the other options and the seat counts."""

from collections.abc import Collection

from cardlaw.spec import Options


def cannot_arise(options: Options, players: Collection[int]) -> set[str]:
    """Return the rulings that change no play from the deal, with these options and seat counts."""
    names = set()
    if options.get("empty_deck") in ("score", "redeal"):
        names.add("fill_order")
    if max(players) <= 3:  # Three seats hold all the cards only when all are done.
        names |= {"empty_deck", "fill_order"}
    if max(players) == 2:  # Every tie is a full one, and one loser ends the game.
        names |= {"tie", "match"}
    return names
