"""The limits on an engine's own answer to each ruling of Batang. See `RulingBounds`.

The *drawn* card is the one that a turn takes from the top of the deck, `deck[0]` of the position
before it. The action names it first, and it lies in the stash or on the abacus afterwards.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import reduce
from itertools import chain, permutations

from cardlaw_reference.batang import always
from cardlaw_reference.batang.cards import DECK
from cardlaw_reference.batang.empty_deck import fill_from_stash, fillers
from cardlaw_reference.batang.position import ABACUS_SIZE, STASH_SIZE, Position
from cardlaw_reference.batang.rounds import close_round, worst
from cardlaw_reference.batang.rulings import Rulings
from cardlaw_reference.batang.scoring import count
from cardlaw_reference.batang.turns import laid, lay, may_unload, places
from cardlaw_reference.bounds import Moment, RulingBounds, ScoreRange

GameMoment = Moment[Position, Rulings]


class BatangBounds(RulingBounds[Position, Rulings]):
    """The base for Batang's rulings, with the limits that hold under all of them."""

    def check_move(self, position: Position, action: str) -> None:
        """Raise `Illegal` if the mover cannot hold the cards that the action names."""
        always.check_move(position, action)

    def keep_to_source(
        self, before: Position, action: str, theirs: Position, rulings: Rulings
    ) -> Position:
        """Return the engine's position with its piles and penny, or else its losers, mended."""
        table = always.after_move(before, action)
        if theirs.to_move is None:
            return theirs._replace(out=always.mend_out(table, theirs.out, rulings))
        mended = always.mend_piles(table, theirs)
        # A fifth card that has once been laid stays.
        pairs = zip(mended.abacuses, before.abacuses, strict=True)
        return mended._replace(abacuses=tuple(max(pair, key=len) for pair in pairs))


class UnloadingBounds(BatangBounds):
    """Limits when a seat may move stashed cards to its abacus (ruling `unloading`).

    An engine may allow or refuse it while the stash is not full, if the cards fit.
    """

    def optional_actions(self, position: Position, rulings: Rulings) -> Iterator[str]:
        """Yield each unloading that fits on the abacus, if the stash is not full."""
        if len(position.stashes[position.to_move or 0]) < STASH_SIZE:
            yield from (action for _, action, fits in _unloads(position) if fits)


class FifthCardBounds(BatangBounds):
    """Limits unloading more cards than an abacus has room for (ruling `fifth_card`).

    An engine may allow or refuse it, on a turn on which the seat may unload at all.
    """

    def optional_actions(self, position: Position, rulings: Rulings) -> Iterator[str]:
        """Yield each unloading that would be legal if the abacus had room for it."""
        for place, action, fits in _unloads(position):
            if not fits and may_unload(position, position.to_move or 0, place, rulings):
                yield action

    def score_ranges(self, now: GameMoment) -> Iterator[ScoreRange]:
        """Yield a range for each abacus of over four cards, which may score just the first four."""
        for seat, abacus in enumerate(now.position.abacuses):
            if len(abacus) > ABACUS_SIZE:
                change = reduce(count, abacus[:ABACUS_SIZE], 0) - reduce(count, abacus, 0)
                yield ScoreRange((None, seat), "fifth card", {change})


class EmptyDeckBounds(BatangBounds):
    """Limits how a round ends when the deck runs out too early (ruling `empty_deck`).

    Almost any ending is fair, if it keeps the cards and puts no safe seat out.
    """

    ends_the_line = True
    allowing_options = (("unloading", "any_turn"),)

    def optional_actions(self, position: Position, rulings: Rulings) -> Iterator[str]:
        """Yield each `fill` that fits on the abacus, and the turns that hang on filling at once.

        The seat that draws the last card, which is the deck's only one, may have to fill in that
        same turn. So any unloading may be allowed then, and a turn that puts it off be refused.
        """
        seat = position.to_move or 0
        if position.phase == "fill":
            for size in range(position.room(seat) + 1):
                for moved in permutations(position.stashes[seat], size):
                    yield " ".join(["fill", *moved])
        elif position.phase == "play" and len(position.deck) == 1:
            for place in places(position, seat):
                stash, abacus = laid(position, seat, place)
                most = min(len(stash), ABACUS_SIZE - len(abacus))
                is_anyway_legal = not most or may_unload(position, seat, place, rulings)
                for size in range(most if is_anyway_legal else most + 1):
                    for moved in permutations(stash, size):
                        yield " ".join([place, *position.deck, *moved])

    def decided_keys(self, now: GameMoment) -> Collection[str]:
        """Return every key, if the deck is empty and some abacus has room."""
        table = last_table(now)
        runs_out = not table.deck and any(map(table.room, table.still_in))
        return Position._fields if runs_out else ()

    def adopt(self, now: GameMoment, theirs: Position) -> Position:
        """Return the engine's whole position if its cards and seats out are fair, else the due one.

        No seat may come back in, and of the seats that are done only the worst may go out.
        """
        table = last_table(now)
        done = [seat for seat in table.still_in if not table.room(seat)]
        safe = set(done).difference(worst(table, done, now.rulings))
        cards = Counter(chain(theirs.deck, *theirs.stashes, *theirs.abacuses))
        keeps_cards = theirs.phase == "over" or cards == Counter(DECK)
        is_fair = set(table.out) <= set(theirs.out) and safe.isdisjoint(theirs.out)
        if theirs.phase == "shuffle":
            is_fair = is_fair and len(theirs.still_in) > 1 and theirs.starter in theirs.still_in
        return theirs if is_fair and keeps_cards else now.position


