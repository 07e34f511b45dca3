"""Telling the mistakes that a baseline knows from new ones, on any seed."""

from cardlaw.checks.fuzz.findings import Signature, gist, signature_of
from cardlaw.checks.fuzz.target import FuzzTarget
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result


class KnownMistakes:
    """Matches what fuzzing finds in one game with the failures that a baseline excuses."""

    def __init__(self, target: FuzzTarget, held: Result) -> None:
        """Ask again for each known case of `held`, the scenarios' result under the baseline."""
        verdicts = [each for each in held.verdicts if each.scenario.line.game is target.game]
        self.new = Result("run", verdicts=verdicts)
        """The game's part of that result. Its findings are those that the baseline lacks."""
        self._target = target
        self._known = {finding.place: finding for finding in self.new.known}
        self._cases: dict[Signature, Finding] = {}
        for verdict in verdicts:
            if verdict.finding and verdict.finding.is_known and not verdict.scenario.is_shipped:
                for again in target.findings_in(target.trial_for(verdict.scenario)):
                    if _is_recorded_in(verdict.finding, again):
                        self._cases.setdefault(signature_of(again), verdict.finding)

    def match_case(self, finding: Finding) -> Finding | None:
        """Return the known case that goes wrong just as a shrunk finding does, if there is one."""
        return self._cases.get(signature_of(finding))

    def match_scenario(self, finding: Finding) -> Finding | None:
        """Return a known shipped scenario whose fault accounts for a shrunk finding, if any."""
        if not any(_is_recorded_in(old, finding) for old in self._known.values()):
            return None
        for cause in self._target.side_of(finding).survey.of(self._target.game).causes:
            for old in cause.findings:
                if old.place in self._known and _accounts_for(old, cause.likeliest, finding):
                    return self._known[old.place]
        return None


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
