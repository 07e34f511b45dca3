"""Telling the mistakes that a baseline knows from new ones, on any seed."""

from cardlaw.checks.fuzz.findings import aspect_of, signature_of
from cardlaw.checks.fuzz.target import FuzzTarget
from cardlaw.referee.blame import likeness
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result


class KnownMistakes:
    """Matches what fuzzing finds in one game with the failures that a baseline excuses."""

    def __init__(self, target: FuzzTarget, held: Result) -> None:
        """`held` has the verdicts of the scenarios, once they are held to the baseline."""
        verdicts = [each for each in held.verdicts if each.scenario.line.game is target.game]
        self.new = Result("run", verdicts=verdicts)
        """The game's part of that result. Its findings are those that the baseline lacks."""
        self._target = target
        self._known = {finding.place: finding for finding in self.new.known}
        self._cases = [
            (verdict, again)
            for verdict in verdicts
            if verdict.status == "known" and not verdict.scenario.is_shipped
            for again in target.findings_in(target.trial_for(verdict.scenario))
        ]

    def match(self, finding: Finding, rule: str) -> Finding | None:
        """Return the known failure that has the same cause as a finding, if there seems to be one.

        Unless the scenarios show something new, the finding gets the benefit of the doubt.
        """
        if self.new.findings:
            return self._match_by_clue(finding)
        return self.match_case(finding) or self._match_by_rule(finding, rule)

    def match_case(self, new: Finding) -> Finding | None:
        """Return the known shrunk case that has a finding's signature, or that may lead to it."""
        for verdict, old in self._cases:
            is_same = signature_of(new) == signature_of(old)
            if is_same or _may_follow(new, old, verdict.scenario.rule):
                return verdict.finding
        return None

    def _match_by_clue(self, finding: Finding) -> Finding | None:
        """Return the failure whose clue is most like a finding's, if that is a known one."""
        clue = finding.clue
        # In a tie, a new one wins.
        rivals = [(f.clue, f) for f in (*self.new.findings, *self._known.values()) if f.clue]
        if not (clue and rivals):
            return None
        nearest, failure = max(rivals, key=lambda rival: likeness(clue, rival[0]))
        return failure if failure.is_known and nearest.key == clue.key else None

    def _match_by_rule(self, finding: Finding, rule: str) -> Finding | None:
        """Return a known failure that the scenarios blame on this rule, unless it has a case.

        A shrunk case says much more of its mistake than a shipped scenario does.
        """
        if not self._known or any(verdict.scenario.rule == rule for verdict, _ in self._cases):
            return None
        for cause in self._target.side_of(finding).survey.of(self._target.game).causes:
            is_alike = (cause.findings[0].error is None) == (finding.error is None)
            is_blamed = cause.rule == rule or finding.error
            if is_alike and is_blamed and self._known.keys() >= {*cause.results}:
                return self._known[cause.results[0]]
        return None


def _may_follow(new: Finding, old: Finding, rule: str) -> bool:
    """Say whether a new finding may be a consequence of an old one, which is blamed on this rule.

    A wrong score or card can spoil any part of a position, wherever its rule is at work.
    """
    if new.error or old.error:
        return bool(new.error and old.error and new.error.cause == old.error.cause)
    keys, at_work = new.line.game.layout.position_keys, new.clue.at_work if new.clue else ()
    return aspect_of(new) in keys and aspect_of(old) in (*keys, "scores") and rule in at_work
