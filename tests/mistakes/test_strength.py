"""What the scenarios make of the planted mistakes. With `-m slow -s` this prints the figures."""

from collections import Counter
from collections.abc import Sequence
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pytest

import cardlaw
from cardlaw import spec
from cardlaw.checks.scenarios.checker import ScenarioChecker
from cardlaw.checks.scenarios.run import run_scenarios
from cardlaw.checks.session.learning import start_session
from cardlaw.engines.engine import Engine
from cardlaw.games import all_games
from cardlaw.settings import Settings
from cardlaw.suite import loader
from tests.conformance.checks.fuzz.kit import first_finding, targets_for
from tests.mistakes.planting import MISTAKES, Mistake, plant
from tests.mistakes.sweeping import on_all_cores, remembering_answers, remembering_passes

FUZZ_EVERY = 3


def test_every_rule_has_planted_mistakes():
    counts = Counter(rule for mistake in MISTAKES for rule in mistake.rules)
    assert counts.keys() == {
        r for r in spec.all_rules() if r.split("/")[1] not in spec.OFFERS.values()
    }
    assert len({(mistake.game, mistake.id) for mistake in MISTAKES}) == len(MISTAKES) >= 60


class Outcome(NamedTuple):
    mistake: Mistake
    is_caught: bool
    """With its options pinned and the defaults otherwise."""
    suspects: list[str]
    fuzzed: str | None
    """The rule of the first fault that a short `fuzz` finds with those pins."""
    kinds: Sequence[str] = ()
    """Of the causes in a run with nothing pinned or declared."""
    breaks_the_source: bool = False


@remembering_answers()
@remembering_passes()
def tried(number):
    mistake = MISTAKES[number]
    command = plant(mistake, Path(str(number)), declares=False)
    game = all_games()[mistake.game]
    with Engine(command) as engine:
        [target] = targets_for(engine, pins={**game.defaults, **mistake.rulings})
        survey = target.sides[0].survey.of(game)
        causes = survey.causes
        finding = first_finding([target], 1, 1200) if number % FUZZ_EVERY == 0 else None
        outcome = Outcome(mistake, bool(causes), survey.suspects, finding and finding.rule)
        if not mistake.contradicts:
            return outcome
        suite = [each for each in loader.shipped() if each.game == mistake.game]
        kinds = [cause.kind for cause in run_scenarios(engine, suite, suite, {}).causes]
        # What failed a moment ago is the quickest way to fail again.
        failing = [finding.scenario for cause in causes for finding in cause.findings]
        session = start_session(engine, Settings(source_only=True).pins())
        verdicts = ScenarioChecker(session).verdicts([*failing, *suite])
        breaks = any(verdict.status in ("failed", "errored") for verdict in verdicts)
    return outcome._replace(kinds=kinds, breaks_the_source=breaks)


def for_each_mistake(work, every=1):
    """The work's result for each mistake's number. It runs on all cores, in this folder."""
    return on_all_cores(work, range(0, len(MISTAKES), every))


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(12, marks=pytest.mark.strength, id="every-twelfth"),
        pytest.param(1, marks=pytest.mark.slow, id="all"),
    ],
)
def outcomes(request, tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("planted")):
        return for_each_mistake(tried, request.param)


def share(label, outcomes, holds):
    """Prints the figure, and the mistakes that it lacks."""
    lacking = [each.mistake.id for each in outcomes if not holds(each)]
    print(f"\n{label}: {len(outcomes) - len(lacking)} of {len(outcomes)}; not {' '.join(lacking)}")
    return 1 - len(lacking) / len(outcomes)


def test_the_defaults_catch_every_mistake_and_name_its_rule(outcomes):
    assert share("caught", outcomes, lambda each: each.is_caught) == 1
    assert (
        share("first", outcomes, lambda each: {*each.mistake.rules} & {*each.suspects[:1]}) > 0.85
    )
    in_three = share(
        "in three", outcomes, lambda each: {*each.mistake.rules} & {*each.suspects[:3]}
    )
    assert in_three > (0.97 if len(outcomes) == len(MISTAKES) else 0.95)


def test_run_and_fuzz_name_the_same_rule(outcomes):
    assert share("found by fuzz", outcomes[::FUZZ_EVERY], lambda each: each.fuzzed) > 0.9
    found = [each for each in outcomes if each.fuzzed]
    assert share("the first suspect", found, lambda each: each.fuzzed in each.suspects[:1]) > 0.95
    assert share("a suspect", found, lambda each: each.fuzzed in each.suspects) > 0.98


def test_what_contradicts_the_source_is_a_fault(outcomes):
    against = [each for each in outcomes if each.mistake.contradicts]
    assert share("called a fault", against, lambda each: "fault" in each.kinds) == 1
    assert share("by the source alone", against, lambda each: each.breaks_the_source) >= 0.95
    assert share("a single cause", against, lambda each: len(each.kinds) == 1) >= 0.8


@pytest.mark.extended
def test_two_mistakes_are_both_named():
    by_id = {mistake.id: mistake for mistake in MISTAKES}
    one, other = by_id["ten-sorted-as-text"], by_id["deal-in-blocks"]
    run = cardlaw.run(plant(replace(one, edits=one.edits + other.edits), Path("engine")))
    assert set(run.suspects[:2]) == {"flanga/suit-doubling", "flanga/deal"}
