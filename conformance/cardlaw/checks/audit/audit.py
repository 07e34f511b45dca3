"""A whole audit: reading the logs, learning their reading, and gathering the result."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic
from types import MappingProxyType

from cardlaw.checks.audit.archive import Archive, open_archive
from cardlaw.checks.audit.coverage import coverage_of, not_checked
from cardlaw.checks.audit.game_audit import GameAudit, NeedsBounds
from cardlaw.checks.audit.interleaving import JumbledRecords, check_against_earlier
from cardlaw.checks.audit.learner import Learner
from cardlaw.checks.audit.logs.log import Log
from cardlaw.checks.audit.logs.notes import LogNotes
from cardlaw.checks.audit.other_readings import mixed_engines, unlike_the_adapter
from cardlaw.checks.audit.replay import replay_log
from cardlaw.checks.baseline.coverage import declared_options
from cardlaw.checks.baseline.file import Baseline
from cardlaw.checks.progress import Progress, no_progress
from cardlaw.errors import Gap
from cardlaw.games import Game, all_games
from cardlaw.referee.readings import OwnRuling, Reading, Readings
from cardlaw.results.causes import Cause
from cardlaw.results.result import Result
from cardlaw.settings import Settings
from cardlaw.text import counted

NO_MOVE = Gap("the logs", "there is no move to audit", 'log each as {"do": ACTION}')


def audit_logs(
    paths: Sequence[Path],
    settings: Settings,
    progress: Progress = no_progress,
    games: Collection[str] = (),
    adapter: Mapping[str, Sequence[str]] = MappingProxyType({}),
) -> Result:
    """Check the games in these logs by the rules. Raises `CardlawError` for bad input.

    The result is that of one pass over all games under one reading, so the pass starts again
    whenever a better reading is found. If `games` names any, the logs of others are left out.
    `adapter` has the options that the engine's adapter plays, and that its logs must play too.
    Without it, those that the baseline records as declared take their place.
    """
    baseline, gaps = Baseline.if_made(settings.baseline)
    pins, is_seeded = settings.pins(baseline.rulings), settings.seeded
    declared = declared_options(baseline.covered)
    adapter = adapter or {name: each for name, each in declared.items() if name not in pins}
    result = Result("audit", logs=paths, group_by=settings.group_by)
    started, notes = monotonic(), LogNotes()
    learners = {game: Learner(game, pins, adapter) for game in all_games().values()}
    audits: dict[Game, GameAudit] = {}
    try:
        with open_archive(paths, settings, progress) as archive:
            try:
                while not _check_all(archive, learners, audits, settings, games):
                    audits.clear()
            finally:
                notes = archive.notes
    except JumbledRecords as jumbled:
        result.gaps = [jumbled.gap, *gaps]
        return result.under(settings)
    except KeyboardInterrupt:
        result.interrupted = True
        for game, learner in learners.items():
            if game in audits or learner.wrong_logs(learner.options):
                audits[game] = _with_wrong_games(audits.get(game), learner, is_seeded)
    result.other_findings = [each for audit in audits.values() for each in audit.findings()]
    if not result.interrupted:
        for audit in audits.values():
            result.other_findings += unlike_the_adapter(audit, adapter)
            result.warnings += mixed_engines(audit)
    result.readings = _readings_of(audits.values(), result.causes)
    for audit in audits.values():
        result.coverage.append(coverage_of(audit, result.readings))
        result.gaps += audit.gaps()
    result.gaps += [*notes.gaps, *gaps]
    result.left_out = [*not_checked(list(audits.values())), *notes.not_checked]
    if games:
        result.left_out.append(f"any logs of other games than {' and '.join(games)}")
    result.warnings, result.asides = [*notes.warnings, *result.warnings], notes.asides
    if count := sum(audit.within_bounds for audit in audits.values()):
        result.asides.insert(0, f"{counted(count, 'move')} held to bounds alone")
    if not (result.interrupted or result.has_checked or result.findings):
        result.gaps.append(NO_MOVE)
    result.seconds = monotonic() - started
    return result.under(settings)


def _readings_of(audits: Iterable[GameAudit], causes: Sequence[Cause]) -> Readings:
    """Return what the audits of all games show of the engine's reading."""
    unlisted = {cause.ruling: cause for cause in causes if cause.kind == "unlisted"}
    by_ruling: dict[str, Reading] = {}
    own: dict[str, OwnRuling] = {}
    for audit in audits:
        by_ruling |= {name: audit.reading(name, unlisted.get(name)) for name in audit.game.rulings}
        own |= {name: OwnRuling("pinned", audit.options[name]) for name in audit.learner.own}
    return Readings(by_ruling, own)


def _check_all(
    archive: Archive,
    learners: dict[Game, Learner],
    audits: dict[Game, GameAudit],
    settings: Settings,
    games: Collection[str],
) -> bool:
    """Check every game into `audits`. Returns False as soon as the pass must start again."""

    def is_over(log: Log) -> bool:
        """Say whether a logged game is over, under the best reading so far."""
        learner = learners[log.game]
        return replay_log(learner.referee(learner.options), log).is_over

    earlier: Log | None = None
    for log, should_finish in archive.games(is_over):
        if games and log.game.name not in games:
            earlier = None
            continue
        learner = learners[log.game]
        if log.game not in audits:
            audits[log.game] = GameAudit(learner, settings.seeded)
        audit = audits[log.game]
        was_right = not audit.wrong_games
        try:
            passes = audit.check(log, should_finish)
        except NeedsBounds:
            learner.note_unlisted(log)
            return False
        if not passes:
            is_first_wrong = was_right and audit.wrong_games
            archive.check_order(
                log, audit.wrong_games[0].wrong_line.line if is_first_wrong else None
            )
            if earlier and was_right and not settings.group_by:
                check_against_earlier(earlier, log, learner.referee(learner.options))
        if learner.note(log, passes, should_finish):
            return False
        earlier = log if should_finish else None
    changes = [learner.reconsider() for learner in learners.values()]
    return not any(changes)


def _with_wrong_games(audit: GameAudit | None, learner: Learner, is_seeded: bool) -> GameAudit:
    """Return an interrupted audit of one game's logs, with each wrong log that was seen so far.

    `audit` is the pass that was under way, if any. It may lack what earlier passes saw.
    """
    if audit is None or audit.options != learner.options:
        audit = GameAudit(learner, is_seeded)
    if not audit.wrong_games:
        for log in learner.wrong_logs(learner.options):
            with suppress(NeedsBounds):
                audit.check(log, should_finish=False)
    return audit
