"""The ways of simplifying a Flanga position that take knowing the game."""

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


def simpler(sketch: ShortLine) -> Iterator[ShortLine]:
    for given in (*_fewer_reserves(sketch), *_smaller_hands(sketch)):
        yield sketch._replace(given=given)
    laid = [zone for zone in ZONES if any(zone in sketch.given.get(s, ()) for s in ("up", "down"))]
    for zone in laid:
        plainer = _BY_PLAINNESS[: _BY_PLAINNESS.index(zone)]
        for free in (each for each in plainer if each not in laid):
            yield _renamed(sketch, {zone: free, free: zone})
    named = _WORD.findall(json.dumps(sketch.given))
    if plain := next((card for card in _PLAIN if card not in named), None):
        faces = (word for word in named if VALUE.get(word) == 0)
        yield from (_renamed(sketch, {face: plain, plain: face}) for face in faces)


def _fewer_reserves(sketch: ShortLine) -> Iterator[Json]:
    """A reserve goes unnamed by taking the spare cards. A small one may matter for its size."""
    given = sketch.given
    reserves = given.get("reserves", [])
    still_in = [seat for seat in range(len(reserves)) if seat not in given.get("out", ())]
    yield {key: given[key] for key in given if key not in ("reserves", "spare_to")}
    for taker in sorted(still_in, key=lambda seat: -len(reserves[seat])):
        if reserves[taker]:
            unnamed: list[list[str]] = [*reserves[:taker], [], *reserves[taker + 1 :]]
            takers = sorted({*given.get("spare_to", ()), taker})
            yield given | {"reserves": unnamed, "spare_to": takers}


def _smaller_hands(sketch: ShortLine) -> Iterator[Json]:
    """Hands must shrink together. The cards that the actions name are kept."""
    played = {word for action in sketch.actions for word in action.split()[:2]}
    bids = sketch.given.get("bids", [None] * sketch.players)
    hands = [sorted(hand, key=lambda c: c not in played) for hand in sketch.given.get("hands", ())]
    for size in range(1, max(map(len, hands), default=0)):
        for order in (hands, [hand[::-1] for hand in hands]):
            kept = [hand[: size - bool(bid)] for hand, bid in zip(order, bids, strict=True)]
            yield sketch.given | {"hands": kept}


def _renamed(sketch: ShortLine, names: dict[str, str]) -> ShortLine:
    def rename(text: str) -> str:
        return _WORD.sub(lambda word: names.get(word[0], word[0]), text)

    given = json.loads(rename(json.dumps(sketch.given)))
    return ShortLine(given, sketch.players, tuple(map(rename, sketch.actions)))
