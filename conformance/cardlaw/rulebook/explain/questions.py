"""Finding what a person wants explained: a scenario by its id, or those in a file."""

import os
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardlaw import spec
from cardlaw.errors import CardlawError, InvalidFiles
from cardlaw.files import documents
from cardlaw.files.schemas import Violation
from cardlaw.settings import find_settings
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario
from cardlaw.text import shown, unknown

_MOST_SUGGESTIONS = 8


def scenarios_for(wanted: str) -> list[Scenario]:
    if os.path.exists(wanted) or wanted.lower().endswith(loader.ENDINGS):
        files = loader.scenario_files([Path(wanted)])
        return [scenario for file in files for scenario in _in_file(file)]
    return [_with_id(wanted)]


def check_rulings(names: Collection[str], games: Collection[str]) -> None:
    """A ruling of another game would be ignored, which cannot be what was meant."""
    for name in names:
        if (owner := spec.all_rulings()[name].game) not in games:
            raise CardlawError(f"{name} is a ruling of {owner}, not of {' or '.join(games)}")


def is_played_out(scenario: Scenario) -> bool:
    """Whether it gives a round after its last card, which is a table but not a position."""
    position, game = scenario.position, scenario.line.game
    is_waiting = position["phase"] in (*game.chance_verbs, "over")
    return position["to_move"] is None and not is_waiting


def _with_id(wanted: str) -> Scenario:
    suite, text = loader.suite((), find_settings(Path.cwd()).scenarios), wanted.lower()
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
        entry = {key: part for key, part in data.items() if key != "game"}
        data = {key: data[key] for key in data if key == "game"} | {"scenarios": [entry]}
    entries = data["scenarios"] if isinstance(data, dict) else None
    if isinstance(entries, list):
        game = data.get("game")
        data = data | {"scenarios": [_completed(game, *each) for each in enumerate(entries, 1)]}

    built, faults = loader.scenarios_in(
        replace(document, data=data), _unplayable, {}, any_table=True
    )
    problems = list(document.problems)
    for where, message in faults:
        fault = Violation(where[2:] if is_lone and where[1:] else where, message)
        problems.append(document.problem(fault.where, str(fault)))
    if problems:
        raise InvalidFiles(sorted(dict.fromkeys(problems), key=lambda each: each.line or 0))
    assert entries is not None
    return [_as_written(scenario, entries) for scenario in built]


def _completed(game: object, number: int, entry: Any) -> Any:
    any_rule = next(iter(spec.rules(game))) if game in spec.game_names() else ""
    stand_ins = {"id": f"table-{number}", "why": "-", "rules": [any_rule]}
    if not isinstance(entry, dict):
        return entry
    if not isinstance(entry.get("cases"), list):
        return stand_ins | entry
    lacking = {key: stand_ins[key] for key in stand_ins if key not in entry}
    cases = [
        lacking | {"id": f"table-{number}-{n}"} | case if isinstance(case, dict) else case
        for n, case in enumerate(entry["cases"], 1)
    ]
    return entry | {"cases": cases}


def _as_written(scenario: Scenario, entries: Any) -> Scenario:
    entry = entries[scenario.where[1]]
    if "cases" in entry:
        entry = entry | entry["cases"][scenario.where[3]]
    why = scenario.why if "why" in entry else ""
    return replace(scenario, why=why, rules=scenario.rules if "rules" in entry else ())


def _unplayable(scenario: Scenario) -> Iterator[Violation]:
    if scenario.actions and is_played_out(scenario):
        noun = scenario.line.game.round_name
        yield Violation(("steps",), f"the {noun} in `given` is played out, so no step can follow")
