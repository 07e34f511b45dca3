"""The full text of `explain -v`, and the JSON of `explain --json`."""

from collections.abc import Iterator, Sequence

from cardlaw.referee.comparison import Difference
from cardlaw.referee.mismatches import Claim
from cardlaw.referee.replay import Step
from cardlaw.reports.events import event_lines, story_lines
from cardlaw.reports.paragraphs import heading, inset, rule_lines, wrapped
from cardlaw.reports.text_table import step_lines
from cardlaw.rulebook.explain import brief
from cardlaw.rulebook.explain.explanation import Alternative, Explanation, StepChange
from cardlaw.text import Json, one_line, plain
from cardlaw_reference import Event


def lines(explanation: Explanation) -> Iterator[str]:
    """Yield the text of `explain -v` line by line: every step, the rules, and each other option."""
    scenario, steps, game = explanation.scenario, explanation.steps, explanation.game
    if not explanation.is_as_given:
        yield from brief.lines(explanation)
        return
    yield from [*brief.opening(explanation), "", heading(scenario.id)]
    yield from wrapped(explanation.why)
    yield from wrapped(brief.options_line(explanation), 0, 2)
    for step, claim, unmet in zip(steps, scenario.claims, explanation.unmet, strict=True):
        yield from _account_of_step(explanation, step, claim.expect)
        yield from _expectation_lines(step, claim, unmet)
    if events := steps[-1].if_ended:
        yield from ["", heading(f"If the {game.display.round_name} ended now")]
        yield from inset(event_lines(events))
    if rules := _rules_at_work(explanation):
        yield from ["", heading("The rules at work")]
        for rule in rules:
            yield from rule_lines(game, rule)

    yield from ["", heading("Under other rulings")]
    for alternative in explanation.alternatives:
        yield from _alternative_lines(explanation, alternative)
    if not explanation.alternatives:
        yield "  No other option of any one ruling changes this."
    if failing := [str(number) for number, unmet in enumerate(explanation.unmet) if unmet]:
        yield from ["", *wrapped(f"The scenario does not hold: see step {', '.join(failing)}.")]
    elif scenario.checks:
        yield from ["", "The scenario holds."]


def as_json(explanation: Explanation) -> Json:
    """Return the explanation as `explain --json` prints it."""
    scenario, last = explanation.scenario, explanation.steps[-1]
    return {
        "id": scenario.id,
        "why": scenario.why,
        "verdict": explanation.verdict,
        "notes": explanation.cautions,
        "final_scores": explanation.last.final_scores if explanation.is_as_given else None,
        "rules": [f"{scenario.game}/{rule}" for rule in _rules_at_work(explanation)],
        "rulings": explanation.options,
        "holds": not any(explanation.unmet),
        "steps": list(map(_step_json, explanation.steps, explanation.unmet)),
        "if_ended": _events_json(last.if_ended if explanation.is_as_given else []),
        "alternatives": [
            each._asdict() | {"changes": list(map(_change_json, each.changes))}
            for each in explanation.alternatives
        ],
    }


def _rules_at_work(explanation: Explanation) -> list[str]:
    """List the rules that the scenario names, or else those that act in its last step."""
    last = explanation.steps[-1]
    acting = (event.rule for event in (*last.events, *last.reckoning, *last.if_ended))
    return list(explanation.scenario.rules or dict.fromkeys(acting))


def _account_of_step(explanation: Explanation, step: Step, expect: Json) -> Iterator[str]:
    """Yield lines of text on what a step did.

    The first step, the last, and any with an `expect` also show the position.
    """
    scenario, game = explanation.scenario, step.referee.game
    start = "the table as given, with the spare cards filled in" if scenario.given else "the start"
    action = one_line(step.action, 70) if step.number else start
    yield from ["", heading(f"Step {step.number}: {action}")]
    if step.refusal:
        yield from wrapped(f"Illegal: {step.refusal.reason} [{step.refusal.rule}]", 2, 2)
        yield from inset(rule_lines(game, step.refusal.rule))
        return
    yield from inset(story_lines(game, step.events))
    is_last = all(later.refusal for later in explanation.steps[step.number + 1 :])
    if is_last or expect or not step.number:
        status, *table = step_lines(step)
        if step.is_played_out:
            status = f"The {game.display.round_name} is played out"
        if step.events:
            yield ""
        yield from inset([status, *table])
    if step.reckoning and (is_last or "scores" in expect):
        yield from ["", *inset(story_lines(game, step.reckoning))]


