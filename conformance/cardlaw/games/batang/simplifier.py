"""The ways of shrinking a Batang line that need knowledge of the game."""

from collections.abc import Iterator
from itertools import chain

from cardlaw.games.game import ShortLine
from cardlaw.text import Json
from cardlaw_reference.batang import DECK
from cardlaw_reference.batang.cards import NEUTRAL, SUIT
from cardlaw_reference.batang.position import ABACUS_SIZE
from cardlaw_reference.table import Card


def simpler(line: ShortLine) -> Iterator[ShortLine]:
    """Yield the line with a plain ending, and then with each other seat put out."""
    given, mover = line.given, line.given.get("to_move")
    if mover is None:
        return
    stashes, abacuses = (given.get(key, [[]] * line.players) for key in ("stashes", "abacuses"))
    others = [s for s in range(line.players) if s != mover and s not in given.get("out", ())]
    if len(line.actions) == 1 and "stashes" in given:
        yield from _plain_ending(line, stashes, abacuses)
    # A seat that is out needs no cards, and keeps the others in their places.
    for seat in others:
        emptied = {
            "stashes": [[] if s == seat else pile for s, pile in enumerate(stashes)],
            "abacuses": [[] if s == seat else pile for s, pile in enumerate(abacuses)],
            "out": sorted([*given.get("out", ()), seat]),
            "starter": None if given.get("starter") == seat else given.get("starter"),
        }
        yield line._replace(given=given | emptied)


def _plain_ending(
    line: ShortLine, stashes: list[list[Card]], abacuses: list[list[Card]]
) -> Iterator[ShortLine]:
    """Yield the line as a round that ends by one card laid on the last abacus, with no stashes.

    Spare cards fill the abacuses. Yield nothing if the action names a card that is laid already.
    """
    given, mover = line.given, line.given["to_move"]
    laid = [list(pile) for pile in abacuses]
    laid[mover] += [word for word in line.actions[0].split() if word in DECK]
    named = list(chain(*laid))
    if len(set(named)) < len(named):
        return
    spare = [card for card in dict.fromkeys(chain(*stashes, DECK)) if card not in named]
    for seat in range(line.players):
        while seat not in given.get("out", ()) and len(laid[seat]) < ABACUS_SIZE and spare:
            laid[seat].append(spare.pop(0))
    last = laid[mover].pop()
    plain = {"phase": "play", "deck": [last], "stashes": [], "abacuses": laid}
    yield ShortLine(given | plain, line.players, (f"abacus {last}",))


def repair(given: Json) -> Json:
    """Return the short form with a penny just when a Good or Evil card is on the table.

    That is so in real play. A penny that has lost its card keeps its suit if it can.
    """
    laid = chain(*given.get("stashes", ()), *given.get("abacuses", ()))
    bearers = [card for card in laid if SUIT[card] != NEUTRAL]
    penny = given.get("penny")
    if penny in bearers:
        return given
    if not bearers:
        return {key: given[key] for key in given if key != "penny"}
    alike = (card for card in bearers if penny and SUIT[card] == SUIT[penny])
    return given | {"penny": next(alike, bearers[0])}
