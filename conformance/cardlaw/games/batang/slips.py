"""The slips in Batang that the terms of the arithmetic do not point to by themselves."""

from collections.abc import Iterator, Sequence
from itertools import chain

from cardlaw.games.slips import Slip, by_place, slips_between
from cardlaw_reference import Event
from cardlaw_reference.batang import Position, Rulings, scores
from cardlaw_reference.batang.cards import DECK, GOOD, NEUTRAL, SUIT, VALUE
from cardlaw_reference.batang.rounds import elimination, worst
from cardlaw_reference.table import Card

_UNSTASHING = ("unload", "empty-deck")
_IF_UNSIGNED = "as if a minus sign were lost before multiplying"
_IF_STASHES_SCORED = "as if the cards left in a stash scored"


def slips(
    key: str, table: Position, action: str, events: Sequence[Event], rulings: Rulings
) -> Iterator[Slip]:
    """Yield the slips that could put this key wrong at a table, after the round's events."""
    if key == "scores":
        for event in events:
            if event.rule in _UNSTASHING:
                yield Slip(event.rule, f"where `{event.rule}` has been at work", None, event.seat)
        due, instead = scores(table, rulings), scores(_with_stashes(table), rulings)
        yield from slips_between("done", _IF_STASHES_SCORED, by_place(due), by_place(instead))
        unsigned = [_score_without_sign(abacus) for abacus in table.abacuses]
        yield from slips_between("score", _IF_UNSIGNED, by_place(due), by_place(unsigned))
    elif key == "out":
        yield from _in_losers(table, events, rulings)
    elif key == "phase" and not all(map(table.room, table.still_in)):
        yield Slip("done", "once a seat is done")


def _score_without_sign(abacus: Sequence[Card]) -> int:
    """Return what an abacus would score if a Neutral card multiplied the score's size."""
    score = 0
    for card in abacus:
        if SUIT[card] == NEUTRAL:
            score = abs(score) * VALUE[card]
        else:
            score += VALUE[card] if SUIT[card] == GOOD else -VALUE[card]
    return score


def _with_stashes(table: Position) -> Position:
    """Return the table with each seat's stashed cards at the end of its abacus too."""
    piles = zip(table.abacuses, table.stashes, strict=True)
    return table._replace(abacuses=tuple(abacus + stash for abacus, stash in piles))


def _in_losers(table: Position, events: Sequence[Event], rulings: Rulings) -> Iterator[Slip]:
    """Yield the slips in who goes out. An amount of 1 puts a seat out, and -1 leaves it in."""
    losers, _ = elimination(table, rulings)
    tables = [("done", _IF_STASHES_SCORED, _with_stashes(table))]
    for rule, words, cards in _other_pennies(table, events):
        by_suit = {SUIT[card]: card for card in cards}
        tables += [(rule, words, table._replace(penny=card)) for card in by_suit.values()]
    for rule, words, other in tables:
        others, _ = elimination(other, rulings)
        for seat in {*losers} ^ {*others}:
            amounts = [1] if seat in others else [-1]
            yield Slip(rule, words, None, seat, amounts, is_telling=rule == "penny")
    for seat in losers:
        yield Slip("elimination", "as if nobody lost", None, seat, [-1])
        if not (table.deck or any(event.rule == "empty-deck" for event in events)):
            yield Slip(
                "done", "where the deck's last card leaves every seat done", None, seat, [-1]
            )
    for seat in worst(table, [seat for seat in table.still_in if seat not in losers], rulings):
        yield Slip("tie", "as if the next worst score tied with the worst", None, seat, [1])
    sizes = [abs(scores(table, rulings)[seat]) for seat in table.still_in]
    if len(set(sizes)) < len(sizes):
        yield Slip("tie", "where two scores have the same size")
    for seat in table.out:
        yield Slip("match", "for a seat that was out already", None, seat, [-1])


def _other_pennies(
    table: Position, events: Sequence[Event]
) -> Iterator[tuple[str, str, Sequence[Card]]]:
    """Yield each rule that might act as if the penny lay elsewhere, with words and the cards."""

    def moved_by(*rules: str) -> list[Card]:
        """List the Good and Evil cards that these rules have moved, in order."""
        cards = (card for event in events if event.rule in rules for card in event.cards)
        return [card for card in cards if SUIT[card] != NEUTRAL]

    drawn, unstashed = moved_by("turn"), moved_by(*_UNSTASHING)
    stashed = {*unstashed, *sum(table.stashes, ())}
    laid = [card for card in moved_by("turn", *_UNSTASHING) if card not in sum(table.stashes, ())]
    places = {
        "the card before": drawn[-2:],
        "the last card drawn to an abacus": [card for card in drawn if card not in stashed][-1:],
        "the last card put on an abacus": laid[-1:],
        "a card from a stash": unstashed[-3:],
    }
    for place, cards in places.items():
        yield "penny", f"as if the penny were on {place}", cards
    yield "penny", "as if the penny were on another card", [*chain(*places.values())]
    yield "elimination", "as if the best score lost", [c for c in DECK if SUIT[c] != NEUTRAL]
