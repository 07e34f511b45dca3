"""How Batang's cards and moves are typed for `explain`, and the sentences of its verdict."""

import re
from collections.abc import Collection, Sequence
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
_SEATS_TO_EMPTY_THE_DECK = 4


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

    def scenario_fields(self, table: TypedTable, rulings: Rulings) -> Json:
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
            given |= {"deck": drawn, "to_move": table.first or 0}
        if moves and not table.has_cards:
            given["starter"] = table.first or 0
        elif table.first is not None and not moves:
            given["starter"] = table.first
        if moves and not draws:
            given["phase"] = "fill"
        return {"given": given | dict(table.markers), "steps": list(map(" ".join, moves))}

    def verdict(
        self, position: Position, rulings: Rulings, events: Sequence[Event], given: Collection[str]
    ) -> list[str]:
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
            who = _who_goes_out(scores, ending[0].cards[0], position, rulings, "starter" in given)
            return [f"{who.capitalize()}, as {why} score.", listed]
        if len(playing) == 1 and (seat := playing.pop()) is not None:
            return [f"Seat {seat} scores {scores[seat]}."]
        sentences = []
        for word, suit in PENNIES.items():
            who = _who_goes_out(scores, f"{suit}1", position, rulings, "starter" in given)
            sentences.append(f"If the penny is {word.title()}, {who}.")
        return [*sentences, listed]

    def shortfall(self, position: Position, rulings: Rulings) -> str | None:
        """Return a sentence if an abacus is short, unless it is just one abacus to be scored."""
        is_one_abacus = sum(map(bool, position.abacuses)) == 1 and not position.penny
        short = [seat for seat in position.still_in if position.room(seat)]
        if is_one_abacus or not short or not (position.deck or rulings.empty_deck == "fill"):
            return None
        lack = f"{seats_that(short, 'has', 'have')} fewer than {ABACUS_SIZE} cards"
        if len(position.still_in) < _SEATS_TO_EMPTY_THE_DECK or rulings.empty_deck == "fill":
            return f"The round is not over: {lack}. So far:"
        ending = "is void" if rulings.empty_deck == "redeal" else "ends so"
        return f"The round {ending} if the deck has run out, and else goes on: {lack}. So far:"

    def sum_line(self, terms: Sequence[Event]) -> str:
        """Return one line of text with an abacus's signed values, and then its running scores."""
        cards = [card for term in terms for card in term.cards]
        signed = " ".join(f"{_SIGNS[SUIT[card]][0]}{VALUE[card]}" for card in cards)
        running = ", ".join(map(str, accumulate(term.points or 0 for term in terms)))
        short = f" ({len(cards)} of {ABACUS_SIZE} cards)" if len(cards) < ABACUS_SIZE else ""
        return f"{signed} runs {running}{short}"


def _who_goes_out(
    scores: dict[int, int], penny: str, position: Position, rulings: Rulings, knows_starter: bool
) -> str:
    """Return a clause that says who goes out with the penny on this card, and with what score.

    Where that depends on a starter who is not known, it names all that may.
    """
    starters = [position.starter] if knows_starter else position.still_in
    tables = (position._replace(penny=penny, starter=seat) for seat in starters)
    losers, *others = sorted({tuple(elimination(table, rulings)[0]) for table in tables})
    if not losers:
        return "nobody goes out of the tie"
    if not others:
        return f"{seats_that(losers, 'goes', 'go')} out with {scores[losers[0]]}"
    tied = " or ".join(f"seat {seat}" for (seat,) in (losers, *others))
    return f"{tied}, whichever comes first from the starter, goes out with {scores[losers[0]]}"
