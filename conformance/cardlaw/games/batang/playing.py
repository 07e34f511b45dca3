"""Sitting at Batang: what a seat sees, and what a round came to."""

from collections.abc import Mapping, Sequence

from cardlaw.games.batang.bot import rate as rate
from cardlaw.games.table import UNSEEN
from cardlaw_reference import Event
from cardlaw_reference.batang import Position, Rulings, flaws
from cardlaw_reference.batang.rounds import elimination

ROUND = "round"
USUAL_SEATS = (3, 4)
SAMPLE = 2000
ASPECTS = {
    "out": "who goes out",
    "lead": "who starts the next round",
    "ending": "whether the game goes on",
}
DECISIVE = ("out", "lead", "ending")
HOW_TO_MOVE = (
    "Say where the drawn card goes: `stash G7` or `abacus G7`, or just `s` or `a`.",
    "Name any stashed cards that follow it, in order: `abacus G7 N3 E1`, or just `a n3 e1`.",
    "When the deck is empty, name the cards that fill your abacus: `fill N3 E1`, or just `n3 e1`.",
)


def view(position: Position, seat: int) -> Position:
    """All is face up but the deck, of which the seat to move sees the card that it draws."""
    drawn = position.deck[:1] if position.to_move == seat else ()
    return position._replace(deck=drawn + (UNSEEN,) * (len(position.deck) - len(drawn)))


def result(events: Sequence[Event], after: Position) -> Mapping[str, object]:
    """A void round has no scores, and the last round of a game has no `lead`."""
    counted = [(event.seat, event.points) for event in events if event.points is not None]
    by_seat = [sum(n for owner, n in counted if owner == seat) for seat in range(after.seats)]
    is_over = after.phase == "over"
    lead = {} if is_over else {"lead": after.starter}
    return {"scores": by_seat if counted else None, "out": after.out, "ending": is_over, **lead}


def incidents(before: Position, events: Sequence[Event]) -> Mapping[str, bool]:
    rules = {event.rule for event in events}
    found = {"rounds with a tie for the losing score": "tie" in rules}
    if not before.out:
        found["rounds with every seat in that empty the deck"] = "empty-deck" in rules
    return found


def table_flaws(position: Position, rulings: Rulings) -> list[str]:
    found = flaws(position, rulings)
    is_played_out = not any(map(position.room, position.still_in))
    if position.phase != "play" or position.to_move is not None or not is_played_out:
        return found
    return [flaw for flaw in found if "`to_move`" not in flaw and "the deck has" not in flaw]


def if_ended(position: Position, rulings: Rulings) -> list[Event]:
    if not any(position.abacuses):
        return []
    return elimination(position, rulings)[1]
