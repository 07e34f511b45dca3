"""Rule `empty-deck`: the cards run out before every seat is done."""

from itertools import permutations

from cardlaw_reference.batang.position import Outcome, Position
from cardlaw_reference.batang.rounds import close_round, end_round
from cardlaw_reference.batang.rulings import Rulings
from cardlaw_reference.batang.stash import next_waiting, unstash
from cardlaw_reference.events import Event, Illegal
from cardlaw_reference.table import Cards, put


def deck_runs_out(position: Position, seat: int, rulings: Rulings) -> Outcome:
    """Return the position and events that follow when this seat has taken the deck's last card."""
    if rulings.empty_deck == "fill":
        goes_first = len(fillers(position)) > 1 and seat in fillers(position)
        last = seat - 1 if goes_first and rulings.fill_order == "drawer" else seat
        text, (after, events) = "stashes fill the abacuses", _next_fill(position, last, rulings)
    elif rulings.empty_deck == "score":
        text, (after, events) = "the abacuses count as they stand", end_round(position, rulings)
    else:
        text, (after, events) = "the round is void", close_round(position, [], rulings)
    return after, [Event("empty-deck", f"The deck is empty: {text}"), *events]


def fillers(position: Position) -> list[int]:
    """List the seats that have stashed cards and room for them on their abacus."""
    return [seat for seat in position.still_in if _due(position, seat)]


def legal_fills(position: Position, seat: int) -> list[str]:
    """List the seat's `fill` actions: each choice and order of the stashed cards it must move."""
    orders = permutations(position.stashes[seat], _due(position, seat))
    return [f"fill {' '.join(moved)}" for moved in orders]


def fill_from_stash(position: Position, seat: int, moved: Cards) -> Position:
    """Return the position with the cards `moved` from the seat's stash to its abacus.

    The turn does not pass. Raises `Illegal` for the wrong cards, or the wrong number of them.
    """
    if len(moved) != (due := _due(position, seat)):
        raise Illegal("empty-deck", f"seat {seat} must move exactly {due} of its stashed cards")
    stash, abacus = unstash("empty-deck", moved, position.stashes[seat], position.abacuses[seat])
    return position._replace(
        stashes=put(position.stashes, seat, stash), abacuses=put(position.abacuses, seat, abacus)
    )


def fill(position: Position, seat: int, moved: Cards, rulings: Rulings) -> Outcome:
    """Play a `fill` of the cards `moved`, and pass the turn or end the round.

    Return the next position and the events, or raise `Illegal`.
    """
    after, events = _next_fill(fill_from_stash(position, seat, moved), seat, rulings)
    text = f"Seat {seat} fills its abacus with {' '.join(moved)}"
    return after, [Event("empty-deck", text, seat, None, moved), *events]


def _due(position: Position, seat: int) -> int:
    """Return how many cards the seat must fill: all that fit, or its whole stash if fewer."""
    return min(position.room(seat), len(position.stashes[seat]))


def _next_fill(position: Position, seat: int, rulings: Rulings) -> Outcome:
    """Give the move to the next seat after `seat` that can fill, or else end the round.

    Return the position and the events.
    """
    no_stash = [other for other, stash in enumerate(position.stashes) if not stash]
    following = next_waiting(seat, position.abacuses, no_stash)
    if following is None:
        return end_round(position, rulings)
    return position._replace(phase="fill", to_move=following), []
