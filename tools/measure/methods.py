"""What is played and counted for each game."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple, cast

from cardlaw.games import Game
from cardlaw_reference import batang, flanga

from .rounds import Round


class Plan(NamedTuple):
    """Games to be played with every seat playing alike."""

    players: int
    player: Literal["random", "bot"]
    games: int


class Method:
    """How a game is measured. These defaults serve a game that has no subclass."""

    plans: Sequence[Plan] = (Plan(2, "random", 100), Plan(2, "bot", 100))
    """The samples that are played under the default rulings."""
    stalls: Mapping[tuple[str, str], Plan] = MappingProxyType({})
    """By ruling and option, games between bots that show how seldom they end under it."""
    cap = 200
    """The rounds after which a game is abandoned."""
    aspects: Mapping[str, str] = MappingProxyType({"out": "who goes out"})
    """The words for each key of a `result`."""
    decisive: Sequence[str] = ("out",)
    """The aspects that make up a round's verdict."""

    def result(self, played: Round) -> Mapping[str, object]:
        """Return what a round came to, by aspect."""
        return {"out": played.end.out}

    def incidents(self, played: Round) -> Mapping[str, bool]:
        """Say whether each thing worth counting happened, of those that could in this round."""
        return {}


class FlangaMethod(Method):
    """How Flanga is measured."""

    plans = (Plan(2, "bot", 120), Plan(2, "random", 300), Plan(3, "random", 120))
    aspects = MappingProxyType(
        {
            "zones": "who takes a zone",
            "lead": "who leads",
            "out": "who goes out",
            "cards": "who gets which cards",
        }
    )
    decisive = ("zones", "cards", "out")

    def result(self, played: Round) -> Mapping[str, object]:
        """Return who took each zone, led, went out and got which cards."""
        return {
            "zones": {event.zone: event.seat for event in played.events if event.rule == "capture"},
            "lead": [event.seat for event in played.events if event.rule == "lead"],
            "out": played.end.out,
            "cards": list(map(set, cast(flanga.Position, played.end).reserves)),
        }

    def incidents(self, played: Round) -> Mapping[str, bool]:
        """Say whether the battle ended with a doubled suit, a flank or a tie."""
        rules = {event.rule for event in played.events}
        return {
            "battles that end with a suit doubled": "suit-doubling" in rules,
            "battles that end with a flank": "flank" in rules,
            "battles that end with a tied zone": "tie" in rules,
        }


class BatangMethod(Method):
    """How Batang is measured."""

    plans = (
        Plan(2, "bot", 600),
        Plan(3, "bot", 400),
        Plan(4, "bot", 240),
        Plan(5, "bot", 160),
        Plan(3, "random", 1000),
        Plan(4, "random", 1000),
    )
    stalls = MappingProxyType({("empty_deck", "redeal"): Plan(4, "bot", 80)})
    cap = 20
    aspects = MappingProxyType(
        {
            "out": "who goes out",
            "lead": "who starts the next round",
            "ending": "whether the game goes on",
        }
    )

    def result(self, played: Round) -> Mapping[str, object]:
        """Return who is out, whether the game is over, and if not, who starts the next round."""
        if played.end.phase == "over":
            return {"out": played.end.out, "ending": True}
        return {
            "out": played.end.out,
            "ending": False,
            "lead": cast(batang.Position, played.end).starter,
        }

    def incidents(self, played: Round) -> Mapping[str, bool]:
        """Say whether there was a tie, and with every seat in, an empty deck or a starter out."""
        rules = {event.rule for event in played.events}
        found = {"rounds with a tie for the losing score": "tie" in rules}
        if not played.start.out:
            losers = [event.seat for event in played.events if event.rule == "elimination"]
            is_starter_out = cast(batang.Position, played.start).starter in losers
            found["rounds with every seat in that empty the deck"] = "empty-deck" in rules
            found["rounds with every seat in that put the starter out"] = is_starter_out
        return found


def method_for(game: Game) -> Method:
    """Return the game's own method, or else the default one."""
    return {"flanga": FlangaMethod, "batang": BatangMethod}.get(game.name, Method)()
