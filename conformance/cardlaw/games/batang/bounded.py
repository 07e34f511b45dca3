"""The rest of a logged round of Batang that the reference cannot follow."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain, combinations, permutations

from cardlaw.games.batang.layout import LAYOUT, dump, load
from cardlaw.games.tracker import BoundedRound, CardTracker
from cardlaw.text import Json
from cardlaw_reference import Illegal
from cardlaw_reference.batang import Position, Rulings, always, start
from cardlaw_reference.batang.bounds import GameMoment
from cardlaw_reference.batang.position import ABACUS_SIZE, STASH_SIZE
from cardlaw_reference.batang.scoring import count
from cardlaw_reference.table import Card

Tracker = CardTracker[Position, Rulings]


class BoundedBatangRound(BoundedRound[Position, Rulings]):
    """Works out from a log who draws each card, and holds the round to the bounds that always hold.

    Once the deck is empty, a seat may draw a stashed card, since stashes may make a new deck.
    """

    def __init__(self, now: GameMoment, tracker: Tracker) -> None:
        self._table, self._rulings, self._own = now.position, now.rulings, now.own
        self._tracker = tracker

    @property
    def _waiting(self) -> list[int]:
        """The seats that are not done, starting with the one whose turn it is."""
        table = self._table
        seats = [seat for seat in table.still_in if table.room(seat) > 0]
        return sorted(seats, key=lambda seat: seat < (table.to_move or 0))

    @property
    def may_go_on(self) -> bool:
        """Whether some seat is not done."""
        return bool(self._waiting)

    def play(self, seat: int | None, action: str) -> bool:
        """Move the cards that an action names. With no seat, it is made by the one in turn."""
        verb, *cards = action.split(" ")
        if self._table.deck and verb in ("fill", "shuffle"):
            raise Illegal("turn", f"`{verb}` comes while the deck has cards to draw")
        if verb == "shuffle":
            if sorted(cards) != sorted({*cards} & {*chain(*self._table.stashes)}):
                raise Illegal("empty-deck", "a new deck has only stashed cards, and each once")
            return True
        seat = self._mover(seat, cards if verb == "fill" else ())
        table = self._table if verb == "fill" else self._before_draw(seat, action)
        table = table._replace(to_move=seat)
        always.check_move(table, action)
        table = always.after_move(table, action)
        if table.room(seat) < 0 and "fifth_card" not in self._own:
            raise Illegal("unload", f"an abacus takes no more than {ABACUS_SIZE} cards")
        self._table = table._replace(to_move=(seat + 1) % table.seats)
        return True

    def _mover(self, seat: int | None, filled: Sequence[Card]) -> int:
        """Return the seat that moves, which may show in the cards that it fills its abacus with."""
        table, waiting = self._table, self._waiting
        if seat is None:
            holders = (each for each in waiting if {*filled} <= {*table.stashes[each]})
            return next(holders, waiting[0])
        if seat not in waiting:
            why = "out" if seat in table.out else "done"
            raise Illegal("done", f"seat {seat} moves, but it is {why}")
        if table.deck and seat != waiting[0]:
            raise Illegal("turn", f"seat {seat} moves, but it is seat {waiting[0]}'s turn")
        return seat

    def _before_draw(self, seat: int, action: str) -> Position:
        """Return the table with the card that a turn draws on top of the deck."""
        verb, *cards = action.split(" ")
        table = self._tracker.reveal_action(self._table, action, (), self._rulings)
        if not cards or table.deck[:1] not in ((), (cards[0],)):
            raise Illegal("turn", "the action must name the card drawn")
        if table.deck:
            if verb == "stash" and len(table.stashes[seat]) == STASH_SIZE:
                raise Illegal("stash-limit", f"seat {seat}'s stash is full")
            return table
        if (card := cards[0]) not in chain(*table.stashes):
            raise Illegal("empty-deck", f"{card} is drawn again, but it lies on an abacus")
        stashes = tuple(tuple(each for each in stash if each != card) for stash in table.stashes)
        return table._replace(deck=(card,), stashes=stashes)

    def fair_piles(self, claims: Json) -> Json:
        """Return the claims on the piles and the penny, mended. A deck has every undrawn card."""
        table = assumed = self._table
        if not table.deck and "empty_deck" in self._own:
            # The stashed cards that the claims do not place may make a new deck.
            new_deck = set(chain(*table.stashes)) - set(LAYOUT.cards(claims | {"deck": []}))
            assumed = table._replace(deck=tuple(new_deck), stashes=((),) * table.seats)
        theirs = load(dump(assumed) | claims)._replace(deck=assumed.deck)
        fair = dump(always.mend_piles(table, theirs))
        undrawn = LAYOUT.spare(chain(*table.stashes, *table.abacuses))
        deck = list(dict.fromkeys([*claims.get("deck", ()), *undrawn]))
        return {key: fair[key] for key in ("abacuses", "stashes", "penny")} | {"deck": deck}

    def check_totals(self, claims: Json) -> None:
        """Raise `Illegal` if a claimed score does not follow from its seat's cards."""
        for seat, score in chain(*(enumerate(claims.get(k, ())) for k in self.score_keys)):
            if score not in self._fair_scores(seat):
                abacus = " ".join(self._table.abacuses[seat]) or "nothing"
                raise Illegal("score", f"seat {seat} scores {score}, with {abacus} on its abacus")

    def _fair_scores(self, seat: int) -> set[int]:
        """Return what the seat may score: by its whole abacus, or by the first four cards.

        An engine may also fill an abacus from the stash with no move, once the deck is empty.
        """
        table = self._table
        abacus, room = table.abacuses[seat], 0 if table.deck else table.room(seat)
        fills = chain(*(permutations(table.stashes[seat], size + 1) for size in range(room)))
        counted = abacus, abacus[:ABACUS_SIZE], *(abacus + fill for fill in fills)
        return {reduce(count, cards, 0) for cards in counted}

    def endings(self) -> Iterator[tuple[Position, Tracker]]:
        """Yield a cleared table for each fair choice of losers and of the next starter."""
        table = self._table
        if self._waiting and table.deck:
            return
        may_stop = "match" in self._own or self._rulings.match == "one_round"
        seats = table.still_in
        for losers in chain(*(combinations(seats, size) for size in range(len(seats) + 1))):
            cleared = start(table.seats)._replace(out=tuple(sorted((*table.out, *losers))))
            if always.mend_out(table, cleared.out, self._rulings) != cleared.out:
                continue
            if len(cleared.still_in) > 1:
                for seat in cleared.still_in:
                    yield cleared._replace(starter=seat), self._tracker.copy()
            if len(cleared.still_in) < 2 or (may_stop and cleared.out):
                yield cleared._replace(phase="over"), self._tracker.copy()
