"""From a shrunk symptom to a scenario file that is true by the rules and fails on the engine."""

import hashlib
import os
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from cardlaw import spec
from cardlaw.checks.fuzz.contest import Bench
from cardlaw.checks.fuzz.sketches import top_cards
from cardlaw.checks.fuzz.symptoms import Symptom
from cardlaw.checks.lint import untrue
from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.games import Game
from cardlaw.games.fuzzing import Sketch, fuzzing_of
from cardlaw.referee import replay as oracle
from cardlaw.referee.comparison import Difference
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario
from cardlaw.suite.short_forms import expand
from cardlaw.suite.writer import scenario_file
from cardlaw.text import Json, one_line, plain

_LONG = 100
_MOST_STEPS_TO_VARY = 12
_MOST_RULES = 4


def entry_for(bench: Bench, symptom: Symptom, sketch: Sketch) -> Json:
    """The scenario, without its id. It expects one thing, and names the rulings that this needs."""
    game, held = bench.game, symptom.side.held(bench.game, symptom.case.options)
    base: Json = {"why": _why(symptom), "rules": _rules(game, symptom), "rulings": {}}
    base |= _setting(game, symptom, sketch)
    entries = []
    for expect in _expectations(game, symptom):
        entry = base | _steps(game, symptom, expect)
        entries.append(entry | {"rulings": _needed_rulings(game, symptom, entry)})
    # A scenario that names an open ruling would be skipped, so any other is better.
    best = min(entries, key=lambda entry: len(entry["rulings"].keys() - held.keys()))
    return {key: value for key, value in best.items() if value != {}}


def _why(symptom: Symptom) -> str:
    if symptom.fault:
        return f"Found by fuzzing, when no usable answer came ({one_line(symptom.fault.message)})."
    place = "after the last action" if symptom.case.actions else "in the position as loaded"
    what = "another reading differed" if symptom.is_reading else "an engine went wrong"
    return f"Found by fuzzing, when {what} {place} ({one_line(str(_leading(symptom)[0]))})."


def _leading(symptom: Symptom) -> list[Difference]:
    return sorted(symptom.differences, key=lambda each: each.key != symptom.aspect)


def _rules(game: Game, symptom: Symptom) -> list[str]:
    """The rule blamed. A fault blames none for sure, so the others at work are named with it."""
    others = [rule for rule in fuzzing_of(game.name).RULES if rule in symptom.due.rules]
    return list(dict.fromkeys([symptom.rule, *(others if symptom.fault else ())]))[:_MOST_RULES]


def _setting(game: Game, symptom: Symptom, sketch: Sketch) -> Json:
    """`players` and `given`, without whatever the short forms fill in alike."""

    def is_same(setting: Json) -> bool:
        scenario = _scenario(game, setting | {"rulings": symptom.options})
        return scenario is not None and scenario.position == symptom.case.position

    players = {} if sketch.players == 2 else {"players": sketch.players}
    if is_same(players):
        return players
    given = sketch.given
    for key in sketch.given:
        if is_same(players | {"given": (less := {k: given[k] for k in given if k != key})}):
            given = less or given
    return {"given": given} if is_same({"given": given}) else players | {"given": given}


def _expectations(game: Game, symptom: Symptom) -> Iterator[Json]:
    """Each way of expecting what the engine got wrong, the most telling first."""
    due, found = symptom.due.report, []
    flat = due["position"] | {"scores": due["scores"], "legal": due["legal"]}
    for difference in _leading(symptom):
        key, zone = difference.key, difference.field.partition(".")[2].partition("[")[0]
        if key in flat:
            found.append({key: {zone: flat[key][zone]} if zone else flat[key]})
    if found and symptom.case.actions and not symptom.due.refusal:
        rulings = oracle.rulings_for(game, symptom.options)
        before = oracle.reports(game, symptom.case.position, symptom.case.actions, rulings)[-2]
        ours, theirs = (
            game.changes(before["position"], r["position"]) for r in (due, symptom.report)
        )
        # What a step changed is short to write, where the whole of a pile would be long.
        place = len(plain(found[0])) <= _LONG
        found[place:place] = [{key: ours[key]} for key in ours if ours[key] != theirs[key]]
    yield from sorted(found, key=lambda expect: len(plain(expect)) > _LONG)
    if not found:
        yield {"phase": flat["phase"]}


def _steps(game: Game, symptom: Symptom, expect: Json) -> Json:
    case = symptom.case
    if not case.actions:
        return {"expect": expect}
    rulings = oracle.rulings_for(game, symptom.options)
    moments = oracle.replay(game, case.position, case.actions, rulings)
    steps: list[Json | str] = []
    for action, moment in zip(case.actions, moments[1:], strict=True):
        verb, *words = action.split()
        if moment.refusal:
            steps.append({"illegal": action})
        else:
            is_chance = verb in game.chance_verbs
            steps.append(" ".join([verb, *top_cards(game, words)]) if is_chance else action)
    if isinstance(steps[-1], str):
        steps[-1] = {"do": steps[-1], "expect": expect}
    return {"steps": steps}


def _needed_rulings(game: Game, symptom: Symptom, entry: Json) -> Options:
    """Those without which the scenario is untrue, or the engine would be asked something else."""
    side, named = symptom.side, {**spec.defaults(game.name), **symptom.options}
    scenario = _scenario(game, entry | {"rulings": named})
    if scenario is None or len(scenario.steps) > _MOST_STEPS_TO_VARY:
        return named
    held, usual = side.held(game, symptom.case.options), side.held(game, {})
    for name in sorted(named, key=held.__contains__):
        fewer = {other: option for other, option in named.items() if other != name}
        is_asked_for = held.get(name) != usual.get(name)
        if not is_asked_for and not any(untrue(replace(scenario, rulings=fewer))):
            named = fewer
    return named


def _scenario(game: Game, entry: Json) -> Scenario | None:
    return expand(game, {"id": "", "why": "", "rules": ()} | entry, Path(), [])


def check_folder(folder: Path) -> None:
    """Fails now, rather than after the work, if no file could be saved. Makes nothing."""
    nearest = next(each for each in (folder, *folder.parents, Path()) if os.path.lexists(each))
    if not os.path.isdir(nearest):
        raise CardlawError(f"{folder} cannot be written to: {nearest} is not a folder")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise CardlawError(f"{folder} cannot be written to: {nearest} is read-only")


def save(folder: Path, game: str, entry: Json) -> Path:
    """Writes the scenario under a name of its own, unless the very same file is there already."""
    digest = hashlib.sha256(ascii(entry).encode()).hexdigest()[:6]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for copy in count(1):
            name = f"{entry['rules'][0]}-{digest}" + (f"-{copy}" if copy > 1 else "")
            path = folder / f"{game}-{name}.yaml"
            text = scenario_file(game, [{"id": f"fuzz-{name}", **entry}])
            if not os.path.lexists(path):
                atomic.write(path, text)
                break
            if path.is_file() and path.read_bytes() == text.encode():
                break
    except OSError as error:
        raise CardlawError(f"{folder} cannot be written to: {error.strerror}") from None
    return path
