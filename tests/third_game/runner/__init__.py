"""Snatch as a `Game`, with nothing that is optional."""

from types import MappingProxyType

from cardlaw_reference.snatch import DECK, Position
from cardlaw_reference.snatch.rulings import Rulings

from cardlaw.games.game import Game, Scores
from cardlaw.games.table import Pile, Seat, Table, status
from cardlaw.text import Json
from cardlaw_reference import snatch


class Snatch(Game[Position, Rulings]):
    name = "snatch"
    reference = snatch
    verbs = ("shuffle", "take", "give")
    chance_verbs = ("shuffle",)
    spellings = MappingProxyType({card.lower(): card for card in DECK})
    card_keys = ("deck", "piles")
    by_seat_keys = ("piles", "scores")
    deciders = MappingProxyType(
        {
            "end": ("out", "phase"),
            "score": ("scores",),
            "turn": ("rejected", "legal", "piles", "deck", "to_move"),
            "shuffle": ("rejected", "deck"),
        }
    )
    causes_first = ("rejected", "piles", "deck", "scores", "out", "phase", "to_move", "legal")

    def expand(self, given: Json, players: int, spare: list[str]) -> Json:
        empty = {"phase": "play", "to_move": None, "out": [], "piles": [[]] * players}
        return empty | given | {"deck": given.get("deck", []) + spare}

    def load(self, position: Json) -> Position:
        out, deck, piles = position["out"], position["deck"], map(tuple, position["piles"])
        return Position(position["phase"], position["to_move"], (*out,), (*deck,), (*piles,))

    def dump(self, position: Position) -> Json:
        lists = {"out": [*position.out], "deck": [*position.deck]}
        return position._asdict() | lists | {"piles": list(map(list, position.piles))}

    def table(self, position: Json, scores: Scores | None) -> Table:
        piles = [Pile("pile", list(map(self.card, pile))) for pile in position["piles"]]
        seats = [Seat(n, n == position["to_move"], "", [pile], []) for n, pile in enumerate(piles)]
        return Table(status(position, len(seats), "Waiting for the shuffle"), seats)


GAME = Snatch()
