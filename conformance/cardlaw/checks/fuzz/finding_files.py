"""From a shrunk symptom to a scenario file that is true by the rules and fails on the engine."""

from dataclasses import replace
from pathlib import Path

from cardlaw.checks.fuzz.short_lines import top_cards
from cardlaw.checks.fuzz.symptoms import Symptom
from cardlaw.checks.lint import missing_rulings
from cardlaw.games import Game
from cardlaw.games.game import ShortLine
from cardlaw.referee.bounds import decided
from cardlaw.referee.comparison import Difference, facts, gains
from cardlaw.referee.replay import Step
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario
from cardlaw.suite.short_forms import expand
from cardlaw.text import Json, one_line, plain

_LONG = 100
_MOST_STEPS_TO_VARY = 12
_MOST_RULES = 4


def entry_for(symptom: Symptom, rule: str, sketch: ShortLine) -> Json:
    """The scenario, without its id. It expects one thing, and names the rulings that this needs."""
    line, held = symptom.trial.line, symptom.side.referee(symptom.trial).options
    # A fault blames no rule for sure, so the others at work are named with it.
    blamed = dict.fromkeys([rule, *(symptom.clue.deciding if symptom.error else ())])
    names = {each.id: name for name, each in line.game.rules.items()}
    rules = [names[each] for each in blamed][:_MOST_RULES]
    base = {"why": _why(symptom), "rules": rules, "rulings": {}, **_setting(symptom, sketch)}
    base |= {"views": True} if symptom.trial.has_views and (symptom.leak or symptom.error) else {}
    steps = symptom.mismatch.due.referee.replay(line)
    entries = [base | _steps(line.game, steps[1:], expect) for expect in _expectations(symptom)]
    named = (entry | {"rulings": _needed_rulings(symptom, entry)} for entry in entries)
    # A scenario that names an open ruling would be skipped, so any other is better.
    best = min(named, key=lambda entry: len(entry["rulings"].keys() - held.keys()))
    return {key: value for key, value in best.items() if value != {}}


def _why(symptom: Symptom) -> str:
    if symptom.error:
        return f"Found by fuzzing, when no usable answer came ({one_line(symptom.error.message)})."
    if symptom.leak:
        return f"Found by fuzzing, when {one_line(str(symptom.leak))}."
    place = "after the last action" if symptom.trial.line.actions else "in the position as loaded"
    what = (
        "another reading differed"
        if symptom.is_reading or symptom.unlisted
        else "an engine went wrong"
    )
    return f"Found by fuzzing, when {what} {place} ({one_line(str(_leading(symptom)[0]))})."


def _leading(symptom: Symptom) -> list[Difference]:
    return sorted(symptom.mismatch.differences, key=lambda each: each.key != symptom.aspect)


def _setting(symptom: Symptom, sketch: ShortLine) -> Json:
    """`players` and `given`, without whatever the short forms fill in alike."""
    game, position, _ = symptom.trial.line

    def is_same(setting: Json) -> bool:
        scenario = _scenario(game, setting | {"rulings": symptom.mismatch.due.referee.played})
        return scenario is not None and scenario.position == position

    players = {} if sketch.players == game.layout.players({}) else {"players": sketch.players}
    if is_same(players):
        return players
    given = sketch.given
    for key in sketch.given:
        if is_same(players | {"given": (less := {k: given[k] for k in given if k != key})}):
            given = less or given
    return {"given": given} if is_same({"given": given}) else players | {"given": given}


def _expectations(symptom: Symptom) -> list[Json]:
    """Each way of expecting what the engine got wrong, the most telling first."""
    game, (due, report, _) = symptom.trial.line.game, symptom.mismatch
    if symptom.leak:
        return [{}]
    if not symptom.is_reading:
        # The file must be true by the rules, whatever answers of its own the engine was granted.
        due = due.referee.replay(symptom.trial.line)[-1]
    right = facts(game, due.report)
    found = [
        {key: {zone: right[key][zone]} if zone else right[key]}
        for (key, zone, _), _, _ in _leading(symptom)
        if key in right and key != "rejected"
    ]
    if found and due.before and not due.refusal:
        before = due.before.report["position"]
        ours, theirs = (gains(game, before, each["position"]) for each in (due.report, report))
        # What a step changed is short to write, where the whole of a pile would be long.
        place = len(plain(found[0])) <= _LONG
        found[place:place] = [{key: ours[key]} for key in ours if ours[key] != theirs[key]]
    return sorted(found, key=lambda each: len(plain(each)) > _LONG) or [{"phase": right["phase"]}]


def _steps(game: Game, steps: list[Step], expect: Json) -> Json:
    written: list[Json | str] = []
    for step in steps:
        verb, *words = step.action.split()
        if step.refusal:
            written.append({"illegal": step.action})
        else:
            named = top_cards(game, words) if verb in game.notation.chance_verbs else words
            written.append(" ".join([verb, *named]))
    if written and expect and isinstance(written[-1], str):
        written[-1] = {"do": written[-1], "expect": expect}
    return {"steps": written} if written else {"expect": expect}


def _needed_rulings(symptom: Symptom, entry: Json) -> Options:
    """Those without which the scenario is untrue, or the engine would be asked something else."""
    game, readings = symptom.trial.line.game, symptom.side.session.readings
    due = symptom.mismatch.due
    reading = due.referee.played
    if symptom.is_reading and due.reference_step:
        reading = {
            **reading,
            **{name: game.rulings[name].own for name, _ in decided(due.reference_step)},
        }
    scenario = _scenario(game, entry | {"rulings": reading})
    if scenario is None or len(scenario.actions) > _MOST_STEPS_TO_VARY:
        return reading
    held, usual = readings.held(game, symptom.trial.options), readings.held(game, {})
    asked_for = {n: reading[n] for n in held if held[n] != usual[n] or n in scenario.own}
    open_first = {name: reading[name] for name in sorted(reading, key=held.__contains__)}
    needed = {**asked_for, **missing_rulings(replace(scenario, rulings=asked_for), open_first)}
    return {name: option for name, option in reading.items() if name in needed}


def _scenario(game: Game, entry: Json) -> Scenario | None:
    return expand(game, entry, Path(), [])
