"""How Batang's positions are written, shortened and compared."""

from collections.abc import Collection
from itertools import chain
from types import MappingProxyType

from cardlaw.games.game import Game
from cardlaw.text import Json
from cardlaw_reference import batang
from cardlaw_reference.batang import DECK, Position
from cardlaw_reference.batang.cards import NEUTRAL, SUIT


class Batang(Game):
    name = "batang"
    reference = batang
    verbs = ("shuffle", "stash", "abacus", "fill")
    chance_verbs = ("shuffle",)
    spellings = MappingProxyType({card.lower(): card for card in DECK})
    card_keys = ("deck", "stashes", "abacuses")
    by_seat_keys = ("stashes", "abacuses", "scores")

    def expand(self, given: Json, players: int, spare: list[str]) -> Json:
        out = given.get("out", [])
        lowest_in = next((seat for seat in range(players) if seat not in out), 0)
        return {
            "phase": given.get("phase", "play"),
            "to_move": given.get("to_move"),
            "starter": given.get("starter", lowest_in),
            "out": out,
            "penny": given.get("penny"),
            "deck": given.get("deck", []) + spare,
            "stashes": given.get("stashes", [[] for _ in range(players)]),
            "abacuses": given.get("abacuses", [[] for _ in range(players)]),
        }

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

    def canonical(self, position: Json) -> Json:
        return {
            "phase": position["phase"],
            "to_move": position["to_move"],
            "starter": position["starter"],
            "out": sorted(position["out"]),
            "penny": position["penny"],
            "deck": (list if position["phase"] == "play" else sorted)(position["deck"]),
            "stashes": list(map(sorted, position["stashes"])),
            "abacuses": list(map(list, position["abacuses"])),
        }

    def cards(self, position: Json) -> list[str]:
        return list(chain(position["deck"], *position["stashes"], *position["abacuses"]))

    def players(self, position: Json) -> int:
        return len(position["stashes"])

    def compared_keys(self, phase: str) -> Collection[str] | None:
        return ("phase", "to_move", "out", "legal") if phase == "over" else None

    def off_limits(self, before: Position, after: Position) -> str | None:
        ends_round = before.to_move is not None and after.to_move is None
        draws_penny = bool(before.deck) and SUIT[before.deck[0]] != NEUTRAL
        if ends_round and before.penny is None and not draws_penny:
            return "it ends a round with no penny; put `penny` in `given`"
        return None