class FillOrderBounds(BatangBounds):
    """Limits the next seat to fill its abacus to those that have yet to (ruling `fill_order`)."""

    def decided_keys(self, now: GameMoment) -> Collection[str]:
        """Return `to_move`, if several seats have yet to fill."""
        arises = now.position.phase == "fill" and len(fillers(now.position)) > 1
        return ("to_move",) if arises else ()

    def adopt(self, now: GameMoment, theirs: Position) -> Position:
        """Return the due position, with the engine's seat to move if that has yet to fill."""
        may_fill = theirs.to_move in fillers(now.position)
        return now.position._replace(to_move=theirs.to_move) if may_fill else now.position


class TieBounds(BatangBounds):
    """Limits who goes out in a tie for the losing score to the tied seats (ruling `tie`)."""

    def decided_keys(self, now: GameMoment) -> Collection[str]:
        """Return `out` and what follows from it, if the round ended in such a tie."""
        return ("out", "phase", "starter") if len(_losers(now)) > 1 else ()

    def adopt(self, now: GameMoment, theirs: Position) -> Position:
        """Return the round closed with the engine's losers if all are tied, else as is due."""
        losers = sorted(set(theirs.out) - set(now.before.out))
        if set(losers) <= set(_losers(now)):
            return close_round(now.before, losers, now.rulings)[0]
        return now.position


class FullTieBounds(TieBounds):
    """Lets any seats go out, or none, when all have the same score (ruling `full_tie`)."""

    def decided_keys(self, now: GameMoment) -> Collection[str]:
        """Return the keys of any tie, if all the seats are in this one."""
        return super().decided_keys(now) if _losers(now) == now.before.still_in else ()


class MatchBounds(BatangBounds):
    """Lets the game end or go on after a round that leaves several seats in (ruling `match`)."""

    def decided_keys(self, now: GameMoment) -> Collection[str]:
        """Return `phase` and `starter`, if a round ended with several seats still in."""
        arises = _round_has_ended(now) and len(now.position.still_in) > 1
        return ("phase", "starter") if arises else ()

    def adopt(self, now: GameMoment, theirs: Position) -> Position:
        """Return the due position, with the game over or going on as the engine has it."""
        if theirs.phase == "over":
            return now.position._replace(phase="over")
        if theirs.phase == "shuffle" and now.position.phase == "over":
            return _adopt_starter(now.position._replace(phase="shuffle"), theirs)
        return now.position


class StarterBounds(BatangBounds):
    """Limits the seat that begins the next round to those still in (ruling `starter`)."""

    def decided_keys(self, now: GameMoment) -> Collection[str]:
        """Return `starter`, if a round ended and the game goes on."""
        return ("starter",) if _round_has_ended(now) and now.position.phase == "shuffle" else ()

    def adopt(self, now: GameMoment, theirs: Position) -> Position:
        """Return the due position, with the engine's starter if that seat is still in."""
        return _adopt_starter(now.position, theirs)


BOUNDS: dict[str, BatangBounds] = {
    "unloading": UnloadingBounds(),
    "fifth_card": FifthCardBounds(),
    "empty_deck": EmptyDeckBounds(),
    "fill_order": FillOrderBounds(),
    "tie": TieBounds(),
    "full_tie": FullTieBounds(),
    "match": MatchBounds(),
    "starter": StarterBounds(),
}
"""By ruling, in the order in which the rulings act. An engine's answers are adopted in it."""


def _unloads(position: Position) -> Iterator[tuple[str, str, bool]]:
    """Yield each action that unloads stashed cards, legal or not.

    Each comes as the place of the drawn card, the action, and whether the abacus has room for it.
    """
    if position.phase != "play":
        return
    seat = position.to_move or 0
    for place in places(position, seat):
        stash, abacus = laid(position, seat, place)
        for size in range(1, len(stash) + 1):
            for moved in permutations(stash, size):
                action = " ".join([place, position.deck[0], *moved])
                yield place, action, len(abacus) + size <= ABACUS_SIZE


def last_table(now: GameMoment) -> Position:
    """Return the cards as the last action left them, before the end of a round cleared them."""
    verb, *words = now.action.split()
    seat = now.before.to_move
    if seat is None:
        return now.position
    if verb == "fill":
        return fill_from_stash(now.before, seat, tuple(words))
    return lay(now.before, seat, verb, tuple(words), now.rulings)[0]


def _round_has_ended(now: GameMoment) -> bool:
    """Say whether the last action ended a round."""
    return now.before.to_move is not None and now.position.to_move is None


def _losers(now: GameMoment) -> list[int]:
    """List the seats with the losing score, if the last action ended a round that is scored."""
    table = last_table(now)
    is_void = any(map(table.room, table.still_in)) and now.rulings.empty_deck == "redeal"
    is_scored = _round_has_ended(now) and table.penny and not is_void
    return worst(table, table.still_in, now.rulings) if is_scored else []


def _adopt_starter(position: Position, theirs: Position) -> Position:
    """Return the position with the engine's starter, if that seat is still in."""
    is_in = theirs.starter in position.still_in
    return position._replace(starter=theirs.starter) if is_in else position
