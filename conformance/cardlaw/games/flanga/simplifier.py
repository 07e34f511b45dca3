"""The ways of shrinking a Flanga line that need knowledge of the game."""

import json
import re
from collections.abc import Iterator

from cardlaw.games.game import ShortLine
from cardlaw.text import Json
from cardlaw_reference.flanga import ZONES
from cardlaw_reference.flanga.cards import VALUE

_WORD = re.compile(r"\w+")
_BY_PLAINNESS = ("left", "right", "center")
_PLAIN = ("6C", "7H", "8D", "5S", "9C", "4H")
"""Stand-ins for faces, of mixed suits and with nothing special about their values."""


def simpler(line: ShortLine) -> Iterator[ShortLine]:
    """Yield the line with fewer reserves, smaller hands, plainer zones, or a number for a face."""
    for given in (*_fewer_reserves(line), *_smaller_hands(line)):
        yield line._replace(given=given)
    laid = [zone for zone in ZONES if any(zone in line.given.get(s, ()) for s in ("up", "down"))]
    for zone in laid:
        for plainer in _BY_PLAINNESS[: _BY_PLAINNESS.index(zone)]:
            if plainer not in laid:
                yield _swap_words(line, zone, plainer)
    named = _WORD.findall(json.dumps(line.given))
    if plain := next((card for card in _PLAIN if card not in named), None):
        faces = (word for word in named if VALUE.get(word) == 0)
        yield from (_swap_words(line, face, plain) for face in faces)


def _fewer_reserves(line: ShortLine) -> Iterator[Json]:
    """Yield the short form with no reserves, and then with each left out in turn, largest first.

    The seat whose reserve is left out takes the spare cards. A small one may matter for its size.
    """
    given = line.given
    reserves = given.get("reserves", [])
    still_in = [seat for seat in range(len(reserves)) if seat not in given.get("out", ())]
    yield {key: given[key] for key in given if key not in ("reserves", "spare_to")}
    for taker in sorted(still_in, key=lambda seat: -len(reserves[seat])):
        if reserves[taker]:
            unnamed: list[list[str]] = [*reserves[:taker], [], *reserves[taker + 1 :]]
            takers = sorted({*given.get("spare_to", ()), taker})
            yield given | {"reserves": unnamed, "spare_to": takers}


def _smaller_hands(line: ShortLine) -> Iterator[Json]:
    """Yield the short form with all hands cut to each smaller size, since they must stay level.

    Each size is tried first with the cards that the actions name, and then with the others.
    """
    played = {word for action in line.actions for word in action.split()[:2]}
    bids = line.given.get("bids", [None] * line.players)
    hands = [sorted(hand, key=lambda c: c not in played) for hand in line.given.get("hands", ())]
    for size in range(1, max(map(len, hands), default=0)):
        for order in (hands, [hand[::-1] for hand in hands]):
            pairs = zip(order, bids, strict=True)
            kept = [hand[: size - 1] if bid else hand[:size] for hand, bid in pairs]
            yield line.given | {"hands": kept}


def _swap_words(line: ShortLine, one: str, other: str) -> ShortLine:
    """Return the line with two cards, or two zones, exchanged wherever they are named."""
    names = {one: other, other: one}
    text = _WORD.sub(lambda word: names.get(word[0], word[0]), json.dumps(line))
    given, players, actions = json.loads(text)
    return ShortLine(given, players, tuple(actions))