def _expectation_lines(step: Step, claim: Claim, unmet: Sequence[Difference]) -> Iterator[str]:
    """Yield lines of text that say whether each expectation of this step holds."""
    if unmet and unmet[0].key == "rejected":
        due = "illegal" if claim.illegal else "legal"
        yield f"  Does not hold: the scenario takes this action to be {due}."
    elif claim.illegal:
        yield "  Holds: the scenario takes this action to be illegal."
    elif claim.expect or unmet:
        yield ""
        failed = {each.key for each in unmet}
        for key, value in claim.expect.items():
            if not step.referee.game.layout.is_compared(key, phase := step.position.phase):
                yield from wrapped(f"Not compared in phase {phase}: {key} {plain(value)}", 2, 2)
            elif key not in failed:
                yield from wrapped(f"Holds: {key} {plain(value)}", 2, 2)
        for difference in unmet:
            yield from wrapped(f"Does not hold: {difference}", 2, 2)


def _alternative_lines(explanation: Explanation, alternative: Alternative) -> Iterator[str]:
    """Yield lines of text that state another option of a ruling, and what it would change."""
    name, option, flaws, changes, verdict, _ = alternative
    ruling = explanation.game.rulings[name]
    yield from wrapped(f"{name}={option}: {ruling.question} {ruling.options[option]}", 2, 2)
    for flaw in flaws:
        yield from wrapped(f"This position could not arise: {flaw}.", 4, 2)
    for change in changes:
        texts = list(map(_describe_difference, change.differences))
        for text in texts or ["if it ended here, the result would differ"]:
            yield from wrapped(f"Step {change.number}: {text}", 4, 4)
    if changes:
        yield from _event_change_lines(changes[-1])
    else:
        yield from wrapped(" ".join(verdict), 4, 2)


def _event_change_lines(change: StepChange) -> Iterator[str]:
    """Yield lines of text for the events that another option would remove, and would add."""
    gained = [event for event in change.events if event.points != 0]
    is_replaced = any(event.points is None for event in gained)
    lost = [e for e in change.lost_events if e.points or (e.points is None and not is_replaced)]
    for word, events in (("without", lost), ("with", gained)):
        for line in event_lines(events):
            yield from wrapped(f"{word:<7} {line}", 6, 10)


def _describe_difference(difference: Difference) -> str:
    """Return a clause that says what one field would be under another option."""
    field, now, then = difference
    if field.key == "rejected":
        return f"the action would be {'illegal' if then else 'legal'}"
    if difference.is_by_items:
        lost, gained = difference.items()
        moved = {"gain": gained, "lose": lost}
        parts = [f"{verb} {plain(items)}" for verb, items in moved.items() if items]
        return f"{field} would {' and '.join(parts)}"
    now, then = ("none" if value is None else plain(value) for value in (now, then))
    return f"{field} would be {then}, not {now}"


def _step_json(step: Step, unmet: Sequence[Difference]) -> Json:
    """Return one step, with its unmet expectations, as JSON."""
    refusal = {"rule": step.refusal.rule, "reason": step.refusal.reason} if step.refusal else None
    return {
        "action": step.action or None,
        "illegal": refusal,
        "events": _events_json(step.events),
        **{key: step.report[key] for key in ("position", "legal", "scores")},
        "final_scores": step.final_scores,
        "reckoning": _events_json(step.reckoning),
        "unmet": [difference.as_json() for difference in unmet],
    }


def _change_json(change: StepChange) -> Json:
    """Return what another option changes at one step, as JSON."""
    return {
        "step": change.number,
        "fields": [
            {"field": str(f), "now": now, "would_be": then} for f, now, then in change.differences
        ],
        "with": _events_json(change.events),
        "without": _events_json(change.lost_events),
    }


def _events_json(events: Sequence[Event]) -> list[Json]:
    """Return events as JSON."""
    return [event._asdict() for event in events]
