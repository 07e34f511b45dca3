"""The rest of a battle of Flanga that the reference cannot follow, held to the bounds alone."""

from collections.abc import Callable, Collection, Iterator
from itertools import chain
from typing import NamedTuple

from cardlaw.games.flanga.holdings import Holdings
from cardlaw.games.tracker import BoundedRound, CardTracker
from cardlaw.text import Json
from cardlaw_reference import Illegal
from cardlaw_reference.flanga import ZONES, Position, Rulings
from cardlaw_reference.flanga.cards import JACKS, KINGS, QUEENS, VALUE
from cardlaw_reference.flanga.position import HAND_SIZE
from cardlaw_reference.table import Card

Endings = Iterator[tuple[Position, CardTracker[Position, Rulings]]]


class Laid(NamedTuple):
    """Where a card was laid, and by which seat if that is known."""

    zone: str
    seat: int | None


class BoundedBattle(BoundedRound[Position, Rulings]):
    """Keeps the cards that are laid in a battle, without knowing which of them lie face down.

    `reveal` puts a card in a seat's hand if it may be there, and `settle` yields the ways in which
    play may go on after a battle of these cards.
    """

    def __init__(
        self,
        position: Position,
        holdings: Holdings,
        reveal: Callable[[Position, int, Card], Position],
        settle: Callable[[Collection[Card]], Endings],
    ) -> None:
        self._position, self._holdings = position, holdings
        self._reveal, self._settle = reveal, settle
        self._laid = {bid: Laid("center", seat) for seat, bid in enumerate(position.bids) if bid}
        for zone in ZONES:
            for seat in position.still_in:
                cards = position.up[zone][seat] + position.down[zone][seat]
                self._laid |= dict.fromkeys(cards, Laid(zone, seat))
        self._sealed: set[Card] = set()
        """The bids of this exchange, which count for nothing until all are in."""
        most = max(map(len, position.hands))
        self._waiting = [seat for seat in position.still_in if len(position.hands[seat]) == most]
        """The seats that are not known to have laid a card in this exchange."""

    @property
    def may_go_on(self) -> bool:
        """Whether some hand has a card left."""
        return len(self._laid) < HAND_SIZE * len(self._position.still_in)

    def play(self, seat: int | None, action: str) -> bool:
        """Lay the card that a bid or a play names, and say whether its seat is known."""
        card, zone, target = _read_move(action)
        still_in = self._position.still_in
        if card in self._laid:
            raise Illegal("turns", f"{card} has been seen already in this battle")
        if len(self._laid) < len(still_in) and not action.startswith("bid"):
            raise Illegal("bid", "a card is played before every seat has bid")
        if (seat := self._mover(seat, card)) is not None:
            self._position = self._reveal(self._position, seat, card)
            if card not in self._position.hands[seat]:
                raise Illegal("turns", f"seat {seat} does not hold {card}")
            self._waiting.remove(seat)
        if target:
            hit = self._laid.get(target)
            if hit is None or hit.zone != zone or (seat is not None and hit.seat == seat):
                raise Illegal("king", f"{target} is not a card of another seat in {zone}")
        self._laid[card] = Laid(zone, seat)
        if action.startswith("bid"):
            self._sealed.add(card)
        if len(self._laid) % len(still_in) == 0:
            self._waiting, self._sealed = still_in, set()
        return seat is not None

    def _mover(self, seat: int | None, card: Card) -> int | None:
        """Return the seat that lays this card, or None if the log leaves several that may."""
        if seat is None:
            owners = self._holdings.owners.get(card, self._waiting)
            able = [each for each in self._waiting if each in owners]
            if not able:
                raise Illegal("turns", f"no seat that has yet to play can hold {card}")
            return able[0] if len(able) == 1 else None
        if seat in self._position.out:
            raise Illegal("defeat", f"seat {seat} moves, but it is out")
        if seat not in self._waiting:
            raise Illegal("turns", f"seat {seat} plays again before every other seat has")
        return seat

    def check_claims(self, claims: Json) -> None:
        """Raise `Illegal` if a claimed total, or the loot, does not follow from the cards laid."""
        for zone, totals in chain(*(claims.get(key, {}).items() for key in self.score_keys)):
            for seat, total in enumerate(totals):
                least, most = self._least_total(zone, seat), self._most_total(seat)
                if not least <= total <= most:
                    reason = f"seat {seat} has {total} in {zone}; its cards make {least} to {most}"
                    raise Illegal("total", reason)
        loot = [] if self.may_go_on else sorted(self._laid)
        if "took" in claims and sorted(chain(*claims["took"])) != loot:
            raise Illegal("capture", "`took` does not have just the cards that were won")
        counts, holdings = claims.get("counts"), self._holdings
        is_kept = counts and not (self._position.out or min(counts) < HAND_SIZE)
        if counts and is_kept and not sum(holdings.least) <= sum(counts) <= sum(holdings.most):
            raise Illegal(
                "capture", f"`counts` add up to {sum(counts)}, so cards have come or gone"
            )

    def _least_total(self, zone: str, seat: int) -> int:
        """Return the sum of the seat's cards in a zone, unless they may be face down or flank."""
        here = {card: each.seat for card, each in self._laid.items() if each.zone == zone}
        here = {card: seat for card, seat in here.items() if card not in self._sealed}
        is_opposed = any(VALUE[card] and by not in (seat, None) for card, by in here.items())
        if not (is_opposed and (KINGS | QUEENS).isdisjoint(here)):
            return 0
        return sum(VALUE[card] for card, by in here.items() if by == seat)

    def _most_total(self, seat: int) -> int:
        """Return the seat's total if all its cards counted in one zone, doubled in every way."""
        if seat in self._position.out:
            return 0
        own = (card for card, each in self._laid.items() if each.seat in (seat, None))
        return sum(VALUE[card] * 2 * int(2 ** self._jacks_beside(card)) for card in own)

    def _jacks_beside(self, card: Card) -> int:
        """Count the Jacks in a card's zone."""
        zone = self._laid[card].zone
        return len([jack for jack in JACKS & self._laid.keys() if self._laid[jack].zone == zone])

    def endings(self) -> Endings:
        """Yield each way to go on once every hand is played out, whoever has won which cards."""
        if not self.may_go_on:
            yield from self._settle(self._laid)


def _read_move(action: str) -> tuple[Card, str, Card | None]:
    """Return the card, zone and target of a bid or a play. Raise `Illegal` for any other action."""
    match action.split(" "):
        case ["bid", card] if card in VALUE:
            return card, "center", None
        case ["play", card, zone] if card in VALUE and zone in ZONES:
            return card, zone, None
        case ["play", card, zone, target] if card in KINGS and zone in ZONES:
            return card, zone, target
    raise Illegal("turns", "a move in a battle names a card, a zone if played, and a King's target")
