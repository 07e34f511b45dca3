"""The rest of a logged battle of Flanga that the reference cannot follow."""

from collections.abc import Callable, Collection, Iterator
from itertools import chain

from cardlaw.games.flanga.holdings import Holdings
from cardlaw.games.tracker import BoundedRound, CardTracker
from cardlaw.text import Json
from cardlaw_reference import Illegal
from cardlaw_reference.flanga import Position, Rulings
from cardlaw_reference.flanga.bounds import always
from cardlaw_reference.flanga.bounds.moves import GameMoment
from cardlaw_reference.flanga.position import HAND_SIZE
from cardlaw_reference.table import Card

Endings = Iterator[tuple[Position, CardTracker[Position, Rulings]]]


class BoundedBattle(BoundedRound[Position, Rulings]):
    """Works out from a log who lays each card, and holds the battle to the bounds that always hold.

    `reveal` puts a card in a seat's hand if it may be there, and `settle` yields the ways in which
    play may go on after a battle of these cards.
    """

    def __init__(
        self,
        now: GameMoment,
        holdings: Holdings,
        reveal: Callable[[Position, int, Card], Position],
        settle: Callable[[Collection[Card]], Endings],
    ) -> None:
        self._start, self._position, self._holdings = now, now.position, holdings
        self._reveal, self._settle = reveal, settle
        self._tables = [always.table_of(now.position)]
        """The table as it was at the start, and after each move."""
        self._waiting = always.yet_to_play(now.position)
        """The seats that are not known to have laid a card in this exchange."""

    @property
    def may_go_on(self) -> bool:
        """Whether some hand has a card left."""
        return len(self._tables[-1]) < HAND_SIZE * len(self._position.still_in)

    def play(self, seat: int | None, action: str) -> bool:
        """Lay the card that a bid or a play names, and say whether its seat is known."""
        card, _, _ = always.read_move(action)
        table, still_in = self._tables[-1], self._position.still_in
        if card in table:
            raise Illegal("turns", f"{card} has been seen already in this battle")
        if len(table) < len(still_in) and not action.startswith("bid"):
            raise Illegal("bid", "a card is played before every seat has bid")
        if seat in self._position.out:
            raise Illegal("defeat", f"seat {seat} moves, but it is out")
        if seat is None:
            seat = self._only_holder(card)
        if seat is not None:
            if seat in self._waiting:
                self._position = self._reveal(self._position, seat, card)
            always.check_mover(self._position, self._waiting, seat, card)
            self._waiting.remove(seat)
        always.check_target(table, seat, action)
        if ends_exchange := (len(table) + 1) % len(still_in) == 0:
            self._waiting = still_in
        self._tables.append(always.after_move(table, seat, action, ends_exchange))
        return seat is not None

    def _only_holder(self, card: Card) -> int | None:
        """Return the seat that lays this card, or None if the log leaves several that may."""
        owners = self._holdings.owners.get(card, self._waiting)
        able = [seat for seat in self._waiting if seat in owners]
        if not able:
            raise Illegal("turns", f"no seat that has yet to play can hold {card}")
        return able[0] if len(able) == 1 else None

    def fair_piles(self, claims: Json) -> Json:
        """Return the claims `up` and `down`, with each laid card where it belongs."""
        fair: Json = {"up": {}, "down": {}}
        for key, zones in fair.items():
            for zone, piles in claims.get(key, {}).items():
                zones[zone] = list(map(list, always.mend_piles(self._tables[-1], key, zone, piles)))
        return fair

    def check_totals(self, claims: Json) -> None:
        """Raise `Illegal` if a claimed total, or the loot, does not follow from the cards laid."""
        by_zone = chain(*(claims.get(key, {}).items() for key in self.score_keys))
        totals = [(zone, *each) for zone, by_seat in by_zone for each in enumerate(by_seat)]
        if totals:
            always.check_totals(self._start, self._tables, totals)
        loot = [] if self.may_go_on else sorted(self._tables[-1])
        if "took" in claims and sorted(chain(*claims["took"])) != loot:
            raise Illegal("capture", "`took` does not have just the cards that were won")
        counts, holdings = claims.get("counts"), self._holdings
        is_kept = counts and not (self._position.out or min(counts) < HAND_SIZE)
        if counts and is_kept and not sum(holdings.least) <= sum(counts) <= sum(holdings.most):
            reason = f"`counts` add up to {sum(counts)}, so cards have come or gone"
            raise Illegal("capture", reason)

    def endings(self) -> Endings:
        """Yield each way to go on once every hand is played out, whoever has won which cards."""
        if not self.may_go_on:
            yield from self._settle(self._tables[-1])
