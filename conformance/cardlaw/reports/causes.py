"""A cause in words, as every report has it."""

from collections.abc import Iterator, Mapping, Sequence

from cardlaw import spec
from cardlaw.checks.causes import Cause, F
from cardlaw.referee.comparison import Difference, facts
from cardlaw.referee.mismatches import Mismatch
from cardlaw.referee.replay import Line, Step
from cardlaw.spec import Ruling
from cardlaw.text import counted, one_line, plain

_MOST_FIELDS = 2
_MOST_ITEMS = 8


def title(cause: Cause) -> str:
    count, fault = counted(len(cause.verdicts), "scenario"), cause.verdicts[0].error
    if cause.kind == "unlisted":
        return f"Unlisted answer to {cause.ruling}: {count} failed"
    if fault and fault.kind == "adapter":
        return f"Fault of the adapter, and not of a rule: {count} errored"
    return f"Fault{f' in {cause.rule}' * bool(cause.rule)}: {count} {cause.verdicts[0].status}"


def recorded_lines(found: Sequence[Cause]) -> Iterator[str]:
    """A fair answer is better accepted than recorded as a bug."""
    yield "Recorded as known:"
    for cause in found:
        yield f"  {title(cause)}"
        if cause.kind == "unlisted" and cause.ruling:
            own = spec.all_rulings()[cause.ruling].own
            yield f"    If that is a house rule, update again with --ruling {cause.ruling}={own}"


def grounds(cause: Cause[F]) -> Iterator[str]:
    """What a fault breaks."""
    if cause.rule:
        rule = spec.all_rules()[cause.rule]
        yield f"The rule: {rule.statement}"
        if cause.ruling:
            yield f"This may be a fair answer to {cause.ruling}, but the engine is held to another."
        elif rule.source:
            yield f"The source, {rule.source}"


def unlisted_lines(cause: Cause) -> Iterator[str]:
    simplest = cause.verdicts[0]
    assert cause.ruling
    assert simplest.failure
    return comparison(cause.ruling, simplest.scenario.line, simplest.failure.find_mismatch())


def comparison(name: str, line: Line, mismatch: Mismatch) -> Iterator[str]:
    """The question, what the engine does beside what each option does, and how to accept it."""
    ruling, due, shown = line.game.rulings[name], mismatch.due, mismatch.differences[:_MOST_FIELDS]
    rows = {"the engine": "; ".join(_told(each, each.actual) for each in shown)}
    for option in ruling.options:
        step = due.referee.under({name: option}).replay(line)[due.number]
        rows[option] = "; ".join(_told(each, _value(each, step)) for each in shown)
    return unfit_lines(ruling, rows)


def unfit_lines(ruling: Ruling, rows: Mapping[str, str]) -> Iterator[str]:
    yield ruling.question
    width = max(map(len, rows), default=0)
    yield from (f"  {label:<{width}}  {one_line(row, 200)}" for label, row in rows.items())
    yield "No listed option fits all the engine's answers to this, but they may be fair."
    yield f"If you meant them, accept them with --ruling {ruling.name}={ruling.own}"


def _value(difference: Difference, step: Step) -> object:
    known = facts(step.referee.game, step.report, (step.before or step).report)
    known |= {"rejected": bool(step.refusal), "cards": step.referee.game.layout.cards(known)}
    return difference.field.value_in(known)


def _told(difference: Difference, value: object) -> str:
    if difference.key == "rejected":
        return "rejects the action" if value else "accepts the action"
    if not difference.is_by_items:
        return f"{difference.field}: {plain(value)}"
    # Of a long list, only the items in question are told.
    lacks, extra = difference.items()
    if len(lacks) + len(extra) > _MOST_ITEMS and isinstance(value, list):
        return f"{difference.field}: {len(value)} in all, {plain(value, 40)}"
    items = [item for item in (*lacks, *extra) if isinstance(value, list) and item in value]
    return f"{difference.field} has {plain(items)} of {plain([*lacks, *extra])}"
