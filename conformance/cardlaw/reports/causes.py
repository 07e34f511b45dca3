"""A cause in words, as every report has it."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import zip_longest

from cardlaw import spec
from cardlaw.referee.comparison import Difference, step_facts
from cardlaw.referee.replay import Step
from cardlaw.results.causes import Cause
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result
from cardlaw.text import counted, one_line, plain

_MOST_FIELDS = 2
_MOST_ITEMS = 8


def title(cause: Cause) -> str:
    """Return a cause's heading: its kind, its rule or ruling, and how often it shows."""
    first = cause.findings[0]
    extent = _extent(cause)
    if cause.kind == "unlisted":
        return f"Unlisted answer to {cause.ruling}: {extent}"
    if cause.kind == "reading":
        return f"Different readings of {cause.rule}: {extent}"
    if cause.kind == "state":
        return f"State kept between requests: {extent}"
    if cause.likely and first.clue:
        return f"Fault in `{first.clue.key}`, perhaps of {' or '.join(cause.likely)}: {extent}"
    if first.error and first.error.kind == "adapter":
        return f"Fault of the adapter, and not of a rule: {extent}"
    return f"Fault in {cause.rule}: {extent}" if cause.rule else f"Fault: {extent}"


def _extent(cause: Cause) -> str:
    """Say in how many scenarios and logged games a cause shows, or else what it is."""
    first = cause.findings[0]
    games = sum(each.count for each in cause.findings if each.excerpt)
    if first.excerpt:
        return counted(games, "game")
    if not first.scenario:
        return "the shuffle is not fair" if first.is_in_a_log else first.message
    scenarios = counted(sum(not each.excerpt for each in cause.findings), "scenario")
    in_logs = f", and {counted(games, 'logged game')}" if games else ""
    return f"{scenarios} {'errored' if first.error else 'failed'}{in_logs}"


def grounds(result: Result, cause: Cause) -> Iterator[str]:
    """Yield lines of text: any pattern, and a fault's rule, a ruling, or the sign of state."""
    if cause.pattern:
        yield cause.pattern
    if cause.kind == "unlisted" and cause.ruling:
        ruling = spec.all_rulings()[cause.ruling]
        rows = _options_compared(result, cause.findings[0], ruling)
        width = max(map(len, rows), default=0)
        yield ruling.question
        yield from (f"  {label:<{width}}  {one_line(row, 200)}" for label, row in rows.items())
        yield "No listed option fits all the engine's answers to this, but they may be fair."
        yield f"If you meant them, accept them with --ruling {ruling.name}={ruling.own}"
    elif cause.kind == "state":
        yield "Two fresh processes agreed on another answer to the same request."
        yield "Look for a cache, a global or a mutable default that outlives a request."
    elif cause.rule and not cause.findings[0].forbidden:
        rule = spec.all_rules()[cause.rule]
        yield f"The rule: {rule.statement}"
        if cause.ruling:
            yield f"This may be a fair answer to {cause.ruling}, but the engine is held to another."
        elif rule.source:
            yield f"The source, {rule.source}"


def examples(causes: Iterable[Cause]) -> list[Finding]:
    """List the findings worth showing in full: the first of each cause before the second of any.

    One is enough of errors, of the lines of a log, and of what comes of kept state.
    """
    groups = []
    for cause in causes:
        first = next((each for each in cause.findings if each.saved), cause.findings[0])
        is_one_enough = first.error or first.excerpt or first.is_from_state
        groups.append([first] if is_one_enough else cause.findings)
    return [finding for turn in zip_longest(*groups) for finding in turn if finding]


def _options_compared(result: Result, finding: Finding, ruling: spec.Ruling) -> Mapping[str, str]:
    """Return a text for the engine and for each option of a ruling, on what it does in a finding.

    For a finding in a log, each option's text says what contradicts it.
    """
    if finding.excerpt:
        refuted = result.readings.by_ruling[ruling.name].refuted
        return {option: f"is contradicted by {place}" for option, place in refuted.items()}
    due, shown = finding.mismatch.due, finding.differences[:_MOST_FIELDS]
    rows = {"the engine": "; ".join(_describe(each, each.actual) for each in shown)}
    for option in ruling.options:
        step = due.referee.with_options({ruling.name: option}).replay(finding.line)[due.number]
        rows[option] = "; ".join(_describe(each, _value_at(each, step)) for each in shown)
    return rows


def _value_at(difference: Difference, step: Step) -> object:
    """Return the value that the reference gives a difference's field at this step."""
    known = step_facts(step)
    known |= {"rejected": bool(step.refusal), "cards": step.referee.game.layout.cards(known)}
    return difference.field.value_in(known)


def _describe(difference: Difference, value: object) -> str:
    """Return words for `value` in a difference's field; for a list, only its disputed items."""
    if difference.key == "rejected":
        return "rejects the action" if value else "accepts the action"
    if not (difference.is_by_items and isinstance(value, list)):
        return f"{difference.field}: {plain(value)}"
    disputed = [item for items in difference.items() for item in items]
    if len(disputed) > _MOST_ITEMS:
        return f"{difference.field}: {len(value)} in all, {plain(value, 40)}"
    has, lacks = [i for i in disputed if i in value], [i for i in disputed if i not in value]
    parts = [f"{verb} {plain(items)}" for verb, items in (("has", has), ("lacks", lacks)) if items]
    return f"`{difference.field}` {' and '.join(parts)}"
