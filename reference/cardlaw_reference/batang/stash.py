"""What turns and fills share: moving stashed cards, and finding who still has to."""

from collections.abc import Collection

from cardlaw_reference.batang.position import ABACUS_SIZE
from cardlaw_reference.events import Illegal
from cardlaw_reference.table import Cards, Piles, without


def unstash(rule: str, moved: Cards, stash: Cards, abacus: Cards) -> tuple[Cards, Cards]:
    """Return the stash and the abacus once the cards `moved` have gone across, in that order.

    Raises `Illegal`, citing `rule`, if they are not in the stash or do not fit.
    """
    for card in moved:
        if card not in stash:
            raise Illegal(rule, f"{card} is not in the stash, or is named twice")
        stash = without(stash, card)
    if len(abacus) + len(moved) > ABACUS_SIZE:
        raise Illegal(rule, f"an abacus takes no more than {ABACUS_SIZE} cards")
    return stash, abacus + moved


def next_waiting(seat: int, abacuses: Piles, passed_over: Collection[int]) -> int | None:
    """Return the next seat with room on its abacus that is not in `passed_over`, or None.

    It may be `seat` again.
    """
    for step in range(1, len(abacuses) + 1):
        following = (seat + step) % len(abacuses)
        if following not in passed_over and len(abacuses[following]) < ABACUS_SIZE:
            return following
    return None
