"""Following Flanga from a log: a hand is the seven cards that it turns out to be."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import chain, combinations, cycle, product
from types import MappingProxyType
from typing import Self

from cardlaw.games.flanga import excerpts, shuffles
from cardlaw.games.flanga.holdings import Holdings
from cardlaw.games.flanga.shuffles import Battle
from cardlaw.games.tracker import Ahead, CardTracker, Draw
from cardlaw.text import Json
from cardlaw_reference import Event, Illegal
from cardlaw_reference.flanga import DECK, ZONES, Position, Rulings
from cardlaw_reference.flanga.bounds.loot import fair_takers, last_table
from cardlaw_reference.flanga.bounds.moves import Now
from cardlaw_reference.flanga.cards import KINGS
from cardlaw_reference.flanga.dealing import deal, draw
from cardlaw_reference.flanga.position import HAND_SIZE, Outcome
from cardlaw_reference.flanga.settling import defeat
from cardlaw_reference.table import UNSEEN, Card, Cards, Piles, put

_TAKING = ("capture", "tie", "flank-return")
_KINGS = [card for card in DECK if card in KINGS]


class FlangaCardTracker(CardTracker[Position, Rulings]):
    log_keys = MappingProxyType({"counts": "reserves"})
    held = ("hands",)
    given = staticmethod(excerpts.given)

    def __init__(self) -> None:
        self.holdings = Holdings({}, [], [])
        self.dealt: Cards = ()
        """The deal, if it was logged."""
        self.order: Cards = ()
        """This battle's shuffle, if it was logged but does not show every hand."""
        self.loot: Collection[Card] = ()
        self.battles: list[Battle] = []
        self.hands: list[Cards] = []
        """What has been seen of each hand in this battle. The last of `battles` shares it."""

    def copy(self) -> Self:
        other = super().copy()
        other.holdings, other.hands = self.holdings.copy(), self.hands.copy()
        last = [battle._replace(hands=other.hands) for battle in self.battles[-1:]]
        other.battles = self.battles[:-1] + last
        return other

    def unlogged(self, position: Position, rulings: Rulings) -> Outcome:
        if position.phase == "shuffle":
            drawn, events = draw(self._hidden(position))
            return drawn, [Event("reshuffle", "Each reserve is shuffled"), *events]
        dealt, events = deal(position, DECK, rulings)
        return dealt._replace(reserves=_unseen(*map(len, dealt.reserves))), events

    def _hidden(self, position: Position) -> Position:
        return position._replace(reserves=_unseen(*self.holdings.least))

    def before(self, position: Position, action: str, ahead: Ahead, rulings: Rulings) -> Position:
        verb, *words = action.split(" ")
        if verb != position.phase or not words:
            return position
        if verb == "shuffle":
            return position._replace(
                reserves=tuple(map(self.holdings.cards, range(position.seats)))
            )
        if (seat := position.to_move) is None:
            return position
        position = self._held(position, seat, words[0])
        if words[0] in KINGS and len(words) == 2 and rulings.lone_king == "illegal":
            return self._whole_hand(position, seat, ahead)
        return position

    def _held(self, position: Position, seat: int, card: Card) -> Position:
        """The position, with the card in this seat's hand if that has an unseen one."""
        phase, to_move, out, reserves, hands, bids, up, down = position
        hand, rule = hands[seat], "bid" if phase == "bid" else "turns"
        if card in hand or card in ZONES:  # The reference refuses a zone in place of a card.
            return position
        for seen in self.hands:
            if card in seen:
                raise Illegal(rule, f"{card} has been seen already in this battle")
        self.holdings.show(seat, card)
        if UNSEEN not in hand or card in reserves[seat]:
            return position
        if self.order:
            self._check_order(seat, card)
        self.hands[seat] += (card,)
        hands = put(hands, seat, (card, *hand[:-1]))  # The unseen cards are kept at the end.
        return Position(phase, to_move, out, reserves, hands, bids, up, down)

    def _check_order(self, seat: int, card: Card) -> None:
        top = sorted(self.holdings.cards(seat), key=self.order.index)[:HAND_SIZE]
        if deep := [each for each in (*self.hands[seat], card) if each not in top]:
            reason = f"the shuffle has {' '.join(top)} above {deep[0]} in seat {seat}'s reserve"
            raise Illegal("reshuffle", reason)

    def _whole_hand(self, position: Position, seat: int, ahead: Ahead) -> Position:
        """With the cards that the seat goes on to play. A log that breaks off may hide Kings."""
        in_turn = cycle(sorted(position.still_in, key=lambda each: each < seat))
        turns = zip(ahead, in_turn, strict=False)
        plays = (do for (mover, do), usual in turns if seat == (usual if mover is None else mover))
        cards = (card for play in plays for card in play.split(" ")[1:2])
        later = [card for _, card in zip(position.hands[seat], cards, strict=False)]
        for card in later + _KINGS * (len(later) < len(position.hands[seat])):
            if UNSEEN in position.hands[seat]:
                with suppress(Illegal):  # It will be refused at its own line.
                    position = self._held(position, seat, card)
        return position

    def after(
        self, before: Position, action: str, position: Position, events: Sequence[Event]
    ) -> Position:
        if before.phase == "deal":
            piles, self.dealt = position.reserves, tuple(action.split(" ")[1:])
            owners = {card: (seat,) for seat, pile in enumerate(piles) for card in pile}
            sizes = list(map(len, piles))
            self.holdings = Holdings(dict(owners) if self.dealt else {}, sizes, sizes.copy())
        elif before.phase == "shuffle":
            return self._drawn(before, tuple(action.split(" ")[1:]), position)
        elif position.to_move is None:
            takings = (event for event in events if event.rule in _TAKING)
            self.loot = takers = {card: each.seat or 0 for each in takings for card in each.cards}
            self.holdings.settle(before.still_in, takers)
        return position

    def _drawn(self, before: Position, order: Cards, position: Position) -> Position:
        is_known = order and all(map(self.holdings.is_known, range(position.seats)))
        if order and not is_known:
            position, _ = draw(self._hidden(before))
        self.order = () if is_known else order
        self.hands = list(position.hands) if is_known else [()] * position.seats
        self.battles.append(Battle(self.holdings.copy(), self.loot, self.hands))
        return position

    def told(self, position: Position, claims: Json, ahead: Ahead) -> Position:
        if position.phase == "deal":
            return position
        if "took" in claims and position.to_move is None and self.loot:
            position = self._taken(position, claims["took"])
        if "counts" in claims and sum(claims["counts"]) <= len(DECK):
            self.holdings.count(claims["counts"])
        for seat, hand in enumerate(claims.get("hands", ())):
            for card in hand if position.to_move is not None else ():
                position = self._held(position, seat, card)
        for seat, reserve in enumerate(claims.get("reserves", ())):
            position = self._with_reserve(position, seat, tuple(reserve))
        if "legal" in claims and position.to_move is not None:
            position = self._with_legal(position, position.to_move, claims["legal"], ahead)
        return position

    def _taken(self, position: Position, took: Sequence[Sequence[Card]]) -> Position:
        """With each card of the loot where it is claimed, if it may be there."""
        reserves = list(position.reserves)
        for seat, cards in enumerate(took):
            for card in filter(self.loot.__contains__, cards):
                if seat in self.holdings.owners.get(card, (seat,)):
                    self.holdings.owners[card] = (seat,)
                    reserves = [tuple(filter(card.__ne__, pile)) for pile in reserves]
                    reserves[seat] += (card,)
        return position._replace(reserves=tuple(reserves))

    def _with_reserve(self, position: Position, seat: int, reserve: Cards) -> Position:
        """It has the reserve that is claimed, unless that differs from what is known."""
        holdings, is_drawn = (
            self.holdings,
            position.to_move is not None and seat not in position.out,
        )
        in_battle = list(chain(*self.hands)) if position.to_move is not None else []
        size = len(reserve) + HAND_SIZE * is_drawn
        is_open = UNSEEN in position.reserves[seat] or not is_drawn
        if not is_open or len(set(reserve).difference(in_battle)) < len(reserve):
            return position
        if not holdings.least[seat] <= size <= holdings.most[seat]:
            return position
        holdings.least[seat] = holdings.most[seat] = size
        for card in reserve:
            holdings.show(seat, card)
        return position._replace(reserves=put(position.reserves, seat, reserve))

    def _with_legal(
        self, position: Position, seat: int, legal: Sequence[str], ahead: Ahead
    ) -> Position:
        for card in dict.fromkeys(card for action in legal for card in action.split(" ")[1:2]):
            position = self._held(position, seat, card)
        if UNSEEN in position.hands[seat] and position.phase == "play":
            position = self._whole_hand(position, seat, ahead)  # A King may have no legal play.
        if UNSEEN in position.hands[seat]:
            rule = "bid" if position.phase == "bid" else "turns"
            raise Illegal(rule, f"`legal` has nothing for some card of seat {seat}'s hand")
        return position

    def facts(self, position: Position) -> Json:
        return {"counts": self.holdings.least.copy() or [0] * position.seats}

    def guesses(self, now: Now, keys: Collection[str]) -> Iterator[Position]:
        position = now.position
        if "to_move" in keys:
            yield from (position._replace(to_move=seat) for seat in position.still_in)
        if "up" in keys:
            # Only a card that has just been laid may lie otherwise.
            zone = now.action.split(" ")[2] if now.before.phase == "play" else "center"
            old = set(chain(*now.before.up[zone], *now.before.down[zone]))
            piles = zip(position.up[zone], position.down[zone], strict=True)
            new = [tuple(card for card in up + down if card not in old) for up, down in piles]
            for up in product(*({cards: None, (): None} for cards in new)):
                yield position._replace(up={**position.up, zone: up})

    def doubting(self, now: Now) -> Iterator[tuple[Position, Self]]:
        position, holdings = now.position, self.holdings
        if now.before.phase == "deal" and "odd_cards" in now.own and len(DECK) % position.seats:
            share = [len(DECK) // position.seats] * position.seats
            self.holdings = Holdings({}, share, [size + 1 for size in share])
            yield self._hidden(position), self
        elif now.before.phase == "play" and position.to_move is None:
            for card, seats in fair_takers(now).items():
                holdings.doubt(card, seats)
            weak = [seat for seat in now.before.still_in if holdings.least[seat] < HAND_SIZE]
            sizes = range(min(len(weak) + 1, len(now.before.still_in)))
            for beaten in chain(*(combinations(weak, size) for size in sizes)):
                if all(holdings.most[seat] >= HAND_SIZE or seat in beaten for seat in weak):
                    other = self.copy()
                    yield other._beating(now, beaten), other
        else:
            yield position, self

    def _beating(self, now: Now, beaten: Collection[int]) -> Position:
        """The end of the battle, if it is these seats that are left with too few cards."""
        holdings = self.holdings
        for seat in now.before.still_in:
            if seat in beaten:
                holdings.most[seat] = min(holdings.most[seat], HAND_SIZE - 1)
            else:
                holdings.least[seat] = max(holdings.least[seat], HAND_SIZE)
        position, _ = defeat(now.before, _unseen(*holdings.least))
        for seat in beaten if "leftovers" in now.own else ():
            holdings.scatter(seat)
        return position._replace(reserves=now.position.reserves)

    def absorb(self, position: Position, other: Self, theirs: Position) -> bool:
        if is_alike := (position.phase, position.out) == (theirs.phase, theirs.out):
            self.holdings.join(other.holdings)
        return is_alike

    def resumed(self, position: Position, out: Collection[int], claims: Json) -> list[Position]:
        counts = [int(count) for count in claims.get("counts", ())]
        if not counts or sum(counts) > len(DECK):
            return []
        self.holdings, self.loot = Holdings({}, counts, counts.copy()), (UNSEEN,)
        cleared, _ = defeat(position, _unseen(*counts))
        return [cleared] * (set(cleared.out) == set(out))

    def last_table(self, now: Now) -> Now:
        return last_table(now) or now

    def openings(self) -> Iterator[tuple[str, str, int]]:
        return shuffles.openings(self.battles)

    def draws(self, earlier: Self | None) -> Iterator[Draw]:
        return shuffles.draws(self.dealt, self.battles)


def _unseen(*sizes: int) -> Piles:
    return tuple([(UNSEEN,) * size for size in sizes])
