"""A whole audit: reading the logs, learning their reading, and gathering the result."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import chain, pairwise
from pathlib import Path
from time import monotonic

from cardlaw.checks.audit.coverage import coverage_of, not_checked
from cardlaw.checks.audit.game_audit import GameAudit
from cardlaw.checks.audit.learner import Learner
from cardlaw.checks.audit.logs.files import note_other_files, open_logs
from cardlaw.checks.audit.logs.log import Log
from cardlaw.checks.audit.logs.notes import LogNotes
from cardlaw.checks.audit.logs.reader import read_logs
from cardlaw.checks.baseline.file import Baseline
from cardlaw.errors import Gap
from cardlaw.games import Game
from cardlaw.referee.readings import OwnRuling
from cardlaw.results.result import Result
from cardlaw.settings import Settings
from cardlaw.text import counted

Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]
"""Takes a label and a total, and gives a function to call with each amount that is done."""

NO_MOVE = Gap("the logs", "there is no move to audit", 'log each as {"do": ACTION}')


def audit_logs(
    paths: Sequence[Path],
    settings: Settings,
    progress: Progress = lambda label, total: nullcontext(lambda amount: None),
) -> Result:
    """Check the games in these logs by the rules. Raises `CardlawError` for bad input.

    The result is that of one pass over all games under one reading, so the pass starts again
    whenever a better reading is found.
    """
    baseline, gaps = Baseline.if_made(settings.baseline)
    pins, is_seeded = settings.pins(baseline.rulings), settings.seeded
    result = Result("audit", logs=paths, group_by=settings.group_by)
    started, notes = monotonic(), LogNotes()
    learners: dict[Game, Learner] = {}
    audits: dict[Game, GameAudit] = {}

    def check_all(logs: Iterable[Log]) -> bool:
        """Check every game afresh. Returns False as soon as a better reading is found."""
        audits.clear()
        for log, following in pairwise(chain(logs, [None])):
            assert log
            if (game := log.game) not in audits:
                learners[game] = learners.get(game) or Learner(game, pins)
                audits[game] = GameAudit(learners[game], is_seeded)
            may_stop = settings.allow_unfinished or following is None
            should_finish = not (may_stop or log.abandoned)
            if learners[game].note(log, audits[game].check(log, should_finish), should_finish):
                return False
        changes = [learner.reconsider() for learner in learners.values()]
        return not any(changes)

    try:
        with open_logs(paths) as sources:
            is_settled, size = False, sum(each.path.stat().st_size for each in sources)
            while not is_settled:
                notes = LogNotes()
                with progress("Auditing", size) as advance:
                    is_settled = check_all(read_logs(sources, notes, advance))
        note_other_files(paths, (each.name for each in sources), notes)
    except KeyboardInterrupt:
        result.interrupted = True
        for game, learner in learners.items():
            audits[game] = _with_wrong_games(audits.get(game), learner, is_seeded)
    result.other_findings = [each for audit in audits.values() for each in audit.findings()]
    unlisted = {cause.ruling: cause for cause in result.causes if cause.kind == "unlisted"}
    for audit in audits.values():
        for name in audit.game.rulings:
            result.readings.by_ruling[name] = audit.reading(name, unlisted.get(name))
        result.readings.own |= {n: OwnRuling("pinned", audit.options[n]) for n in audit.learner.own}
        result.coverage.append(coverage_of(audit, result.readings))
        result.gaps += audit.gaps()
    result.gaps += [*notes.gaps, *gaps]
    result.not_checked = [*not_checked(list(audits.values())), *notes.not_checked]
    result.warnings, result.asides = notes.warnings, notes.asides
    if count := sum(audit.within_bounds for audit in audits.values()):
        result.asides.insert(0, f"{counted(count, 'move')} held to bounds alone")
    if not (result.interrupted or result.has_checked or result.findings):
        result.gaps.append(NO_MOVE)
    result.seconds = monotonic() - started
    return result.under(settings)


def _with_wrong_games(audit: GameAudit | None, learner: Learner, is_seeded: bool) -> GameAudit:
    """Return an interrupted audit of one game's logs, with each wrong log that was seen so far.

    `audit` is the pass that was under way, if any. It may lack what earlier passes saw.
    """
    if audit is None or audit.options != learner.options:
        audit = GameAudit(learner, is_seeded)
    if not audit.wrong_games:
        for log in learner.wrong_logs(learner.options):
            audit.check(log, should_finish=False)
    return audit
