"""The evidence that the hands in a logged game of Flanga give on whether its shuffles are fair."""

from collections.abc import Collection, Iterator, Sequence
from math import comb
from typing import NamedTuple

from cardlaw.games.flanga.holdings import Holdings
from cardlaw.games.tracker import Draw
from cardlaw_reference.flanga import DECK
from cardlaw_reference.flanga.position import HAND_SIZE
from cardlaw_reference.table import Card, Cards

_LOOT, _OTHER = "the last battle's loot", "the rest of the reserve"


class Battle(NamedTuple):
    """The hands dealt for one battle of a logged game, and the cards that they could come from."""

    holdings: Holdings
    """Who owned which cards, as far as was known before the shuffle."""
    loot: Collection[Card]
    """The cards of the battle before."""
    hands: Sequence[Cards]
    """Each seat's hand, as far as it has been seen."""

    @property
    def whole_hands(self) -> list[tuple[int, Cards]]:
        """List each seat whose whole hand was seen, with that hand.

        Players choose what to show first, so part of a hand is no fair sample.
        """
        return [(seat, hand) for seat, hand in enumerate(self.hands) if len(hand) == HAND_SIZE]


def openings(battles: Sequence[Battle]) -> Iterator[tuple[str, str, int]]:
    """Yield a game's opening, by which a repeated deal can be noticed, if two hands are known.

    It is `deal`, the first two whole hands as text, and the number of possible pairs of hands.
    """
    hands = battles[0].whole_hands if battles else []
    if len(hands) > 1:
        shown = " / ".join(" ".join(sorted(hand, key=DECK.index)) for _, hand in hands[:2])
        yield "deal", shown, comb(len(DECK), HAND_SIZE) * comb(len(DECK) - HAND_SIZE, HAND_SIZE)


def draws(dealt: Cards, battles: Sequence[Battle]) -> Iterator[Draw]:
    """Yield each random pick of cards that a game shows, for the tests of fair shuffling.

    There is one for each card of `dealt`, the logged deal if any, and then those of each battle.
    """
    for place, card in enumerate(dealt[:-1]):
        yield Draw(
            "deal", "each card's place in the deal", f"place {place + 1}", dealt[place:], (card,)
        )
    for battle in battles:
        if battle.loot or dealt:
            yield from _reserve_draws(battle)
        else:
            yield from _first_hand_draws(battle)


def _first_hand_draws(battle: Battle) -> Iterator[Draw]:
    """Yield each whole hand as a random pick from the deck, for a game with no logged deal."""
    pool = list(DECK)
    for seat, hand in battle.whole_hands:
        yield Draw("deal", "the cards of the first hands", f"seat {seat}'s hand", pool, hand)
        pool = [card for card in pool if card not in hand]


def _reserve_draws(battle: Battle) -> Iterator[Draw]:
    """Yield each whole hand as up to two random picks from its seat's reserve.

    One is among the seat's known cards. The other tells only the latest loot from the rest, and so
    shows whether the loot is mixed in.
    """
    holdings, loot, _ = battle
    for seat, hand in battle.whole_hands:
        known = holdings.cards(seat)
        if drawn := [card for card in hand if card in known]:
            yield Draw("reshuffle", "the cards drawn from a reserve", "a hand", known, drawn)
        taken, size = [card for card in known if card in loot], holdings.most[seat]
        if taken and size == holdings.least[seat]:
            pool = [_LOOT] * len(taken) + [_OTHER] * (size - len(taken))
            kinds = [_LOOT if card in taken else _OTHER for card in hand]
            yield Draw("reshuffle", "how the loot is mixed in", "a hand", pool, kinds)
