"""For a person at a terminal: what is wrong first, the summary last."""

from collections.abc import Iterator

from click import style

from cardlaw.checks.audit.audit import Audit
from cardlaw.checks.audit.faults import Fault
from cardlaw.checks.causes import Cause
from cardlaw.reports.audit import words
from cardlaw.reports.paragraphs import heading, inset, wrapped
from cardlaw.text import one_line

_MOST_NAMED = 3


def lines(audit: Audit, most_details: int) -> Iterator[str]:
    for number, cause in enumerate(audit.causes):
        yield from _cause(audit, cause, number < most_details)
        yield ""
    named = {cause.rule for cause in audit.causes}
    is_fault = any(cause.kind == "fault" for cause in audit.causes)
    if is_fault and (others := [rule for rule in audit.suspects if rule not in named]):
        yield from (f"If that is not it, look next at {' and '.join(others[:2])}.", "")
    if house := list(words.house_lines(audit)):
        yield heading("Readings that are not the default")
        yield from (*(part for line in house for part in wrapped(line, 2, 2)), "")
    for inquiry in audit.inquiries:
        yield heading(words.heading(inquiry))
        yield from (
            *(part for line in words.worth(audit, inquiry) for part in wrapped(line, 2, 2)),
            "",
        )
    if audit.ok:
        yield from wrapped(words.NO_REFUSALS)
    summary = f"{'Passed' if audit.ok else 'Failed'}: {words.summary_line(audit)}"
    yield style(f"{summary} in {audit.seconds:.1f} s", fg="green" if audit.ok else "red", bold=True)


def _cause(audit: Audit, cause: Cause[Fault], is_detailed: bool) -> Iterator[str]:
    title = style(words.title(cause), fg="red" if cause.kind == "fault" else "yellow", bold=True)
    first = next((fault for fault in cause.verdicts if fault.saved), cause.verdicts[0])
    if not is_detailed and cause.kind == "fault":
        saved = f"; saved as {one_line(str(first.saved))}" * bool(first.saved)
        yield f"{title}, such as {one_line(first.id)}: {one_line(first.message, 120)}{saved}"
        return
    yield title
    grounds = list(words.grounds(audit, cause))
    if cause.kind == "fault":
        yield from (part for line in grounds for part in wrapped(line, 2, 2))
    yield from ("", f"  {style(one_line(first.id), bold=True)}")
    yield from inset(words.details(first), 4) if first.log else wrapped(first.message, 4)
    if cause.kind == "unlisted":
        yield from ("", *inset(grounds))
    others = [fault for fault in cause.verdicts if fault is not first][:_MOST_NAMED]
    for fault in others:
        yield from wrapped(f"also {one_line(fault.id)}: {one_line(fault.message, 200)}", 2, 4)
