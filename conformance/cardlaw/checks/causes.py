"""From the verdicts that did not pass to the few differences in an engine that are behind them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from cardlaw import spec
from cardlaw.checks.verdicts import Verdict
from cardlaw.referee.blame import Evidence
from cardlaw.referee.readings import Readings


class Cause(NamedTuple):
    """One difference in an engine."""

    kind: Literal["fault", "unlisted"]
    """`unlisted` is an answer to a ruling that no option describes, within that ruling's bounds."""
    rule: str | None
    """None for a fault that no rule can be blamed for, such as one of the protocol."""
    ruling: str | None
    verdicts: list[Verdict]
    """The simplest first."""

    @property
    def results(self) -> list[str]:
        return [verdict.id for verdict in self.verdicts]


def evidence_in(verdicts: Sequence[Verdict]) -> Evidence:
    """Known failures are left out: the question is what is newly wrong."""
    clues = [each.clue for each in verdicts if each.clue and each.status != "known"]
    return Evidence(clues, (each.scenario.rule for each in verdicts if each.status == "passed"))


def causes_of(verdicts: Sequence[Verdict], readings: Readings) -> list[Cause]:
    """Faults come first."""
    by_status = defaultdict(list)
    for verdict in verdicts:
        by_status[verdict.status].append(verdict)
    passed, failed = by_status["passed"], by_status["failed"]
    plain = [each for each in failed if not each.unlisted]
    faults_alone = evidence_in([*passed, *plain])
    # A fault also shows where some ruling arises, and there it can stay within the bounds.
    unlisted = [
        cause
        for cause in _unlisted([each for each in failed if each.unlisted], readings)
        if not all(faults_alone.accounts_for(each.clue) for each in cause.verdicts if each.clue)
    ]
    excused = {name for cause in unlisted for name in cause.results}
    faults = [each for each in failed if each.id not in excused]
    return [*_errors(by_status["errored"], passed), *_faults(faults, passed), *unlisted]


def _errors(errored: list[Verdict], passed: list[Verdict]) -> Iterator[Cause]:
    groups = defaultdict(list)
    for verdict in errored:
        groups[verdict.fault.cause if verdict.fault else None].append(verdict)
    # What was never sent comes last.
    for group in sorted(groups.values(), key=lambda group: not group[0].was_sent):
        is_of_one_game = len({each.scenario.game for each in group}) == 1
        rules = evidence_in([*passed, *group]).causes if is_of_one_game else {}
        yield _fault(next(iter(rules), None), group)


def _faults(failed: list[Verdict], passed: list[Verdict]) -> Iterator[Cause]:
    blamed = evidence_in([*passed, *failed]).causes
    rule_of = {id(clue): rule for rule, clues in blamed.items() for clue in clues}
    groups: dict[str, list[Verdict]] = {rule: [] for rule in blamed}
    for verdict in failed:
        groups.setdefault(rule_of.get(id(verdict.clue), verdict.scenario.rule), []).append(verdict)
    return (_fault(rule, group) for rule, group in groups.items())


def _fault(rule: str | None, verdicts: list[Verdict]) -> Cause:
    """It concerns a ruling if all of it would be a fair answer to that one, were it not pinned."""
    shared = set.intersection(*(set(each.departs_from) for each in verdicts))
    ruling = min(sorted(shared), key=lambda name: _rule_of(name) != rule, default=None)
    return Cause("fault", rule, ruling, _simplest_first(rule, verdicts))


def _unlisted(failed: list[Verdict], readings: Readings) -> Iterator[Cause]:
    """As few rulings as make all these failures right, if they are left to the engine."""
    groups: dict[str, list[Verdict]] = {}

    def merit(counted: tuple[frozenset[str], int]) -> tuple[int, int, bool]:
        names, failures = counted
        is_unfit = all(readings.by_ruling[name].basis == "unfit" for name in names)
        return -len(names - groups.keys()), failures, is_unfit

    while failed:
        counts = Counter(names for each in failed for names in each.unlisted)
        for name in sorted(max(counts.items(), key=merit)[0]):
            groups.setdefault(name, [])
        left = []
        for verdict in failed:
            names = next((each for each in verdict.unlisted if each <= groups.keys()), ())
            for name in names:
                groups[name].append(verdict)
            left += [verdict] * (not names)
        failed = left
    for name, group in groups.items():
        yield Cause("unlisted", _rule_of(name), name, _simplest_first(_rule_of(name), group, name))


def _rule_of(ruling: str) -> str:
    found = spec.all_rulings()[ruling]
    return f"{found.game}/{found.rule}"


def _simplest_first(rule: str | None, verdicts: list[Verdict], ruling: str = "") -> list[Verdict]:
    def distance(each: Verdict) -> tuple[object, ...]:
        # An unlisted answer shows best alone, in a scenario about it, and unlike any option.
        is_listed = bool(each.failure and each.failure.is_listed)
        blurs = (
            frozenset([ruling]) not in each.unlisted,
            ruling not in each.scenario.rulings,
            is_listed,
        )
        return (
            ruling and blurs,
            each.clue.distance(rule or "") if each.clue else (),
            each.scenario.size,
        )

    return sorted(verdicts, key=distance)
