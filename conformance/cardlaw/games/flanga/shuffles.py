"""The evidence that the hands in a logged game of Flanga give on whether its shuffles are fair."""

from collections.abc import Collection, Iterator, Sequence
from math import comb
from typing import NamedTuple

from cardlaw.games.draws import Draw, draws_in_order
from cardlaw.games.flanga.holdings import Holdings
from cardlaw_reference.flanga import DECK
from cardlaw_reference.flanga.position import HAND_SIZE
from cardlaw_reference.table import UNSEEN, Card, Cards

_DEAL_ASPECTS = "each card's place in the deal", "which card follows which in the deal"
_PAIRS_OF_HANDS = comb(len(DECK), HAND_SIZE) * comb(len(DECK) - HAND_SIZE, HAND_SIZE)


class Battle(NamedTuple):
    """The hands drawn for one battle of a logged game, and the cards that they could come from."""

    holdings: Holdings
    """Who owned which cards, as far as was known before the shuffle."""
    loot: Collection[Card]
    """The cards of the battle before."""
    hands: Sequence[Cards]
    """Each seat's hand, as far as it has been seen."""


def openings(battles: Sequence[Battle]) -> Iterator[tuple[str, str, int]]:
    """Yield the first hands of seats 0 and 1, if they were seen, to stand for a game's deal."""
    hands = battles[0].hands[:2] if battles else ()
    if sum(map(len, hands)) == 2 * HAND_SIZE:
        shown = " / ".join(" ".join(sorted(hand, key=DECK.index)) for hand in hands)
        yield "deal", shown, _PAIRS_OF_HANDS


def draws(dealt: Cards, battles: Sequence[Battle]) -> Iterator[Draw]:
    """Yield a draw for each card of `dealt`, the logged deal if any, and then for each hand."""
    yield from draws_in_order("deal", _DEAL_ASPECTS, DECK, dealt)
    for holdings, loot, hands in battles:
        for seat, hand in enumerate(hands):
            if not (loot or dealt):
                yield _hand("deal", f"the cards of seat {seat}'s first hand", DECK, hand)
            elif (size := holdings.least[seat]) == holdings.most[seat] >= HAND_SIZE:
                yield from _reserve_draws(holdings.cards(seat), size, loot, hand)


def _reserve_draws(known: Cards, size: int, loot: Collection[Card], hand: Cards) -> Iterator[Draw]:
    """Yield a hand as a draw from a reserve of this size: by card, and as loot or not."""
    by_card = {card: card for card in known}
    as_loot = {card: "the last battle's loot" for card in known if card in loot}
    for aspect, names, other in (
        ("the cards drawn from a reserve", by_card, "a card that had not been seen"),
        ("how the loot is mixed in", as_loot, "the rest of the reserve"),
    ):
        if names:
            pool = [*names.values()] + [other] * (size - len(names))
            yield _hand("reshuffle", aspect, pool, [names.get(card, other) for card in hand])


def _hand(rule: str, aspect: str, pool: Sequence[str], hand: Sequence[str]) -> Draw:
    """Return the draw of a whole hand, of which these cards were seen."""
    return Draw(rule, aspect, "in a hand", pool, [*hand] + [UNSEEN] * (HAND_SIZE - len(hand)))
