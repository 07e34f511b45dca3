"""Finds the scenarios that `explain` is asked about: by id, in files, or as a typed game table."""

import os
import re
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cardlaw import spec
from cardlaw.errors import CardlawError, InvalidFiles, Problem
from cardlaw.files import documents
from cardlaw.files.documents import Document
from cardlaw.files.encoding import read_open_file
from cardlaw.files.schemas import Violation
from cardlaw.games import all_games
from cardlaw.referee.replay import Referee
from cardlaw.rulebook.explain import typed
from cardlaw.suite import loader
from cardlaw.suite.notation import folded
from cardlaw.suite.scenario import Scenario
from cardlaw.text import shown, unknown

_MOST_SUGGESTIONS = 8
_STANDARD_INPUT, _COMMAND_LINE = Path("stdin"), Path("the table")
_YAML = re.compile(r"\{|\[\s*\[|^\w+:\s*\[[^]]*,")
"""Finds what only YAML has: a brace, a list of lists, or a key with a list of several items."""
_BESIDE_GIVEN = ("given", "steps", "expect", "players", "rulings")
"""The keys of a typed YAML table that belong to its scenario, and not inside `given`."""


def scenarios_for(
    arguments: Sequence[str], own: Callable[[], Sequence[Path]], chosen: spec.Options
) -> list[Scenario]:
    """Return the scenarios that the arguments of `explain` name or describe.

    `own` gives the paths of the project's own scenarios. It is called only to look up an id.
    `chosen` has the options under which typed moves were made.
    """
    wanted, *rest = arguments
    if wanted == "-" and not rest:
        if sys.stdin is None:
            raise CardlawError("there is no standard input to read the table from")
        return _read_text(
            _STANDARD_INPUT, read_open_file(sys.stdin.buffer, _STANDARD_INPUT), chosen
        )
    if os.path.exists(wanted) and not rest:
        return _read_files(wanted)
    text = " ".join(arguments)
    first = re.split(r"\s", folded(text))[0]
    if first.rstrip(":") in spec.game_names() or first.startswith(("{", "game:")):
        return _read_text(_COMMAND_LINE, text, chosen, rest)
    if rest:
        problem = unknown("game", wanted, spec.game_names())
        raise CardlawError(f"give one id or path, or a game and its table: {problem}")
    if wanted.lower().endswith(loader.ENDINGS):
        return _read_files(wanted)
    return [_find_by_id(wanted, own())]


def _read_text(
    origin: Path, text: str, chosen: spec.Options, arguments: Sequence[str] = ()
) -> list[Scenario]:
    """Return the scenarios in a text: YAML as in a file, or a game's name and then its cards.

    The cards are in words, or are a `given` in YAML. `arguments` has them as the shell split them.
    `origin` is the name under which problems are reported.
    """
    name, *rest = text.split(maxsplit=1) or [""]
    if (game := all_games().get(folded(name).rstrip(":"))) is None:
        return _read_document(documents.parse(origin, text))
    table = "".join(rest)
    if not _YAML.search(table):
        data = typed.scenario_fields(game, arguments or [table], chosen)
        return _read_document(Document(origin, "", {"game": game.name, **data}, []))
    document = documents.parse(origin, table if table.startswith("{") else f"{{{table}}}")
    if isinstance(given := document.data, dict):
        around = {key: given.pop(key) for key in list(given) if key in _BESIDE_GIVEN}
        document.data = {"game": game.name, "given": given} | around
    return _read_document(document)


def _read_files(wanted: str) -> list[Scenario]:
    """Return the scenarios in the file or folder `wanted`, or raise all their problems together."""
    scenarios, problems = [], []
    for file in loader.scenario_files([Path(wanted)]):
        try:
            scenarios += _read_document(documents.read(file))
        except InvalidFiles as error:
            problems += error.problems
    if problems:
        raise InvalidFiles(problems)
    return scenarios


def check_rulings(options: spec.Options, games: Collection[str]) -> None:
    """Raise `CardlawError` for a ruling of none of these games, or one that is set to `own`.

    Either would be ignored, which cannot be what was meant.
    """
    for name, option in options.items():
        if flaw := spec.option_problem(name, option, or_own=False):
            raise CardlawError(f"{flaw}; only an engine can play an answer of its own")
        if (owner := spec.all_rulings()[name].game) not in games:
            raise CardlawError(f"{name} is a ruling of {owner}, not of {' or '.join(games)}")


def _find_by_id(wanted: str, own: Sequence[Path]) -> Scenario:
    """Return the scenario with this id or name, from the suite or from the paths `own`.

    Raises `CardlawError`, with suggestions, unless there is exactly one.
    """
    suite, text = loader.suite((), own), wanted.lower()
    exact = [each for each in suite if text in (each.id, each.name)]
    if len(exact) == 1:
        return exact[0]
    if exact:
        raise CardlawError(f"{shown(wanted)} may mean {' or '.join(each.id for each in exact)}")
    if near := [each.id for each in suite if text in each.id]:
        if len(near) > _MOST_SUGGESTIONS:
            near[_MOST_SUGGESTIONS:] = ["and others: see `cardlaw list`"]
        raise CardlawError("\n  ".join([f"unknown scenario {shown(wanted)}; did you mean", *near]))
    names = (each.id if "/" in text else each.name for each in suite)
    raise CardlawError(unknown("scenario or file", wanted, names))


def _read_document(document: Document) -> list[Scenario]:
    """Build the scenarios in a parsed document, or raise `InvalidFiles`.

    Here a scenario needs no `id`, `why` or `rules`, and a lone one needs no list around it.
    """
    data = document.data
    is_lone = isinstance(data, dict) and "scenarios" not in data
    if is_lone:
        entry = {key: data.pop(key) for key in list(data) if key not in ("game", "$schema")}
        data["scenarios"] = [entry]
    built, violations = loader.scenarios_in(document, _check_playable, {}, any_table=True)
    problems = list(document.problems)
    for where, message in violations:
        violation = Violation(where[2:] if is_lone and where[1:] else where, message)
        located = document.problem(violation.where, str(violation))
        problems.append(
            located if document.text else Problem(document.path, None, violation.message)
        )
    if problems:
        raise InvalidFiles(sorted(dict.fromkeys(problems), key=lambda each: each.line or 0))
    return [each if each.name else _name_by_place(each) for each in built]


def _name_by_place(scenario: Scenario) -> Scenario:
    """Return a copy of a scenario, named for its place in its file, such as `table-2-1`."""
    numbers = (str(key + 1) for key in scenario.where if isinstance(key, int))
    return replace(scenario, name="-".join(["table", *numbers]))


def _check_playable(scenario: Scenario) -> Iterator[Violation]:
    """Yield a violation if the scenario has steps, though its round is already played out."""
    line = scenario.line
    if line.actions and Referee(line.game, {}).replay(line.until(0))[0].is_played_out:
        noun = line.game.display.round_name
        yield Violation(("steps",), f"the {noun} in `given` is played out, so no step can follow")
