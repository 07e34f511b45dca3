"""`run`, `fuzz` and `audit` give the same behaviour the same kind of verdict."""

import subprocess
from pathlib import Path
from random import Random
from tempfile import mkdtemp

import pytest

import cardlaw
from cardlaw.checks.fuzz.campaign import Campaign, FuzzOptions
from cardlaw.engines.engine import Engine
from tests.conformance.checks.fuzz.kit import targets_for
from tests.conformance.variants import FAIR
from tests.mistakes.planting import HERE, MISTAKES, Mistake, plant
from tests.mistakes.sweeping import remembering_answers, remembering_passes

LOGGED_GAMES = {"flanga": 4, "batang": 24}
FUZZ_STEPS = 600
READINGS = {(each.game, *each.rulings.items()): each for each in MISTAKES if each.rulings}
LISTED = [Mistake(each.game, "listed", (), "", each.rulings, ()) for each in READINGS.values()]
"""Engines with no mistake, which play other options than the defaults."""
BEHAVIOURS = FAIR + LISTED + MISTAKES
DRAWN = Random(1).sample(BEHAVIOURS, 100)
BATANG = [each for each in DRAWN if each.game == "batang"]
FLANGA = [each for each in DRAWN if each.game == "flanga"]


def checks_of(behaviour):
    """Return a function for each check, from some pinned rulings to its result on this engine."""
    folder = Path(mkdtemp(dir="."))
    engine, log = plant(behaviour, folder, declares=False), folder / "log.jsonl"
    words = ["node", HERE / "logged.js", folder, str(LOGGED_GAMES[behaviour.game])]
    log.write_bytes(subprocess.run(words, capture_output=True, timeout=100).stdout)
    scenarios = [each for each in cardlaw.load_scenarios() if each.game == behaviour.game]

    def fuzz(pins):
        with Engine(engine) as started:
            return Campaign(targets_for(started, pins=pins), FuzzOptions(FUZZ_STEPS)).run()

    return {
        "run": lambda pins: cardlaw.run(engine, scenarios, rulings=pins),
        "fuzz": fuzz,
        "audit": lambda pins: cardlaw.audit(log, rulings=pins),
    }


def verdict_of(result):
    """Return the gravest kind of cause. With none, the check saw only listed options."""
    kinds = {each.kind for each in result.causes}
    return next((kind for kind in ("fault", "unlisted") if kind in kinds), "listed")


def advice_of(result):
    """Return the pins that a result advises."""
    unlisted = [each for each in result.causes if each.kind == "unlisted"]
    rulings = [cardlaw.spec.all_rulings()[each.ruling] for each in unlisted]
    return {each.name: each.own for each in rulings}


@remembering_answers()
@remembering_passes()
def disagreements(behaviour):
    """List how the checks that see a behaviour disagree on its kind, or on the flag to advise."""
    checks = checks_of(behaviour)
    results = {name: check({}) for name, check in checks.items()}
    verdicts = {name: verdict_of(result) for name, result in results.items()}
    seen = set(verdicts.values()) - {"listed"}
    allowed = {"fault", "unlisted"}
    if behaviour in LISTED:
        allowed = set()
    elif behaviour in FAIR:
        allowed = {"unlisted"}
    elif (verdicts["run"], verdicts["audit"]) == ("fault", "unlisted"):
        # A log shows less than a report, and all that it shows of a fault may keep the bounds.
        seen = {verdicts["run"], verdicts["fuzz"]} - {"listed"}
    if len(seen) > 1 or not seen <= allowed:
        return [verdicts]
    advised = {str(advice_of(each)): advice_of(each) for each in results.values() if each.causes}
    return [
        f"{name} fails with {pins}"
        for pins in (advised.values() if seen == {"unlisted"} else ())
        for name, check in checks.items()
        if check(pins).outcome == "failed"
    ]


def staged(behaviours, mark=()):
    return [pytest.param(each, marks=mark, id=f"{each.game}/{each.id}") for each in behaviours]


@pytest.mark.parametrize(
    "behaviour",
    [
        *staged(BATANG[:1]),
        *staged(BATANG[1:5] + FLANGA[:1], pytest.mark.extended),
        *staged(BATANG[5:] + FLANGA[1:], pytest.mark.slow),
    ],
)
def test_the_checks_agree_on_the_kind_of_cause_and_on_the_flag(behaviour):
    assert disagreements(behaviour) == []


@pytest.mark.extended
@pytest.mark.parametrize("name", ["bid-after-each-exchange", "fill-the-other-way-round"])
def test_they_agree_on_a_sealed_bid_in_mid_battle_and_on_the_narrowest_flag(name):
    [behaviour] = [each for each in FAIR if each.id.endswith(name)]
    assert disagreements(behaviour) == []
