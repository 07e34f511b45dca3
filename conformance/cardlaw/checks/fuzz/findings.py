"""Making findings from the wrong answers to a trial, and telling one mistake's from another's."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardlaw.checks.fuzz.trials import Trial
from cardlaw.checks.scenarios.survey import Survey, wrong_answer
from cardlaw.checks.session.kept_state import StateChecker
from cardlaw.checks.session.session import Session
from cardlaw.engines.link import EngineError
from cardlaw.referee.blame import Evidence, clue_from_error, clue_from_views
from cardlaw.referee.comparison import contradictions
from cardlaw.referee.mismatches import JudgedReport
from cardlaw.referee.replay import Referee
from cardlaw.referee.views import WrongView
from cardlaw.results.finding import Finding
from cardlaw.results.verdict import Verdict

_GIST_WORDS = 4


class Side:
    """One of the one or two engines that are fuzzed. Of two, each has the flag that names it."""

    def __init__(self, flag: str, session: Session, verdicts: Sequence[Verdict] = ()) -> None:
        self.flag, self.session, self.survey = flag, session, Survey(session, verdicts)
        self.state_checker = StateChecker(session.engine)

    def referee(self, trial: Trial) -> Referee:
        """Return the referee that judges this engine's answer to a trial."""
        return self.session.readings.referee(trial.line.game, trial.options)


class Signature(NamedTuple):
    """What tells one mistake from another. Findings that shrink to the same are reported once."""

    side: str
    aspect: str
    detail: str
    """Most often the rule that the finding's own clue points to, or the gist of a refusal."""

    def is_like(self, other: "Signature") -> bool:
        """Say whether the same kind of thing is wrong. Refusals must have the same gist too."""
        return self == other if self.aspect == "refused" else self[:2] == other[:2]


def wrong_answers(side: str, trial: Trial, mismatch: JudgedReport) -> Iterator[Finding]:
    """Yield a finding for each separate thing that is wrong with one report of a trial.

    Scores and legal actions follow from the position, so they count only if that is right.
    """
    due, _, found = mismatch
    if found[0].key == "rejected" or due.refusal:
        groups = [found]
    elif mismatch.leaves_the_line:
        groups = [[each for each in found if each.key not in ("scores", "legal")]]
    else:
        keys = dict.fromkeys(each.key for each in found)
        groups = [[each for each in found if each.key == key] for key in keys]
    for group in groups:
        wrong = mismatch._replace(differences=group)
        yield replace(wrong_answer(trial.until(due.number).scenario, wrong), side=side)


def error_finding(side: Side, trial: Trial, error: EngineError) -> Finding:
    """Make the finding for a trial that got an error in place of an answer."""
    finding = _without_report(side, trial.until(0) if error.kind == "adapter" else trial)
    due, is_of_views = finding.mismatch.due, trial.has_views and "views" in error.topic
    clue = clue_from_views(trial.line.game) if is_of_views else clue_from_error([due])
    return replace(finding, message=str(error), error=error, clue=clue)


def leak_findings(side: Side, trial: Trial, leaks: Sequence[WrongView]) -> Iterator[Finding]:
    """Yield a finding for each kind of secret that leaks, however many places show it."""
    for leak in {each.twin.key: each for each in reversed(leaks)}.values():
        finding, game = _without_report(side, trial.until(leak.step)), trial.line.game
        yield replace(finding, message=str(leak), leaks=[leak], clue=clue_from_views(game))


def _without_report(side: Side, trial: Trial) -> Finding:
    """Begin a finding about the last step of a trial, of which there is no wrong report."""
    last = JudgedReport(side.referee(trial).replay(trial.line)[-1], {}, [])
    return Finding("", "", trial.scenario, find_mismatch=lambda: last, side=side.flag)


def trial_of(finding: Finding) -> Trial:
    """Return the trial that shows a finding of the fuzzer."""
    assert finding.scenario
    return Trial(finding.line, finding.scenario.rulings, has_views=finding.scenario.has_views)


def aspect_of(finding: Finding) -> str:
    """Name the kind of error, or the part of the report, that is wrong. Shrinking keeps this.

    `flag` is an action that is rightly not taken, but not said to be rejected, and `rejection` a
    rejected action that changes something.
    """
    if finding.error:
        return finding.error.kind
    if finding.leaks:
        return f"views of {finding.leaks[0].twin.key}"
    due, report, found = mismatch = finding.mismatch
    if found[0].key != "rejected":
        return "rejection" if due.refusal else mismatch.key
    has_moved = any(contradictions(due.referee.game, due.report["position"], report["position"]))
    return "flag" if due.refusal and not has_moved else "legal"


def signature_of(finding: Finding) -> Signature:
    """Work out a finding's signature, from that answer alone so that no known fault hides it."""
    if finding.unlisted:
        return Signature(f"{finding.side} on {finding.unlisted[0][0]}", "unlisted", "")
    aspect = aspect_of(finding)
    if finding.leaks or aspect in ("adapter", "rejection", "flag"):
        return Signature(finding.side, aspect, "")
    if finding.error and aspect == "malformed":
        return Signature(finding.side, aspect, finding.error.topic)
    if finding.error and aspect == "refused":
        return Signature(finding.side, aspect, gist(finding.error))
    assert finding.clue
    return Signature(finding.side, aspect, Evidence().blame(finding.clue))


def gist(error: EngineError) -> str:
    """Return the first words of the engine's own message in a refusal, less cards and numbers."""
    own_words = error.message.partition(":")[2]
    return " ".join(re.findall(r"\b[A-Za-z][a-z]{2,}\b", own_words)[:_GIST_WORDS])


def breaks_engine(finding: Finding) -> bool:
    """Say whether the finding is a crash or a hang, after which the engine must be restarted."""
    return finding.error is not None and finding.error.breaks_link
