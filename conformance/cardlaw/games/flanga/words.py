"""How Flanga's cards and moves are typed for `explain`, and the sentences of its verdict."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import takewhile
from types import MappingProxyType

from cardlaw.games.flanga import turnings
from cardlaw.games.words import BadTable, NoVerdict, TypedTable, Words
from cardlaw.text import Json
from cardlaw_reference import Event
from cardlaw_reference.flanga import DECK, SEATS, ZONES, Position, Rulings
from cardlaw_reference.flanga.bidding import strongest_first
from cardlaw_reference.flanga.cards import KINGS
from cardlaw_reference.flanga.position import HAND_SIZE
from cardlaw_reference.flanga.totals import totals
from cardlaw_reference.table import Piles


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
        """Return the number of typed bids, as each seat bids once; with none, the usual two."""
        return len(list(takewhile(_is_bid, moves))) or SEATS[0]

    def scenario_fields(self, table: TypedTable, rulings: Rulings) -> Json:
        """Return a scenario's `given` for the typed piles, and its `steps` for any moves.

        With no moves, the battle is taken to be played out.
        """
        zones = table.piles.items()
        given: Json = {
            "up": {zone: [pile.up for pile in piles] for zone, piles in zones},
            "down": {zone: [pile.down for pile in piles] for zone, piles in zones},
            "hands": [[] for _ in range(table.players)],
        }
        return _with_moves(given, table, rulings) if table.moves else {"given": given}

    def verdict(
        self, position: Position, rulings: Rulings, events: Sequence[Event], given: Collection[str]
    ) -> list[str]:
        """Return sentences on who wins each zone and takes which cards, and who is out."""
        sentences = (_zone_verdict(zone, position.seats, events) for zone in ZONES)
        defeats = (f"{event.text}." for event in events if event.rule == "defeat")
        return [*filter(None, sentences), *defeats]

    def ways(self, position: Position, rulings: Rulings) -> list[Position]:
        """List each way in which the Queens and Kings on a table may have turned cards down."""
        return turnings.ways(position, rulings)

    def outcomes(
        self, position: Position, endings: Sequence[tuple[Position, Sequence[Event]]]
    ) -> list[str]:
        """Return sentences on each zone: who wins it, or else each way that it may come out."""
        faces = " and ".join(_face_up_turners(position))
        by_zone = {zone: list(_zone_outcomes(zone, position, endings)) for zone in ZONES}
        if open_zones := " and ".join(zone for zone in ZONES if len(by_zone[zone]) > 1):
            lead = f"The result in {open_zones} depends on what {faces} turned face down."
        else:
            lead = f"It makes no difference to the winners what {faces} turned face down."
        return [lead, *(each for zone in ZONES for each in by_zone[zone]), turnings.ADVICE]

    def shortfall(self, position: Position, rulings: Rulings) -> str | None:
        """Return a sentence if a seat has not laid its seven cards, or raise `NoVerdict`."""
        piles = [*position.up.values(), *position.down.values()]
        counts = {seat: sum(len(each[seat]) for each in piles) for seat in position.still_in}
        for seat, count in counts.items():
            if count > HAND_SIZE:
                why = f"seat {seat} has {count} cards, and draws only {HAND_SIZE}"
                raise NoVerdict(f"This table cannot arise: {why}.")
            if count == HAND_SIZE and not position.has_card(seat, "center"):
                raise NoVerdict(f"This table cannot arise: seat {seat} has no bid in center.")
        if min(counts.values()) == HAND_SIZE:
            return None
        laid = " and ".join(map(str, counts.values()))
        return f"The battle is not over: the seats have laid {laid} of {HAND_SIZE} cards. So far:"

    def cautions(self, position: Position) -> list[str]:
        """List a warning if Queens or Kings lie face up, and so have had no effect."""
        if faces := " and ".join(_face_up_turners(position)):
            return [f"{faces} did nothing here, lying face up. Use `down`, or `hands` and `steps`."]
        return []

    def marked_terms(self, reckoning: Sequence[Event]) -> list[Event]:
        """List the scoring events of the cards that flank."""
        return [event for event in reckoning if event.rule == "flank" and event.cards]


def _is_bid(move: Sequence[str]) -> bool:
    """Say whether a typed move is a bid, or a card alone, which can be nothing else."""
    return len(move) == 1 or move[0] == "bid"


def _full_moves(table: TypedTable) -> list[list[str]]:
    """Return the words of each move, with its verb.

    A card alone is a bid if every seat opens with a bid. Any other move with no verb is a play.
    """
    opening = table.moves[: table.players]
    has_bids = sum(map(_is_bid, opening)) == table.players
    moves = []
    for number, (verb, *words) in enumerate(table.moves):
        if verb not in ("bid", "play"):
            words.insert(0, verb)
            verb = "bid" if has_bids and number < table.players else "play"
        has_zone = len(words) > 1 and words[1] not in DECK
        if not words or words[0] not in DECK or has_zone != (verb == "play"):
            ways = "`9H center`, `KS center 9H` or `bid 9H`"
            raise BadTable(f"`{' '.join(words) or verb}` is no move; write {ways}")
        moves.append([verb, *words])
    return moves


def _with_moves(given: Json, table: TypedTable, rulings: Rulings) -> Json:
    """Return a scenario's `given` and `steps`, with each seat holding the cards that it plays."""
    steps = _full_moves(table)
    bids, seats = [card for verb, card, *_ in steps if verb == "bid"], table.players
    if any(verb != "bid" for verb, *_ in steps[: len(bids)]) or len(bids) not in (0, seats):
        raise BadTable(f"the bids come first, one for each of the {seats} seats in turn")
    if len(steps) > HAND_SIZE * seats:
        raise BadTable(f"a battle of {seats} seats has {HAND_SIZE * seats} moves, not {len(steps)}")
    if bids and (table.first is not None or table.has_cards):
        raise BadTable("bids open a battle and say who leads, so give no zones or `first:` too")
    leader = bids.index(strongest_first(bids, rulings)[0]) if bids else table.first or 0
    hands = given["hands"]
    for number, (_, card, *_) in enumerate(steps):
        hands[number if number < len(bids) else (leader + number) % seats].append(card)
    if bids:
        # A hand that bids has as many cards as any other, and one more to play. Kings come
        # first, since any other card in hand could make an earlier King's play illegal.
        kings_first = sorted(DECK, key=lambda card: card not in KINGS)
        spare = (card for card in kings_first if not any(card in step for step in steps))
        size = max(2, *map(len, hands))
        for hand in hands:
            hand += [next(spare) for _ in range(size - len(hand))]
    opening = {"phase": "bid"} if bids else {"to_move": leader}
    return {"given": given | opening, "steps": list(map(" ".join, steps))}


