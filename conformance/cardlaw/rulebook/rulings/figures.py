"""A game's measurements.json, read into records and summed up in a sentence for each ruling.

`python -m tools.measure` writes that file. A *round* is a battle in a game that calls it so.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache
from typing import NamedTuple

from cardlaw import spec
from cardlaw.text import Json, counted

FILE_NAME = "measurements.json"
NOTHING_TO_MEASURE = "Only one answer is listed, so there is nothing to measure."


@dataclass(frozen=True)
class Share:
    """A measured proportion, `hits` out of `of`, with its 95% interval from `low` to `high`."""

    hits: int
    of: int
    low: float
    high: float

    @property
    def value(self) -> float:
        """The proportion from 0 to 1, which is 0 if there were no trials."""
        return self.hits / self.of if self.of else 0.0

    def __str__(self) -> str:
        """Return the percentage with its interval, as in `12.0% (10.1-14.2)`."""
        return f"{percent(self.value)}% ({percent(self.low)}-{percent(self.high)})"


@dataclass(frozen=True)
class Effect:
    """How often an option changes a sample's rounds, if the same moves are made."""

    ruling: str
    option: str
    play: Share
    """It changes the legal actions, what a move leads to, or a final score."""
    outcome: Share
    """It changes any of the `Figures.decisive` aspects, where the same moves finish the round."""
    aspects: Mapping[str, Share]
    """Each thing that it can change, by the keys of `Figures.aspects`."""

    def share(self, key: str) -> Share:
        """Return the proportion of rounds in which the aspect `key`, or the `outcome`, changes."""
        return self.outcome if key == "outcome" else self.aspects[key]


@dataclass(frozen=True)
class Length:
    """Statistics of how many rounds a game lasts, with the mean's 95% interval.

    A game that was abandoned at the cap on rounds counts as that long.
    """

    mean: float
    low: float
    high: float
    median: int
    longest: int


@dataclass(frozen=True)
class Sample:
    """The measurements of many games under the defaults, with one seat count and kind of player."""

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
        """Who played, such as "3 bots"."""
        return f"{self.players} {'bots' if self.player == 'bot' else 'random players'}"


@dataclass(frozen=True)
class BotWins:
    """How often one bot beats random players, taking each seat in turn.

    A game that was abandoned at the cap on rounds counts as lost.
    """

    players: int
    capped: int
    wins: Share


@dataclass(frozen=True)
class Stall:
    """How many games between bots hit the cap on rounds, under an option that can prolong them."""

    ruling: str
    option: str
    players: int
    games: int
    capped: int


class Frequency(NamedTuple):
    """One effect of an option, chosen for display, and how often it occurs in each sample."""

    key: str
    """An aspect, or `outcome`."""
    words: str
    """What the option does, such as "comes into play"."""
    shares: list[tuple[Sample, Share]]


