"""Grouping findings into the few causes that are behind them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from cardlaw import spec
from cardlaw.referee.blame import Evidence
from cardlaw.results.finding import BOTH, Finding

_MOST_LIKELY = 3


class Cause(NamedTuple):
    """One thing that an engine does otherwise than the rules, with the findings that show it."""

    kind: Literal["fault", "unlisted", "reading", "state"]
    """A `fault` breaks a rule. An `unlisted` answer keeps a ruling's bounds, but is none of its
    options. A `reading` is where two engines play different options. `state` is what an engine
    keeps from one request to the next."""
    rule: str | None
    """None if the evidence points to no one rule, as with a fault of the protocol."""
    ruling: str | None
    findings: list[Finding]
    """The simplest first."""
    likely: Sequence[str] = ()
    """If a wrong answer's `rule` is None, the rules that may be behind it, the likeliest first."""
    pattern: str = ""
    """For a fault in logs, a sentence on what its wrong numbers have in common."""

    @property
    def likeliest(self) -> str | None:
        """Its rule, or else the likeliest one, if there is any."""
        return self.rule or next(iter(self.likely), None)

    @property
    def results(self) -> list[str]:
        """The places of its findings."""
        return [finding.place for finding in self.findings]


def group_into_causes(
    findings: Sequence[Finding], passed: Sequence[str], unfit: Collection[str]
) -> list[Cause]:
    """Group findings into causes: kept state, errors, other faults, then unlisted answers.

    `passed` has the main rule of each scenario that passed, and `unfit` the rulings that no
    option fits.
    """
    from_state = [each for each in findings if each.is_from_state]
    from_state.sort(key=lambda each: (not each.was_sent, each.size))
    state = [Cause("state", None, None, from_state)] if from_state else []
    options = [Cause("fault", f.rule, f.forbidden, [f]) for f in findings if f.forbidden]
    findings = [each for each in findings if not (each.is_from_state or each.forbidden)]
    errors = [each for each in findings if each.error]
    wrong = [each for each in findings if not (each.error or each.diagnosis)]
    sure_faults = weigh([each for each in wrong if not each.unlisted], passed)
    # A fault also shows where some ruling arises, and there it can stay within the bounds.
    unlisted = [
        cause
        for cause in _group_unlisted([each for each in wrong if each.unlisted], unfit)
        if not all(_is_accounted_for(each, sure_faults) for each in cause.findings)
    ]
    excused = {finding for cause in unlisted for finding in cause.findings}
    faults = _group_faults([each for each in wrong if each not in excused], passed)
    return [
        *state,
        *_group_errors(errors, passed),
        *_group_diagnosed(findings),
        *faults,
        *options,
        *unlisted,
    ]


def weigh(findings: Iterable[Finding], passed: Sequence[str]) -> Evidence:
    """Gather as evidence the clues of those findings whose rule is not yet known."""
    return Evidence([each.clue for each in findings if each.clue and not each.rule], passed)


def _is_accounted_for(finding: Finding, faults: Evidence) -> bool:
    """Say whether these faults would explain a finding that looks like an unlisted answer."""
    return not finding.rule and finding.clue is not None and faults.accounts_for(finding.clue)


def _group_errors(findings: Sequence[Finding], passed: Sequence[str]) -> Iterator[Cause]:
    """Yield a cause for each kind of error of the engine. What was never sent comes last."""
    groups = defaultdict(list)
    for finding in findings:
        assert finding.error
        groups[finding.error.cause, finding.rule, finding.side].append(finding)
    for group in sorted(groups.values(), key=lambda group: not group[0].was_sent):
        rule = group[0].rule
        if rule is None and len({each.line.game for each in group}) == 1:
            rule = next(iter(weigh(group, passed).causes), None)
        yield Cause("fault", rule, None, simplest_first(group, rule))


def _group_diagnosed(findings: Sequence[Finding]) -> Iterator[Cause]:
    """Yield a cause for each diagnosis that these findings have, the commonest first."""
    for diagnosis, _ in Counter(f.diagnosis for f in findings if f.diagnosis).most_common():
        rule, pattern = diagnosis.likely[0], diagnosis.pattern
        group = simplest_first((each for each in findings if each.diagnosis == diagnosis), rule)
        ruling = _pinned_ruling(group, rule)
        if diagnosis.is_sure or (ruling and rule_of(ruling) == rule):
            yield Cause("fault", rule, ruling, group, pattern=pattern)
        else:
            yield Cause("fault", None, None, group, diagnosis.likely, pattern)


