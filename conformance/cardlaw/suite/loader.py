"""Finding and reading scenario files, with every problem reported in one go."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from cardlaw import spec
from cardlaw.errors import InvalidFiles, Problem
from cardlaw.files import compiled, documents, schemas
from cardlaw.files.documents import Document
from cardlaw.files.folders import files_in
from cardlaw.files.schemas import Violation
from cardlaw.files.tree import Where
from cardlaw.games import Game, all_games
from cardlaw.suite import cases
from cardlaw.suite.notation import canonical_scenario, folded
from cardlaw.suite.scenario import Scenario
from cardlaw.suite.shipped import pack, unpack
from cardlaw.suite.short_forms import expand
from cardlaw.text import Json, one_line

ENDINGS = (".yaml", ".yml", ".json")
MAX_PROBLEMS_A_FILE = 1000
_LABELS = ("id", "why", "rules")
"""The keys that a table given to `explain` may lack."""

Check = Callable[[Scenario], Iterable[Violation]]
"""Finds further violations in a scenario that could be built."""


def shipped_folders() -> list[Path]:
    """List the folders of the kit's own scenario files."""
    return [spec.ROOT / game / "scenarios" for game in spec.game_names()]


@cache
def shipped() -> tuple[Scenario, ...]:
    """Return the kit's own scenarios, from the compiled suite unless that is missing or stale."""
    if packed := compiled.load("scenarios"):
        return tuple(unpack(packed))
    # Lint has proved them, so they are not replayed here.
    return tuple(load(shipped_folders(), check=lambda scenario: ()))


def compile_suite() -> None:
    """Save the shipped rulings and scenarios in the package as JSON, so that commands start fast.

    The build and the test run call this. No command does, since none may write into the package.
    """
    compiled.save("rulings", spec.raw_rulings())
    compiled.save("scenarios", pack(shipped()))


def suite(paths: Collection[Path], beside_shipped: Collection[Path] = ()) -> Sequence[Scenario]:
    """Return the scenarios in `paths`, or if there are no paths, the shipped scenarios.

    The scenarios in the paths `beside_shipped` are added in the second case only.
    """
    if paths:
        return load(paths)
    return [*shipped(), *load(beside_shipped, beside=shipped())]


def load(
    paths: Iterable[Path], check: Check = Scenario.unrunnable, beside: Iterable[Scenario] = ()
) -> list[Scenario]:
    """Return the scenarios in these files and folders, or raise `InvalidFiles` for any problem.

    `check` and `beside` are as for `read_all`.
    """
    scenarios, problems = read_all(paths, check, beside)
    if problems:
        raise InvalidFiles(problems)
    return scenarios


def read_all(
    paths: Iterable[Path], check: Check, beside: Iterable[Scenario] = ()
) -> tuple[list[Scenario], list[Problem]]:
    """Read these files and folders. Return the scenarios that could be built, and all problems.

    `check` finds further violations in each scenario. `beside` has scenarios that are already
    loaded, whose ids may not be used again.
    """
    scenarios: list[Scenario] = []
    problems: list[Problem] = []
    first_seen = {scenario.id: scenario.path for scenario in beside}
    for path in scenario_files(paths):
        try:
            document = documents.read(path)
        except InvalidFiles as error:
            problems += error.problems
            continue
        built, violations = scenarios_in(document, check, first_seen)
        scenarios += built
        found = document.problems + [_locate(document, violation) for violation in violations]
        problems += sorted(dict.fromkeys(found), key=lambda problem: problem.line or 0)
    return scenarios, problems


def scenario_files(paths: Iterable[Path]) -> list[Path]:
    """List the scenario files among these paths and in these folders."""
    return files_in(paths, _is_scenario_file, f"scenario files ({', '.join(ENDINGS)})")


def _is_scenario_file(path: Path) -> bool:
    """Say whether a file in a folder is to be read: by its ending, or else by what it holds.

    An editor may have added `.txt` to the ending. A backup, such as `ties.yaml~` or
    `ties.yaml.bak` beside `ties.yaml`, is passed over.
    """
    if path.name.lower().removesuffix(".txt").endswith(ENDINGS):
        return True
    original = path.name.removesuffix("~") if path.name.endswith("~") else path.stem
    is_backup = original.lower().endswith(ENDINGS) and (path.parent / original).exists()
    if is_backup or not path.is_file():
        return False
    try:
        data = documents.read(path).data
    except InvalidFiles:
        return False
    return isinstance(data, dict) and "scenarios" in data