def _zone_verdict(zone: str, seats: int, events: Sequence[Event]) -> str | None:
    """Return the sentence on who wins a zone, or None if no card is at stake there."""
    by_seat = totals(list(events), seats)[zone]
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


def _face_up_turners(position: Position) -> list[str]:
    """List the Queens and Kings that lie face up."""
    return [card for card in _cards_of(position.up) if card in turnings.TURNERS]


def _cards_of(side: Mapping[str, Piles]) -> list[str]:
    """List the cards of a position's `up` or `down`."""
    return [card for piles in side.values() for pile in piles for card in pile]


def _zone_outcomes(
    zone: str, position: Position, endings: Sequence[tuple[Position, Sequence[Event]]]
) -> Iterator[str]:
    """Yield a sentence for each way in which a zone's cards may be shared out.

    Where there are several, each has the totals of the first position in `endings` that gives it.
    """
    examples: dict[object, tuple[Position, str | None]] = {}
    sums = set()
    for way, events in endings:
        here = [event for event in events if event.zone == zone]
        shares = (each for each in here if each.rule in FlangaWords.result_rules and each.cards)
        key = frozenset((each.rule, each.seat, frozenset(each.cards)) for each in shares)
        if key not in examples:
            examples[key] = way, _zone_verdict(zone, position.seats, here)
        sums.add(tuple(totals(here, position.seats)[zone]))
    for way, sentence in examples.values():
        if sentence and len(examples) == 1:
            yield (
                re.sub(r"\d+ to \d+( and \d+)*", "though the totals vary", sentence)
                if len(sums) > 1
                else sentence
            )
        elif sentence:
            turned = " ".join(_cards_of(way.down)) or "no card"
            yield f"For example, with {turned} face down: {sentence}"
