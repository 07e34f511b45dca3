"""What the hands of a game of Flanga show of its shuffles."""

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
    holdings: Holdings
    """As they were known before the shuffle."""
    loot: Collection[Card]
    """The cards of the battle before."""
    hands: Sequence[Cards]
    """By seat, as far as they have been seen."""

    @property
    def whole_hands(self) -> list[tuple[int, Cards]]:
        """Players choose what to show first, so part of a hand is no fair sample."""
        return [(seat, hand) for seat, hand in enumerate(self.hands) if len(hand) == HAND_SIZE]


def openings(battles: Sequence[Battle]) -> Iterator[tuple[str, str, int]]:
    if len(hands := battles[0].whole_hands if battles else ()) > 1:
        shown = " / ".join(" ".join(sorted(hand, key=DECK.index)) for _, hand in hands[:2])
        yield "deal", shown, comb(len(DECK), HAND_SIZE) * comb(len(DECK) - HAND_SIZE, HAND_SIZE)


def draws(dealt: Cards, battles: Sequence[Battle]) -> Iterator[Draw]:
    for place, card in enumerate(dealt[:-1]):
        yield Draw(
            "deal", "each card's place in the deal", f"place {place + 1}", dealt[place:], (card,)
        )
    for battle in battles:
        yield from _reshuffled(battle) if battle.loot or dealt else _dealt(battle)


def _dealt(battle: Battle) -> Iterator[Draw]:
    pool = list(DECK)
    for seat, hand in battle.whole_hands:
        yield Draw("deal", "the cards of the first hands", f"seat {seat}'s hand", pool, hand)
        pool = [card for card in pool if card not in hand]


def _reshuffled(battle: Battle) -> Iterator[Draw]:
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
