"""Engines with faults of every kind, and ways to fuzz them."""

from dataclasses import replace
from pathlib import Path

import cardlaw
from cardlaw.checks.fuzz.campaign import Campaign, FuzzOptions
from cardlaw.checks.fuzz.findings import Side
from cardlaw.checks.fuzz.target import plan_targets
from cardlaw.checks.session.learning import start_session
from cardlaw.engines.engine import Engine
from cardlaw.referee.readings import Reading
from tests.mistakes import planting
from tests.support import invoke, run_with_report

MISTAKES = {f"{mistake.game}/{mistake.id}": mistake for mistake in planting.MISTAKES}


def planted(*names, folder="engine", declares=True):
    """The command of an engine with all these mistakes, which must be of one game."""
    mistakes = [MISTAKES[name] for name in names]
    edits = tuple(edit for mistake in mistakes for edit in mistake.edits)
    return planting.plant(replace(mistakes[0], edits=edits), Path(folder), declares)


def edited(game, *edits, folder="engine", declares=True, **rulings):
    """The command of an engine with each `(old, new)` made in its game's file."""
    mistake = planting.Mistake(game, "edited", (), "", rulings, edits)
    return planting.plant(mistake, Path(folder), declares)


def altered(change=None, engine=cardlaw.reference_engine, **offer):
    """A function engine whose reports go through `change`, and whose `hello` also says `offer`."""

    def answer(request):
        reply = engine(request)
        if request["op"] == "hello":
            return reply | {"games": {name: each | offer for name, each in reply["games"].items()}}
        assert "error" not in reply, reply
        for report in reply["reports"] if change else ():
            change(report)
        return reply

    return answer


def session_for(engine, still_open=(), pins=None):
    """The witnesses leave few rulings open, so a test names those that it wants treated so."""
    session = start_session(engine, pins or {})
    for name in still_open:
        session.readings = session.readings.with_reading(name, Reading("open", ()))
    return session


def targets_for(engine, games=(), still_open=(), pins=None):
    return plan_targets([Side("", session_for(engine, still_open, pins))], games, ())[0]


def fuzzed(target, steps, seed=1, games=(), still_open=()):
    with Engine(target) as engine:
        return Campaign(targets_for(engine, games, still_open), FuzzOptions(steps, seed)).run()


class Found(Exception):
    pass


def first_finding(targets, seed, steps):
    def stop(finding):
        raise Found(finding)

    try:
        Campaign(targets, FuzzOptions(steps, seed, on_finding=stop)).run()
    except Found as found:
        return found.args[0]
    return None


def saved(folder="fuzz-findings"):
    return sorted(Path(folder).iterdir())


def assert_sound(engine, *options, folder="fuzz-findings"):
    """Every file passes lint and the reference, and none passes on the engine."""
    assert invoke("lint", folder).exit_code == 0
    assert invoke("run", folder).exit_code == 0
    result, report = run_with_report(Path(folder).parent, folder, "--engine", engine, *options)
    assert result.exit_code == 1, result.output
    assert {each["status"] for each in report["results"]} <= {"failed", "errored"}
