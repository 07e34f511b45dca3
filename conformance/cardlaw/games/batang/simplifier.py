"""The ways of shrinking a Batang line that need knowledge of the game."""

from collections.abc import Iterator
from itertools import chain

from cardlaw.games.batang.generator import head_starts
from cardlaw.games.game import ShortLine
from cardlaw.text import Json
from cardlaw_reference.batang import DECK
from cardlaw_reference.batang.cards import NEUTRAL, SUIT
from cardlaw_reference.batang.position import ABACUS_SIZE
from cardlaw_reference.table import Card


def simpler(line: ShortLine) -> Iterator[ShortLine]:
    """Yield the line with a plain ending, other seats out, fewer turns taken, or starter 0."""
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
    # The seats draw in turn, so one can seldom lose a card unless they all do.
    for place in reversed(range(max(map(len, abacuses)))):
        shorter = [pile[:place] + pile[place + 1 :] for pile in abacuses]
        yield line._replace(given=given | {"abacuses": shorter})
    for starter in (mover, *others):
        restarted = _with_turns_in_order(line._replace(given=given | {"starter": starter}))
        if len(_laid(restarted)) < len(_laid(given)):
            yield line._replace(given=restarted)
    if given.get("starter") and len(line.actions) <= 1:
        yield line._replace(given=_with_starter_first(line))


def _with_starter_first(line: ShortLine) -> Json:
    """Return the short form with its seats turned round the table, so that seat 0 starts."""
    given, shift = line.given, line.given["starter"]
    piles = {key: given[key] for key in ("stashes", "abacuses") if key in given}
    turned: Json = {key: by_seat[shift:] + by_seat[:shift] for key, by_seat in piles.items()}
    turned["to_move"] = (given["to_move"] - shift) % line.players
    turned["out"] = sorted((seat - shift) % line.players for seat in given.get("out", ()))
    return given | turned | {"starter": 0}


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


def repair(line: ShortLine) -> Json:
    """Return the line's short form with the stashes and the penny as real play has them."""
    return _with_a_penny(_with_turns_in_order(line))


def _laid(given: Json) -> list[Card]:
    """List the cards in a short form's stashes and abacuses."""
    return list(chain(*given.get("stashes", ()), *given.get("abacuses", ())))


def _with_turns_in_order(line: ShortLine) -> Json:
    """Return the short form with each stash cut or padded, so that the seats have drawn in turn.

    Padding comes from the bottom of the deck.
    """
    given, mover = line.given, line.given.get("to_move")
    still_in = [seat for seat in range(line.players) if seat not in given.get("out", ())]
    stashes, abacuses = (given.get(key, [[]] * line.players) for key in ("stashes", "abacuses"))
    waiting = [seat for seat in still_in if len(abacuses[seat]) < ABACUS_SIZE]
    if mover not in waiting or given.get("phase", "play") != "play":
        return given
    ahead = head_starts(line.players, given.get("starter") or 0, mover)
    on_abacus = {seat: len(abacuses[seat]) - ahead[seat] for seat in still_in}
    laps = max(*on_abacus.values(), min(on_abacus[s] + len(stashes[s]) for s in waiting))
    top = given.get("deck", [])
    deck = [*top, *(card for card in DECK if card not in (*top, *_laid(given)))]
    stashes = [list(stash) for stash in stashes]
    for seat in still_in:
        del stashes[seat][laps - on_abacus[seat] :]
        while seat in waiting and len(stashes[seat]) < laps - on_abacus[seat] and deck:
            stashes[seat].append(deck.pop())
    return given | {"stashes": stashes, "deck": top[: len(deck)]}


def _with_a_penny(given: Json) -> Json:
    """Return the short form with a penny just when a Good or Evil card is on the table.

    A penny that has lost its card keeps its suit if it can.
    """
    bearers = [card for card in _laid(given) if SUIT[card] != NEUTRAL]
    penny = given.get("penny")
    if penny in bearers:
        return given
    if not bearers:
        return {key: given[key] for key in given if key != "penny"}
    alike = (card for card in bearers if penny and SUIT[card] == SUIT[penny])
    return given | {"penny": next(alike, bearers[0])}
