"""Proving that a scenario is true of the game under every ruling that it does not name."""

from collections.abc import Iterator
from typing import Any

from cardlaw import spec
from cardlaw.files.schemas import Violation
from cardlaw.games import game_named
from cardlaw.referee import replay as oracle
from cardlaw.referee.comparison import Difference, first_mismatch
from cardlaw.suite.loader import unfair, unrunnable
from cardlaw.suite.scenario import Scenario


def untrue(scenario: Scenario) -> Iterator[Violation]:
    """The faults under the simplest reading that shows any."""
    if faults := list(unrunnable(scenario)):
        yield from faults
        return
    game = game_named(scenario.game)
    outcomes = oracle.under_every_reading(game, scenario.rulings, lambda r: _faults(scenario, r))
    failing = []
    for options, faults in outcomes:
        if faults:
            failing.append((options, faults))
            if len(options) <= 1:
                break
    if not failing:
        return
    options, faults = min(failing, key=lambda outcome: len(outcome[0]))
    advice = f" under {spec.spelled(options)}; name the ruling in `rulings`" if options else ""
    yield from (Violation(where, message + advice) for where, message in faults)


def _faults(scenario: Scenario, rulings: Any) -> list[Violation]:
    if faults := list(unfair(scenario, rulings)):
        return faults
    game = game_named(scenario.game)
    moments = oracle.replay(game, scenario.position, scenario.actions, rulings)
    reports = [oracle.report(game, moment, rulings) for moment in moments]
    mismatch = first_mismatch(scenario, reports, lambda step: moments[step].position.phase)
    if mismatch is None:
        return []
    step, differences = mismatch
    where = ("steps", step - 1) if step else ("expect",)
    if differences[0].field != "rejected":
        if "cases" not in scenario.where:
            return [Violation(where, _untruth(found)) for found in differences]
        # The key tells whether the question or the case expects this.
        expect = (*where, "expect") if step else where
        return [Violation((*expect, found.key), _untruth(found)) for found in differences]
    refusal = moments[step].refusal
    return [Violation(where, f"is illegal: {refusal}" if refusal else "is legal")]


def _untruth(found: Difference) -> str:
    """Here it is the scenario, and not an engine, that lacks an item or has one too many."""
    turned = str(Difference(found.field, found.actual, found.expected))
    is_by_items = not turned.startswith(f"{found.field}: expected")
    return f"not true by the rules: {turned if is_by_items else found}"
