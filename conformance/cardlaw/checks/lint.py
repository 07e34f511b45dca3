"""Proving that a scenario is true of the game under every ruling that it does not name."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from types import MappingProxyType

from cardlaw import spec
from cardlaw.files.schemas import Violation
from cardlaw.referee.comparison import Difference
from cardlaw.referee.endings import untrue_final_scores
from cardlaw.referee.mismatches import Claim, nearest_to_claims
from cardlaw.referee.replay import Referee, Step, under_every_reading
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json

_FINAL = "expect `final_scores` for those that decided it"


def untrue(
    scenario: Scenario, pins: Options = MappingProxyType({}), with_added: bool = True
) -> Iterator[Violation]:
    """The faults under the simplest reading that shows any.

    A ruling that the scenario names as `own`, or that is pinned so, holds it only to the bounds.
    Without the added options, a file that passed under an earlier release still passes.
    """
    rulings = scenario.line.game.rulings.values()
    spared = {(each.name, option) for each in rulings for option in each.added if not with_added}
    own = {each.name: each.own for each in rulings if pins.get(each.name) == each.own}
    scenario = replace(scenario, rulings={**own, **scenario.rulings})
    if faults := list(scenario.unrunnable()):
        yield from faults
        return
    failing = []
    for options, faults in _failures(scenario):
        if spared.isdisjoint(options.items()):
            failing.append((options, faults))
            if len(options) <= 1:
                break
    if not failing:
        yield from _never_compared(scenario)
        return
    options, faults = min(failing, key=lambda outcome: len(outcome[0]))
    advice = f" under {spec.spelled(options)}; name the ruling, as --fix does" if options else ""
    advice = advice or f", nor within the bounds of {', '.join(scenario.own)}" * (
        0 < len(scenario.own) < 4
    )
    yield from (Violation(where, message + advice) for where, message in faults)


def missing_rulings(scenario: Scenario, reading: Options) -> Options:
    """The options of this reading that the scenario must name as well, to be true under all else.

    Where there is a choice, the reading's first options go unnamed. A scenario that is not true
    even under the reading lacks no name, but has a wrong expectation.
    """

    def holds_with(more: Options) -> bool:
        return not any(_failures(replace(scenario, rulings={**scenario.rulings, **more})))

    needed = {name: option for name, option in reading.items() if name not in scenario.rulings}
    if holds_with({}) or not holds_with(needed):
        return {}
    for name in list(needed):
        if holds_with(fewer := {other: needed[other] for other in needed if other != name}):
            needed = fewer
    return needed


def _never_compared(scenario: Scenario) -> Iterator[Violation]:
    """What is expected in a phase that does not fix it, under every reading."""
    game, claims = scenario.line.game, scenario.claims

    def idle(referee: Referee) -> dict[tuple[int, str], str]:
        return {
            (step.number, key): step.position.phase
            for step in nearest_to_claims(referee, scenario.line, claims)
            for key in claims[step.number].expect
            if not (step.is_last or game.layout.is_compared(key, step.position.phase))
        }

    readings = under_every_reading(game, scenario.rulings, idle)
    _, always = next(readings)
    for _, found in readings if always else ():
        always = {place: phase for place, phase in always.items() if place in found}
    for (number, key), phase in always.items():
        where = ("steps", number - 1) if number else ()
        advice = _FINAL if key == "scores" and number else "remove it"
        yield Violation((*where, "expect", key), f"is never compared in phase {phase}; {advice}")


def _failures(scenario: Scenario) -> Iterator[tuple[Options, list[Violation]]]:
    readings = under_every_reading(scenario.line.game, scenario.rulings, partial(_faults, scenario))
    return ((options, faults) for options, faults in readings if faults)


def _faults(scenario: Scenario, referee: Referee) -> list[Violation]:
    if faults := scenario.unfair(referee):
        return faults
    steps = nearest_to_claims(referee, scenario.line, scenario.claims)
    reports = list(map(_as_far_as_claimed, steps, scenario.claims))
    followed = replace(scenario, claims=scenario.claims[: len(reports)])
    if (mismatch := next(followed.unmet(referee, reports), None)) is None:
        return [
            Violation(("steps", step.number - 1, "expect", each.key), _untruth(each))
            for step, claimed in scenario.final_scores(referee)
            for each in untrue_final_scores(step, claimed)
        ]
    step, _, differences = mismatch
    where = ("steps", step.number - 1) if step.number else ()
    if differences[0].key != "rejected":
        hints = {"scores": f"; the table is cleared, so {_FINAL}"} if step.final_scores else {}
        return [
            Violation((*where, "expect", each.key), _untruth(each) + hints.get(each.key, ""))
            for each in differences
        ]
    return [Violation(where, f"is illegal: {step.refusal}" if step.refusal else "is legal")]


def _as_far_as_claimed(step: Step, claim: Claim) -> Json:
    """Scores and legal actions consult many rulings, each of which multiplies the replays."""
    if step.reference_step or not claim.expect.keys().isdisjoint({"scores", "legal"}):
        return step.report
    return {
        "position": step.referee.game.dump(step.position),
        "rejected": bool(step.refusal),
    }


def _untruth(found: Difference) -> str:
    """Here it is the scenario, and not an engine, that lacks an item or has one too many."""
    turned = Difference(found.field, found.actual, found.expected)
    return f"not true by the rules: {turned if turned.is_by_items else found}"
