"""The main job: the scenarios, fuzzing and the audit of one engine, as one result."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from cardlaw.checks.audit.audit import audit_logs
from cardlaw.checks.baseline.file import Baseline
from cardlaw.checks.baseline.holding import Project
from cardlaw.checks.fuzz.campaign import FuzzOptions
from cardlaw.checks.fuzz.run import Fuzzed, run_fuzz
from cardlaw.checks.progress import Progress, no_progress
from cardlaw.checks.scenarios.run import Ran, run_suite
from cardlaw.engines.engine import Engine
from cardlaw.errors import Gap, InvalidFiles
from cardlaw.referee.readings import Readings
from cardlaw.results.finding import Finding
from cardlaw.results.result import Coverage, EngineInfo, Result
from cardlaw.settings import Settings
from cardlaw.suite import loader
from cardlaw.suite.filters import Filters

STEPS = 20_000
NOTHING_GIVEN = Gap(
    "cardlaw check",
    "there is no engine and there are no logs",
    'name an adapter with --engine "COMMAND" (`cardlaw init` writes one), or logs with --logs PATH',
)


@dataclass
class Checked:
    """The checks that were made, ready to be held to a baseline or recorded in one."""

    ran: Ran | None = None
    fuzzed: Fuzzed | None = None
    audited: Result | None = None

    @property
    def is_fit_to_record(self) -> bool:
        """Whether the scenarios and the fuzzing went to their end, with no gap."""
        return all(part and part.is_fit_to_record for part in (self.ran, self.fuzzed))

    def record(self, baseline: Baseline) -> Baseline:
        """Return the baseline with the scenarios and the fuzzing recorded. It holds no logs."""
        assert self.ran
        assert self.fuzzed
        return self.fuzzed.record(self.ran.record(baseline))

    def held_to(self, baseline: Baseline) -> Result:
        """Return the one result of all the checks, held to a baseline."""
        parts = {}
        if self.ran:
            parts["scenarios"] = self.ran.held_to(baseline)
        if self.fuzzed:
            parts["fuzz"] = self.fuzzed.held_to(baseline)
        if self.audited is not None:
            parts["logs"] = self.audited
        return _join(parts) if parts else Result("check", gaps=[NOTHING_GIVEN])


def check(
    engine: Engine | None,
    settings: Settings,
    baseline: Baseline,
    options: FuzzOptions,
    is_update: bool = False,
    progress: Progress = no_progress,
) -> Checked:
    """Make every check that the engine and the settings' logs allow, each building on the last."""
    checked, ran = Checked(), None
    if engine:
        ran = Result("run", EngineInfo(engine.description))
        try:
            with engine:
                suite = loader.suite((), settings.scenarios)
                filters = Filters(tuple(options.games))
                ran = run_suite(engine, settings, baseline, suite, filters, is_update, progress)
                if ran.has_checked and not ran.interrupted:
                    with progress("Fuzzing", options.steps) as advance:
                        wanted = options._replace(on_steps=advance)
                        checked.fuzzed = run_fuzz(
                            engine, settings, wanted, baseline, is_update, ran
                        )
        except KeyboardInterrupt:
            ran.interrupted = True
        checked.ran = Ran(ran, Project(settings.scenarios))
        if ran.interrupted or (checked.fuzzed and checked.fuzzed.played.interrupted):
            return checked
    if settings.logs:
        checked.audited = _audit(settings, options.games, ran, progress)
    return checked


def _audit(
    settings: Settings, games: Collection[str], ran: Result | None, progress: Progress
) -> Result:
    """Audit the settings' logs under the reading that the scenarios have shown, if they ran."""
    if ran is None:
        return audit_logs(settings.logs, settings, progress, games)
    # The readings have the baseline's pins already, or after an update, newer ones.
    stated = ran.readings.with_basis("pinned", "declared")
    pinned = (n for n, each in stated.items() if each.basis == "pinned" or n in ran.readings.own)
    pins = {**settings.rulings, **{name: stated[name].options[0] for name in pinned}}
    held = replace(settings, baseline=None, rulings=pins)
    try:
        return audit_logs(settings.logs, held, progress, games, ran.readings.played)
    except InvalidFiles as error:  # The verdict on the engine is not to be lost.
        gaps = [Gap("the logs", str(problem), "mend that") for problem in error.problems]
        return Result("audit", logs=settings.logs, gaps=gaps)


def _join(parts: Mapping[str, Result]) -> Result:
    """Return the results of several checks of one engine as one, with nothing said twice."""
    first, *_ = results = list(parts.values())
    last = results[-1]
    joined = replace(first, check="check", parts=parts, logs=last.logs, group_by=last.group_by)
    joined.verdicts = [verdict for each in results for verdict in each.verdicts]
    others: dict[str, Finding] = {}
    for finding in (finding for each in results for finding in each.other_findings):
        others.setdefault(finding.place, finding)  # The first is the one that its cause has.
    joined.other_findings = list(others.values())
    joined.stale = {name: why for each in results for name, why in each.stale.items()}
    joined.readings = Readings(
        {**last.readings.by_ruling, **first.readings.by_ruling},
        {**last.readings.own, **first.readings.own},
    )
    games = dict.fromkeys(covered.game for each in results for covered in each.coverage)
    joined.coverage = [
        _join_coverage(c for each in results for c in each.coverage if c.game is game)
        for game in games
    ]
    joined.gaps = list(dict.fromkeys(gap for each in results for gap in each.gaps))
    joined.left_out = list(dict.fromkeys(words for each in results for words in each.left_out))
    joined.warnings = list(dict.fromkeys(words for each in results for words in each.warnings))
    joined.asides = last.asides
    joined.interrupted = any(each.interrupted for each in results)
    joined.seconds = sum(each.seconds for each in results)
    return joined


def _join_coverage(parts: Iterable[Coverage]) -> Coverage:
    """Return what several checks have covered of one game, added up."""
    joined, *others = parts
    for each in others:
        rules = Counter(joined.rules)
        rules.update(each.rules)
        joined = replace(
            joined,
            players={*joined.players, *each.players},
            counts={**joined.counts, **each.counts},
            rules=dict(rules),
            notes=joined.notes + each.notes,
            details=joined.details | each.details,
        )
    return joined
