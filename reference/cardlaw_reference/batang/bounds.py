"""A doubt for each ruling of Batang, in the order in which they act."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import chain, permutations

from cardlaw_reference.batang.cards import DECK
from cardlaw_reference.batang.empty_deck import fill_from_stash, fillers
from cardlaw_reference.batang.position import ABACUS_SIZE, STASH_SIZE, Position
from cardlaw_reference.batang.rounds import close_round, worst
from cardlaw_reference.batang.rulings import Rulings
from cardlaw_reference.batang.turns import laid, lay, may_unload, places
from cardlaw_reference.bounds import Moment, RulingBounds

Now = Moment[Position, Rulings]
BatangDoubt = RulingBounds[Position, Rulings]


class Unloading(BatangDoubt):
    def actions(self, position: Position, rulings: Rulings) -> Iterator[str]:
        if len(position.stashes[position.to_move or 0]) < STASH_SIZE:
            yield from (action for _, action, fits in _unloads(position) if fits)


class FifthCard(BatangDoubt):
    def actions(self, position: Position, rulings: Rulings) -> Iterator[str]:
        for place, action, fits in _unloads(position):
            if not fits and may_unload(position, position.to_move or 0, place, rulings):
                yield action


class EmptyDeck(BatangDoubt):
    ends_the_line = True

    def actions(self, position: Position, rulings: Rulings) -> Iterator[str]:
        seat = position.to_move or 0
        for size in range(position.room(seat) + 1) if position.phase == "fill" else ():
            yield from (
                " ".join(["fill", *moved]) for moved in permutations(position.stashes[seat], size)
            )

    def decides(self, now: Now) -> Collection[str]:
        table = last_table(now)
        runs_out = not table.deck and any(map(table.room, table.still_in))
        return Position._fields if runs_out else ()

    def adopt(self, now: Now, theirs: Position) -> Position:
        table = last_table(now)
        done = [seat for seat in table.still_in if not table.room(seat)]
        safe = set(done).difference(worst(table, done, now.rulings))
        cards = Counter(chain(theirs.deck, *theirs.stashes, *theirs.abacuses))
        is_fair = set(table.out) <= set(theirs.out) and safe.isdisjoint(theirs.out)
        if theirs.phase == "shuffle":
            is_fair &= len(theirs.still_in) > 1 and theirs.starter in theirs.still_in
        return theirs if is_fair and cards == Counter(DECK) else now.position


class FillOrder(BatangDoubt):
    def decides(self, now: Now) -> Collection[str]:
        is_open = now.position.phase == "fill" and len(fillers(now.position)) > 1
        return ("to_move",) if is_open else ()

    def adopt(self, now: Now, theirs: Position) -> Position:
        may_fill = theirs.to_move in fillers(now.position)
        return now.position._replace(to_move=theirs.to_move) if may_fill else now.position


class Tie(BatangDoubt):
    def decides(self, now: Now) -> Collection[str]:
        return ("out", "phase", "starter") if len(_losers(now)) > 1 else ()

    def adopt(self, now: Now, theirs: Position) -> Position:
        losers = sorted(set(theirs.out) - set(now.before.out))
        if set(losers) <= set(_losers(now)):
            return close_round(now.before, losers, now.rulings)[0]
        return now.position


class FullTie(Tie):
    def decides(self, now: Now) -> Collection[str]:
        return super().decides(now) if _losers(now) == now.before.still_in else ()


class Match(BatangDoubt):
    def decides(self, now: Now) -> Collection[str]:
        return ("phase", "starter") if _has_ended(now) and len(now.position.still_in) > 1 else ()

    def adopt(self, now: Now, theirs: Position) -> Position:
        if theirs.phase == "over":
            return now.position._replace(phase="over")
        if theirs.phase == "shuffle" and now.position.phase == "over":
            return _with_starter(now.position._replace(phase="shuffle"), theirs)
        return now.position


class Starter(BatangDoubt):
    def decides(self, now: Now) -> Collection[str]:
        return ("starter",) if _has_ended(now) and now.position.phase == "shuffle" else ()

    def adopt(self, now: Now, theirs: Position) -> Position:
        return _with_starter(now.position, theirs)


BOUNDS: dict[str, BatangDoubt] = {
    "unloading": Unloading(),
    "fifth_card": FifthCard(),
    "empty_deck": EmptyDeck(),
    "fill_order": FillOrder(),
    "tie": Tie(),
    "full_tie": FullTie(),
    "match": Match(),
    "starter": Starter(),
}


def _unloads(position: Position) -> Iterator[tuple[str, str, bool]]:
    """Each way to follow the drawn card: where that goes, the action, and whether it all fits."""
    seat = position.to_move or 0
    for place in places(position, seat) if position.phase == "play" else ():
        stash, abacus = laid(position, seat, place)
        for size in range(1, len(stash) + 1):
            for moved in permutations(stash, size):
                action = " ".join([place, position.deck[0], *moved])
                yield place, action, len(abacus) + size <= ABACUS_SIZE


def last_table(now: Now) -> Position:
    """The cards as the last action left them, before any round was ended."""
    (verb, *words), seat = now.action.split(), now.before.to_move
    if seat is None:
        return now.position
    if verb == "fill":
        return fill_from_stash(now.before, seat, tuple(words))
    return lay(now.before, seat, verb, tuple(words), now.rulings)[0]


def _has_ended(now: Now) -> bool:
    return now.before.to_move is not None and now.position.to_move is None


def _losers(now: Now) -> list[int]:
    """The seats with the losing score, if the last action had a round scored."""
    table = last_table(now)
    is_void = any(map(table.room, table.still_in)) and now.rulings.empty_deck == "redeal"
    is_scored = _has_ended(now) and table.penny and not is_void
    return worst(table, table.still_in, now.rulings) if is_scored else []


def _with_starter(position: Position, theirs: Position) -> Position:
    is_in = theirs.starter in position.still_in
    return position._replace(starter=theirs.starter) if is_in else position