@dataclass(frozen=True)
class Figures:
    """Everything that was measured for one game."""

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
    samples: Sequence[Sample]
    contests: Sequence[BotWins]
    stalls: Sequence[Stall]

    def effects(self, ruling: str, option: str) -> list[tuple[Sample, Effect]]:
        """List each sample with the option's effect in it."""
        return [
            (sample, effect)
            for sample in self.samples
            for effect in sample.effects
            if (effect.ruling, effect.option) == (ruling, option)
        ]

    def frequency(self, ruling: str, option: str) -> Frequency:
        """Return the one effect to show for an option: the first kind that any sample met.

        The course of play and the legal actions come before the verdict, since players would not
        make the same moves under an option that changes those.
        """
        effects = self.effects(ruling, option)
        special = {"course": "comes into play", "outcome": "changes the result of the same moves"}
        keys = ["course", "legal", "outcome", *self.aspects]
        key = next((k for k in keys if any(e.share(k).hits for _, e in effects)), "outcome")
        words = special.get(key) or f"changes {self.aspects[key]}"
        return Frequency(key, words, [(sample, effect.share(key)) for sample, effect in effects])

    def weight(self, ruling: str) -> tuple[float, float]:
        """Return a sort key for how much a ruling matters. One with a single option comes last."""
        weights = (self._option_weight(ruling, option) for option in self.other_options(ruling))
        return max(weights, default=(-1, -1))

    def _option_weight(self, ruling: str, option: str) -> tuple[float, float]:
        """Return a sort key for how much an option matters.

        It is the largest proportion of bots' rounds whose verdict the option changes, and then the
        highest lower bound in its `frequency`.
        """
        verdicts = [e.outcome.value for s, e in self.effects(ruling, option) if s.player == "bot"]
        shares = self.frequency(ruling, option).shares
        return max(verdicts, default=0), max(share.low for _, share in shares)

    def weightiest_rulings(self) -> list[spec.Ruling]:
        """List the game's rulings, with those that matter most first."""
        rulings = spec.rulings(self.game).values()
        return sorted(rulings, key=lambda ruling: self.weight(ruling.name), reverse=True)

    def other_options(self, ruling: str) -> list[str]:
        """List the ruling's options other than the default, those that matter most first."""
        options = [each.option for each in self.samples[0].effects if each.ruling == ruling]
        return sorted(options, key=lambda each: self._option_weight(ruling, each), reverse=True)

    def summary(self, ruling: str) -> str:
        """Return one sentence on how much the ruling matters, with options in backticks."""
        options = self.other_options(ruling)
        if not options:
            return NOTHING_TO_MEASURE
        stalls = [
            f"under `{each.option}`, {each.capped} of {each.games} games between {each.players} "
            f"bots were still undecided after {counted(self.cap, self.round)}"
            for each in self.stalls
            if each.ruling == ruling
        ]
        return "; ".join([self._how_often(ruling, options[0]), *stalls]) + "."

    def _how_often(self, ruling: str, option: str) -> str:
        """Return a clause on how often an option matters, in the sample where that is most.

        Samples of bots are preferred, if they met it at all. Samples are compared by the low ends
        of their intervals, so that a tiny one does not win.
        """
        key, words, shares = self.frequency(ruling, option)
        met = [(sample, share) for sample, share in shares if share.hits]
        if not met:
            rounds = counted(sum(sample.rounds for sample in self.samples), self.round)
            return f"With no other house rule, `{option}` changed none of {rounds} after the deal"
        sample, share = max(met, key=lambda pair: (pair[0].player == "bot", pair[1].low))
        # Seats drop out, so the later rounds of a larger game have fewer.
        among = "in games between" if sample.players > 2 else "between"
        often = f"{_rough_percent(share)}% of {self.round}s {among} {sample.label}"
        # A zone can change winner with no card changing hands, as when it is empty.
        effect = next(e for s, e in self.effects(ruling, option) if s is sample)
        cards = _rough_percent(effect.aspects.get("cards", share))
        if key == "outcome" and cards != _rough_percent(share):
            often += f", and cards go to another seat in {cards}%"
        return f"`{option}` {words} in {often}"


@cache
def shipped(game: str) -> Figures:
    """Return a game's measurements, read from the file that ships with it."""
    text = (spec.ROOT / game / FILE_NAME).read_text(encoding="utf-8")
    figures: Figures = json.loads(text, object_hook=_to_record)
    return figures


def _to_record(data: Json) -> object:
    """Return a JSON object as the dataclass that has just its keys, or unchanged if none has."""
    for record in (Share, Effect, Length, Sample, BotWins, Stall, Figures):
        if data.keys() == {field.name for field in fields(record)}:
            return record(**data)
    return data


def percent(share: float) -> str:
    """Return a fraction as a percentage, with no `%`, to one decimal place or more if tiny.

    A thing that happened thus never shows as 0.
    """
    return f"{share * 100:.1g}" if 0 < share < 0.001 else f"{share * 100:.1f}"


def _rough_percent(share: Share) -> str:
    """Return a proportion as a whole percentage, with no `%`; below 1, to one digit.

    Few measurements are surer than that.
    """
    size = share.value * 100
    return f"{size:.0f}" if size >= 1 else f"{size:.1g}"
