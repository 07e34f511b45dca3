"""How Batang's cards and moves are typed for `explain`, and the sentences of its verdict."""

import re
from collections.abc import Sequence
from itertools import accumulate
from types import MappingProxyType

from cardlaw.games.fields import cards_in
from cardlaw.games.table import seats_that
from cardlaw.games.words import BadTable, TypedTable, Words
from cardlaw.text import Json
from cardlaw_reference import Event
from cardlaw_reference.batang import DECK, Position, Rulings
from cardlaw_reference.batang.cards import EVIL, GOOD, NEUTRAL, SUIT, VALUE
from cardlaw_reference.batang.position import ABACUS_SIZE
from cardlaw_reference.batang.rounds import elimination

PENNIES = {"good": GOOD, "evil": EVIL}
"""The suit meant by each word that may stand for the penny's card."""
_SIGNS = {
    GOOD: "+",
    EVIL: "-\N{EN DASH}",
    NEUTRAL: "x*\N{MULTIPLICATION SIGN}\N{CYRILLIC SMALL LETTER HA}",
}
"""By suit, the signs that people type for it. The first is the one that is printed."""
SIGNED = {f"{sign}{VALUE[card]}": card for card in DECK for sign in _SIGNS[SUIT[card]]}
"""Each card by its spellings as a sign and a value, such as `-9`."""


class BatangWords(Words[Position, Rulings]):
    """The words for typing Batang's cards to `explain`, and the sentences of its answer."""

    in_brief = (
        "Draw a card, and put it on your abacus or in your stash. With three in the stash, it must "
        "go on the abacus, and stashed cards may follow it. Four on the abacus, and you are done.",
        "Score your abacus from 0, in order: Good (G) adds, Evil (E) subtracts, Neutral (N) "
        "multiplies.",
        "The penny marks the last Good or Evil card drawn. If it is Good the lowest score goes "
        "out, and if Evil the highest. The last seat in wins.",
    )
    piles = ("abacuses", "stashes")
    pile_aliases = MappingProxyType({"abacus": "abacuses", "stash": "stashes"})
    unnamed_pile = "abacuses"
    usual_verb = "abacus"
    example = "+5 -9 x3 +1 vs +7 x5 -3 -1 penny: good"
    result_rules = ("elimination",)

    def rephrase(self, text: str) -> str:
        """Return the text with each card in words, such as `evil 9`, respelled as in `E9`."""
        text = super().rephrase(text)
        return re.sub(r"(?i)\b(good|evil|neutral) +(?=\d)", lambda suit: suit[0][0].upper(), text)

    def scenario_fields(self, table: TypedTable) -> Json:
        """Return a scenario's `given` and `steps`, with the deck stacked for the typed moves."""
        if table.markers.get("penny", "").lower().startswith(("n", "x")):
            raise BadTable("the penny skips a neutral card; give the last Good or Evil one drawn")
        if any(pile.down for piles in table.piles.values() for pile in piles):
            raise BadTable("no card of Batang lies face down, so none goes in brackets")
        given: Json = {key: [pile.up for pile in piles] for key, piles in table.piles.items()}
        left_to_draw = len(DECK) - len(cards_in(list(given.values())))
        draws, fills = table.moves[:left_to_draw], table.moves[left_to_draw:]
        # Once the deck is empty, cards reach an abacus only by a fill.
        moves = [*draws, *(["fill", *move[1:]] if move[0] == "abacus" else move for move in fills)]
        if moves:
            drawn = [cards[0] for verb, *cards in draws if cards and verb != "fill"]
            given |= {"deck": drawn, "to_move": table.first}
        if moves and not draws:
            given["phase"] = "fill"
        return {"given": given | dict(table.markers), "steps": list(map(" ".join, moves))}

    def verdict(self, position: Position, rulings: Rulings, events: Sequence[Event]) -> list[str]:
        """Return sentences that say who goes out, and give the scores.

        With no penny, they answer for each suit that it might have.
        """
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
            is_good = SUIT[ending[0].cards[0]] == GOOD
            why = "a Good penny picks the lowest" if is_good else "an Evil penny picks the highest"
            return [f"{_who_goes_out(ending, scores).capitalize()}, as {why} score.", listed]
        if len(playing) == 1 and (seat := playing.pop()) is not None:
            return [f"Seat {seat} scores {scores[seat]}."]
        sentences = [listed]
        for word, suit in PENNIES.items():
            _, ending = elimination(position._replace(penny=f"{suit}1"), rulings)
            sentences.append(f"If the penny is {word.title()}, {_who_goes_out(ending, scores)}.")
        return sentences

    def may_be_final(self, position: Position) -> bool:
        """Say whether every abacus is full, or the position is just one abacus to be scored."""
        is_one_abacus = sum(map(bool, position.abacuses)) == 1 and not position.penny
        return is_one_abacus or not any(map(position.room, position.still_in))

    def sum_line(self, terms: Sequence[Event]) -> str:
        """Return one line of text with an abacus's signed values, and then its running scores."""
        cards = [card for term in terms for card in term.cards]
        signed = " ".join(f"{_SIGNS[SUIT[card]][0]}{VALUE[card]}" for card in cards)
        running = ", ".join(map(str, accumulate(term.points or 0 for term in terms)))
        short = f" ({len(cards)} of {ABACUS_SIZE} cards)" if len(cards) < ABACUS_SIZE else ""
        return f"{signed} runs {running}{short}"


def _who_goes_out(events: Sequence[Event], scores: dict[int, int]) -> str:
    """Return a clause that names the seats that these events put out, and their score."""
    losers = [e.seat for e in events if e.rule == "elimination" and e.seat is not None]
    if not losers:
        return "nobody goes out of the tie"
    return f"{seats_that(losers, 'goes', 'go')} out with {scores[losers[0]]}"
