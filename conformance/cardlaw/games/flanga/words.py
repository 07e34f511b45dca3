"""Flanga's tables and verdicts in words."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from types import MappingProxyType

from cardlaw.games.words import BadTable, TypedTable, Words
from cardlaw.text import Json
from cardlaw_reference import Event
from cardlaw_reference.flanga import DECK, ZONES, Position, Rulings
from cardlaw_reference.flanga.bidding import strongest_first
from cardlaw_reference.flanga.cards import KINGS, QUEENS
from cardlaw_reference.flanga.playing import targets
from cardlaw_reference.flanga.position import HAND_SIZE
from cardlaw_reference.flanga.totals import totals


class FlangaWords(Words[Position, Rulings]):
    in_brief = (
        "Each battle, draw seven cards and bid one; the stronger bid leads. Then take turns to "
        "play a card to the left, center or right. The higher total takes a zone's cards.",
        "An ace is 1, and faces are 0. Of your cards of one suit in a zone, all but the highest "
        "count twice. Alone in a zone, your cards also count next door: they flank.",
        "A Jack doubles your lowest undoubled card in his zone, and keeps flanks out. A Queen "
        "turns her zone face down. A King turns himself and a rival's card face down.",
        "You are out when a battle leaves you with fewer than seven cards.",
    )
    piles = ZONES
    unnamed_pile = "center"
    example = "center: 2H 9H vs 10S JC"
    results = ("capture", "tie", "flank-return", "defeat")
    made_up = MappingProxyType({"defeat": ("reserves", "spare_to")})
    surprises = ("jack-block", "jack", "jack-pair")

    def plainer(self, text: str) -> str:
        linking = r"(?i)\b(to|in|on|into|the|takes|kills|hits)\b"
        return re.sub(r"(?i)\bmiddle\b", "center", re.sub(linking, " ", text))

    def question(self, table: TypedTable) -> Json:
        zones = table.piles.items()
        given: Json = {
            "up": {zone: [pile.up for pile in piles] for zone, piles in zones},
            "down": {zone: [pile.down for pile in piles] for zone, piles in zones},
            "hands": [[] for _ in range(table.players)],
        }
        return _with_moves(given, table) if table.moves else {"given": given}

    def verdict(self, position: Position, rulings: Rulings, events: Sequence[Event]) -> list[str]:
        by_zone = totals(list(events), position.seats)
        defeats = (f"{event.text}." for event in events if event.rule == "defeat")
        by_events = ((zone, [e for e in events if e.zone == zone]) for zone in ZONES)
        told = (_zone_verdict(zone, by_zone[zone], own) for zone, own in by_events)
        return [*filter(None, told), *defeats]

    def cautions(self, position: Position) -> list[str]:
        faces = [
            (card, zone, seat)
            for zone, piles in position.up.items()
            for seat, pile in enumerate(piles)
            for card in pile
            if card in QUEENS or card in KINGS
        ]
        if not faces:
            return []
        named = " and ".join(card for card, _, _ in faces)
        return [
            f"{named} did nothing here, lying face up. When played, a Queen turns her zone face "
            "down, and a King himself and his target. Put face-down cards in brackets, or give the "
            f"order of play, such as `{_played_last(position, *faces[0])}`. In a file, use `down`, "
            "or `hands` and `steps`."
        ]

    def marks(self, reckoning: Sequence[Event]) -> list[Event]:
        return [event for event in reckoning if event.rule == "flank" and event.cards]


def _with_moves(given: Json, table: TypedTable) -> Json:
    """Each seat holds the cards that it goes on to play."""
    are_bare_bids = [len(move) for move in table.moves[: table.players]] == [1] * table.players
    verbs = ["bid"] * table.players * are_bare_bids
    steps = [
        [*move] if move[0] in ("bid", "play") else [verb or "play", *move]
        for move, verb in zip_longest(table.moves, verbs)
    ]
    for verb, *words in steps:
        if not words or words[0] not in DECK or (verb == "play" and not words[1:]):
            ways = "`9H center`, `KS center 9H` or `bid 9H`"
            raise BadTable(f"`{' '.join(words) or verb}` is no move; write {ways}")
    bids, seats = [card for verb, card, *_ in steps if verb == "bid"], table.players
    if any(verb != "bid" for verb, *_ in steps[: len(bids)]) or len(bids) not in (0, seats):
        raise BadTable(f"the bids come first, one for each of the {seats} seats in turn")
    if len(steps) > HAND_SIZE * seats:
        raise BadTable(f"a battle of {seats} seats has {HAND_SIZE * seats} moves, not {len(steps)}")
    leader = bids.index(strongest_first(bids, Rulings())[0]) if bids else table.first
    hands = given["hands"]
    for number, (_, card, *_) in enumerate(steps):
        hands[number if number < len(bids) else (leader + number) % seats].append(card)
    if bids:
        # A hand that bids has as many cards as any other, and one more to play.
        spare = (card for card in DECK if not any(card in step for step in steps))
        size = max(2, *map(len, hands))
        for hand in hands:
            hand += [next(spare) for _ in range(size - len(hand))]
    opening = {"phase": "bid"} if bids else {"to_move": leader}
    return {"given": given | opening, "steps": list(map(" ".join, steps))}


def _zone_verdict(zone: str, by_seat: list[int], events: Sequence[Event]) -> str | None:
    if any(event.rule == "tie" for event in events):
        scores = " to ".join(map(str, by_seat))
        return f"Nobody wins {zone}, {scores}, and each seat takes back its own cards."
    won = next((event for event in events if event.rule == "capture"), None)
    kept = [event for event in events if event.rule == "flank-return" and event.cards]
    if won is None or won.seat is None or not (won.cards or kept):
        return None
    others = [score for seat, score in enumerate(by_seat) if seat != won.seat]
    scores = f"{by_seat[won.seat]} to {' and '.join(map(str, others))}"
    keeps = "".join(f"; seat {each.seat} keeps {' '.join(each.cards)}" for each in kept)
    loot = " ".join(won.cards) or "nothing"
    return f"Seat {won.seat} wins {zone}, {scores}, and takes {loot}{keeps}."


def _played_last(position: Position, face: str, zone: str, seat: int) -> str:
    """The words for this table, but with one of its cards as a move."""

    def pile(zone: str, seat: int) -> str:
        down = " ".join(position.down[zone][seat])
        up = (card for card in position.up[zone][seat] if card != face)
        return " ".join([*[f"({down})"] * bool(down), *up]) or "-"

    seats = range(position.seats)
    used = (each for each in ZONES if any(position.has_card(n, each) for n in seats))
    laid = (f"{each}: {' vs '.join(pile(each, n) for n in seats)}" for each in used)
    target = targets(position, seat, zone)[:1] if face in KINGS else ()
    return " ".join([*laid, f"first: {seat} moves:", face, zone, *target])
