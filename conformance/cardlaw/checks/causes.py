"""From the verdicts that did not pass to the few differences in an engine that are behind them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Generic, Literal, NamedTuple, Protocol

from typing_extensions import TypeVar

from cardlaw import spec
from cardlaw.checks.verdicts import Verdict
from cardlaw.referee.blame import Clue, Evidence
from cardlaw.referee.readings import Readings


class Failed(Protocol):
    """A scenario that did not pass, or a wrong line of a log. `Verdict` explains the parts."""

    @property
    def id(self) -> str: ...
    @property
    def rule(self) -> str: ...
    @property
    def size(self) -> tuple[int, ...]: ...
    @property
    def clue(self) -> Clue | None: ...
    @property
    def unlisted(self) -> Sequence[frozenset[str]]: ...
    @property
    def departs_from(self) -> Sequence[str]: ...
    def blurs(self, ruling: str) -> tuple[bool, ...]: ...


F = TypeVar("F", bound=Failed, default=Verdict)


class Cause(NamedTuple, Generic[F]):
    """One difference in an engine."""

    kind: Literal["fault", "unlisted"]
    """`unlisted` is an answer to a ruling that no option describes, within that ruling's bounds."""
    rule: str | None
    """None for a fault that no rule can be blamed for, such as one of the protocol."""
    ruling: str | None
    verdicts: list[F]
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
    unfit = [name for name, reading in readings.by_ruling.items() if reading.basis == "unfit"]
    wrong = grouped(failed, [each.rule for each in passed], unfit)
    return [*_errors(by_status["errored"], passed), *wrong]


def grouped(failed: Sequence[F], passed: Sequence[str], unfit: Collection[str]) -> list[Cause[F]]:
    """`passed` has the main rule of each pass, and `unfit` the rulings that no option fits."""
    faults_alone = _evidence([each for each in failed if not each.unlisted], passed)
    # A fault also shows where some ruling arises, and there it can stay within the bounds.
    unlisted = [
        cause
        for cause in _unlisted([each for each in failed if each.unlisted], unfit)
        if not all(faults_alone.accounts_for(each.clue) for each in cause.verdicts if each.clue)
    ]
    excused = {name for cause in unlisted for name in cause.results}
    return [*_faults([each for each in failed if each.id not in excused], passed), *unlisted]


def _evidence(failed: Sequence[Failed], passed: Sequence[str]) -> Evidence:
    return Evidence([each.clue for each in failed if each.clue], passed)


def _errors(errored: list[Verdict], passed: list[Verdict]) -> Iterator[Cause]:
    groups = defaultdict(list)
    for verdict in errored:
        groups[verdict.error.cause if verdict.error else None].append(verdict)
    # What was never sent comes last.
    for group in sorted(groups.values(), key=lambda group: not group[0].was_sent):
        is_of_one_game = len({each.scenario.game for each in group}) == 1
        rules = evidence_in([*passed, *group]).causes if is_of_one_game else {}
        yield _fault(next(iter(rules), None), group)


def _faults(failed: list[F], passed: Sequence[str]) -> Iterator[Cause[F]]:
    blamed = _evidence(failed, passed).causes
    rule_of = {id(clue): rule for rule, clues in blamed.items() for clue in clues}
    groups: dict[str, list[F]] = {rule: [] for rule in blamed}
    for verdict in failed:
        groups.setdefault(rule_of.get(id(verdict.clue), verdict.rule), []).append(verdict)
    return (_fault(rule, group) for rule, group in groups.items())


def _fault(rule: str | None, verdicts: list[F]) -> Cause[F]:
    """It concerns a ruling if all of it would be a fair answer to that one, were it not pinned."""
    shared = set(verdicts[0].departs_from)
    for each in verdicts:
        shared = shared and shared.intersection(each.departs_from)  # It may be dear to work out.
    ruling = min(sorted(shared), key=lambda name: _rule_of(name) != rule, default=None)
    return Cause("fault", rule, ruling, _simplest_first(rule, verdicts))


def _unlisted(failed: list[F], unfit: Collection[str]) -> Iterator[Cause[F]]:
    """As few rulings as make all these failures right, if they are left to the engine."""
    groups: dict[str, list[F]] = {}

    def merit(counted: tuple[frozenset[str], int]) -> tuple[int, int, bool]:
        names, failures = counted
        is_unfit = names.issubset(unfit)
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


def _simplest_first(rule: str | None, verdicts: list[F], ruling: str = "") -> list[F]:
    def distance(each: F) -> tuple[object, ...]:
        # An unlisted answer shows best alone.
        blurs = ruling and (frozenset([ruling]) not in each.unlisted, *each.blurs(ruling))
        return blurs, each.clue.distance(rule or "") if each.clue else (), each.size

    return sorted(verdicts, key=distance)
