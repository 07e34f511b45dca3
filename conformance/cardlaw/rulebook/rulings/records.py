"""The parts of a game's figures.

A *round* is a battle in a game that calls it so. Every interval is at 95%.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardlaw.games.measuring import Kind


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
class Estimate:
    """A mean difference from a control."""

    value: float
    low: float
    high: float
    clear: bool
    """Whether it stands out from chance, given how many comparisons were made."""

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    def spelled(self, scale: int = 1) -> str:
        """To as many places as give the margin two digits, and two at most."""
        value, margin = self.value * scale, self.margin * scale
        places = (margin < 10) + (margin < 1)
        return f"{value:+z.{places}f} \N{PLUS-MINUS SIGN}{margin:.{places}f}"


@dataclass(frozen=True)
class Worth:
    """What a seat gains in a round by playing to a reading, when the others do not."""

    rounds: int
    """Each is played once for every seat."""
    gain: Estimate
    used: Share | None
    """Of a freedom: the rounds in which the seat makes a move that only it allows."""


@dataclass(frozen=True)
class WholeGames:
    """Games under an option, less the control: the same cards and luck under the default.

    What the option changes by definition is None. Winners are compared in the games that ended,
    and not at all unless most did.
    """

    games: int
    capped: int
    parted: int
    """How many had other winners or another length than the control."""
    winner: Estimate | None
    """The share of games with other winners than when the cards were first played."""
    length: Estimate | None
    """In rounds."""
    wins: Sequence[Estimate]
    """Each seat's share of the wins."""

    @property
    def are_changed(self) -> bool:
        return any(each.clear for each in (self.winner, self.length, *self.wins) if each)


@dataclass(frozen=True)
class Effect:
    """What an option does in a sample. The shares are of rounds whose moves are made again."""

    ruling: str
    option: str
    kind: Kind
    play: Share
    """It changes the legal actions, what a move leads to, or a final score."""
    outcome: Share
    """It changes any of the `Figures.decisive` aspects, where the same moves finish the round."""
    aspects: Mapping[str, Share]
    """Each thing that it can change, by the keys of `Figures.aspects`."""
    worth: Worth | None
    """None unless bots were tried with it, and played otherwise."""
    whole_games: WholeGames | None
    """None if too few games of the sample were tried."""

    @property
    def reach(self) -> Share | None:
        """The rounds in which it is felt. An option that acts between rounds has none."""
        match self.kind:
            case "reckoning":
                return self.outcome
            case "course":
                return self.aspects["course"]
            case _:
                return self.worth.used if self.worth else None

    @property
    def changes_games(self) -> bool:
        return self.whole_games is not None and self.whole_games.are_changed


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
    other_winner: Share | None
    """The games that others win when the same shuffles are played again with other luck."""
    effects: Sequence[Effect]

    @property
    def label(self) -> str:
        return f"{self.players} {'bots' if self.player == 'bot' else 'random players'}"

    def effect(self, ruling: str, option: str) -> Effect:
        return next(e for e in self.effects if (e.ruling, e.option) == (ruling, option))


@dataclass(frozen=True)
class Contest:
    """One bot, in each seat by turns, against random players. A capped game is not a win."""

    players: int
    capped: int
    wins: Share


ALL = (Share, Estimate, Worth, WholeGames, Effect, Length, Sample, Contest)


def percent(share: float) -> str:
    """Never 0 for something that happened."""
    return f"{share * 100:.1g}" if 0 < share < 0.001 else f"{share * 100:.1f}"
