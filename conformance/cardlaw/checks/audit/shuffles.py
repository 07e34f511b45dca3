"""Testing an engine's shuffle on what its games show of it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import log
from typing import NamedTuple

from cardlaw.games.game import Position
from cardlaw.games.tracker import CardTracker, Draw

MOST_GAMES = 2_000
FALSE_ALARM = 1e-8
"""For each test. There are ten at most, and the rest of a millionth is a margin for the tails."""
ENOUGH_GAMES = 1_500
"""To find the slighter of the common biases."""
_LEAST_EXPECTED = 5
_LEAST_REPEATS = 2


class Flaw(NamedTuple):
    rule: str
    message: str
    places: list[str]


@dataclass
class _Row:
    """The draws for one place."""

    seen: Counter[str] = field(default_factory=Counter)
    pools: dict[float, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """By the chance that each member had."""

    def cells(self) -> dict[str, tuple[int, float]]:
        """How often each was seen, and how often it is expected. The rare ones are put together."""
        expected: dict[str, float] = defaultdict(float)
        for chance, pool in self.pools.items():
            for name, count in pool.items():
                expected[name] += chance * count
        cells = {name: (self.seen[name], due) for name, due in expected.items()}
        rare = [cells.pop(name) for name, due in expected.items() if due < _LEAST_EXPECTED]
        if (due := sum(due for _, due in rare)) >= _LEAST_EXPECTED:
            cells["one of the rarer cards"] = sum(seen for seen, _ in rare), due
        return cells if len(cells) > 1 else {}


class Shuffles:
    """Those of one game's logs."""

    def __init__(self) -> None:
        self.games = 0
        self._tables: dict[tuple[str, str], dict[str, _Row]] = defaultdict(
            lambda: defaultdict(_Row)
        )
        self._openings: dict[tuple[str, str, int], list[str]] = defaultdict(list)
        self._earlier: CardTracker[Position, object] | None = None
        self._first = ""

    def add(self, place: str, tracker: CardTracker[Position, object]) -> None:
        if self.games < MOST_GAMES:
            self.games, self._first = self.games + 1, self._first or place
            for opening in tracker.openings():
                self._openings[opening].append(place)
            for draw in tracker.draws(self._earlier):
                self._count(draw)
            self._earlier = tracker

    def _count(self, draw: Draw) -> None:
        rule, aspect, place, pool, drawn = draw
        row = self._tables[rule, aspect][place]
        row.pools[len(drawn) / len(pool)].update(pool)
        for name in drawn:
            row.seen[name] += 1

    def repeats(self) -> Iterator[Flaw]:
        """By Poisson's law for how many of so many shuffles begin alike."""
        total = sum(map(len, self._openings.values()))
        if (repeats := total - len(self._openings)) >= _LEAST_REPEATS:
            (rule, cards, ways), places = max(self._openings.items(), key=lambda each: len(each[1]))
            if _gamma(repeats, 0, total**2 / 2 / ways) < FALSE_ALARM:
                message = (
                    f"{repeats:,} of {total:,} shuffles begin as an earlier one did, as with a "
                    f"fixed seed: {len(places):,} begin with {cards}. If meant, say --seeded."
                )
                yield Flaw(rule, message, list(dict.fromkeys(places)))

    def chances(self) -> dict[tuple[str, str], tuple[float, str]]:
        """For each test whose sample is large enough: its p-value, and its oddest count."""
        found = {}
        for test, table in self._tables.items():
            rows = {place: cells for place, row in table.items() if (cells := row.cells())}
            terms = {
                (p, n): _deviance(*cell) for p, cells in rows.items() for n, cell in cells.items()
            }
            if terms:
                place, name = max(terms, key=terms.__getitem__)
                seen, due = rows[place][name]
                oddest = f"in {place}, {name} came {seen:,} times, where about {due:,.0f} are due"
                freedom = len(terms) - len(rows)
                found[test] = _gamma(freedom / 2, sum(terms.values()) / 2, float("inf")), oddest
        return found

    def biases(self, chances: dict[tuple[str, str], tuple[float, str]]) -> Iterator[Flaw]:
        for (rule, aspect), (chance, oddest) in sorted(chances.items(), key=lambda each: each[1]):
            if chance < FALSE_ALARM:
                odds = f"p = {chance:.0e}" if chance > 1e-300 else "p < 1e-300"
                message = f"The shuffle is biased, by {aspect} (G-test, {odds}): {oddest}."
                yield Flaw(rule, message, [self._first])


def _deviance(seen: int, due: float) -> float:
    """One cell's part of the G statistic, with Williams's correction for a small count."""
    return 2 * ((seen * log(seen / due) if seen else 0) - seen + due) / (1 + 1 / (6 * due))


def _gamma(shape: float, start: float, end: float) -> float:
    """The regularised incomplete gamma function, for Poisson and chi-squared tails."""
    from mpmath import gammainc

    return float(gammainc(shape, start, end, regularized=True))
