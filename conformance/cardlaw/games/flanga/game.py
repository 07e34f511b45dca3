"""Flanga as a `Game`: how its positions are written and judged, and where the rest is."""

from collections.abc import Sequence
from itertools import chain, product
from types import MappingProxyType

from cardlaw.games.fields import Field
from cardlaw.games.flanga import battles, bot, generator, simplifier, table
from cardlaw.games.flanga.tracker import FlangaCardTracker
from cardlaw.games.flanga.words import FlangaWords
from cardlaw.games.game import BadShortForm, Game, Scores
from cardlaw.text import Json
from cardlaw_reference import Event, flanga
from cardlaw_reference.flanga import DECK, ZONES, Position, Rulings
from cardlaw_reference.flanga.bounds import BOUNDS
from cardlaw_reference.flanga.secrecy import view
from cardlaw_reference.flanga.totals import totals

# A Cyrillic letter is here only if it can mean nothing else. Te looks like the T of ten, but begins
# the Russian for ace; Es looks like the C of clubs, but sounds like the S of spades.
_SUITS = {"S": "s♠♤", "D": "d♦♢", "H": "h♥♡❤\N{CYRILLIC SMALL LETTER EN}", "C": "c♣♧"}
_RANKS = {
    "10": ("10", "t"),
    "A": "a\N{CYRILLIC SMALL LETTER A}",
    "J": "j\N{CYRILLIC SMALL LETTER JE}",
    "K": "k\N{CYRILLIC SMALL LETTER KA}",
}

_LAYING = ("up", "down")
_CHOOSING = ("rejected", "legal")
_DECIDERS = {
    "lone-king": (*_CHOOSING, *_LAYING),
    "king": (*_CHOOSING, *_LAYING),
    "queen": _LAYING,
    "bid-effects": _LAYING,
    "jack-pair": ("scores",),
    "jack-block": ("scores",),
    "jack": ("scores",),
    "flank-return": ("reserves",),
    "defeat": ("rejected", "out", "phase"),
    "suit-doubling": ("scores",),
    "lead": ("to_move",),
    "tie": ("reserves",),
    "capture": ("reserves",),
    "face-down": ("scores",),
    "center-flank": ("scores",),
    "flank": ("scores",),
    "flank-value": ("scores",),
    "total": ("scores",),
    "reshuffle": ("rejected", "hands", "reserves"),
    "draw": ("hands", "reserves", "phase", "to_move"),
    "bid": (*_CHOOSING, *_LAYING, "hands", "bids", "phase", "to_move"),
    "turns": (*_CHOOSING, *_LAYING, "hands", "phase", "to_move"),
    "values": ("scores",),
    "deal": ("rejected", "reserves", "phase"),
    "out-of-turn": (),
    "secrecy": (),
}


def _spellings() -> dict[str, str]:
    spellings = {zone: zone for zone in ZONES} | {"centre": "center"}
    for card in DECK:
        for rank, suit in product(_RANKS.get(card[:-1], card[:-1].lower()), _SUITS[card[-1]]):
            spellings[rank + suit] = card
            # In Serbian, DK and DT are Queens: dama karo and dama tref.
            if suit != "d" or rank.isdigit():
                spellings[suit + rank] = card
    return spellings


def _lists(piles: Sequence[Sequence[str]]) -> list[list[str]]:
    return list(map(list, piles))