def scenarios_in(
    document: Document, check: Check, first_seen: dict[str, Path], any_table: bool = False
) -> tuple[list[Scenario], list[Violation]]:
    """Build one file's scenarios. Return those that could be built, and every violation.

    `check` finds further violations in each. `first_seen` has the file of each id so far, and gains
    this file's. With `any_table`, a scenario needs no `id`, `why` or `rules`, and its round may be
    played out.
    """
    data = document.data
    if not isinstance(data, dict):
        return [], [Violation((), "a scenario file is a mapping with `game` and `scenarios`")]
    if isinstance(data.get("game"), str):
        data = data | {"game": folded(data["game"])}
    if data.get("game") not in spec.game_names() or not isinstance(data.get("scenarios"), list):
        # Without a game, numbers are still text, so violations within scenarios would be false.
        return [], [violation for violation in _schema_violations(data) if len(violation.where) < 2]
    game = all_games()[data["game"]]
    entries = [canonical_scenario(game, entry) for entry in data["scenarios"]]
    violations = _schema_violations(data | {"scenarios": entries}, _LABELS if any_table else ())
    if len(violations) == MAX_PROBLEMS_A_FILE:
        return [], violations
    bad_keys = defaultdict(set)
    for where, _ in violations:
        if len(where) > 1:
            bad_keys[where[1]].add(where[2] if len(where) > 2 else None)

    def build(index: int, entry: Json, within: Where, own: list[Violation]) -> Scenario | None:
        """Expand and check one scenario of the entry at `index`; return None if it cannot be built.

        `within` is the path to its case in the entry, if any. Its violations are added to `own`.
        """
        if scenario := expand(game, entry, document.path, own, any_table):
            scenario = replace(scenario, where=("scenarios", index, *within))
            own += check(scenario)
        return scenario

    scenarios = []
    for index, entry in enumerate(entries):
        if not isinstance(entry, dict):
            continue
        own = list(_repeated_ids(game, entry, document.path, first_seen))
        if index in bad_keys:
            expand(game, _valid_part(entry, bad_keys[index]), document.path, own, any_table)
        elif "cases" in entry:
            built, found = cases.scenarios_of(entry, partial(build, index))
            scenarios += built
            own += found
        elif scenario := build(index, entry, (), own):
            scenarios.append(scenario)
        violations += [Violation(("scenarios", index, *where), message) for where, message in own]
    return scenarios, violations


def _schema_violations(data: object, optional: Collection[str] = ()) -> list[Violation]:
    """List a file's first violations of the schema. The keys in `optional` may be missing."""
    return list(islice(schemas.violations("scenario-file", data, optional), MAX_PROBLEMS_A_FILE))


def _valid_part(entry: dict[str, Any], bad_keys: set[Any]) -> dict[str, Any]:
    """Return an entry without the keys that break the schema, so that the rest can be checked."""
    if bad_keys & {"given", "players"}:
        # Without a seat count, no list by seat can be judged.
        steps = [] if "steps" in bad_keys else entry.get("steps", [])
        entry = {
            "steps": [each if isinstance(each, str) else each | {"expect": {}} for each in steps]
        }
    return {key: value for key, value in entry.items() if key not in bad_keys}


def _ids_in(entry: Any) -> Iterator[tuple[Where, str]]:
    """Yield the path within an entry to each mapping that has an id, and that id."""
    holders: dict[Where, Any] = {(): entry}
    if isinstance(entry, dict) and isinstance(entry.get("cases"), list):
        holders = {("cases", index): case for index, case in enumerate(entry["cases"])}
    for where, holder in holders.items():
        if isinstance(holder, dict) and isinstance(holder.get("id"), str):
            yield where, holder["id"]


def _repeated_ids(
    game: Game, entry: Json, path: Path, seen: dict[str, Path]
) -> Iterator[Violation]:
    """Yield a violation for each id of the entry that is in `seen`, and add the others to it."""
    for where, name in _ids_in(entry):
        if (full_name := f"{game.name}/{name}") in seen:
            message = f"the id {full_name} stands twice, first in {seen[full_name]}"
            yield Violation((*where, "id"), message)
        seen.setdefault(full_name, path)


def _locate(document: Document, violation: Violation) -> Problem:
    """Return a violation as a problem with a line number, named by its scenario's id, not index."""
    where, message = tuple(violation.where), str(violation)
    if len(where) > 1:
        for holder, name in _ids_in(document.data["scenarios"][where[1]]):
            end = 2 + len(holder)
            if where[2:end] == holder:
                message = f"{one_line(name, 80)}: {Violation(where[end:], violation.message)}"
    return document.problem(where, message)
