"""What `audit` makes of the planted mistakes. With `-m slow -s` this prints the figures."""

import subprocess
from contextlib import chdir
from functools import partial
from operator import gt
from pathlib import Path
from typing import NamedTuple

import pytest

import cardlaw
from cardlaw.checks.audit.examples import save_example
from tests.mistakes.planting import HERE, MISTAKES, Mistake, plant
from tests.mistakes.test_strength import for_each_mistake, share

GAMES = {"flanga": 40, "batang": 200}
VISIBLE = 10


class Outcome(NamedTuple):
    mistake: Mistake
    is_visible: bool
    is_found: bool
    suspects: list[str]
    named: str | None = None
    """The rule of its first cause, if the audit is sure of one."""
    is_saved: bool = False
    """Whether its first cause was saved as a scenario, which the engine then fails."""


def audited(detail, number):
    mistake, folder = MISTAKES[number], Path(str(number))
    engine, log = plant(mistake, folder, declares=False), folder / "log.jsonl"
    with log.open("w") as file:
        words = ["node", HERE / "logged.js", folder, str(GAMES[mistake.game]), detail]
        status = subprocess.run(words, stdout=file, timeout=100).returncode
    assert status in (0, VISIBLE), mistake.id
    pins = {"rulings": mistake.rulings, "defaults": True}
    try:
        audit = cardlaw.audit(log, **pins)
    except cardlaw.CardlawError:  # It logs what is no card or no score, or has no move at all.
        return Outcome(mistake, status == VISIBLE, True, [])
    outcome = Outcome(mistake, status == VISIBLE, audit.outcome == "failed", audit.suspects)
    if not audit.causes:
        return outcome
    outcome = outcome._replace(named=audit.causes[0].rule)
    if detail == "onlooker" and save_example(folder / "saved", audit.causes[0]):
        saved = cardlaw.load_scenarios(folder / "saved")
        return outcome._replace(is_saved=cardlaw.run(engine, saved, **pins).outcome == "failed")
    return outcome


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(48, marks=pytest.mark.slow, id="a-sample"),
        pytest.param(1, marks=pytest.mark.slow, id="all"),
    ],
)
def outcomes(request, tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("logged")):
        return for_each_mistake(partial(audited, "onlooker"), request.param)


def test_every_mistake_that_an_onlooker_can_see_is_found(outcomes):
    assert share("found", outcomes, lambda each: each.is_found) > 0.6
    visible = [each for each in outcomes if each.is_visible]
    assert share("of the visible", visible, lambda each: each.is_found) == 1


def test_its_rule_is_named_and_its_scenario_fails_on_the_engine(outcomes):
    found = [each for each in outcomes if each.suspects]
    named = [
        share("first", found, lambda each: each.suspects[0] in each.mistake.rules),
        share("in three", found, lambda each: {*each.mistake.rules} & {*each.suspects[:3]}),
        share("saved", found, lambda each: each.is_saved),
    ]
    assert all(map(gt, named, (0.4, 0.55, 0.7)))


@pytest.mark.slow
def test_from_results_alone_a_right_rule_is_named_or_none():
    outcomes = for_each_mistake(partial(audited, "results"))
    shown = [each for each in outcomes if each.suspects]
    assert share("right", shown, lambda each: each.named in each.mistake.rules) >= 0.75
    assert share("not wrong", shown, lambda each: each.named in (None, *each.mistake.rules)) >= 0.9
