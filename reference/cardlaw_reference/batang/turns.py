"""Rules `turn`, `stash-limit`, `unload`, `penny` and `done`: drawing and laying a card."""

from itertools import permutations

from cardlaw_reference.batang.cards import NEUTRAL, SUIT
from cardlaw_reference.batang.empty_deck import deck_runs_out
from cardlaw_reference.batang.position import ABACUS_SIZE, STASH_SIZE, Outcome, Position
from cardlaw_reference.batang.rounds import end_round
from cardlaw_reference.batang.rulings import Rulings
from cardlaw_reference.batang.stash import next_waiting, unstash
from cardlaw_reference.events import Event, Illegal
from cardlaw_reference.table import Cards, put


def legal_turns(position: Position, seat: int, rulings: Rulings) -> list[str]:
    """List the seat's `stash` and `abacus` actions, with each way to unload stashed cards."""
    actions = []
    for place in places(position, seat):
        stash, abacus = laid(position, seat, place)
        action = f"{place} {position.deck[0]}"
        actions.append(action)
        most = min(len(stash), ABACUS_SIZE - len(abacus))
        if most and may_unload(position, seat, place, rulings):
            for size in range(1, most + 1):
                actions += [f"{action} {' '.join(moved)}" for moved in permutations(stash, size)]
    return actions


def places(position: Position, seat: int) -> tuple[str, ...]:
    """Return where the seat may put the card it draws: `abacus`, and `stash` unless that is full.

    This is rule `stash-limit`.
    """
    return ("abacus",) if len(position.stashes[seat]) == STASH_SIZE else ("stash", "abacus")


def may_unload(position: Position, seat: int, place: str, rulings: Rulings) -> bool:
    """Say whether stashed cards may follow a card laid in this place, by rule `unload`."""
    if place == "stash":
        return rulings.unloading == "any_turn"
    return len(position.stashes[seat]) == STASH_SIZE or rulings.unloading != "full_stash"


def turn(position: Position, seat: int, place: str, words: Cards, rulings: Rulings) -> Outcome:
    """Play a turn as `lay` does, and then handle an empty deck or the end of the round.

    Return the next position and the events. By rule `done`, the round ends when no seat is left to
    move.
    """
    after, events = lay(position, seat, place, words, rulings)
    if after.to_move is None:
        after, ending = end_round(after, rulings)
    elif not after.deck:
        after, ending = deck_runs_out(after, seat, rulings)
    else:
        ending = []
    return after, events + ending


def lay(position: Position, seat: int, place: str, words: Cards, rulings: Rulings) -> Outcome:
    """Take the deck's top card and put it in `place`, `stash` or `abacus`, by rule `turn`.

    `words` name that card, and then any stashed cards to unload. Return the next position and the
    events, without ending the round; or raise `Illegal`.
    """
    drawn, moved = position.deck[0], words[1:]
    if words[:1] != (drawn,):
        raise Illegal("turn", f"the action must name the card drawn, {drawn}")
    if place not in places(position, seat):
        raise Illegal("stash-limit", f"seat {seat}'s stash is full")
    stash, abacus = laid(position, seat, place)
    events = [Event("turn", f"Seat {seat} draws {drawn} to its {place}", seat, None, (drawn,))]
    if len(position.stashes[seat]) == STASH_SIZE:
        events.append(Event("stash-limit", f"Seat {seat}'s stash was full", seat))

    if moved:
        if not may_unload(position, seat, place, rulings):
            raise Illegal("unload", f"under `unloading: {rulings.unloading}`, no card may follow")
        stash, abacus = unstash("unload", moved, stash, abacus)
        events.append(Event("unload", f"Seat {seat} unloads {' '.join(moved)}", seat, None, moved))

    # Rule `penny`.
    penny = position.penny if SUIT[drawn] == NEUTRAL else drawn
    if penny:
        text = f"The penny {'moves to' if penny == drawn else 'stays on'} {penny}"
        events.append(Event("penny", text, None, None, (penny,)))
    if len(abacus) == ABACUS_SIZE:
        events.append(Event("done", f"Seat {seat} is done", seat))

    stashes, abacuses = put(position.stashes, seat, stash), put(position.abacuses, seat, abacus)
    following = next_waiting(seat, abacuses, position.out)
    deck = position.deck[1:]
    after = Position(
        "play", following, position.starter, position.out, penny, deck, stashes, abacuses
    )
    return after, events


def laid(position: Position, seat: int, place: str) -> tuple[Cards, Cards]:
    """Return the seat's stash and abacus once the deck's top card is put in `place`."""
    stash, abacus, drawn = position.stashes[seat], position.abacuses[seat], position.deck[:1]
    return (stash + drawn, abacus) if place == "stash" else (stash, abacus + drawn)
