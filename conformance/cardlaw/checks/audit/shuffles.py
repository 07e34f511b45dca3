"""Testing an engine's shuffle on what its games show of it.

"The shuffle" in the spec's logs.md says why these tests hold however players leave their games.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from heapq import heapreplace
from itertools import cycle
from math import exp, lgamma, log

from cardlaw.checks.audit.claims import Tracker
from cardlaw.games import Game
from cardlaw.games.game import Position
from cardlaw.results.finding import Finding
from cardlaw_reference.table import UNSEEN

MOST_GAMES = 2_000
ENOUGH_GAMES = 1_500
"""To find the slighter of the common biases."""
FALSE_ALARM = 5e-8
"""For each test. Both games together have 18, which makes less than a millionth."""
PLAIN, SLIGHT = 0.5, 0.2
"""Sizes of a bias: half of the cards come more often than is due by this share, and half less."""
_SPREADS = (1, 1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32, 1 / 64)
"""Each test looks for biases of about these sizes."""


@dataclass
class Row:
    """How often each card came in one place, and how often it was due to."""

    seen: dict[str, float] = field(default_factory=lambda: defaultdict(int))
    due: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    unseen: int = 0
    """How many cards came there that the log does not show. They are part of what was due."""

    def add(self, pool: Sequence[str], drawn: Sequence[str]) -> None:
        """Count some cards that were drawn from a pool."""
        due, chance = self.due, len(drawn) / len(pool)
        for name in pool:
            due[name] += chance
        for name in drawn:
            if name == UNSEEN:
                self.unseen += 1
            else:
                self.seen[name] += 1

    def log_odds(self, spread: float) -> float:
        """Return the log of the odds that the counts give for a bias of this size, against none.

        Each unseen card is taken to be the one that makes the shuffle look fairest: the scarcest.
        """
        prior = spread**-2
        counts = [(prior + self.seen[name], prior + due) for name, due in self.due.items()]
        scarcest_first = sorted((seen / due, seen, due) for seen, due in counts)
        for _ in range(self.unseen):
            _, seen, due = scarcest_first[0]
            heapreplace(scarcest_first, ((seen + 1) / due, seen + 1, due))
        fair = _log_weight(prior, prior)
        return sum(_log_weight(seen, due) - fair for _, seen, due in scarcest_first)

    def with_bias(self, size: float) -> "Row":
        """Return the counts that a bias of this size would give, with as many cards unseen."""
        factors = cycle((1 + size, 1 - size))
        weights = {name: due * next(factors) for name, due in self.due.items()}
        scale = sum(self.seen.values()) / sum(weights.values())
        return replace(self, seen={name: weight * scale for name, weight in weights.items()})


def _log_weight(seen: float, due: float) -> float:
    """Return the log of the integral of θ^(seen - 1) exp((1 - θ) due) over every rate θ."""
    return lgamma(seen) - seen * log(due) + due


def chance_if_fair(rows: Collection[Row]) -> float:
    """Return a bound on the chance that a fair shuffle gives counts as biased as these."""
    best = max(sum(row.log_odds(spread) for row in rows) for spread in _SPREADS)
    return len(_SPREADS) * exp(-max(best, 0))


class ShuffleTest:
    """Gathers what one game's logs show of the shuffles, and tests it for repeats and for bias.

    Bias is tested only if all moves are right, since who owns what is unsure after a wrong one.
    """

    def __init__(self, game: Game) -> None:
        self._game, self._begun, self._first_place = game, 0, ""
        self.games = 0
        """How many games of the sample show a draw."""
        self.tests: dict[tuple[str, str], dict[str, Row]] = defaultdict(lambda: defaultdict(Row))
        """The rows of each test, by its rule and aspect, and then by place."""
        self._openings: dict[tuple[str, str, int], list[str]] = defaultdict(list)
        self._earlier: Tracker | None = None

    def add(self, place: str, tracker: Tracker, end: Position) -> None:
        """Add to the sample what the tracker saw of a game, from this place to that position."""
        if self._begun >= MOST_GAMES:
            return
        self._begun, self._first_place = self._begun + 1, self._first_place or place
        for opening in tracker.openings():
            self._openings[opening].append(place)
        draws = list(tracker.draws(end, self._earlier))
        for rule, aspect, spot, pool, drawn in draws:
            self.tests[rule, aspect][spot].add(pool, drawn)
        if any(UNSEEN not in draw.drawn for draw in draws):
            self.games, self._earlier = self.games + 1, tracker

    def findings(self, moves_are_right: bool) -> list[Finding]:
        """List a finding for repeated shuffles, which are no fair sample; or else for each bias."""
        return list(self._repeats()) or (self._biases if moves_are_right else [])

    def state(self, moves_are_right: bool) -> str:
        """Say what the tests came to, in the words of the JSON report."""
        if self.findings(moves_are_right):
            return "unfair"
        if not moves_are_right:
            return "untested"
        return "no fault" if self.would_show(PLAIN) else "too few"

    def would_show(self, bias: float) -> bool:
        """Say whether, for each rule of chance, some test would find a bias of this size."""
        keen = {
            rule
            for (rule, _), rows in self.tests.items()
            if chance_if_fair([row.with_bias(bias) for row in rows.values()]) < FALSE_ALARM
        }
        return bool(keen) and all(rule in keen for rule, _ in self.tests)

    def _repeats(self) -> Iterator[Finding]:
        """Yield a finding if too many of the shuffles begin alike."""
        total = sum(map(len, self._openings.values()))
        if repeats := total - len(self._openings):
            (rule, cards, ways), places = max(self._openings.items(), key=lambda each: len(each[1]))
            shuffles = total + self._begun  # Each game may have had one that did not show.
            if repeats * log(shuffles**2 / ways) - lgamma(repeats + 1) < log(FALSE_ALARM):
                message = (
                    f"Of {total:,} shuffles, {repeats:,} began as an earlier one did, as with a "
                    f"fixed seed or a game that is logged twice: {len(places):,} begin with "
                    f"{cards}, the first in the game at {places[0]}. If meant, say --seeded."
                )
                yield self._finding(places[-1], rule, message)

    @cached_property
    def _biases(self) -> list[Finding]:
        """A finding for each test that the shuffle fails, the clearest first."""
        found = []
        chances = [(chance_if_fair(rows.values()), *test) for test, rows in self.tests.items()]
        for chance, rule, aspect in sorted(chances):
            if chance < FALSE_ALARM:
                oddest = _oddest_count(self.tests[rule, aspect])
                bound = f"p < {max(chance, 1e-300):.0e}"
                message = f"The shuffle is biased, by {aspect} ({bound}): {oddest}."
                found.append(self._finding(self._first_place, rule, message))
        return found

    def _finding(self, place: str, rule: str, message: str) -> Finding:
        """Return the finding that the shuffle breaks a rule, as a line of the logs shows."""
        return Finding(place, message, is_in_a_log=True, rule=self._game.rules[rule].id)


def _oddest_count(rows: dict[str, Row]) -> str:
    """Say in words which card's count is farthest from its due, in standard deviations."""
    counts = [
        (place, name, row.seen[name], due * (1 - row.unseen / sum(row.due.values())))
        for place, row in rows.items()
        for name, due in row.due.items()
    ]
    place, name, seen, due = max(counts, key=lambda each: abs(each[2] ** 0.5 - each[3] ** 0.5))
    return f"{place}, {name} came {seen:,} times, where about {due:,.0f} are due"
