"""Telling the faults that a baseline knows from new ones, on any seed."""

from cardlaw.checks.causes import evidence_in
from cardlaw.checks.fuzz.contest import Contest
from cardlaw.checks.fuzz.symptoms import Symptom
from cardlaw.checks.fuzz.triage import Attribution
from cardlaw.checks.run import Run
from cardlaw.checks.verdicts import Verdict
from cardlaw.referee.blame import likeness


class Known:
    """Of one game."""

    def __init__(self, contest: Contest, held: Run) -> None:
        verdicts = [each for each in held.verdicts if each.scenario.line.game is contest.game]
        self._contest = contest
        self._known = {each.id: each for each in verdicts if each.status == "known"}
        self._evidence = evidence_in(verdicts)
        self._news = [each for each in verdicts if each.status in ("failed", "errored")]
        """If the scenarios show nothing new, a finding gets the benefit of the doubt."""
        self._cases = [
            (each, symptom)
            for each in self._known.values()
            if not each.scenario.is_shipped
            for symptom in contest.symptoms(contest.trial_of(each.scenario))
        ]

    def attribute(self, symptom: Symptom, rule: str) -> Attribution:
        """`rule` is blamed by all the engine's failures. A new fault goes by the new ones alone."""
        if not self._known:
            return Attribution(rule)
        if self._news:
            known = self._nearest(symptom)
        else:
            known = self.case_like(symptom) or self._by_rule(symptom, rule)
        is_settled = known or symptom.unlisted
        return Attribution(rule if is_settled else self._evidence.blame(symptom.clue), known)

    def case_like(self, new: Symptom) -> Verdict | None:
        """A shrunk case says much more of its fault than a shipped scenario does."""
        for verdict, old in self._cases:
            if new.signature == old.signature or _may_follow(new, old, verdict.scenario.rule):
                return verdict
        return None

    def _nearest(self, symptom: Symptom) -> Verdict | None:
        """The failure most like it, if that is a known one. In a tie, a new one wins."""
        clues = [(each.clue, each) for each in (*self._news, *self._known.values()) if each.clue]
        if not clues:
            return None
        clue, verdict = max(clues, key=lambda pair: likeness(symptom.clue, pair[0]))
        return verdict if verdict.id in self._known and clue.key == symptom.clue.key else None

    def _by_rule(self, symptom: Symptom, rule: str) -> Verdict | None:
        if any(each.scenario.rule == rule for each, _ in self._cases):
            return None
        _, causes = symptom.side.session.survey(self._contest.game)
        for cause in causes:
            is_alike = (cause.verdicts[0].error is None) == (symptom.error is None)
            is_blamed = cause.rule == rule or symptom.error
            if is_alike and is_blamed and self._known.keys() >= {*cause.results}:
                return self._known[cause.results[0]]
        return None


def _may_follow(new: Symptom, old: Symptom, rule: str) -> bool:
    """A wrong score or card can spoil any part of a position, wherever its rule is at work."""
    if new.error or old.error:
        return bool(new.error and old.error and new.error.cause == old.error.cause)
    keys = new.trial.line.game.layout.position_keys
    return new.aspect in keys and old.aspect in (*keys, "scores") and rule in new.clue.at_work
