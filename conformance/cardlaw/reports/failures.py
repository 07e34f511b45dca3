"""A cause told in full, in words that can be sent to the engine's author as they are."""

from collections.abc import Iterable, Iterator, Sequence

from cardlaw.reports import causes, findings
from cardlaw.reports.paragraphs import inset, wrapped
from cardlaw.results.causes import Cause
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result
from cardlaw.text import one_line, shown

_MOST_NAMED = 3
_MOST_RAW = 100_000


def cause_lines(result: Result, cause: Cause, examples: Sequence[Finding] = ()) -> Iterator[str]:
    """Yield lines of text on a cause: its rule, these examples or else its best, and what to do."""
    examples = examples or causes.examples([cause])[:1]
    grounds = list(causes.grounds(result, cause))
    if cause.kind == "unlisted":
        [first] = examples
        lines = findings.details(first) if first.excerpt else findings.setting(first)
        yield from finding_lines(result, first, [*lines, *grounds])
    else:
        yield from (part for line in grounds for part in wrapped(line, 0, 2))
        for finding in examples:
            yield from finding_lines(result, finding, findings.details(finding))
    if others := [each for each in cause.findings if each not in examples]:
        names = ", ".join(map(name_of, others[:_MOST_NAMED]))
        more = f", and {len(others) - _MOST_NAMED} more" if len(others) > _MOST_NAMED else ""
        yield from ("", *wrapped(f"also: {names}{more}", 0, 2))
    if advice := _what_to_do(result, cause):
        yield from wrapped(f"What to do: {advice}", 0, 2)


def finding_lines(result: Result, finding: Finding, lines: Iterable[str]) -> Iterator[str]:
    """Yield lines of text: a finding's place, the given `lines`, and how to rerun it."""
    scenario = finding.scenario
    is_users = scenario and scenario.path.name and not scenario.is_shipped
    file = f" ({one_line(str(scenario.path))})" if scenario and is_users else ""
    yield from ("", f"{one_line(finding.place)}{file}", *inset(lines))
    if result.is_verbose and finding.exchange:
        yield f"  request: {shown(finding.exchange.request, _MOST_RAW)}"
        yield f"  answer: {shown(finding.exchange.answer, _MOST_RAW)}"
    yield from inset(findings.next_steps(result, finding))


def name_of(finding: Finding) -> str:
    """Name a finding by its place, with the file that it was saved in."""
    saved = f" (saved as {finding.saved})" if finding.saved else ""
    return one_line(finding.place + saved)


def _what_to_do(result: Result, cause: Cause) -> str | None:
    """Advise the engine's author on a fault. The text of any other cause has its own advice."""
    first = cause.findings[0]
    if cause.kind != "fault" or first.forbidden:
        return None
    if first.error:
        return "mend the error above, in the engine or its adapter, and rerun."
    if first.leaks:
        return "have each seat's view show all that it may see and nothing else, and rerun."
    if cause.ruling:
        return f"play the option that is due, or if you meant this, pin {cause.ruling} otherwise."
    if not first.is_in_a_log:
        return "mend the engine, or its adapter, to give what is expected above, and rerun."
    if not first.excerpt:
        return "shuffle with your language's own library, and seed it once from the system."
    if any(each.line.game is first.excerpt.game for each in result.known):
        return (
            "mend the engine. A baseline excuses no line of a log, so if this is a bug that it "
            f"knows, leave the logs of {first.excerpt.game.name} out until that is fixed."
        )
    return "mend the engine, or its logging if it did not play so, and log new games."
