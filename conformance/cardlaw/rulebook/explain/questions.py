"""Finding what a person wants explained: a scenario by its id, or those in a file."""

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cardlaw import spec
from cardlaw.errors import CardlawError, InvalidFiles
from cardlaw.files import documents
from cardlaw.files.schemas import Violation
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario
from cardlaw.text import shown, unknown

_MOST_SUGGESTIONS = 8


def scenarios_for(wanted: str, own: Callable[[], Sequence[Path]] = tuple) -> list[Scenario]:
    if not (os.path.exists(wanted) or wanted.lower().endswith(loader.ENDINGS)):
        return [_with_id(wanted, own())]
    scenarios, problems = [], []
    for file in loader.scenario_files([Path(wanted)]):
        try:
            scenarios += _in_file(file)
        except InvalidFiles as error:
            problems += error.problems
    if problems:
        raise InvalidFiles(problems)
    return scenarios


def check_rulings(names: Collection[str], games: Collection[str]) -> None:
    """A ruling of another game would be ignored, which cannot be what was meant. So would `own`."""
    for name in names:
        if isinstance(names, dict) and (flaw := spec.option_flaw(name, names[name], or_own=False)):
            raise CardlawError(f"{flaw}; only an engine can play an answer of its own")
        if (owner := spec.all_rulings()[name].game) not in games:
            raise CardlawError(f"{name} is a ruling of {owner}, not of {' or '.join(games)}")


def is_played_out(scenario: Scenario) -> bool:
    """Whether it gives a round after its last card, which is a table but not a position."""
    position, game = scenario.position, scenario.line.game
    is_waiting = position["phase"] in (*game.chance_verbs, "over")
    return position["to_move"] is None and not is_waiting


def _with_id(wanted: str, own: Sequence[Path]) -> Scenario:
    suite, text = loader.suite((), own), wanted.lower()
    exact = [each for each in suite if text in (each.id, each.name)]
    if len(exact) == 1:
        return exact[0]
    if exact:
        raise CardlawError(f"{shown(wanted)} may mean {' or '.join(each.id for each in exact)}")
    if near := [each.id for each in suite if text in each.id]:
        more = ["and others: see `cardlaw list`"] * (len(near) > _MOST_SUGGESTIONS)
        lines = [f"unknown scenario {shown(wanted)}; did you mean", *near[:_MOST_SUGGESTIONS]]
        raise CardlawError("\n  ".join(lines + more))
    names = (each.id if "/" in text else each.name for each in suite)
    raise CardlawError(unknown("scenario or file", wanted, names))


def _in_file(path: Path) -> list[Scenario]:
    """Here a scenario needs no `id`, `why` or `rules`, and a lone one needs no list around it."""
    document = documents.read(path)
    data = document.data
    is_lone = isinstance(data, dict) and "scenarios" not in data
    if is_lone:
        entry = {key: data.pop(key) for key in list(data) if key not in ("game", "$schema")}
        data["scenarios"] = [entry]
    built, faults = loader.scenarios_in(document, _unplayable, {}, any_table=True)
    problems = list(document.problems)
    for where, message in faults:
        fault = Violation(where[2:] if is_lone and where[1:] else where, message)
        problems.append(document.problem(fault.where, str(fault)))
    if problems:
        raise InvalidFiles(sorted(dict.fromkeys(problems), key=lambda each: each.line or 0))
    return [each if each.name else _numbered(each) for each in built]


def _numbered(scenario: Scenario) -> Scenario:
    """Named for its place in the file, and among the cases of its question."""
    numbers = (str(key + 1) for key in scenario.where if isinstance(key, int))
    return replace(scenario, name="-".join(["table", *numbers]))


def _unplayable(scenario: Scenario) -> Iterator[Violation]:
    if scenario.actions and is_played_out(scenario):
        noun = scenario.line.game.round_name
        yield Violation(("steps",), f"the {noun} in `given` is played out, so no step can follow")
