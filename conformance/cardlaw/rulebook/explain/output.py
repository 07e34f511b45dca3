"""An explanation, as text and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardlaw import spec
from cardlaw.games.playing import playing
from cardlaw.referee.comparison import Difference
from cardlaw.reports.paragraphs import heading, inset, rule_lines, story, wrapped
from cardlaw.reports.sentences import event_lines
from cardlaw.reports.text_table import table_lines
from cardlaw.rulebook.explain.explanation import Alternative, Change, Explanation, Stage
from cardlaw.rulebook.explain.questions import is_played_out
from cardlaw.text import Json, one_line, plain, printable
from cardlaw_reference import Event

_LONG_LIST = 6


def lines(explanation: Explanation) -> Iterator[str]:
    scenario, stages = explanation.scenario, explanation.stages
    yield heading(scenario.id)
    yield from wrapped(printable(" ".join(scenario.why.split())))
    yield from wrapped(_options_line(explanation), 0, 2)
    for stage, unmet in zip(stages, explanation.unmet, strict=True):
        yield from _stage_lines(explanation, stage)
        yield from _expectation_lines(stage, unmet)
    if events := stages[-1].if_ended:
        noun = playing(scenario.game).ROUND
        yield from ["", heading(f"If the {noun} ended now"), *inset(event_lines(events))]
    if rules := _rules(explanation):
        yield from ["", heading("The rules at work")]
        for rule in rules:
            yield from rule_lines(scenario.game, rule)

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
    scenario, last = explanation.scenario, explanation.stages[-1]
    return {
        "id": scenario.id,
        "why": scenario.why,
        "rules": [f"{scenario.game}/{rule}" for rule in _rules(explanation)],
        "rulings": explanation.options,
        "holds": not any(explanation.unmet),
        "steps": list(map(_stage_json, explanation.stages, explanation.unmet)),
        "if_ended": _events_json(last.if_ended),
        "alternatives": [
            each._asdict() | {"changes": list(map(_change_json, each.changes))}
            for each in explanation.alternatives
        ],
    }


def _options_line(explanation: Explanation) -> str:
    scenario, defaults = explanation.scenario, spec.defaults(explanation.scenario.game)
    named = []
    for name, option in explanation.options.items():
        if option != (own := scenario.rulings.get(name, option)):
            named.append(f"{name}={option} (the scenario is written for {own})")
        elif option != defaults[name] or name in scenario.rulings:
            named.append(f"{name}={option}")
    others = ["otherwise the defaults"] * (0 < len(named) < len(defaults))
    return f"Rulings: {', '.join(named + others) or 'the defaults'}"


def _rules(explanation: Explanation) -> list[str]:
    """Those that the scenario names, or else those that decide its end."""
    last = explanation.stages[-1]
    acting = (event.rule for event in (*last.events, *last.reckoning, *last.if_ended))
    return list(explanation.scenario.rules or dict.fromkeys(acting))


def _stage_lines(explanation: Explanation, stage: Stage) -> Iterator[str]:
    scenario = explanation.scenario
    start = "the table as given, with the spare cards filled in" if scenario.given else "the start"
    action = one_line(stage.step.action, 70) if stage.number else start
    yield from ["", heading(f"Step {stage.number}: {action}")]
    if stage.refusal:
        yield from wrapped(f"Illegal: {stage.refusal.reason} [{stage.refusal.rule}]", 2, 2)
        yield from inset(rule_lines(scenario.game, stage.refusal.rule))
        return
    yield from inset(story(stage.events))
    is_last = all(later.refusal for later in explanation.stages[stage.number + 1 :])
    if is_last or stage.step.expect or not stage.number:
        status, *table = table_lines(
            scenario.game, stage.report["position"], stage.report["scores"]
        )
        if is_played_out(scenario):
            status = f"The {playing(scenario.game).ROUND} is played out"
        yield from inset([""] * bool(stage.events) + [status, *table])
    if stage.reckoning and (is_last or "scores" in stage.step.expect):
        yield from ["", *inset(story(stage.reckoning))]


def _expectation_lines(stage: Stage, unmet: Sequence[Difference]) -> Iterator[str]:
    if unmet and unmet[0].field == "rejected":
        due = "illegal" if stage.step.illegal else "legal"
        yield f"  Does not hold: the scenario takes this action to be {due}."
    elif stage.step.illegal:
        yield "  Holds: the scenario takes this action to be illegal."
    elif stage.step.expect or unmet:
        yield ""
        failed = {each.field.split(".")[0].split("[")[0] for each in unmet}
        for key, value in stage.step.expect.items():
            if key not in failed:
                yield from wrapped(f"Holds: {key} {plain(value)}", 2, 2)
        for difference in unmet:
            yield from wrapped(f"Does not hold: {difference}", 2, 2)


def _alternative_lines(explanation: Explanation, alternative: Alternative) -> Iterator[str]:
    name, option, flaws, changes = alternative
    ruling = spec.rulings(explanation.scenario.game)[name]
    yield from wrapped(f"{name}={option}: {ruling.question} {ruling.options[option]}", 2, 2)
    for flaw in flaws:
        yield from wrapped(f"This position could not arise: {flaw}.", 4, 2)
    for change in changes:
        for text in list(map(_difference, change.differences)) or [
            "if it ended here, the result would differ"
        ]:
            yield from wrapped(f"Step {change.number}: {text}", 4, 4)
    if changes:
        yield from _reasons(changes[-1])


def _reasons(change: Change) -> Iterator[str]:
    """The points that would come and go, and what would happen instead."""
    gained = [event for event in change.events if event.points != 0]
    is_replaced = any(event.points is None for event in gained)
    lost = [e for e in change.lost_events if e.points or (e.points is None and not is_replaced)]
    for word, events in (("without", lost), ("with", gained)):
        for line in event_lines(events):
            yield from wrapped(f"{word:<7} {line}", 6, 10)


def _difference(difference: Difference) -> str:
    field, now, then = difference
    if field == "rejected":
        return f"the action would be {'illegal' if then else 'legal'}"
    if field == "legal" or (_is_long(now, then) and sorted(now) != sorted(then)):
        sides = {"gain": (then, now), "lose": (now, then)}
        moved = {verb: [each for each in a if each not in b] for verb, (a, b) in sides.items()}
        parts = [f"{verb} {plain(items)}" for verb, items in moved.items() if items]
        return f"{field} would {' and '.join(parts)}"
    return f"{field} would be {_value(then)}, not {_value(now)}"


def _value(value: object) -> str:
    return "none" if value is None else plain(value)


def _is_long(now: Any, then: Any) -> bool:
    are_cards = all(
        isinstance(pile, list) and all(isinstance(card, str) for card in pile)
        for pile in (now, then)
    )
    return are_cards and max(len(now), len(then)) > _LONG_LIST


def _stage_json(stage: Stage, unmet: Sequence[Difference]) -> Json:
    refusal = stage.refusal and {"rule": stage.refusal.rule, "reason": stage.refusal.reason}
    return {
        "action": stage.step.action or None,
        "illegal": refusal,
        "events": _events_json(stage.events),
        **{key: stage.report[key] for key in ("position", "legal", "scores")},
        "reckoning": _events_json(stage.reckoning),
        "unmet": [difference._asdict() for difference in unmet],
    }


def _change_json(change: Change) -> Json:
    return {
        "step": change.number,
        "fields": [
            {"field": f, "now": now, "would_be": then} for f, now, then in change.differences
        ],
        "with": _events_json(change.events),
        "without": _events_json(change.lost_events),
    }


def _events_json(events: Sequence[Event]) -> list[Json]:
    return [event._asdict() for event in events]
