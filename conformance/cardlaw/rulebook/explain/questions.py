"""Finding what a person wants explained: a scenario by its id, those in a file, or a table."""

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
from cardlaw.files.encoding import text_of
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
_BESIDE_GIVEN = ("given", "steps", "expect", "players", "rulings")


def scenarios_for(arguments: Sequence[str], own: Callable[[], Sequence[Path]]) -> list[Scenario]:
    wanted, *rest = arguments
    if wanted == "-" and not rest:
        return _in_text(_STANDARD_INPUT, _piped())
    if os.path.exists(wanted) and not rest:
        return _in_files(wanted)
    if _starts_a_table(text := " ".join(arguments)):
        return _in_text(_COMMAND_LINE, text, rest)
    if rest:
        cause = unknown("game", wanted, spec.game_names())
        raise CardlawError(f"give one id or path, or a game and its table: {cause}")
    return (
        _in_files(wanted) if wanted.lower().endswith(loader.ENDINGS) else [_with_id(wanted, own())]
    )


def _piped() -> str:
    if sys.stdin is None:
        raise CardlawError("there is no standard input to read the table from")
    return text_of(sys.stdin.buffer, _STANDARD_INPUT)


def _starts_a_table(text: str) -> bool:
    first = "".join(folded(text).split()[:1])
    return first.rstrip(":") in spec.game_names() or first.startswith(("{", "game:"))


def _in_text(origin: Path, text: str, arguments: Sequence[str] = ()) -> list[Scenario]:
    """YAML as in a file; or a game's name, and then its table in words or a `given` in YAML."""
    name, *rest = text.split(maxsplit=1) or [""]
    if (game := all_games().get(folded(name).rstrip(":"))) is None:
        return _in_document(documents.parsed(origin, text))
    table = "".join(rest)
    if not _YAML.search(table):
        data = typed.question(game, arguments or [table])
        return _in_document(Document(origin, "", {"game": game.name, **data}, []))
    document = documents.parsed(origin, table if table.startswith("{") else f"{{{table}}}")
    if isinstance(given := document.data, dict):
        around = {key: given.pop(key) for key in list(given) if key in _BESIDE_GIVEN}
        document.data = {"game": game.name, "given": given} | around
    return _in_document(document)


def _in_files(wanted: str) -> list[Scenario]:
    scenarios, problems = [], []
    for file in loader.scenario_files([Path(wanted)]):
        try:
            scenarios += _in_document(documents.read(file))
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


def _in_document(document: Document) -> list[Scenario]:
    """Here a scenario needs no `id`, `why` or `rules`, and a lone one needs no list around it."""
    data = document.data
    is_lone = isinstance(data, dict) and "scenarios" not in data
    if is_lone:
        entry = {key: data.pop(key) for key in list(data) if key not in ("game", "$schema")}
        data["scenarios"] = [entry]
    built, faults = loader.scenarios_in(document, _unplayable, {}, any_table=True)
    problems = list(document.problems)
    for where, message in faults:
        fault = Violation(where[2:] if is_lone and where[1:] else where, message)
        located = document.problem(fault.where, str(fault))
        problems.append(located if document.text else Problem(document.path, None, fault.message))
    if problems:
        raise InvalidFiles(sorted(dict.fromkeys(problems), key=lambda each: each.line or 0))
    return [each if each.name else _numbered(each) for each in built]


def _numbered(scenario: Scenario) -> Scenario:
    """Named for its place in the file, and among the cases of its question."""
    numbers = (str(key + 1) for key in scenario.where if isinstance(key, int))
    return replace(scenario, name="-".join(["table", *numbers]))


def _unplayable(scenario: Scenario) -> Iterator[Violation]:
    if (
        scenario.actions
        and Referee(scenario.line.game, {}).replay(scenario.line.until(0))[0].is_played_out
    ):
        noun = scenario.line.game.display.round_name
        yield Violation(("steps",), f"the {noun} in `given` is played out, so no step can follow")
