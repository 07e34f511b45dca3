"""Telling the mistakes that a baseline knows from new ones, on any seed."""

from collections.abc import Sequence
from functools import cached_property

from cardlaw.checks.fuzz.findings import Signature, gist, signature_of
from cardlaw.checks.fuzz.target import FuzzTarget
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result
from cardlaw.results.verdict import Verdict


class KnownMistakes:
    """Matches what fuzzing finds in one game with the failures that a baseline excuses."""

    def __init__(self, target: FuzzTarget, held: Sequence[Verdict], is_update: bool) -> None:
        self.target, self._is_update = target, is_update
        self._held = Result(
            "run", verdicts=[v for v in held if v.scenario.game == target.game.name]
        )

    def match(self, finding: Finding) -> Finding | None:
        """Return the known case or shipped scenario that accounts for a shrunk finding, if any."""
        case = self._cases.get(signature_of(finding))
        if case or self._is_update:  # An update wants a case for each mistake.
            return case
        known = {f.place: f for f in self._held.known if f.scenario and f.scenario.is_shipped}
        if any(_is_recorded_in(old, finding) for old in self._held.known):
            for cause in self.target.side_of(finding).survey.of(self.target.game).causes:
                for old in cause.findings:
                    if old.place in known and _accounts_for(old, cause.likeliest, finding):
                        return known[old.place]
        return None

    def blame(self, finding: Finding) -> str | None:
        """Name the rule behind a new mistake by the new failures alone, if any others are known."""
        if finding.clue and self._held.known and not (self._is_update or finding.unlisted):
            return self._held.evidence.blame(finding.clue)
        return None

    @cached_property
    def _cases(self) -> dict[Signature, Finding]:
        """The known failures that are not shipped, by what goes wrong when they are sent again."""
        cases: dict[Signature, Finding] = {}
        for old in self._held.known:
            if old.scenario and not old.scenario.is_shipped:
                for again in self.target.findings_in(self.target.trial_for(old.scenario)):
                    if _is_recorded_in(old, again):
                        cases.setdefault(signature_of(again), old)
        return cases


def _is_recorded_in(old: Finding, new: Finding) -> bool:
    """Say whether a known finding's recorded answer has a key that is wrong in a new one, if any.

    A new fault may show in a known scenario too, in a key that the scenario does not check.
    """
    wrong, piles = {each.key for each in new.differences}, new.line.game.layout.step_keys
    return not wrong or any(piles.get(each.key, each.key) in wrong for each in old.differences)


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
