"""Batang's card tracker, which learns the order of the deck as a log draws from it."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, combinations, takewhile
from math import perm
from typing import Self

from cardlaw.games.batang.bounded import BoundedBatangRound
from cardlaw.games.draws import Draw, draws_in_order
from cardlaw.games.tracker import Ahead, CardTracker
from cardlaw.text import Json
from cardlaw_reference import Event, Illegal
from cardlaw_reference.batang import DECK, SEATS, Position, Rulings
from cardlaw_reference.batang.bounds import GameMoment, last_table
from cardlaw_reference.batang.position import ABACUS_SIZE, Outcome
from cardlaw_reference.batang.rounds import begin_round
from cardlaw_reference.table import UNSEEN, Cards

_ALWAYS_DRAWN = SEATS[0] * ABACUS_SIZE
"""How many cards even the shortest round draws."""
_FORMER_PLACES = [f"the card from place {number + 1}" for number in range(len(DECK))]
_FORMER_ASPECTS = "where a card lay the round before", "which cards lay together the round before"


class BatangCardTracker(CardTracker[Position, Rulings]):
    """Follows the deck through one logged game of Batang, in which nothing else is hidden."""

    opener_key = "starter"

    def __init__(self) -> None:
        self.earlier: tuple[Cards, ...] = ()
        """The `order` of each round before this one."""
        self.order: Cards = ()
        """The deck of this round from the top, as far as it is known."""

    def starts(self, position: Position) -> list[Position]:
        """List the opening position with each seat as the starter."""
        return [position._replace(starter=seat) for seat in range(position.seats)]

    def play_unlogged_chance(self, position: Position, rulings: Rulings) -> Outcome:
        """Begin a round whose shuffle was not logged, with the whole deck unseen."""
        begun, events = begin_round(position, DECK)
        return begun._replace(deck=(UNSEEN,) * len(DECK)), events

    def reveal_action(
        self, position: Position, action: str, ahead: Ahead, rulings: Rulings
    ) -> Position:
        """Return the position with the first card that a move names on top of the deck."""
        verb, *words = action.split(" ")
        if verb == "shuffle" or not words:
            return position
        return self._reveal_top_card(position, words[0])

    def _reveal_top_card(self, position: Position, card: str) -> Position:
        """Return the position with this card on top of the deck, if the top card is unseen.

        Raise `Illegal` if the card has been drawn already in this round.
        """
        phase, to_move, starter, out, penny, deck, stashes, abacuses = position
        if not deck or deck[0] != UNSEEN:
            return position
        if card in self.order:
            raise Illegal("turn", f"{card} has been drawn already in this round")
        self.order += (card,)
        return Position(phase, to_move, starter, out, penny, (card, *deck[1:]), stashes, abacuses)

    def record_action(
        self, before: Position, action: str, position: Position, events: Sequence[Event]
    ) -> Position:
        """Start a new record of the deck's order if the action was a shuffle."""
        if before.to_move is None:
            self.earlier, self.order = self._orders, _known_top(position.deck)
        return position

    def reveal_claims(self, position: Position, claims: Json, ahead: Ahead) -> Position:
        """Return the position with as much of the deck as the claims `deck` and `legal` show.

        A `deck` that contradicts the cards drawn is not taken, so that it is reported as wrong.
        """
        deck = tuple(claims.get("deck", ()))
        if deck and UNSEEN in position.deck:
            drawn = self.order[: len(DECK) - len(position.deck)]
            is_possible = sorted(drawn + deck) == sorted(DECK)
            if is_possible and (drawn + deck)[: len(self.order)] == self.order:
                self.order, position = drawn + deck, position._replace(deck=deck)
        for action in claims.get("legal", ()):
            if cards := action.split(" ")[1:]:
                return self._reveal_top_card(position, cards[0]) if cards[0] else position
        return position

    def guesses(self, now: GameMoment, keys: Collection[str]) -> Iterator[Position]:
        """Yield the position with each choice of losers, seat to move or starter, as `keys` ask."""
        position, seats = now.position, now.before.still_in
        if "out" in keys:
            for losers in chain(*(combinations(seats, size) for size in range(len(seats) + 1))):
                yield position._replace(out=(*now.before.out, *losers))
        if "to_move" in keys:
            yield from (position._replace(to_move=seat) for seat in seats)
        if "starter" in keys:
            yield position._replace(phase="over")
            yield from (position._replace(phase="shuffle", starter=seat) for seat in seats)

    def bounded_round(self, now: GameMoment) -> BoundedBatangRound:
        """Return a check of the rest of this round by the bounds alone."""
        return BoundedBatangRound(now, self)

    def last_table(self, now: GameMoment) -> GameMoment:
        """Return the moment with the cards as the last action left them, before any clearing."""
        return now._replace(position=last_table(now))

    def scenario_start(
        self, position: Position, action: str, is_whole: bool
    ) -> tuple[Position, tuple[str, ...]]:
        """Return the position with only the known top of the deck, and the action unchanged.

        Between rounds no card of the deck is kept, and unless `is_whole` two at most.
        """
        deck = () if position.to_move is None else _known_top(position.deck)
        return position._replace(deck=deck if is_whole else deck[:2]), (action,)

    @property
    def _orders(self) -> tuple[Cards, ...]:
        """Return the known order of the deck in each round so far."""
        return (*self.earlier, self.order) if self.order else self.earlier

    def openings(self) -> Iterator[tuple[str, str, int]]:
        """Yield the first cards of each round's deck, as many as every round draws."""
        for order in self._orders:
            if len(order) >= _ALWAYS_DRAWN:
                yield "round", " ".join(order[:_ALWAYS_DRAWN]), perm(len(DECK), _ALWAYS_DRAWN)

    def draws(self, end: Position, earlier: Self | None) -> Iterator[Draw]:
        """Yield each card drawn twice over: by its name, and by its place in the round before.

        Some engines shuffle a fresh deck for each game, some for each round, and some never.
        """
        orders = self._orders
        if end.phase == "shuffle":
            orders += ((UNSEEN,),)
        elif end.phase != "over":
            orders = (*self.earlier, (*self.order, UNSEEN))
        former = earlier.order if earlier else ()
        for number, order in enumerate(orders):
            rounds = "later rounds" if number else "first rounds"
            aspects = f"each card's place in {rounds}", "which card follows which"
            yield from draws_in_order("round", aspects, DECK, order)
            names = dict.fromkeys(DECK, "a card that was not drawn")
            names.update(zip(former, _FORMER_PLACES, strict=False))
            moved = [names.get(card, UNSEEN) for card in order]
            yield from draws_in_order("round", _FORMER_ASPECTS, names.values(), moved)
            former = order


def _known_top(deck: Cards) -> Cards:
    """Return the cards of a deck that lie above its first unseen one."""
    return tuple(takewhile(UNSEEN.__ne__, deck))
