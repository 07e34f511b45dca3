"""The bounds that hold in Batang under every reading, for play that the reference cannot follow.

An engine's reports and its logs are both held to them. A *table* is a position with the cards
where the actions have put them, whether or not the round has ended.
"""

from itertools import chain

from cardlaw_reference.batang.cards import NEUTRAL, SUIT
from cardlaw_reference.batang.position import ABACUS_SIZE, STASH_SIZE, Position
from cardlaw_reference.batang.rounds import worst
from cardlaw_reference.batang.rulings import Rulings
from cardlaw_reference.events import Illegal
from cardlaw_reference.table import Cards, put


def check_move(position: Position, action: str) -> None:
    """Raise `Illegal` unless the mover has drawn or stashed each card named, and lays it once."""
    seat = position.to_move or 0
    for card in action.split()[1:]:
        if card not in (*position.deck[:1], *position.stashes[seat]):
            raise Illegal("turn", f"seat {seat} has neither drawn nor stashed {card}")
        if _moved_to_abacus(action).count(card) > 1:
            raise Illegal("unload", f"{card} is named twice")


def after_move(before: Position, action: str) -> Position:
    """Return the table with the cards and the penny moved as the action says, legal or not."""
    seat, moved = before.to_move or 0, _moved_to_abacus(action)
    drawn = tuple(card for card in before.deck[:1] if card in action.split())
    stash = tuple(card for card in before.stashes[seat] + drawn if card not in moved)
    return before._replace(
        penny=drawn[0] if drawn and SUIT[drawn[0]] != NEUTRAL else before.penny,
        deck=before.deck[len(drawn) :],
        stashes=put(before.stashes, seat, stash),
        abacuses=put(before.abacuses, seat, before.abacuses[seat] + moved),
    )


def mend_piles(table: Position, theirs: Position) -> Position:
    """Return the engine's position with its abacuses, stashes and penny as the table allows.

    A card that is named for a full abacus may stay in the stash. Once the deck is empty, stashed
    cards may also move with no action: to another stash, or to the end of an abacus with room.
    """
    loose = set() if table.deck else set(chain(*table.stashes))
    abacuses, stashes = [], []
    for seat, named in enumerate(table.abacuses):
        abacus = named[: max(len(theirs.abacuses[seat]), ABACUS_SIZE)]
        if table.room(seat) > 0:
            abacus += tuple(card for card in theirs.abacuses[seat] if card in loose)
        stash = tuple(card for card in table.stashes[seat] if card not in loose)
        may_stay = loose.union(named[ABACUS_SIZE:])
        stash += tuple(card for card in theirs.stashes[seat] if card in may_stay)
        abacuses.append(abacus)
        stashes.append(stash[:STASH_SIZE])
    penny = theirs.penny if _may_move_penny(table, theirs) else table.penny
    return theirs._replace(abacuses=tuple(abacuses), stashes=tuple(stashes), penny=penny)


def mend_out(table: Position, out: tuple[int, ...], rulings: Rulings) -> tuple[int, ...]:
    """Return the seats `out` if a round that ends on this table can leave them out, else others.

    Of the seats that are done only the worst may go out, and a lone worst must if all are done.
    """
    done = [seat for seat in table.still_in if table.room(seat) <= 0]
    if table.penny is None or not done:
        return out
    first_four = table._replace(abacuses=tuple(each[:ABACUS_SIZE] for each in table.abacuses))
    losing = [worst(each, done, rulings) for each in (table, first_four)]
    losers = set(done).intersection(out)
    for seats in losing:
        needs_loser = done == table.still_in and len(seats) == 1
        if losers <= set(seats) and (losers or not needs_loser):
            return out
    return tuple(sorted({*table.out, *losing[0]}))


def _moved_to_abacus(action: str) -> Cards:
    """Return the cards that an action lays on the abacus, in order."""
    verb, *cards = action.split()
    return tuple(cards[1:] if verb == "stash" else cards)


def _may_move_penny(table: Position, theirs: Position) -> bool:
    """Say whether gathering the stashes of `table` as a new deck explains the engine's penny.

    The penny may leave a card that is back in the deck, or go to one that is dealt again at once.
    """
    if table.deck or (theirs.penny and SUIT[theirs.penny] == NEUTRAL):
        return False
    if table.penny in theirs.deck:
        return True
    is_gathered = any(
        card not in theirs.stashes[seat] + theirs.abacuses[seat]
        for seat, stash in enumerate(table.stashes)
        for card in stash
    )
    return is_gathered and theirs.penny in set(chain(*table.stashes)).difference(theirs.deck)
