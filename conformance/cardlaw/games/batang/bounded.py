"""The rest of a round of Batang that the reference cannot follow, held to the bounds alone."""

from collections.abc import Iterator
from functools import reduce
from itertools import chain, combinations, permutations

from cardlaw.games.tracker import BoundedRound, CardTracker
from cardlaw.text import Json
from cardlaw_reference import Illegal
from cardlaw_reference.batang import Position, Rulings, start
from cardlaw_reference.batang.bounds import GameMoment
from cardlaw_reference.batang.cards import NEUTRAL, SUIT
from cardlaw_reference.batang.position import ABACUS_SIZE, STASH_SIZE
from cardlaw_reference.batang.rounds import worst
from cardlaw_reference.batang.scoring import count
from cardlaw_reference.table import Card, Cards, put, without

Tracker = CardTracker[Position, Rulings]


class BoundedBatangRound(BoundedRound[Position, Rulings]):
    """Keeps the table of a round in which an abacus is overfull, or the deck has run out.

    Once the deck is empty, a seat may draw a stashed card, since stashes may make a new deck.
    """

    def __init__(self, now: GameMoment, tracker: Tracker) -> None:
        self._table, self._rulings, self._own = now.position, now.rulings, now.own
        self._tracker = tracker
        self._redrawn_penny: Card | None = None
        """Where the penny lies, if the cards of a new deck move it."""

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
        verb, cards = action.split(" ")[0], tuple(action.split(" ")[1:])
        if self._table.deck and verb in ("fill", "shuffle"):
            raise Illegal("turn", f"`{verb}` comes while the deck has cards to draw")
        if verb == "shuffle":
            if sorted(cards) != sorted({*cards} & {*chain(*self._table.stashes)}):
                raise Illegal("empty-deck", "a new deck has only stashed cards, and each once")
            return True
        seat = self._mover(seat, cards if verb == "fill" else ())
        if verb != "fill":
            self._draw(seat, action)
            cards = cards[1:] if verb == "stash" else cards
        self._unload(seat, cards)
        self._table = self._table._replace(to_move=(seat + 1) % self._table.seats)
        return True

    def _mover(self, seat: int | None, filled: Cards) -> int:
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

    def _draw(self, seat: int, action: str) -> None:
        """Put the card that a turn draws in the seat's stash, from where it may be unloaded."""
        verb, *cards = action.split(" ")
        table = self._tracker.reveal_action(self._table, action, (), self._rulings)
        if not cards or table.deck[:1] not in ((), (cards[0],)):
            raise Illegal("turn", "the action must name the card drawn")
        card, is_neutral = cards[0], SUIT.get(cards[0], NEUTRAL) == NEUTRAL
        if table.deck:
            if verb == "stash" and len(table.stashes[seat]) == STASH_SIZE:
                raise Illegal("stash-limit", f"seat {seat}'s stash is full")
            table = table._replace(deck=table.deck[1:], penny=table.penny if is_neutral else card)
        elif card not in chain(*table.stashes):
            raise Illegal("empty-deck", f"{card} is drawn again, but it lies on an abacus")
        elif not is_neutral:
            self._redrawn_penny = card
        stashes = tuple(tuple(each for each in stash if each != card) for stash in table.stashes)
        self._table = table._replace(stashes=put(stashes, seat, (*stashes[seat], card)))

    def _unload(self, seat: int, cards: Cards) -> None:
        """Move these cards from the seat's stash to its abacus."""
        table = self._table
        stash, abacus = table.stashes[seat], table.abacuses[seat] + cards
        for card in cards:
            if card not in stash:
                raise Illegal("unload", f"{card} is not in seat {seat}'s stash, or is named twice")
            stash = without(stash, card)
        if len(abacus) > ABACUS_SIZE and "fifth_card" not in self._own:
            raise Illegal("unload", f"an abacus takes no more than {ABACUS_SIZE} cards")
        self._table = table._replace(
            stashes=put(table.stashes, seat, stash), abacuses=put(table.abacuses, seat, abacus)
        )

    def check_claims(self, claims: Json) -> None:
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
        at_risk = self._seats_at_risk()
        may_stop = "match" in self._own or self._rulings.match == "one_round"
        for losers in chain(*(combinations(at_risk, size) for size in range(len(at_risk) + 1))):
            cleared = start(table.seats)._replace(out=tuple(sorted((*table.out, *losers))))
            if len(cleared.still_in) > 1:
                for seat in cleared.still_in:
                    yield cleared._replace(starter=seat), self._tracker.copy()
            if len(cleared.still_in) < 2 or (may_stop and cleared.out):
                yield cleared._replace(phase="over"), self._tracker.copy()

    def _seats_at_risk(self) -> list[int]:
        """List the seats that may go out: all but those whose four cards beat another's four."""
        table = self._table
        done = [seat for seat in table.still_in if table.room(seat) == 0]
        safe = set(done)
        for penny in {table.penny, self._redrawn_penny or table.penny}:
            safe -= set(worst(table._replace(penny=penny), done, self._rulings))
        return [seat for seat in table.still_in if seat not in safe]