def _group_faults(findings: Sequence[Finding], passed: Sequence[str]) -> Iterator[Cause]:
    """Yield a cause for each rule that these wrong answers are blamed on, the likeliest first."""
    blamed = weigh(findings, passed).causes
    rule_by_clue = {id(clue): rule for rule, clues in blamed.items() for clue in clues}
    rank = {rule: place for place, rule in enumerate(blamed)}
    groups = defaultdict(list)
    for finding in findings:
        rule = finding.rule or rule_by_clue.get(id(finding.clue)) or _first_guess(finding)
        groups[rule, finding.side].append(finding)
    for rule, side in sorted(groups, key=lambda key: rank.get(key[0], len(rank))):
        group = simplest_first(groups[rule, side], rule)
        ruling = _pinned_ruling(group, rule)
        if side == BOTH:
            yield Cause("reading", rule, ruling, group)
        elif ruling or any(_points_to(rule, each, rank) for each in group):
            yield Cause("fault", rule, ruling, group)
        else:
            likely = dict.fromkeys([rule, *weigh(group, passed).suspects])
            yield Cause("fault", None, None, group, list(likely)[:_MOST_LIKELY])


def _points_to(rule: str, finding: Finding, rank: Mapping[str, int]) -> bool:
    """Say whether a finding is evidence enough to name the rule that it is blamed on.

    It is if its scenario is written about that rule, or the rule acted and decides what is wrong;
    but not if the scenario also lists a rule that comes earlier in the `rank` of those blamed.
    """
    clue = finding.clue
    if finding.rule or clue is None:
        return True
    if any(rank[other] < rank.get(rule, len(rank)) for other in clue.listed if other in rank):
        return False
    return rule in clue.listed[:1] or (rule in clue.at_work and rule in clue.deciding)


def _first_guess(finding: Finding) -> str:
    """Return the first rule that a finding's clue names, for when no suspect explains it."""
    clue = finding.clue
    assert clue
    return (*clue.listed, *clue.deciding, *sorted(clue.at_work))[0]


def _pinned_ruling(findings: Sequence[Finding], rule: str) -> str | None:
    """Return a pinned or declared ruling to which all these findings would be a fair answer."""
    shared = set(findings[0].find_pinned())
    for finding in findings[1:]:
        if shared:  # It is slow to work out.
            shared.intersection_update(finding.find_pinned())
    return min(sorted(shared), key=lambda name: rule_of(name) != rule, default=None)


def _group_unlisted(findings: Sequence[Finding], unfit: Collection[str]) -> Iterator[Cause]:
    """Yield a cause for each of the fewest rulings that, left to the engine, excuse them all."""
    groups: dict[str, list[Finding]] = {}
    while findings:
        counts = Counter(frozenset(names) for each in findings for names in each.unlisted)
        merits = {
            names: (-len(names - groups.keys()), count, names.issubset(unfit))
            for names, count in counts.items()
        }
        for name in sorted(max(merits, key=merits.__getitem__)):
            groups.setdefault(name, [])
        left = []
        for finding in findings:
            excuses = [names for names in finding.unlisted if groups.keys() >= set(names)]
            if not excuses:
                left.append(finding)
                continue
            for name in excuses[0]:
                groups[name].append(finding)
        findings = left
    for name, group in groups.items():
        rule = rule_of(name)
        yield Cause("unlisted", rule, name, _clearest_first(simplest_first(group, rule), name))


def rule_of(ruling: str) -> str:
    """Return the full name of the rule that a ruling belongs to."""
    found = spec.all_rulings()[ruling]
    return f"{found.game}/{found.rule}"


def simplest_first(findings: Iterable[Finding], rule: str | None) -> list[Finding]:
    """Sort findings by how directly they show this rule, and then by their size."""
    return sorted(
        findings, key=lambda each: (each.clue.distance(rule or "") if each.clue else (), each.size)
    )


def _clearest_first(findings: Iterable[Finding], ruling: str) -> list[Finding]:
    """Sort findings by how clearly they show an unlisted answer to this ruling.

    The best needs no other ruling, is in a scenario about this one, and is unlike any option.
    """

    def obscurity(finding: Finding) -> tuple[bool, bool, bool]:
        is_about_it = finding.scenario is not None and ruling in finding.scenario.rulings
        return (ruling,) not in finding.unlisted, not is_about_it, bool(finding.explained_by)

    return sorted(findings, key=obscurity)
