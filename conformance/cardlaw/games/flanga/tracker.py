"""Flanga's card tracker, which takes a hand to be the seven cards that a log plays from it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, combinations, cycle, product
from types import MappingProxyType
from typing import Self

from cardlaw.games.draws import Draw
from cardlaw.games.flanga import excerpts, shuffles
from cardlaw.games.flanga.bounded import BoundedBattle
from cardlaw.games.flanga.holdings import Holdings
from cardlaw.games.flanga.shuffles import Battle
from cardlaw.games.tracker import Ahead, CardTracker
from cardlaw.text import Json
from cardlaw_reference import Event, Illegal
from cardlaw_reference.flanga import DECK, ZONES, Position, Rulings
from cardlaw_reference.flanga.bounds.loot import fair_takers, last_table
from cardlaw_reference.flanga.bounds.moves import GameMoment
from cardlaw_reference.flanga.cards import KINGS
from cardlaw_reference.flanga.dealing import deal, draw
from cardlaw_reference.flanga.position import HAND_SIZE, Outcome
from cardlaw_reference.flanga.settling import defeat
from cardlaw_reference.table import UNSEEN, Card, Cards, Piles, put

_TAKING_RULES = ("capture", "tie", "flank-return")
_KINGS = [card for card in DECK if card in KINGS]


class FlangaCardTracker(CardTracker[Position, Rulings]):
    """Follows who owns which cards, and what each hand holds, through one logged game of Flanga."""

    log_keys = MappingProxyType({"counts": "reserves"})
    held = ("hands",)
    scenario_start = staticmethod(excerpts.scenario_start)

    def __init__(self) -> None:
        self.holdings = Holdings({}, [], [])
        self.dealt: Cards = ()
        """The deal, if it was logged."""
        self.order: Cards = ()
        """This battle's shuffle, if it was logged but does not show every hand."""
        self.loot: Collection[Card] = ()
        """The cards that were taken in the last battle."""
        self.hands: list[Cards] = []
        """What has been seen of each hand in this battle."""
        self.battles: tuple[Battle, ...] = ()
        """Each battle that has begun. What is seen of the hands in play is added when it ends."""

    def copy(self) -> Self:
        """Return a tracker that knows the same, with holdings and hands of its own."""
        other = super().copy()
        other.holdings, other.hands = self.holdings.copy(), self.hands.copy()
        return other

    def play_unlogged_chance(self, position: Position, rulings: Rulings) -> Outcome:
        """Play a deal or a shuffle that was not logged, with every card unseen."""
        if position.phase == "shuffle":
            drawn, events = draw(self._hide_reserves(position))
            return drawn, [Event("reshuffle", "Each reserve is shuffled"), *events]
        dealt, events = deal(position, DECK, rulings)
        return dealt._replace(reserves=_unseen_piles(*map(len, dealt.reserves))), events

    def _hide_reserves(self, position: Position) -> Position:
        """Return the position with unseen reserves, each as small as its seat's holdings allow."""
        return position._replace(reserves=_unseen_piles(*self.holdings.least))

    def reveal_action(
        self, position: Position, action: str, ahead: Ahead, rulings: Rulings
    ) -> Position:
        """Return the position with the card that a move names in the mover's hand.

        Before a shuffle, put each seat's known cards in its reserve instead.
        """
        verb, *words = action.split(" ")
        if verb != position.phase or not words:
            return position
        if verb == "shuffle":
            known = tuple(map(self.holdings.cards, range(position.seats)))
            return position._replace(reserves=known)
        if (seat := position.to_move) is None:
            return position
        position = self._reveal_in_hand(position, seat, words[0])
        if words[0] in KINGS and len(words) == 2 and rulings.lone_king == "illegal":
            # A King with no target is then legal or not by what else the hand holds.
            return self._reveal_whole_hand(position, seat, ahead)
        return position

    def _reveal_in_hand(self, position: Position, seat: int, card: Card) -> Position:
        """Return the position with the card in place of an unseen one in the seat's hand, if any.

        Raise `Illegal` if the card was seen already in this battle, or the seat cannot have it.
        """
        phase, to_move, out, reserves, hands, bids, up, down = position
        hand, rule = hands[seat], "bid" if phase == "bid" else "turns"
        if card in hand or card in ZONES:  # The reference refuses a zone in place of a card.
            return position
        for seen in self.hands:
            if card in seen:
                raise Illegal(rule, f"{card} has been seen already in this battle")
        self.holdings.assign(seat, card)
        if UNSEEN not in hand or card in reserves[seat]:
            return position
        if self.order:
            self._check_order(seat, card)
        self.hands[seat] += (card,)
        hands = put(hands, seat, (card, *hand[:-1]))  # The unseen cards are kept at the end.
        return Position(phase, to_move, out, reserves, hands, bids, up, down)

    def _check_order(self, seat: int, card: Card) -> None:
        """Raise `Illegal` if the logged shuffle puts a card of the hand too deep to be drawn."""
        top = sorted(self.holdings.cards(seat), key=self.order.index)[:HAND_SIZE]
        if deep := [each for each in (*self.hands[seat], card) if each not in top]:
            reason = f"the shuffle has {' '.join(top)} above {deep[0]} in seat {seat}'s reserve"
            raise Illegal("reshuffle", reason)

    def _reveal_whole_hand(self, position: Position, seat: int, ahead: Ahead) -> Position:
        """Return the position with the seat's hand filled by the cards that it goes on to play.

        If the log breaks off before the hand is played out, the rest are taken to be Kings.
        """
        in_turn = cycle(sorted(position.still_in, key=lambda each: each < seat))
        size = len(position.hands[seat])
        later: list[Card] = []
        for (mover, action), usual_mover in zip(ahead, in_turn, strict=False):
            if seat == (usual_mover if mover is None else mover):
                later += action.split(" ")[1:2]
            if len(later) >= size:
                break
        if len(later) < size:
            later += _KINGS
        for card in later:
            if UNSEEN in position.hands[seat]:
                with suppress(Illegal):  # It will be refused at its own line.
                    position = self._reveal_in_hand(position, seat, card)
        return position

    def record_action(
        self, before: Position, action: str, position: Position, events: Sequence[Event]
    ) -> Position:
        """Record who owns what after a deal or a battle's end, and the hands after a shuffle."""
        if before.phase == "deal":
            self.dealt = tuple(action.split(" ")[1:])
            piles = position.reserves
            owners = {card: (seat,) for seat, pile in enumerate(piles) for card in pile}
            sizes = list(map(len, piles))
            self.holdings = Holdings(dict(owners) if self.dealt else {}, sizes, sizes.copy())
        elif before.phase == "shuffle":
            return self._begin_battle(before, tuple(action.split(" ")[1:]), position)
        elif position.to_move is None:
            takings = (event for event in events if event.rule in _TAKING_RULES)
            self.loot = takers = {card: each.seat or 0 for each in takings for card in each.cards}
            self.holdings.settle_battle(before.still_in, takers)
            self._record_hands()
        return position

    def _begin_battle(self, before: Position, order: Cards, position: Position) -> Position:
        """Record a new battle, and return its position after a shuffle into this order.

        The hands stay unseen unless the order was logged and every card's owner is known.
        """
        is_known = order and all(map(self.holdings.is_known, range(position.seats)))
        if order and not is_known:
            position, _ = draw(self._hide_reserves(before))
        self.order = () if is_known else order
        self.hands = list(position.hands) if is_known else [()] * position.seats
        self.battles += (Battle(self.holdings.copy(), self.loot, tuple(self.hands)),)
        return position

    def _record_hands(self) -> None:
        """Add the hands to the record of the battle that has just ended."""
        *earlier, last = self.battles
        self.battles = (*earlier, last._replace(hands=tuple(self.hands)))

    def reveal_claims(self, position: Position, claims: Json, ahead: Ahead) -> Position:
        """Return the position with the cards that the claims show, and learn from `counts`."""
        if position.phase == "deal":
            return position
        if "took" in claims and position.to_move is None and self.loot:
            position = self._learn_loot(position, claims["took"])
        if "counts" in claims and sum(claims["counts"]) <= len(DECK):
            self.holdings.learn_counts(claims["counts"])
        if position.to_move is not None:
            for seat, hand in enumerate(claims.get("hands", ())):
                for card in hand:
                    position = self._reveal_in_hand(position, seat, card)
        for seat, reserve in enumerate(claims.get("reserves", ())):
            position = self._learn_reserve(position, seat, tuple(reserve))
        if "legal" in claims and position.to_move is not None:
            position = self._learn_legal(position, position.to_move, claims["legal"], ahead)
        return position

    def _learn_loot(self, position: Position, took: Sequence[Sequence[Card]]) -> Position:
        """Return the position with each card of the loot where `took` has it, if it may be."""
        reserves = list(position.reserves)
        for seat, cards in enumerate(took):
            for card in cards:
                if card in self.loot and seat in self.holdings.owners.get(card, (seat,)):
                    self.holdings.owners[card] = (seat,)
                    reserves = [tuple(each for each in pile if each != card) for pile in reserves]
                    reserves[seat] += (card,)
        return position._replace(reserves=tuple(reserves))

    def _learn_reserve(self, position: Position, seat: int, reserve: Cards) -> Position:
        """Return the position with the claimed reserve, unless that is known to be wrong."""
        holdings = self.holdings
        has_hand = position.to_move is not None and seat not in position.out
        if has_hand and UNSEEN not in position.reserves[seat]:
            return position
        in_battle = list(chain(*self.hands)) if position.to_move is not None else []
        if len(set(reserve).difference(in_battle)) < len(reserve):
            return position  # It names a card twice, or one that was drawn.
        size = len(reserve) + HAND_SIZE if has_hand else len(reserve)
        if not holdings.least[seat] <= size <= holdings.most[seat]:
            return position
        holdings.least[seat] = holdings.most[seat] = size
        for card in reserve:
            holdings.assign(seat, card)
        return position._replace(reserves=put(position.reserves, seat, reserve))

    def _learn_legal(
        self, position: Position, seat: int, legal: Sequence[str], ahead: Ahead
    ) -> Position:
        """Return the position with the cards that `legal` names in the seat's hand.

        Raise `Illegal` if that leaves a card of the hand unseen.
        """
        for card in dict.fromkeys(card for action in legal for card in action.split(" ")[1:2]):
            position = self._reveal_in_hand(position, seat, card)
        if UNSEEN in position.hands[seat] and position.phase == "play":
            position = self._reveal_whole_hand(
                position, seat, ahead
            )  # A King may have no legal play.
        if UNSEEN in position.hands[seat]:
            rule = "bid" if position.phase == "bid" else "turns"
            raise Illegal(rule, f"`legal` has nothing for some card of seat {seat}'s hand")
        return position

    def facts(self, position: Position) -> Json:
        """Return the right `counts`: how many cards each seat owns."""
        return {"counts": self.holdings.least.copy() or [0] * position.seats}

    def has_guesses(self, position: Position) -> bool:
        """Say whether a battle is on. After one, the holdings allow for any own answer."""
        return position.to_move is not None

    def guesses(self, now: GameMoment, keys: Collection[str]) -> Iterator[Position]:
        """Yield the position with each seat to move, or with the cards just laid face up or not."""
        position = now.position
        if "to_move" in keys:
            yield from (position._replace(to_move=seat) for seat in position.still_in)
        if "up" in keys:
            # Only a card that has just been laid may lie otherwise.
            zone = now.action.split(" ")[2] if now.before.phase == "play" else "center"
            old = set(chain(*now.before.up[zone], *now.before.down[zone]))
            piles = zip(position.up[zone], position.down[zone], strict=True)
            new = [tuple(card for card in up + down if card not in old) for up, down in piles]
            up_or_not = [[cards, ()] if cards else [()] for cards in new]
            for up in product(*up_or_not):
                yield position._replace(up={**position.up, zone: up})

    def branch_on_own_answers(self, now: GameMoment) -> Iterator[tuple[Position, Self]]:
        """Yield each way to go on if an own answer decides the odd cards, the loot or a defeat."""
        position = now.position
        if now.before.phase == "deal" and "odd_cards" in now.own and len(DECK) % position.seats:
            share = [len(DECK) // position.seats] * position.seats
            self.holdings = Holdings({}, share, [size + 1 for size in share])
            yield self._hide_reserves(position), self
        elif now.before.phase == "play" and position.to_move is None:
            for card, seats in fair_takers(now).items():
                self.holdings.allow_owners(card, seats)
            yield from self._branch_on_defeats(now)
        else:
            yield position, self

    def _branch_on_defeats(self, now: GameMoment) -> Iterator[tuple[Position, Self]]:
        """Yield a position and tracker for each set of seats that a battle may have beaten.

        If `ending` is left to the engine, a defeat may also end the game, with one winner or more.
        """
        for beaten in self._possible_defeats(now.before.still_in):
            other = self.copy()
            position = other._end_battle(now, beaten)
            yield position, other
            if beaten and position.phase != "over" and "ending" in now.own:
                seats, survivors = range(position.seats), position.still_in
                for winners in (survivors, *([seat] for seat in survivors)):
                    out = tuple(seat for seat in seats if seat not in winners)
                    yield position._replace(phase="over", out=out), other.copy()

    def _possible_defeats(self, still_in: Sequence[int]) -> Iterator[tuple[int, ...]]:
        """Yield each set of seats, short of all, that may be just those with too few cards."""
        weak = [seat for seat in still_in if self.holdings.least[seat] < HAND_SIZE]
        doomed = {seat for seat in weak if self.holdings.most[seat] < HAND_SIZE}
        for size in range(len(still_in)):
            yield from filter(doomed.issubset, combinations(weak, size))

    def _end_battle(self, now: GameMoment, beaten: Collection[int]) -> Position:
        """Return the position after a battle that leaves just these seats with too few cards.

        The holdings are narrowed to fit.
        """
        holdings = self.holdings
        for seat in now.before.still_in:
            if seat in beaten:
                holdings.most[seat] = min(holdings.most[seat], HAND_SIZE - 1)
            else:
                holdings.least[seat] = max(holdings.least[seat], HAND_SIZE)
        position, _ = defeat(now.before, _unseen_piles(*holdings.least))
        if "leftovers" in now.own:
            for seat in beaten:
                holdings.scatter(seat)
        return position._replace(reserves=now.position.reserves)

    def try_merge(self, position: Position, other: Self, theirs: Position) -> bool:
        """Merge in the other's holdings if the phase and the seats out are alike, and say if so."""
        if is_alike := (position.phase, position.out) == (theirs.phase, theirs.out):
            self.holdings.merge(other.holdings)
        return is_alike

    def bounded_round(self, now: GameMoment) -> BoundedBattle:
        """Return a check of the rest of this battle by the bounds alone."""
        settle = partial(self._settle_unfollowed, now)
        return BoundedBattle(now, self.holdings, self._reveal_in_hand, settle)

    def _settle_unfollowed(
        self, now: GameMoment, cards: Collection[Card]
    ) -> Iterator[tuple[Position, Self]]:
        """Yield each way to go on after a battle whose cards may have gone to any seat in it."""
        other = self.copy()
        other.loot = tuple(cards)
        other._record_hands()
        other.holdings.share_out(now.position.still_in, cards)
        end = now._replace(past=[now.position], position=other._hide_reserves(now.position))
        return other._branch_on_defeats(end)

    def last_table(self, now: GameMoment) -> GameMoment:
        """Return the moment before the battle was settled, if the last action ended one."""
        return last_table(now) or now

    def openings(self) -> Iterator[tuple[str, str, int]]:
        """Yield the first hands of the game, which stand for its deal."""
        return shuffles.openings(self.battles)

    def draws(self, end: Position, earlier: Self | None) -> Iterator[Draw]:
        """Yield the draws of the deal, of each battle, and of the next battle if that is due."""
        battles = self.battles
        if end.phase in ("deal", "shuffle"):
            battles += (Battle(self.holdings, self.loot, [()] * end.seats),)
        elif end.phase != "over":  # Where a log breaks off, a King may be only a guess.
            hands = [tuple(card for card in hand if card not in KINGS) for hand in self.hands]
            battles = (*battles[:-1], battles[-1]._replace(hands=hands))
        return shuffles.draws(self.dealt, battles)


def _unseen_piles(*sizes: int) -> Piles:
    """Return a pile of unseen cards of each size."""
    return tuple([(UNSEEN,) * size for size in sizes])
