"""Finding the slips that tell the wrong claims of a log from the right ones.

A slip has merit if it reaches the numbers that are wrong, by the right amounts, and few of those
that are right. Merit is the logarithm of how much likelier the slip makes what was logged.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import log, sqrt
from statistics import mode
from typing import NamedTuple

from cardlaw.checks.audit.symptoms import Symptom, numbers_at, slips_at
from cardlaw.referee.replay import Step
from cardlaw_reference.bounds import Place

_MOST_RIGHT_ROUNDS = 40
_MOST_RIGHT_MOVES = 200
"""How many right steps are compared, if the key has numbers and if it has none."""
_MOST_NARROWED = 4
"""How many of the best patterns are also tried only where a second rule is at work."""
_WHOLE: dict[Place, int] = {(None, 0): 0}
"""Stands for the numbers of a key that has none, such as whose turn it is."""

# These are fitted to the planted mistakes, and rounded.
_UNEXPLAINED = 0.1
"""The share of the wrong numbers that even the true slip may leave unexplained."""
_USUAL_AMOUNTS = 16
"""A number is wrong by a given amount, by chance, once in about so many times."""
_COST_OF_A_CONSTANT = 3
_COST_OF_NARROWING = 2.5

Cell = tuple[Symptom, Place]
"""One number that is claimed at a step. A right step has a symptom with no excess."""


class Pattern(NamedTuple):
    """A slip, with what it accounts for over all the steps that are compared."""

    rule: str
    words: str
    reach: set[Cell]
    """The numbers that it could have put wrong."""
    hits: dict[Cell, int]
    """Those that are wrong as it says, each with how many amounts it would have allowed."""
    cost: float = 0
    """What it loses in merit for being one of many that could have been tried."""
    merit: float = 0


def patterns_by_rule(wrong: Sequence[Symptom], right: Sequence[Step]) -> dict[str, Pattern]:
    """Return each rule's best pattern, if it has any merit, in symptoms that share a key."""
    ends = {each.step.position.to_move is None for each in wrong}
    alike = [step for step in right if (step.position.to_move is None) in ends]
    most = _MOST_RIGHT_ROUNDS if wrong[0].excess else _MOST_RIGHT_MOVES
    comparison = _Comparison(wrong, alike[:: 1 + len(alike) // most])
    wide = comparison.rated(comparison.patterns())
    narrow = [each for pattern in wide[:_MOST_NARROWED] for each in comparison.narrowed(pattern)]
    best: dict[str, Pattern] = {}
    for pattern in comparison.rated([*wide, *narrow]):
        best.setdefault(pattern.rule, pattern)
    return best


class _Comparison:
    """Sets the steps at which one key is wrong beside steps at which it is right."""

    def __init__(self, wrong: Sequence[Symptom], right: Sequence[Step]) -> None:
        self._key, self._has_numbers = wrong[0].key, bool(wrong[0].excess)
        self._particular_first = list(wrong[0].step.referee.game.judging.keys_by_rule)
        # A seat that is wrongly in or out can be wrong by just one amount.
        self._usual_amounts = 2 if self._key == "out" else _USUAL_AMOUNTS
        self._excess = {(s, p): amount for s in wrong for p, amount in (s.excess or _WHOLE).items()}
        self._cells = 0
        self._reach: dict[tuple[str, str], set[Cell]] = defaultdict(set)
        self._amounts: dict[tuple[str, str], dict[Cell, set[int]]] = defaultdict(dict)
        self._telling: set[tuple[str, str]] = set()
        for each in (*wrong, *(Symptom(step, self._key) for step in right)):
            self._add(each)

    def _add(self, symptom: Symptom) -> None:
        """Note which numbers of a step each slip reaches, and by what amounts."""
        places = numbers_at(symptom.step, self._key) if self._has_numbers else _WHOLE
        zones, seats = {zone for zone, _ in places}, {seat for _, seat in places}
        self._cells += len(places)
        for rule, words, zone, seat, amounts, is_telling in slips_at(symptom, self._has_numbers):
            if not self._has_numbers:
                zone = seat = amounts = None
            elif amounts is not None and not any(amounts):
                continue
            if is_telling:
                self._telling.add((rule, words))
            for place in product([zone] if zone else zones, seats if seat is None else [seat]):
                self._reach[rule, words].add(cell := (symptom, place))
                if amounts:
                    self._amounts[rule, words].setdefault(cell, set()).update(amounts)

    def patterns(self) -> Iterator[Pattern]:
        """Yield each slip's pattern. A slip with no amounts is also tried with a constant one."""
        for (rule, words), reach in self._reach.items():
            wrong = {cell: amount for cell, amount in self._excess.items() if cell in reach}
            if amounts := self._amounts.get((rule, words)):
                hits = {cell: len(amounts[cell]) for cell in wrong if wrong[cell] in amounts[cell]}
                yield Pattern(rule, words, reach, hits)
            elif wrong:
                yield Pattern(rule, words, reach, dict.fromkeys(wrong, self._usual_amounts))
                if self._key == "scores" and (constant := mode(wrong.values())):
                    hits = {cell: 1 for cell in wrong if wrong[cell] == constant}
                    yield Pattern(rule, words, reach, hits, _COST_OF_A_CONSTANT)

    def narrowed(self, wide: Pattern) -> Iterator[Pattern]:
        """Yield a pattern as it holds only where another rule is at work too.

        The more particular of the two rules is then to blame, unless the slip is a telling one.
        """
        for (rule, words), reach in self._reach.items():
            if rule != wide.rule and words and (rule, words) not in self._amounts:
                hits = {cell: amounts for cell, amounts in wide.hits.items() if cell in reach}
                cost = wide.cost + _COST_OF_NARROWING * sqrt(len(hits) + 1)
                blamed = wide.rule
                if (wide.rule, wide.words) not in self._telling:
                    blamed = min(rule, wide.rule, key=self._particular_first.index)
                yield Pattern(blamed, f"{wide.words}, {words}", wide.reach & reach, hits, cost)

    def rated(self, patterns: Iterable[Pattern]) -> list[Pattern]:
        """List the patterns that do better than chance, with their merits, the best first."""
        found = (each._replace(merit=self._merit(each)) for each in patterns if each.hits)
        return sorted((each for each in found if each.merit > 0), key=lambda each: -each.merit)

    def _merit(self, pattern: Pattern) -> float:
        """Rate how much better a pattern accounts for the wrong numbers than chance does."""
        hits, reach = len(pattern.hits), len(pattern.reach)
        rate, by_chance = hits / (reach + 1), _UNEXPLAINED * len(self._excess) / self._cells
        for_places = hits * (1 + log(rate / by_chance)) + (reach - hits) * log(1 - rate)
        for_amounts = sum(log(max(1, self._usual_amounts / each)) for each in pattern.hits.values())
        return for_places + for_amounts - pattern.cost
