"""Writing up a finding as a scenario that is true by the rules, and saving that in a file."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from cardlaw.checks.lint import missing_rulings
from cardlaw.checks.short_lines import top_cards
from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.games import Game
from cardlaw.games.fields import Field
from cardlaw.referee.comparison import gains, step_facts
from cardlaw.referee.replay import Referee, Step
from cardlaw.results.finding import Finding
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario
from cardlaw.suite.short_forms import expand
from cardlaw.suite.writer import scenario_file
from cardlaw.text import Json, plain

_LONG = 100
"""The characters past which an expectation is tiring to read."""
_MOST_STEPS_TO_VARY = 12
_MOST_RULES = 4


def write_up(finding: Finding, rule: str, finder: str) -> Json:
    """Return an entry for a scenario file that expects the right answer where an engine failed.

    The finding's scenario gives the `why`, the short form, the actions, and any rulings that must
    be named. `rule` is the full name of the main rule. The entry's id begins with `finder`, the
    name of the check, and ends in a digest of the rest.
    """
    scenario, referee = finding.scenario, finding.mismatch.due.referee
    assert scenario
    steps = referee.replay(scenario.line)
    # An error blames no rule for sure, so the others at work are named with it.
    others = finding.clue.deciding if finding.error and finding.clue else ()
    rules = [each.partition("/")[2] for each in dict.fromkeys([rule, *others])][:_MOST_RULES]
    start = {"why": scenario.why, "rules": rules, "rulings": {}, **_setting(scenario, referee)}
    if scenario.has_views:
        start["views"] = True
    # Unless it names an own answer, the file must be true by the rules as they stand.
    last = finding.mismatch.due if scenario.own else steps[-1]
    entries = [start | _steps(steps[1:], expect) for expect in _expectations(finding, last)]
    entries = [each | {"rulings": _needed_rulings(scenario, referee, each)} for each in entries]
    # A scenario that names an open ruling would be skipped, so any other is better.
    best = min(entries, key=lambda entry: len(entry["rulings"].keys() - referee.options.keys()))
    entry = {key: value for key, value in best.items() if value != {}}
    digest = hashlib.sha256(ascii(entry).encode()).hexdigest()[:6]
    return {"id": f"{finder}-{rules[0]}-{digest}", **entry}


def scenario_of(game: Game, entry: Json) -> Scenario | None:
    """Return the scenario for an entry of a scenario file, or None if the entry is not valid."""
    return expand(game, entry, Path(), [])


def _setting(scenario: Scenario, referee: Referee) -> Json:
    """Return the shortest `players` and `given` keys that expand to the scenario's position."""
    game, given = referee.game, scenario.given or {}

    def is_same(setting: Json) -> bool:
        """Say whether these keys make the scenario's position."""
        made = scenario_of(game, setting | {"rulings": referee.played})
        return made is not None and made.position == scenario.position

    players = {} if scenario.players == game.layout.players({}) else {"players": scenario.players}
    if is_same(players):
        return players
    for key in list(given):
        less = {other: value for other, value in given.items() if other != key}
        if less and is_same(players | {"given": less}):
            given = less
    return {"given": given} if is_same({"given": given}) else players | {"given": given}


def _expectations(finding: Finding, last: Step) -> list[Json]:
    """List the `expect`s for the step `last` that would each catch the finding, the best first."""
    if finding.leaks:
        return [{}]
    game, mismatch = last.referee.game, finding.mismatch
    right = step_facts(last)
    if finding.excerpt:  # A log does not say which of these fields the engine had wrong.
        return [_expect(game, right, [each.field for each in mismatch.differences])]
    wrong = sorted(mismatch.differences, key=lambda each: each.key != mismatch.key)
    ways = list(filter(None, (_expect(game, right, [each.field]) for each in wrong)))
    if ways and last.before and not last.refusal:
        # What a step changed is short to write, where the whole of a pile would be long.
        theirs = gains(game, last.before.report["position"], mismatch.report["position"])
        place = 1 if len(plain(ways[0])) <= _LONG else 0
        ways[place:place] = [{key: right[key]} for key in theirs if right[key] != theirs[key]]
    return sorted(ways, key=lambda each: len(plain(each)) > _LONG) or [{"phase": right["phase"]}]


def _expect(game: Game, right: Json, fields: Iterable[Field]) -> Json:
    """Return an `expect` with these fields' values from `right`, the correct facts of a step.

    Fields that a scenario cannot expect are left out.
    """
    expect: Json = {}
    for key, zone, _ in fields:
        if (
            key == "rejected"
            or key not in right
            or not game.layout.is_compared(key, right["phase"])
        ):
            continue
        if zone:
            expect.setdefault(key, {})[zone] = right[key][zone]
        else:
            expect[key] = right[key]
    return expect


def _steps(steps: Sequence[Step], expect: Json) -> Json:
    """Return a scenario entry's `steps` key, with `expect` on the last step.

    If there are no steps, return an `expect` key instead.
    """
    written: list[Json | str] = []
    for step in steps:
        game, (verb, *words) = step.referee.game, step.action.split()
        if step.refusal:
            written.append({"illegal": step.action})
        elif verb in game.notation.chance_verbs:
            written.append(" ".join([verb, *top_cards(game, words)]))
        else:
            written.append(step.action)
    if written and expect and isinstance(written[-1], str):
        written[-1] = {"do": written[-1], "expect": expect}
    return {"steps": written} if written else {"expect": expect}


def _needed_rulings(scenario: Scenario, referee: Referee, entry: Json) -> Options:
    """Return the options that the scenario names, and those without which the entry is untrue."""
    reading = {**referee.played, **scenario.rulings}
    built = scenario_of(referee.game, entry | {"rulings": reading})
    if built is None or len(built.actions) > _MOST_STEPS_TO_VARY:
        return reading
    open_first = {name: reading[name] for name in sorted(reading, key=referee.options.__contains__)}
    missing = missing_rulings(replace(built, rulings=scenario.rulings), open_first)
    return {name: each for name, each in reading.items() if name in {*scenario.rulings, *missing}}


def check_folder(folder: Path) -> None:
    """Raise `CardlawError` if no file could be saved in the folder. Call it before the work."""
    nearest = next(each for each in (folder, *folder.parents, Path()) if os.path.lexists(each))
    if not os.path.isdir(nearest):
        raise CardlawError(f"{folder} cannot be written to: {nearest} is not a folder")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise CardlawError(f"{folder} cannot be written to: {nearest} is read-only")


def save(folder: Path, finding: Finding) -> None:
    """Write a finding as a new scenario file in the folder, and set `finding.saved` to its path.

    No file is overwritten, and none is written if the very same one is there already.
    """
    game, entry = finding.line.game.name, finding.entry
    assert entry
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for copy in count(1):
            name = f"{entry['id']}-{copy}" if copy > 1 else entry["id"]
            path = folder / f"{game}-{name.partition('-')[2]}.yaml"
            text = scenario_file(game, [entry | {"id": name}])
            if not os.path.lexists(path):
                atomic.write(path, text)
                break
            if path.is_file() and path.read_bytes() == text.encode():
                break
    except OSError as error:
        raise CardlawError(f"{folder} cannot be written to: {error.strerror}") from None
    finding.saved = path
