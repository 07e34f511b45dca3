"""How Flanga's cards and moves are typed for `explain`, and the sentences of its verdict."""

import re
from collections.abc import Sequence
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
    """The words for typing Flanga's cards to `explain`, and the sentences of its answer."""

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
    pile_aliases = MappingProxyType({"centre": "center"})
    unnamed_pile = "center"
    fillers = ("takes", "kills", "hits")
    example = "center: 2H 9H vs 10S JC"
    result_rules = ("capture", "tie", "flank-return", "defeat")
    left_to_spare_cards = MappingProxyType({"defeat": ("reserves", "spare_to")})
    blocking_rules = ("jack-block", "jack", "jack-pair")

    def rephrase(self, text: str) -> str:
        """Return the text with `middle` as `center`, and without linking words such as `to the`."""
        return re.sub(r"(?i)\bmiddle\b", "center", super().rephrase(text))

    def seats_shown(self, moves: Sequence[Sequence[str]]) -> int:
        """Return the number of typed bids, which is the seat count, as each seat bids once."""
        return sum(move[0] == "bid" for move in moves)

    def scenario_fields(self, table: TypedTable) -> Json:
        """Return a scenario's `given` for the typed piles, and its `steps` for any moves.

        With no moves, the battle is taken to be played out.
        """
        zones = table.piles.items()
        given: Json = {
            "up": {zone: [pile.up for pile in piles] for zone, piles in zones},
            "down": {zone: [pile.down for pile in piles] for zone, piles in zones},
            "hands": [[] for _ in range(table.players)],
        }
        return _with_moves(given, table) if table.moves else {"given": given}

    def verdict(self, position: Position, rulings: Rulings, events: Sequence[Event]) -> list[str]:
        """Return sentences on who wins each zone and takes which cards, and who is out."""
        by_zone = totals(list(events), position.seats)
        sentences = (_zone_verdict(zone, by_zone[zone], events) for zone in ZONES)
        defeats = (f"{event.text}." for event in events if event.rule == "defeat")
        return [*filter(None, sentences), *defeats]

    def cautions(self, position: Position) -> list[str]:
        """List a warning if Queens or Kings lie face up, and so have had no effect."""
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

    def marked_terms(self, reckoning: Sequence[Event]) -> list[Event]:
        """List the scoring events of the cards that flank."""
        return [event for event in reckoning if event.rule == "flank" and event.cards]


def _full_moves(table: TypedTable) -> list[list[str]]:
    """Return the words of each move, with its verb.

    A card alone is a bid if every seat opens with a bid. Any other move with no verb is a play.
    """
    opening = table.moves[: table.players]
    has_bids = sum(len(move) == 1 or move[0] == "bid" for move in opening) == table.players
    moves = []
    for number, (verb, *words) in enumerate(table.moves):
        if verb not in ("bid", "play"):
            words.insert(0, verb)
            verb = "bid" if has_bids and number < table.players else "play"
        if not words or words[0] not in DECK or (verb == "play" and len(words) == 1):
            ways = "`9H center`, `KS center 9H` or `bid 9H`"
            raise BadTable(f"`{' '.join(words) or verb}` is no move; write {ways}")
        moves.append([verb, *words])
    return moves


def _with_moves(given: Json, table: TypedTable) -> Json:
    """Return a scenario's `given` and `steps`, with each seat holding the cards that it plays."""
    steps = _full_moves(table)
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
    """Return the sentence on who wins a zone, or None if no card is at stake there.

    `by_seat` has each seat's total in the zone.
    """
    events = [event for event in events if event.zone == zone]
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
    """Return the position as it would be typed for `explain`, but with one card yet to be played.

    That card is `face`, a Queen or King, which `seat` plays to `zone`.
    """

    def pile(zone: str, seat: int) -> str:
        """Return one seat's cards in a zone as they are typed, without `face`."""
        cards = [card for card in position.up[zone][seat] if card != face]
        if down := position.down[zone][seat]:
            cards.insert(0, f"({' '.join(down)})")
        return " ".join(cards) or "-"

    seats = range(position.seats)
    used = (each for each in ZONES if any(position.has_card(n, each) for n in seats))
    laid = (f"{each}: {' vs '.join(pile(each, n) for n in seats)}" for each in used)
    target = targets(position, seat, zone)[:1] if face in KINGS else ()
    return " ".join([*laid, f"first: {seat} moves:", face, zone, *target])
