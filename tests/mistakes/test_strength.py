"""What the scenarios make of the planted mistakes. `pytest -m strength -s` prints the figures."""

import gc
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

import pytest

import cardlaw
from cardlaw import spec
from cardlaw.engines.engine import Engine
from tests.conformance.checks.fuzz.kit import contests_for, first_finding
from tests.mistakes.planting import MISTAKES, plant


def test_every_rule_has_planted_mistakes():
    counts = Counter(rule for mistake in MISTAKES for rule in mistake.rules)
    assert counts.keys() == spec.all_rules().keys()
    assert len({(mistake.game, mistake.id) for mistake in MISTAKES}) == len(MISTAKES) >= 60


def for_each_mistake(work):
    with ProcessPoolExecutor(None, get_context("spawn"), gc.set_threshold, [50_000]) as pool:
        return list(pool.map(work, range(len(MISTAKES))))


def tried(number):
    """Whether the mistake is caught with rulings declared and without; and the suspects."""
    mistake, folder = MISTAKES[number], Path(str(number))
    run = cardlaw.run(plant(mistake, folder, declares=False))
    failing = [verdict.scenario for verdict in run.verdicts if verdict.status == "failed"]
    declaring = plant(mistake, folder, declares=True)
    # What failed a moment ago is the quickest way to fail again.
    attempts = (cardlaw.run(declaring, scenarios) for scenarios in (failing[:5], None))
    return bool(failing) and any(each.summary["failed"] for each in attempts), run.suspects


@pytest.mark.strength
def test_the_scenarios_catch_every_mistake_and_name_its_rule():
    outcomes = for_each_mistake(tried)
    missed, first, in_three = [], 0, 0
    for mistake, (is_caught, suspects) in zip(MISTAKES, outcomes, strict=True):
        missed += [] if is_caught else [f"{mistake.game}/{mistake.id}"]
        first += not set(mistake.rules).isdisjoint(suspects[:1])
        in_three += not set(mistake.rules).isdisjoint(suspects[:3])

    total = len(MISTAKES)
    print(f"\n{total - len(missed)} of {total} caught; rule first: {first}; in three: {in_three}")
    assert missed == []
    assert first >= 0.85 * total
    assert in_three >= 0.97 * total


def blamed(number):
    """The suspects of `run`, and the rule of the first fault that `fuzz` finds, if it does."""
    command = plant(MISTAKES[number], Path(str(number)), declares=False)
    with Engine(command) as engine:
        finding = first_finding(contests_for(engine), 1, 1200)
    return cardlaw.run(command).suspects, finding and finding.rule


@pytest.mark.strength
def test_run_and_fuzz_name_the_same_rule():
    found = [(suspects, rule) for suspects, rule in for_each_mistake(blamed) if rule]
    first = sum(rule == suspects[0] for suspects, rule in found)
    among = sum(rule in suspects for suspects, rule in found)
    print(f"\n{len(found)} found by both; the first suspect: {first}; any suspect: {among}")
    assert len(found) >= 0.9 * len(MISTAKES)
    assert first >= 0.95 * len(found)
    assert among >= 0.98 * len(found)


def test_two_mistakes_are_both_named():
    by_id = {mistake.id: mistake for mistake in MISTAKES}
    one, other = by_id["ten-sorted-as-text"], by_id["deal-in-blocks"]
    run = cardlaw.run(plant(replace(one, edits=one.edits + other.edits), Path("engine")))
    assert set(run.suspects[:2]) == {"flanga/suit-doubling", "flanga/deal"}