class Flanga(Game[Position, Rulings]):
    name = "flanga"
    reference = flanga
    verbs = ("deal", "shuffle", "bid", "play")
    chance_verbs = ("deal", "shuffle")
    spellings = _spellings()
    card_keys = ("reserves", "hands", "bids", "up", "down")
    by_seat_keys = (*card_keys, "scores", "took", "final_scores", "counts")
    seat_keys = ("to_move", "out", "spare_to")
    zones = ZONES
    words = FlangaWords()
    step_keys = MappingProxyType({"took": "reserves"})

    deciders = _DECIDERS
    bounds = BOUNDS
    causes_first = (
        *("rejected", "hands", "bids", "up", "down", "reserves"),
        *("out", "phase", "to_move", "scores", "legal"),
    )

    secrets = MappingProxyType(
        {
            "reserves": "the order of seat {}'s reserve",
            "hands": "which cards are in seat {}'s hand",
            "bids": "seat {}'s sealed bid",
        }
    )
    in_sight = MappingProxyType({"hands": "its own hand", "up": "seat {}'s face-up cards"})

    tracker = FlangaCardTracker

    compose = staticmethod(generator.compose)
    oddity = staticmethod(generator.oddity)
    near_miss = staticmethod(generator.near_miss)
    simpler = staticmethod(simplifier.simpler)
    postponed = staticmethod(simplifier.postponed)

    round_name = "battle"
    how_to_move = (
        "To bid, name a card: `bid 7H`, or just `7h`.",
        "To play, name a card and a zone: `play 10S left`, or just `ts l`.",
        "A King also names his target: `play KD center 9C`, or just `kd c 9c`.",
    )
    effort = 25
    plans = battles.PLANS
    kinds = battles.KINDS
    payoff_unit = "cards a battle"
    aspects = battles.ASPECTS
    decisive = ("zones", "cards", "out")
    card = staticmethod(table.card)
    table = staticmethod(table.table)
    payoff = staticmethod(bot.payoff)
    shortlist = staticmethod(bot.shortlist)
    quick_action = staticmethod(bot.quick_action)
    view = staticmethod(view)
    result = staticmethod(battles.result)
    incidents = staticmethod(battles.incidents)
    table_flaws = staticmethod(battles.table_flaws)
    if_ended = staticmethod(battles.if_ended)

    def expand(self, given: Json, players: int, spare: list[str]) -> Json:
        empty: list[list[str]] = [[]] * players
        phase, out = given.get("phase", "play"), given.get("out", [])
        bids = given.get("bids", [None] * players)
        still_in = [seat for seat in range(players) if seat not in out]

        hands = _lists(given.get("hands", empty))
        if "hands" not in given and phase in ("bid", "play"):
            for seat in still_in:
                size = 2 if phase == "bid" and bids[seat] is None else 1
                hands[seat], spare = spare[:size], spare[size:]

        reserves = _lists(given.get("reserves", empty))
        takers = [int(seat) for seat in given.get("spare_to", still_in)]
        if len(set(takers)) < len(takers) or any(seat >= players for seat in takers):
            raise BadShortForm(f"`spare_to` must name seats from 0 to {players - 1}, none twice")
        if phase != "deal":
            for turn, seat in enumerate(takers):
                reserves[seat] += spare[turn :: len(takers)]

        up, down = given.get("up", {}), given.get("down", {})
        return {
            "phase": phase,
            "to_move": given.get("to_move"),
            "out": out,
            "reserves": reserves,
            "hands": hands,
            "bids": bids,
            "up": {zone: _lists(up.get(zone, empty)) for zone in ZONES},
            "down": {zone: _lists(down.get(zone, empty)) for zone in ZONES},
        }

    def load(self, position: Json) -> Position:
        to_move = position["to_move"]
        return Position(
            position["phase"],
            to_move if to_move is None else int(to_move),
            tuple(map(int, position["out"])),
            tuple(map(tuple, position["reserves"])),
            tuple(map(tuple, position["hands"])),
            tuple(position["bids"]),
            {zone: tuple(map(tuple, position["up"][zone])) for zone in ZONES},
            {zone: tuple(map(tuple, position["down"][zone])) for zone in ZONES},
        )

    def dump(self, position: Position) -> Json:
        return {
            "phase": position.phase,
            "to_move": position.to_move,
            "out": list(position.out),
            "reserves": _lists(position.reserves),
            "hands": _lists(position.hands),
            "bids": list(position.bids),
            "up": {zone: _lists(piles) for zone, piles in position.up.items()},
            "down": {zone: _lists(piles) for zone, piles in position.down.items()},
        }

    def all_cards(self, position: Json) -> list[str]:
        laid = (position[side][zone] for side in ("up", "down") for zone in ZONES)
        piles = chain(position["reserves"], position["hands"], *laid)
        return [*chain(*piles), *filter(None, position["bids"])]

    def is_ordered(self, field: Field, position: Json) -> bool:
        in_battle = position["phase"] in ("bid", "play")
        return field.key == "reserves" and in_battle and field.seat not in position["out"]

    def is_dealt(self, position: Json) -> bool:
        return bool(position["phase"] != "deal")

    def reckon(self, position: Position, rulings: Rulings) -> tuple[Scores, list[Event]]:
        events = flanga.reckoning(position, rulings)  # `scores` would do this a second time.
        return totals(events, position.seats), events

    def acting(self, position: Position, seat: int) -> Position | None:
        """At a real table, bids come in any order."""
        if seat == position.to_move:
            return position
        may_bid = position.phase == "bid" and seat in position.still_in and not position.bids[seat]
        return position._replace(to_move=seat) if may_bid else None
