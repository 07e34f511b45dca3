"""The measured figures, as each game's measurements.json holds them.

A *round* is a battle in a game that calls it so. Every interval is at 95%.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache

from cardlaw import spec
from cardlaw.text import Json

FILE_NAME = "measurements.json"
MARK = r'\s*\{\s*"game": "\w+",\s*"seed": -?\d+,\s*"round": '


@dataclass(frozen=True)
class Share:
    hits: int
    of: int
    low: float
    high: float

    @property
    def value(self) -> float:
        return self.hits / self.of if self.of else 0.0

    def __str__(self) -> str:
        return f"{percent(self.value)}% ({percent(self.low)}-{percent(self.high)})"


@dataclass(frozen=True)
class Effect:
    """How often an option makes a round differ from the same round under the default."""

    ruling: str
    option: str
    play: Share
    """It changes the legal actions or a final score."""
    outcome: Share
    """It changes any of the `Figures.decisive` aspects."""
    aspects: Mapping[str, Share]
    """Each thing that it can change, by the keys of `Figures.aspects`."""


@dataclass(frozen=True)
class Length:
    """Rounds to a game. A game that reached the cap counts as that long."""

    mean: float
    low: float
    high: float
    median: int
    longest: int


@dataclass(frozen=True)
class Sample:
    """Games under the default rulings, at one seat count, with every seat playing alike."""

    players: int
    player: str
    """`random` or `bot`."""
    games: int
    rounds: int
    capped: int
    length: Length
    wins: Sequence[Share]
    """By seat, of the games that ended."""
    incidents: Mapping[str, Share]
    """By a phrase that says what is counted, and among which rounds."""
    effects: Sequence[Effect]

    @property
    def label(self) -> str:
        return f"{self.players} seats, {self.player} play"

    def effect(self, ruling: str, option: str) -> Effect:
        return next(e for e in self.effects if (e.ruling, e.option) == (ruling, option))


@dataclass(frozen=True)
class Contest:
    """One bot, in each seat by turns, against random players. A capped game is not a win."""

    players: int
    capped: int
    wins: Share


@dataclass(frozen=True)
class Figures:
    game: str
    seed: int
    round: str
    """What the game calls a round."""
    cap: int
    """The rounds after which a game is abandoned."""
    aspects: Mapping[str, str]
    """The words for each thing that an option can change."""
    decisive: Sequence[str]
    samples: Sequence[Sample]
    contests: Sequence[Contest]

    def weight(self, ruling: str, option: str | None = None) -> tuple[float, float]:
        """The largest shares of an option, or of a ruling, in any sample: outcome, then play.

        A ruling with one option has none, and comes after any that was measured.
        """
        effects = [
            effect
            for sample in self.samples
            for effect in sample.effects
            if effect.ruling == ruling and option in (None, effect.option)
        ]
        if not effects:
            return -1, -1
        return max(e.outcome.value for e in effects), max(e.play.value for e in effects)

    def other_options(self, ruling: str) -> list[str]:
        """All but the default, the largest first."""
        options = (each.option for each in self.samples[0].effects if each.ruling == ruling)
        return sorted(options, key=lambda option: self.weight(ruling, option), reverse=True)

    def to_json(self) -> str:
        """With each innermost object or list on one line."""
        text = json.dumps(asdict(self), indent=1)
        return re.sub(r"[\[{][^][{}]*[]}]", lambda m: json.dumps(json.loads(m[0])), text) + "\n"


def percent(share: float) -> str:
    """Never 0 for something that happened."""
    return f"{share * 100:.1g}" if 0 < share < 0.001 else f"{share * 100:.1f}"


@cache
def shipped(game: str) -> Figures:
    return from_json((spec.ROOT / game / FILE_NAME).read_text(encoding="utf-8"))


def from_json(text: str) -> Figures:
    data = json.loads(text, object_hook=lambda each: Share(**each) if "hits" in each else each)
    samples = list(map(_sample, data["samples"]))
    contests = [Contest(**contest) for contest in data["contests"]]
    return Figures(**data | {"samples": samples, "contests": contests})


def _sample(data: Json) -> Sample:
    effects = [Effect(**effect) for effect in data["effects"]]
    parts: Json = {"length": Length(**data["length"]), "effects": effects}
    return Sample(**data | parts)
