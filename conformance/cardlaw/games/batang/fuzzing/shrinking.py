"""The ways of simplifying a Batang position that take knowing the game."""

from collections.abc import Iterator
from itertools import chain

from cardlaw.games.fuzzing import Sketch
from cardlaw.text import Json
from cardlaw_reference.batang import Position
from cardlaw_reference.batang.cards import NEUTRAL, SUIT
from cardlaw_reference.table import put, without

SEAT_KEYS = ("to_move", "starter", "out")


def simpler(sketch: Sketch) -> Iterator[Sketch]:
    """A plain turn in place of one that unloads, with the stashed cards laid beforehand."""
    given, seat = sketch.given, sketch.given.get("to_move")
    words = sketch.actions[0].split() if sketch.actions else []
    if seat is None or len(words) < 3 or words[0] != "abacus":
        return
    *laid, last = words[1:]
    abacuses = [list(pile) for pile in given.get("abacuses", [[]] * sketch.players)]
    abacuses[seat] += laid
    plain = {key: given[key] for key in given if key != "stashes"}
    actions = (f"abacus {last}", *sketch.actions[1:])
    yield Sketch(plain | {"abacuses": abacuses, "deck": [last]}, sketch.players, actions)


def mended(given: Json) -> Json:
    """The penny lies on the table just when a Good or Evil card does, as in real play."""
    laid = chain(*given.get("stashes", ()), *given.get("abacuses", ()))
    bearers = [card for card in laid if SUIT[card] != NEUTRAL]
    penny = given.get("penny")
    if penny in bearers:
        return given
    if not bearers:
        return {key: given[key] for key in given if key != "penny"}
    alike = (card for card in bearers if penny and SUIT[card] == SUIT[penny])
    return given | {"penny": next(alike, bearers[0])}


def postponed(position: Position) -> Position | None:
    """Another seat gives up a card of its abacus, and so has a move to come."""
    others = [seat for seat in position.still_in if seat != position.to_move]
    seat = min(others, key=lambda each: len(position.stashes[each]), default=0)
    spare = [card for card in position.abacuses[seat] if card != position.penny]
    if not spare:
        return None
    moved = position._replace(
        abacuses=put(position.abacuses, seat, without(position.abacuses[seat], spare[-1]))
    )
    if position.deck:
        return moved._replace(deck=(*position.deck, spare[-1]))
    return moved._replace(stashes=put(position.stashes, seat, (*position.stashes[seat], spare[-1])))
