"""Telling the mistakes that a baseline knows from new ones, on any seed."""

from collections.abc import Iterable

from cardlaw.checks.fuzz.findings import Signature, gist, signature_of
from cardlaw.checks.fuzz.target import FuzzTarget
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result


class KnownMistakes:
    """Matches what fuzzing finds with the failures that a baseline excuses."""

    def __init__(self, held: Result, is_update: bool = False) -> None:
        """`held` is the result of the scenarios and the baseline's cases, under that baseline."""
        self._held, self._is_update = held, is_update
        self._cases: dict[FuzzTarget, dict[Signature, Finding]] = {}

    def match(self, target: FuzzTarget, finding: Finding) -> Finding | None:
        """Return the known failure that accounts for a shrunk finding, if there is one."""
        known = {each.place: each for each in self._held.known if each.line.game is target.game}
        if target not in self._cases:
            self._cases[target] = _by_signature(target, known.values())
        case = self._cases[target].get(signature_of(finding))
        if case or self._is_update:  # An update wants a case for each mistake.
            return case
        if not any(_is_recorded_in(old, finding) for old in known.values()):
            return None
        for cause in target.side_of(finding).survey.of(target.game).causes:
            for old in cause.findings:
                is_known = old.place in known and old.scenario and old.scenario.is_shipped
                if is_known and _accounts_for(old, cause.likeliest, finding):
                    return known[old.place]
        return None

    def blame_new(self, finding: Finding) -> str | None:
        """Name the rule behind a new mistake by the new failures alone, if any others are known."""
        verdicts = [v for v in self._held.verdicts if v.scenario.line.game is finding.line.game]
        of_game = Result("run", verdicts=verdicts)
        if finding.clue and of_game.known and not (self._is_update or finding.unlisted):
            return of_game.evidence.blame(finding.clue)
        return None


def _by_signature(target: FuzzTarget, known: Iterable[Finding]) -> dict[Signature, Finding]:
    """Ask again for each known failure that is not shipped, and file it by what goes wrong."""
    cases: dict[Signature, Finding] = {}
    for old in known:
        if old.scenario and not old.scenario.is_shipped:
            for again in target.findings_in(target.trial_for(old.scenario)):
                if _is_recorded_in(old, again):
                    cases.setdefault(signature_of(again), old)
    return cases


def _is_recorded_in(old: Finding, new: Finding) -> bool:
    """Say whether a known finding's recorded answer has a key that is wrong in a new one, if any.

    A new fault may show in a known scenario too, in a key that the scenario does not check.
    """
    wrong = {each.key for each in new.differences}
    return not wrong or any(each.key in wrong for each in old.differences)


def _accounts_for(old: Finding, rule: str | None, new: Finding) -> bool:
    """Say whether an old finding, which is blamed on this rule, accounts for a new one.

    The same key must be wrong, and the rule must decide that key. It must be at work too, unless
    just the same rules are, as when the engine applies it where it has no place.
    """
    if old.error and new.error:
        if old.error.kind == new.error.kind == "refused":
            return gist(old.error) == gist(new.error)
        is_at_work = new.clue is not None and rule in new.clue.at_work
        return old.error.cause == new.error.cause and (is_at_work or not new.error.breaks_link)
    if old.error or new.error or not (old.clue and new.clue):
        return False
    if old.leaks or new.leaks:
        return any(one.kind == other.kind for one in old.leaks for other in new.leaks)
    if new.unlisted:
        return new.unlisted[0] in old.unlisted
    if old.clue.key != new.clue.key or rule not in new.clue.deciding:
        return False
    return rule in new.clue.at_work or set(old.clue.at_work) == set(new.clue.at_work)
