"""Telling the faults that a baseline knows from new ones, on any seed."""

from cardlaw.checks.fuzz.contest import Contest
from cardlaw.checks.fuzz.symptoms import Symptom
from cardlaw.checks.fuzz.triage import Finding
from cardlaw.checks.run import Run
from cardlaw.checks.verdicts import Verdict


class Known:
    """Of one game."""

    def __init__(self, contest: Contest, held: Run) -> None:
        verdicts = [each for each in held.verdicts if each.scenario.line.game is contest.game]
        self._contest = contest
        self._known = {each.id: each for each in verdicts if each.status == "known"}
        self._has_news = any(each.status in ("failed", "errored") for each in verdicts)
        """If the scenarios show nothing new, a finding gets the benefit of the doubt."""
        self._cases = [
            (each, symptom)
            for each in self._known.values()
            if not each.scenario.is_shipped
            for symptom in contest.symptoms(contest.trial_of(each.scenario))
        ]

    def like(self, finding: Finding) -> Verdict | None:
        """A known failure that most likely has the same cause."""
        return self.case_like(finding) or self._by_its_rule(finding)

    def case_like(self, finding: Finding) -> Verdict | None:
        """A shrunk case says much more of its fault than a shipped scenario does."""
        new = finding.symptom
        for verdict, old in self._cases:
            may_follow = not self._has_news and _may_follow(new, old, verdict.scenario.rule)
            if may_follow or new.signature == old.signature:
                return verdict
        return None

    def _by_its_rule(self, finding: Finding) -> Verdict | None:
        if not self._known or any(each.scenario.rule == finding.rule for each, _ in self._cases):
            return None
        _, causes = finding.symptom.side.session.survey(self._contest.game)
        for cause in causes:
            is_alike = (cause.verdicts[0].fault is None) == (finding.symptom.fault is None)
            is_blamed = cause.rule == finding.rule or finding.symptom.fault
            if is_alike and is_blamed and self._known.keys() >= {*cause.results}:
                return self._known[cause.results[0]]
        return None


def _may_follow(new: Symptom, old: Symptom, rule: str) -> bool:
    """A wrong score or card can spoil any part of a position, wherever its rule is at work."""
    if new.fault or old.fault:
        return bool(new.fault and old.fault and new.fault.cause == old.fault.cause)
    keys = new.trial.line.game.position_keys
    return new.aspect in keys and old.aspect in (*keys, "scores") and rule in new.clue.at_work
