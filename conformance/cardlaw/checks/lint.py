"""Proving that a scenario is true of the game under every ruling that it does not name."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from types import MappingProxyType

from cardlaw import spec
from cardlaw.files.schemas import Violation
from cardlaw.referee.comparison import Difference
from cardlaw.referee.endings import untrue_final_scores
from cardlaw.referee.mismatches import Claim, replay_as_claimed
from cardlaw.referee.replay import Referee, Step, under_every_reading
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json

_FINAL_SCORES_ADVICE = "expect `final_scores` for those that decided it"


def find_untruths(scenario: Scenario, pins: Options = MappingProxyType({})) -> Iterator[Violation]:
    """Yield what is untrue or pointless in a scenario, under the simplest reading that shows any.

    A ruling that the scenario names as `own`, or that is pinned so, holds it only to the bounds.
    """
    rulings = scenario.line.game.rulings.values()
    own = {each.name: each.own for each in rulings if pins.get(each.name) == each.own}
    scenario = replace(scenario, rulings={**own, **scenario.rulings})
    if violations := list(scenario.unrunnable()):
        yield from violations
        return
    failing = []
    for options, violations in _failing_readings(scenario):
        failing.append((options, violations))
        if len(options) <= 1:
            break
    if not failing:
        yield from _never_compared(scenario)
        return
    options, violations = min(failing, key=lambda outcome: len(outcome[0]))
    advice = ""
    if options:
        advice = f" under {spec.spelled(options)}; name the ruling, as --fix does"
    elif 0 < len(scenario.own) < 4:
        advice = f", nor within the bounds of {', '.join(scenario.own)}"
    yield from (Violation(where, message + advice) for where, message in violations)


def missing_rulings(scenario: Scenario, reading: Options) -> Options:
    """Return the options of `reading` that the scenario must also name to be always true.

    Where there is a choice, the reading's first options go unnamed. The result is empty for a
    scenario that is untrue even under the reading, since its expectation is simply wrong.
    """

    def holds_with(more: Options) -> bool:
        """Say whether the scenario would be true under every reading if it named these too."""
        return not any(_failing_readings(replace(scenario, rulings={**scenario.rulings, **more})))

    needed = {name: option for name, option in reading.items() if name not in scenario.rulings}
    if holds_with({}) or not holds_with(needed):
        return {}
    for name in list(needed):
        fewer = {other: needed[other] for other in needed if other != name}
        if holds_with(fewer):
            needed = fewer
    return needed


def _never_compared(scenario: Scenario) -> Iterator[Violation]:
    """Yield a violation for each expected key that is never checked in its step's phase."""
    game, claims = scenario.line.game, scenario.claims

    def uncompared(referee: Referee) -> dict[tuple[int, str], str]:
        """Map each step number and expected key that this reading leaves unchecked to the phase."""
        return {
            (step.number, key): step.position.phase
            for step in replay_as_claimed(referee, scenario.line, claims)
            for key in claims[step.number].expect
            if not (step.ends_the_line or game.layout.is_compared(key, step.position.phase))
        }

    readings = under_every_reading(game, scenario.rulings, uncompared)
    _, always = next(readings)
    if not always:
        return
    for _, found in readings:
        always = {place: phase for place, phase in always.items() if place in found}
    for (number, key), phase in always.items():
        where = ("steps", number - 1) if number else ()
        advice = _FINAL_SCORES_ADVICE if key == "scores" and number else "remove it"
        yield Violation((*where, "expect", key), f"is never compared in phase {phase}; {advice}")


def _failing_readings(scenario: Scenario) -> Iterator[tuple[Options, list[Violation]]]:
    """Yield the options of each reading under which the scenario is untrue, with the violations."""
    readings = under_every_reading(
        scenario.line.game, scenario.rulings, partial(_violations_under, scenario)
    )
    return ((options, violations) for options, violations in readings if violations)


def _violations_under(scenario: Scenario, referee: Referee) -> list[Violation]:
    """List what is untrue in the scenario under the referee's reading."""
    if violations := scenario.why_unfair(referee):
        return violations
    steps = replay_as_claimed(referee, scenario.line, scenario.claims)
    reports = list(map(_report_for, steps, scenario.claims))
    followed = replace(scenario, claims=scenario.claims[: len(reports)])
    if (mismatch := next(followed.unmet(referee, reports), None)) is None:
        return [
            Violation(("steps", step.number - 1, "expect", each.key), _describe(each))
            for step, claimed in scenario.final_scores(referee)
            for each in untrue_final_scores(step, claimed)
        ]
    step, _, differences = mismatch
    where = ("steps", step.number - 1) if step.number else ()
    if differences[0].key != "rejected":
        hints = (
            {"scores": f"; the table is cleared, so {_FINAL_SCORES_ADVICE}"}
            if step.final_scores
            else {}
        )
        return [
            Violation((*where, "expect", each.key), _describe(each) + hints.get(each.key, ""))
            for each in differences
        ]
    return [Violation(where, f"is illegal: {step.refusal}" if step.refusal else "is legal")]


def _report_for(step: Step, claim: Claim) -> Json:
    """Return the reference's report of a step, with scores and legal actions only if needed.

    Those consult many rulings, each of which multiplies the replays.
    """
    if step.reference_step or not claim.expect.keys().isdisjoint({"scores", "legal"}):
        return step.report
    return {
        "position": step.referee.game.dump(step.position),
        "rejected": bool(step.refusal),
    }


def _describe(found: Difference) -> str:
    """Return a difference's message, worded so that the scenario is wrong and not an engine."""
    turned = Difference(found.field, found.actual, found.expected)
    return f"not true by the rules: {turned if turned.is_by_items else found}"
