"""Batang's tables and verdicts in words."""

import re
from collections.abc import Sequence
from itertools import accumulate

from cardlaw.games.words import BadTable, TypedTable, Words
from cardlaw.text import Json
from cardlaw_reference import Event
from cardlaw_reference.batang import DECK, Position, Rulings
from cardlaw_reference.batang.cards import EVIL, GOOD, NEUTRAL, SUIT, VALUE
from cardlaw_reference.batang.position import ABACUS_SIZE
from cardlaw_reference.batang.rounds import elimination

PENNIES = {"good": GOOD, "evil": EVIL}
_SIGNS = {
    GOOD: "+",
    EVIL: "-\N{EN DASH}",
    NEUTRAL: "x*\N{MULTIPLICATION SIGN}\N{CYRILLIC SMALL LETTER HA}",
}
SIGNED = {f"{sign}{VALUE[card]}": card for card in DECK for sign in _SIGNS[SUIT[card]]}


class BatangWords(Words[Position, Rulings]):
    in_brief = (
        "Draw a card, and put it on your abacus or in your stash. With three in the stash, it must "
        "go on the abacus, and stashed cards may follow it. Four on the abacus, and you are done.",
        "Score your abacus from 0, in order: Good (G) adds, Evil (E) subtracts, Neutral (N) "
        "multiplies.",
        "The penny marks the last Good or Evil card drawn. If it is Good the lowest score goes "
        "out, and if Evil the highest. The last seat in wins.",
    )
    piles = ("abacuses", "stashes")
    unnamed_pile = "abacuses"
    example = "+5 -9 x3 +1 vs +7 x5 -3 -1 penny: good"
    results = ("elimination",)

    def plainer(self, text: str) -> str:
        return re.sub(r"(?i)\b(good|evil|neutral) +(?=\d)", lambda suit: suit[0][0].upper(), text)

    def question(self, table: TypedTable) -> Json:
        if table.markers.get("penny", "").lower().startswith(("n", "x")):
            raise BadTable("the penny skips a neutral card; give the last Good or Evil one drawn")
        if any(pile.down for piles in table.piles.values() for pile in piles):
            raise BadTable("no card of Batang lies face down, so none goes in brackets")
        given: Json = {key: [pile.up for pile in piles] for key, piles in table.piles.items()}
        steps = [[*move] if move[0] not in DECK else ["abacus", *move] for move in table.moves]
        if steps:
            drawn = [card for verb, *cards in steps if verb != "fill" for card in cards[:1]]
            given |= {"deck": drawn, "to_move": table.first}
        return {"given": given | dict(table.markers), "steps": list(map(" ".join, steps))}

    def verdict(self, position: Position, rulings: Rulings, events: Sequence[Event]) -> list[str]:
        scores = dict.fromkeys(position.still_in, 0)
        for event in events:
            if event.points and event.seat is not None:
                scores[event.seat] += event.points
        playing = {event.seat for event in events if event.rule == "score"}
        ending = [event for event in events if event.rule == "elimination"]
        if not ending:
            return [f"{event.text}." for event in events if event.rule == "empty-deck"][-1:]
        by_seat = (str(scores.get(seat, "out")) for seat in range(position.seats))
        listed = f"Scores, by seat: {', '.join(by_seat)}."
        if ending[0].cards:
            return [f"{_fate(ending, scores).capitalize()}, as {_reason(ending)} score.", listed]
        if len(playing) == 1 and (seat := playing.pop()) is not None:
            return [f"Seat {seat} scores {scores[seat]}."]
        either = (
            f"If the penny is {word.title()}, "
            f"{_fate(elimination(position._replace(penny=f'{suit}1'), rulings)[1], scores)}."
            for word, suit in PENNIES.items()
        )
        return [listed, *either]

    def may_be_final(self, position: Position) -> bool:
        is_one_abacus = sum(map(bool, position.abacuses)) == 1 and not position.penny
        return is_one_abacus or not any(map(position.room, position.still_in))

    def sum(self, terms: Sequence[Event]) -> str:
        cards = [card for term in terms for card in term.cards]
        signed = " ".join(f"{_SIGNS[SUIT[card]][0]}{VALUE[card]}" for card in cards)
        running = ", ".join(map(str, accumulate(term.points or 0 for term in terms)))
        short = f" ({len(cards)} of {ABACUS_SIZE} cards)" * (len(cards) < ABACUS_SIZE)
        return f"{signed} runs {running}{short}"


def _fate(events: Sequence[Event], scores: dict[int, int]) -> str:
    losers = [e.seat for e in events if e.rule == "elimination" and e.seat is not None]
    if not losers:
        return "nobody goes out of the tie"
    *others, last = map(str, losers)
    who = f"seats {', '.join(others)} and {last} go" if others else f"seat {last} goes"
    return f"{who} out with {scores[losers[0]]}"


def _reason(ending: Sequence[Event]) -> str:
    is_good = SUIT[ending[0].cards[0]] == GOOD
    return "a Good penny picks the lowest" if is_good else "an Evil penny picks the highest"
