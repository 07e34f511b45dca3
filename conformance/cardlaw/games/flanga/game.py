"""How Flanga's positions are written, shortened and compared."""

from collections.abc import Sequence
from types import MappingProxyType

from cardlaw.games.game import BadShortForm, Game
from cardlaw.text import Json
from cardlaw_reference import flanga
from cardlaw_reference.flanga import DECK, ZONES, Position

_SUIT_SIGNS = {"S": "s♠♤", "D": "d♦♢", "H": "h♥♡", "C": "c♣♧"}


def _spellings() -> dict[str, str]:
    spellings = {zone: zone for zone in ZONES} | {"centre": "center"}
    for card in DECK:
        rank, suit = card[:-1].lower(), card[-1]
        for typed in (rank, "t") if rank == "10" else (rank,):
            spellings |= {typed + sign: card for sign in _SUIT_SIGNS[suit]}
    return spellings


def _lists(piles: Sequence[Sequence[str]]) -> list[list[str]]:
    return list(map(list, piles))


def _zones(zones: Json) -> Json:
    return {zone: list(map(sorted, zones[zone])) for zone in ZONES}


class Flanga(Game):
    name = "flanga"
    reference = flanga
    verbs = ("deal", "shuffle", "bid", "play")
    chance_verbs = ("deal", "shuffle")
    spellings = _spellings()
    card_keys = ("reserves", "hands", "bids", "up", "down")
    by_seat_keys = (*card_keys, "scores", "took")
    zones = ZONES
    step_keys = MappingProxyType({"took": "reserves"})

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

    def canonical(self, position: Json) -> Json:
        in_battle, out = position["phase"] in ("bid", "play"), position["out"]
        return {
            "phase": position["phase"],
            "to_move": position["to_move"],
            "out": sorted(out),
            "reserves": [
                list(reserve) if in_battle and seat not in out else sorted(reserve)
                for seat, reserve in enumerate(position["reserves"])
            ],
            "hands": list(map(sorted, position["hands"])),
            "bids": list(position["bids"]),
            "up": _zones(position["up"]),
            "down": _zones(position["down"]),
        }

    def cards(self, position: Json) -> list[str]:
        cards = [bid for bid in position["bids"] if bid]
        zones = [position[side][zone] for side in ("up", "down") for zone in ZONES]
        for piles in (position["reserves"], position["hands"], *zones):
            for pile in piles:
                cards += pile
        return cards

    def players(self, position: Json) -> int:
        return len(position["hands"])

    def is_dealt(self, position: Json) -> bool:
        return bool(position["phase"] != "deal")
