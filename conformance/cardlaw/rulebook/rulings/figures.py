"""The measured figures, as each game's measurements.json holds them."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from functools import cache

from cardlaw import spec
from cardlaw.rulebook.rulings import records
from cardlaw.rulebook.rulings.findings import NOTHING_TO_MEASURE, Measured, Writer
from cardlaw.rulebook.rulings.records import Contest, Sample
from cardlaw.rulebook.rulings.records import percent as percent
from cardlaw.text import Json

FILE_NAME = "measurements.json"
MARK = r'\s*\{\s*"game": "\w+",\s*"seed": -?\d+,\s*"round": '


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
    """The aspects that make up a verdict."""
    payoff_unit: str
    """That of a `Worth.gain`."""
    comparisons: Mapping[str, int]
    """How many estimates of `worth` and of `whole_games` are allowed for in calling one clear."""
    samples: Sequence[Sample]
    contests: Sequence[Contest]

    def effects(self, ruling: str, option: str | None = None) -> Measured:
        """Those of an option, or of all a ruling's options, in every sample."""
        return [
            (sample, effect)
            for sample in self.samples
            for effect in sample.effects
            if effect.ruling == ruling and option in (None, effect.option)
        ]

    def weight(self, ruling: str, option: str | None = None) -> tuple[float, float]:
        """Orders options, or rulings, by the most rounds in which bots feel them in any sample.

        That counts only if a verdict, a worth or a whole game shows that the option matters. The
        second number orders the rest. A ruling with one option comes after any that was measured.
        """
        found = self.effects(ruling, option)
        if not found:
            return -1, -1
        if option is None:
            return max(self.weight(ruling, each) for each in {e.option for _, e in found})
        changes_games = any(effect.changes_games for _, effect in found)
        matters = changes_games or any(
            e.kind == "reckoning" or (e.worth and e.worth.gain.clear) for _, e in found
        )
        reach = max((e.reach.value for s, e in found if e.reach and s.player == "bot"), default=0)
        at_all = max((effect.reach.value for _, effect in found if effect.reach), default=0)
        return reach * matters, 1 if changes_games else at_all

    def other_options(self, ruling: str) -> list[str]:
        """All but the default, the largest first."""
        options = (each.option for each in self.samples[0].effects if each.ruling == ruling)
        return sorted(options, key=lambda option: self.weight(ruling, option), reverse=True)

    def finding(self, ruling: str) -> str:
        """One sentence on how much the ruling matters, with options in backticks."""
        if not (options := self.other_options(ruling)):
            return NOTHING_TO_MEASURE
        return self.writer.finding(self.effects(ruling, options[0]), self.effects(ruling))

    @property
    def writer(self) -> Writer:
        return Writer(self.round, self.payoff_unit, self.cap)

    def to_json(self) -> str:
        """With each innermost object or list on one line."""
        text = json.dumps(asdict(self), indent=1)
        return re.sub(r"[\[{][^][{}]*[]}]", lambda m: json.dumps(json.loads(m[0])), text) + "\n"


@cache
def shipped(game: str) -> Figures:
    return from_json((spec.ROOT / game / FILE_NAME).read_text(encoding="utf-8"))


def from_json(text: str) -> Figures:
    figures: Figures = json.loads(text, object_hook=_record)
    return figures


_RECORDS = {
    frozenset(field.name for field in fields(record)): record for record in (*records.ALL, Figures)
}


def _record(data: Json) -> object:
    """Each kind of record is known by its keys."""
    return _RECORDS.get(frozenset(data), dict)(**data)
