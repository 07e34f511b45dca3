"""The functions of the Python API. `cardlaw` itself exports them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from cardlaw import spec
from cardlaw.checks import check as whole
from cardlaw.checks.audit.audit import NO_MOVE, audit_logs
from cardlaw.checks.baseline.file import Baseline
from cardlaw.checks.baseline.holding import Project, hold_to_baseline
from cardlaw.checks.fuzz.campaign import FuzzOptions
from cardlaw.checks.scenarios.run import run_suite
from cardlaw.engines import reference
from cardlaw.engines.engine import NO_ENGINE, Engine, Target
from cardlaw.errors import CardlawError
from cardlaw.results.result import Result
from cardlaw.results.verdict import Verdict as Verdict
from cardlaw.settings import Settings, setting_problems
from cardlaw.suite import loader
from cardlaw.suite.filters import Filters
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json, shown, unknown

Run = Result
Audit = Result
reference_engine = reference.answer


def load_scenarios(*paths: str | PathLike[str]) -> list[Scenario]:
    """Load the scenarios in these files and folders; without any, the shipped ones.

    Raises `CardlawError`, listing every problem, if a file is missing or invalid.
    """
    return list(loader.suite([Path(path) for path in paths]))


def check(
    engine: Target | None = None,
    logs: str | PathLike[str] | Iterable[str | PathLike[str]] = (),
    *,
    rulings: Mapping[str, str] | None = None,
    defaults: bool = False,
    source_only: bool = False,
    strict: bool = False,
    game: str | None = None,
    baseline: str | PathLike[str] | None = None,
    steps: int = whole.STEPS,
    seed: int = 1,
    timeout: float | None = None,
    jobs: int = 1,
    seeded: bool = False,
    allow_unfinished: bool = False,
    group_by: str | None = None,
) -> Run:
    """Check an engine, its logs or both as `cardlaw check` does, but read no settings file.

    Raises `CardlawError` if the check cannot be made; whatever is wrong is in the result.
    """
    if type(steps) is not int or steps < 1 or type(seed) is not int:
        raise CardlawError("steps and seed: must be whole numbers, and steps at least 1")
    paths = tuple(map(Path, [logs] if isinstance(logs, str | PathLike) else logs or ()))
    if not paths and logs not in ((), None):
        raise CardlawError("logs: none is named, as when a pattern matches no file")
    if game is not None and game not in spec.game_names():
        raise CardlawError(unknown("game", game, spec.game_names()))
    flags = {"seeded": seeded, "allow_unfinished": allow_unfinished, "group_by": group_by}
    settings = _settings(
        rulings, defaults, source_only, strict, timeout=timeout, jobs=jobs, **flags
    )
    settings = replace(settings, logs=paths, baseline=None if baseline is None else Path(baseline))
    known = Baseline.read(settings.baseline)
    started = None if engine is None else Engine(engine, settings.timeout, settings.jobs)
    options = FuzzOptions(steps, seed, games=[game] if game else [])
    result = whole.check(started, settings, known, options).held_to(known)
    if result.interrupted:
        raise KeyboardInterrupt
    return result


def run(
    engine: Target | None = None,
    scenarios: Iterable[Scenario] | None = None,
    *,
    rulings: Mapping[str, str] | None = None,
    defaults: bool = False,
    source_only: bool = False,
    strict: bool = False,
    baseline: str | PathLike[str] | None = None,
    timeout: float | None = None,
    jobs: int = 1,
) -> Run:
    """Check an engine as `cardlaw run` does, but read no settings file and print nothing.

    `engine` is whatever `--engine` takes, or a function from request to answer. Raises
    `CardlawError` if the check cannot be made; whatever the engine gets wrong is in the result.
    """
    settings = _settings(rulings, defaults, source_only, strict, timeout=timeout, jobs=jobs)
    suite = loader.shipped() if scenarios is None else list(scenarios)
    if not suite:
        raise CardlawError("nothing to run: no scenarios were given")
    if not all(isinstance(each, Scenario) for each in suite):
        raise CardlawError("scenarios: must be what `load_scenarios` returns, or some of it")
    known = Baseline.read(None if baseline is None else Path(baseline))
    if engine is None:
        return Result("run", gaps=[NO_ENGINE])
    with Engine(engine, settings.timeout, settings.jobs) as started:
        result = run_suite(started, settings, known, suite, Filters())
    if result.interrupted:
        raise KeyboardInterrupt
    if scenarios is not None:
        result.left_out.append("any scenario that was not given")
    homes = {each.path for each in suite if not each.is_shipped}
    return hold_to_baseline(result, known, Project(homes, is_whole=False))


def audit(
    *paths: str | PathLike[str],
    rulings: Mapping[str, str] | None = None,
    defaults: bool = False,
    source_only: bool = False,
    strict: bool = False,
    seeded: bool = False,
    allow_unfinished: bool = False,
    group_by: str | None = None,
) -> Audit:
    """Check logs as `cardlaw audit` does, but read no settings file and print nothing.

    Raises `CardlawError` if they cannot be read or have no move; a broken rule is in the result.
    """
    if not all(isinstance(path, str | PathLike) for path in paths):
        raise CardlawError("paths: each argument must be one path")
    flags = {"seeded": seeded, "allow_unfinished": allow_unfinished, "group_by": group_by}
    settings = _settings(rulings, defaults, source_only, strict, **flags)
    result = audit_logs([Path(path) for path in paths], settings)
    if result.interrupted:
        raise KeyboardInterrupt
    if NO_MOVE in result.gaps:
        raise CardlawError("\n".join([*map(str, result.gaps), *result.warnings]))
    return result


def _settings(
    rulings: Mapping[str, str] | None,
    defaults: bool,
    source_only: bool,
    strict: bool,
    **others: Any,
) -> Settings:
    """Make settings of these arguments, or raise `CardlawError` for a value that none may have."""
    given = {"defaults": defaults, "source_only": source_only, "strict": strict, **others}
    table: Json = {name: value for name, value in given.items() if value is not None}
    table["rulings"] = dict(rulings) if isinstance(rulings, Mapping) else rulings or {}
    is_seeded = table.pop("seeded", False)  # A settings file has no such key.
    problems = setting_problems(table)
    if not isinstance(is_seeded, bool):
        problems.append(f"seeded: must be true or false, not {shown(is_seeded)}")
    if problems:
        raise CardlawError("\n".join(problems))
    return Settings(seeded=is_seeded, **table)
