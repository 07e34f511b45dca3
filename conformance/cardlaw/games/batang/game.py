"""Batang as a `Game`: how its positions are written and judged, and where the rest is."""

from itertools import chain
from types import MappingProxyType

from cardlaw.games.batang import bot, generator, rounds, simplifier, table
from cardlaw.games.batang.tracker import BatangCardTracker
from cardlaw.games.batang.words import PENNIES, SIGNED, BatangWords
from cardlaw.games.fields import Field, cards_in
from cardlaw.games.game import BadShortForm, Game
from cardlaw.text import Json
from cardlaw_reference import batang
from cardlaw_reference.batang import DECK, Position, Rulings
from cardlaw_reference.batang.bounds import BOUNDS
from cardlaw_reference.batang.cards import NEUTRAL, SUIT
from cardlaw_reference.batang.position import STASH_SIZE
from cardlaw_reference.batang.secrecy import view

_SUITS = {"G": "g", "E": "e\N{CYRILLIC SMALL LETTER IE}", "N": "n\N{CYRILLIC SMALL LETTER EN}"}

_LAYING = ("abacuses", "stashes")
_CHOOSING = ("rejected", "legal")
# The step that ends a round clears the table, so a wrong penny shows only in who is out.
_DECIDERS = {
    "tie": ("out",),
    "empty-deck": (*_CHOOSING, *_LAYING, "out", "phase", "to_move"),
    "unload": (*_CHOOSING, *_LAYING),
    "elimination": ("out",),
    "stash-limit": _CHOOSING,
    "done": (*_LAYING, "out", "phase", "to_move"),
    "next-round": ("phase", "starter"),
    "match": ("rejected", *_LAYING, "deck", "penny", "phase"),
    "turn": (*_CHOOSING, *_LAYING, "deck", "to_move"),
    "penny": ("penny", "out"),
    "score": ("scores",),
    "round": ("rejected", "deck", "phase", "to_move"),
    "out-of-turn": (),
    "secrecy": (),
}


def _spellings() -> dict[str, str]:
    return {
        typed: card
        for card in DECK
        for suit in _SUITS[SUIT[card]]
        for typed in (suit + card[1:], card[1:] + suit)
    }


def _with_penny(position: Json, suit: str, spare: list[str]) -> Json:
    """On a card of this suit that is on the table; or else on a spare one, put in a stash."""
    laid = cards_in([position["abacuses"], position["stashes"]])
    if penny := next((card for card in reversed(laid) if SUIT[card] == suit), None):
        return position | {"penny": penny}
    penny = next((card for card in spare if SUIT[card] == suit), None)
    stashes = [[*stash] for stash in position["stashes"]]
    open_stashes = (each for seat, each in enumerate(stashes) if seat not in position["out"])
    stash = next((each for each in open_stashes if len(each) < STASH_SIZE), None)
    if penny is None or stash is None:
        raise BadShortForm("no card of the penny's suit is on the table, or fits in a stash")
    stash.append(penny)
    deck = [card for card in position["deck"] if card != penny]
    return position | {"penny": penny, "stashes": stashes, "deck": deck}


class Batang(Game[Position, Rulings]):
    name = "batang"
    reference = batang
    verbs = ("shuffle", "stash", "abacus", "fill")
    chance_verbs = ("shuffle",)
    spellings = _spellings()
    signs = SIGNED
    markers = MappingProxyType({"penny": PENNIES})
    words = BatangWords()
    card_keys = ("deck", "stashes", "abacuses")
    by_seat_keys = ("stashes", "abacuses", "scores", "final_scores")
    seat_keys = ("to_move", "starter", "out")

    deciders = _DECIDERS
    bounds = BOUNDS
    causes_first = (
        *("rejected", "abacuses", "stashes", "deck", "penny"),
        *("out", "phase", "starter", "to_move", "scores", "legal"),
    )

    secrets = MappingProxyType({"deck": "the order of the deck"})
    in_sight = MappingProxyType({"stashes": "seat {}'s stash", "abacuses": "seat {}'s abacus"})

    tracker = BatangCardTracker

    compose = staticmethod(generator.compose)
    oddity = staticmethod(generator.oddity)
    near_miss = staticmethod(generator.near_miss)
    simpler = staticmethod(simplifier.simpler)
    mended = staticmethod(simplifier.mended)
    postponed = staticmethod(simplifier.postponed)

    how_to_move = (
        "Say where the drawn card goes: `stash G7` or `abacus G7`, or just `s` or `a`.",
        "Name any stashed cards that follow it, in order: `abacus G7 N3 E1`, or just `a n3 e1`.",
        "When the deck is empty, fill your abacus from your stash: `fill N3 E1`, or just `n3 e1`.",
    )
    usual_seats = 3
    effort = 40
    cap = 20
    plans = rounds.PLANS
    kinds = rounds.KINDS
    aspects = rounds.ASPECTS
    card = staticmethod(table.card)
    table = staticmethod(table.table)
    shortlist = staticmethod(bot.shortlist)
    quick_action = staticmethod(bot.quick_action)
    view = staticmethod(view)
    result = staticmethod(rounds.result)
    incidents = staticmethod(rounds.incidents)
    table_flaws = staticmethod(rounds.table_flaws)
    if_ended = staticmethod(rounds.if_ended)

    def expand(self, given: Json, players: int, spare: list[str]) -> Json:
        out = given.get("out", [])
        lowest_in = next((seat for seat in range(players) if seat not in out), 0)
        position = {
            "phase": given.get("phase", "play"),
            "to_move": given.get("to_move"),
            "starter": given.get("starter", lowest_in),
            "out": out,
            "penny": given.get("penny"),
            "deck": given.get("deck", []) + spare,
            "stashes": given.get("stashes", [[] for _ in range(players)]),
            "abacuses": given.get("abacuses", [[] for _ in range(players)]),
        }
        is_a_suit = position["penny"] in PENNIES
        return _with_penny(position, PENNIES[position["penny"]], spare) if is_a_suit else position

    def load(self, position: Json) -> Position:
        to_move = position["to_move"]
        return Position(
            position["phase"],
            to_move if to_move is None else int(to_move),
            int(position["starter"]),
            tuple(map(int, position["out"])),
            position["penny"],
            tuple(position["deck"]),
            tuple(map(tuple, position["stashes"])),
            tuple(map(tuple, position["abacuses"])),
        )

    def dump(self, position: Position) -> Json:
        return position._asdict() | {
            "out": list(position.out),
            "deck": list(position.deck),
            "stashes": list(map(list, position.stashes)),
            "abacuses": list(map(list, position.abacuses)),
        }

    def all_cards(self, position: Json) -> list[str]:
        return list(chain(position["deck"], *position["stashes"], *position["abacuses"]))

    def is_ordered(self, field: Field, position: Json) -> bool:
        return field.key == "abacuses" or (field.key == "deck" and position["phase"] == "play")

    def is_compared(self, key: str, phase: str) -> bool:
        return phase != "over" or key in ("phase", "to_move", "out", "legal", "final_scores")

    def off_limits(self, before: Position, after: Position) -> str | None:
        ends_round = before.to_move is not None and after.to_move is None
        draws_penny = bool(before.deck) and SUIT[before.deck[0]] != NEUTRAL
        if ends_round and before.penny is None and not draws_penny:
            return "it ends a round with no penny; put `penny` in `given`"
        return None
