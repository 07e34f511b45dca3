"""Testing an engine's shuffle on what its games show of it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import log

from cardlaw.checks.audit.claims import Tracker
from cardlaw.games import Game
from cardlaw.results.finding import Finding

MOST_GAMES = 2_000
FALSE_ALARM = 1e-8
"""For each test. There are ten at most, and the rest of a millionth is a margin for the tails."""
ENOUGH_GAMES = 1_500
"""To find the slighter of the common biases."""
_LEAST_EXPECTED = 5
_LEAST_REPEATS = 2


@dataclass
class _Draws:
    """What chance put in one place over many shuffles, and what it could have put there."""

    seen: Counter[str] = field(default_factory=Counter)
    pools: dict[float, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """By the chance that each member had."""

    def cells(self) -> dict[str, tuple[int, float]]:
        """Return how often each thing was seen and expected, with the rare ones put together."""
        expected: dict[str, float] = defaultdict(float)
        for chance, pool in self.pools.items():
            for name, count in pool.items():
                expected[name] += chance * count
        cells = {name: (self.seen[name], due) for name, due in expected.items()}
        rare = [cells.pop(name) for name, due in expected.items() if due < _LEAST_EXPECTED]
        if (due := sum(due for _, due in rare)) >= _LEAST_EXPECTED:
            cells["one of the rarer cards"] = sum(seen for seen, _ in rare), due
        return cells if len(cells) > 1 else {}


class ShuffleTest:
    """Gathers what one game's logs show of the shuffles, and tests it for repeats and for bias.

    Bias is tested only if all moves are right, since who owns what is unsure after a wrong one.
    """

    def __init__(self, game: Game) -> None:
        self._game, self._games, self._first_place = game, 0, ""
        self._tables: dict[tuple[str, str], dict[str, _Draws]] = {}
        """By rule and aspect, and then by place."""
        self._openings: dict[tuple[str, str, int], list[str]] = defaultdict(list)
        self._earlier: Tracker | None = None

    def add(self, place: str, tracker: Tracker) -> None:
        """Add to the sample what the tracker saw of the game that begins at this place."""
        if self._games >= MOST_GAMES:
            return
        self._games, self._first_place = self._games + 1, self._first_place or place
        for opening in tracker.openings():
            self._openings[opening].append(place)
        for rule, aspect, spot, pool, drawn in tracker.draws(self._earlier):
            draws = self._tables.setdefault((rule, aspect), defaultdict(_Draws))[spot]
            draws.pools[len(drawn) / len(pool)].update(pool)
            for name in drawn:
                draws.seen[name] += 1
        self._earlier = tracker

    def findings(self, moves_are_right: bool) -> list[Finding]:
        """List a finding for repeated shuffles, which are no fair sample; or else for each bias."""
        return list(self._repeats()) or (list(self._biases()) if moves_are_right else [])

    def state(self, moves_are_right: bool) -> str:
        """Say what the tests came to, in the words of the JSON report."""
        if self.findings(moves_are_right):
            return "unfair"
        if not moves_are_right:
            return "untested"
        return "no fault" if self.chances and self._games > _LEAST_REPEATS else "too few"

    def _repeats(self) -> Iterator[Finding]:
        """Yield a finding if, by Poisson's law, too many of the shuffles begin alike."""
        total = sum(map(len, self._openings.values()))
        if (repeats := total - len(self._openings)) >= _LEAST_REPEATS:
            (rule, cards, ways), places = max(self._openings.items(), key=lambda each: len(each[1]))
            if _incomplete_gamma(repeats, 0, total**2 / 2 / ways) < FALSE_ALARM:
                message = (
                    f"{repeats:,} of {total:,} shuffles begin as an earlier one did, as with a "
                    f"fixed seed: {len(places):,} begin with {cards}. If meant, say --seeded."
                )
                yield Finding(places[-1], message, rule=self._game.rules[rule].id)

    @cached_property
    def chances(self) -> dict[tuple[str, str], tuple[float, str]]:
        """For each G-test whose sample is large enough: its p-value, and its oddest count."""
        found = {}
        for test, table in self._tables.items():
            rows = {place: cells for place, draws in table.items() if (cells := draws.cells())}
            terms = {(p, n): _deviance(*cell) for p, row in rows.items() for n, cell in row.items()}
            if terms:
                place, name = max(terms, key=terms.__getitem__)
                seen, due = rows[place][name]
                oddest = f"in {place}, {name} came {seen:,} times, where about {due:,.0f} are due"
                freedom, statistic = len(terms) - len(rows), sum(terms.values())
                found[test] = _incomplete_gamma(freedom / 2, statistic / 2, float("inf")), oddest
        return found

    def _biases(self) -> Iterator[Finding]:
        """Yield a finding for each G-test that the shuffle fails, the clearest first."""
        for (rule, aspect), (chance, oddest) in sorted(self.chances.items(), key=lambda e: e[1]):
            if chance < FALSE_ALARM:
                odds = f"p = {chance:.0e}" if chance > 1e-300 else "p < 1e-300"
                message = f"The shuffle is biased, by {aspect} (G-test, {odds}): {oddest}."
                yield Finding(self._first_place, message, rule=self._game.rules[rule].id)


def _deviance(seen: int, due: float) -> float:
    """Return one cell's part of the G statistic, with Williams's correction for a small count."""
    return 2 * ((seen * log(seen / due) if seen else 0) - seen + due) / (1 + 1 / (6 * due))


def _incomplete_gamma(shape: float, start: float, end: float) -> float:
    """Return the regularised incomplete gamma function, for Poisson and chi-squared tails."""
    from mpmath import gammainc

    return float(gammainc(shape, start, end, regularized=True))
