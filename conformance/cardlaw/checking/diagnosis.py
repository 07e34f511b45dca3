"""Ranking the rules that an engine most likely misreads."""

from collections import Counter
from collections.abc import Sequence

from cardlaw.checking.readings import Readings
from cardlaw.checking.verdicts import Suspect, Verdict


def diagnose(verdicts: Sequence[Verdict], readings: Readings) -> list[Suspect]:
    failed = [verdict for verdict in verdicts if verdict.status == "failed"]
    counts = Counter(verdict.scenario.rule for verdict in failed)
    return [
        Suspect(rule, next(verdict for verdict in failed if verdict.scenario.rule == rule))
        for rule, _ in counts.most_common(5)
    ]
