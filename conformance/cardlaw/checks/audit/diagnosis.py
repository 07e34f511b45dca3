"""Naming the rule behind the wrong lines of a log, or saying that the log does not settle it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from math import inf, sqrt

from cardlaw.checks.audit.patterns import Pattern, patterns_by_rule
from cardlaw.checks.audit.symptoms import Symptom
from cardlaw.referee.replay import Step
from cardlaw.results.finding import Diagnosis
from cardlaw.text import counted

_MOST_LIKELY = 3
_SURE_LEAD = 1
"""The merit by which a rule must lead the next to be named, over the root of the wrong lines."""
_MOST_STRAYS = 1 / 3
"""So many more wrong lines, for each that a rule's slip reaches, are put down to it as well."""


def diagnose(
    symptoms: Sequence[Symptom], excusable: Collection[Symptom], right: Sequence[Step]
) -> Iterator[tuple[Symptom, Diagnosis, bool]]:
    """Yield the symptoms of one game, each with its diagnosis and whether it fits the pattern.

    One that a ruling could excuse is yielded only if it fits the pattern of a sure fault.
    """
    left = list(symptoms)
    while faulty := [each for each in left if each not in excusable]:
        ranking = _Ranking(left, right)
        if left != faulty and 2 * len(ranking.explained.intersection(faulty)) <= len(faulty):
            ranking = _Ranking(faulty, right)  # The best pattern was an unlisted answer's.
        group = [each for each in faulty if each in ranking.reached] or faulty
        strays = [each for each in faulty if each not in group]
        if len(strays) <= _MOST_STRAYS * len(group):
            group += strays
        group += [each for each in excusable if each in ranking.explained]
        diagnosis = ranking.diagnosis(len(group))
        yield from ((each, diagnosis, each in ranking.explained) for each in group)
        left = [each for each in left if each not in group]


class _Ranking:
    """Ranks the rules by how well their slips account for some symptoms."""

    def __init__(self, symptoms: Sequence[Symptom], right: Sequence[Step]) -> None:
        self._symptoms, self._game = symptoms, symptoms[0].step.referee.game
        alike = defaultdict(list)
        for each in symptoms:
            alike[each.key, bool(each.excess)].append(each)
        by_key = [patterns_by_rule(group, right) for group in alike.values()]
        merits = {}
        # The more particular rule comes first, and so wins a tie.
        for rule, keys in self._game.judging.keys_by_rule.items():
            patterns = [each[rule] for each in by_key if rule in each]
            if patterns or symptoms[0].key in keys:
                merits[rule] = sum(each.merit for each in patterns)
        self._ranked = sorted(merits.items(), key=lambda each: -each[1])[:_MOST_LIKELY]
        best, _ = self._ranked[0]
        self._patterns = [each[best] for each in by_key if best in each]
        self.reached = {symptom for each in self._patterns for symptom, _ in each.reach}
        """The symptoms at whose steps the best rule's slip could have shown."""
        self.explained = {symptom for each in self._patterns for symptom, _ in each.hits}
        """Those that it accounts for."""

    def diagnosis(self, games: int) -> Diagnosis:
        """Return the diagnosis of so many games, which are put down to the best rule."""
        rules, merits = zip(*self._ranked, strict=True)
        lead = merits[0] - merits[1] if merits[1:] else inf
        forbids_all = all(each.rule == rules[0] for each in self._symptoms)
        best = max(self._patterns, key=lambda each: each.merit, default=None)
        return Diagnosis(
            tuple(self._game.rules[rule].id for rule in rules),
            lead > (0 if forbids_all else _SURE_LEAD * sqrt(len(self._symptoms))),
            _sentence(best, games) if best else "",
        )


def _sentence(pattern: Pattern, games: int) -> str:
    """Say what a pattern shows in the numbers, or nothing if its key has none."""
    symptoms = {symptom for symptom, _ in pattern.hits}
    amounts = {symptom.excess.get(place, 0) for symptom, place in pattern.hits}
    zones = {zone for _, (zone, _) in pattern.hits}
    claim, how = min(each.claim for each in symptoms), "wrong"
    if amounts == {0}:
        return ""
    if claim != "out" and min(amounts) * max(amounts) > 0:
        how = "too high" if min(amounts) > 0 else "too low"
        if len(amounts) == 1 < len(symptoms):
            how += f" by {abs(min(amounts))},"
    if len(zones) == 1 and (zone := zones.pop()):
        claim += f".{zone}"
    share = f"{len(symptoms)} of {counted(games, 'game')} examined"
    return f"In {share}, `{claim}` is {how} {pattern.words}."
