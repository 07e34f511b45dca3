"""A finding in words, as every report has it. All of it is plain, printable text."""

from collections.abc import Iterator, Sequence

from cardlaw import spec
from cardlaw.referee.blame import events_behind
from cardlaw.referee.comparison import contradictions
from cardlaw.referee.views import WrongView
from cardlaw.reports.events import event_lines, summed_lines
from cardlaw.reports.text_table import table_lines
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result
from cardlaw.shell import command_line
from cardlaw.text import indented, one_line, plain, printable

_MOST_EVENTS = 16
_MOST_DIFFERENCES = 8
_MOST_EARLIER_STEPS = 4
_MOST_ACTIONS = 40


def details(finding: Finding, with_table: bool = True) -> list[str]:
    """List lines of text that explain a finding: how it came about, and what is wrong.

    `with_table` adds a picture of the position, for a finding in a log.
    """
    lines = setting(finding)
    if error := finding.error:
        # With no report to say where the engine broke, any of the actions may be the cause.
        sent = _at_most(_MOST_ACTIONS, [one_line(action, 60) for action in finding.line.actions])
        lines += [
            f"actions sent: {'; '.join(map(str.strip, sent)) or 'none'}",
            printable(str(error)),
        ]
        if error.stderr:
            lines += ["its standard error ends:", *indented(error.stderr).split("\n")]
    elif finding.leaks:
        lines += _leak_lines(finding.leaks)
    elif finding.find_mismatch:
        lines += _wrong_step_lines(finding, with_table)
    else:
        lines.append(one_line(finding.message, 1000))
    for name, option in finding.advice:
        advice = f"The engine's answers do better under {name}={option}"
        lines.append(f"{advice}; if you meant that, pin it.")
    return lines + [one_line(note, 1000) for note in (*finding.notes, finding.change) if note]


def setting(finding: Finding) -> list[str]:
    """List lines of text on what led to a finding, up to the wrong step or line of a log."""
    if excerpt := finding.excerpt:
        return [excerpt.heading, *_lead_up(excerpt.actions, excerpt.last_line)]
    if not (scenario := finding.scenario):
        return []
    lines = [one_line(" ".join(scenario.why.split()), 1000)]
    if scenario.rulings:
        lines.append(f"rulings: {spec.spelled(scenario.rulings)}")
    if scenario.given is not None:
        lines.append(f"given: {plain(scenario.given, 400)}")
    if finding.step is not None:
        lines += _lead_up(scenario.line.actions[: finding.step], f"step {finding.step}")
    return lines


def next_steps(result: Result, finding: Finding) -> list[str]:
    """List lines of text with a finding's saved file, and the command that shows it again."""
    lines = [f"saved as {one_line(str(finding.saved))}"] if finding.saved else []
    # What comes of kept state shows only after the requests that went before it.
    alone = () if finding.is_from_state else result.rerun(finding)
    if words := alone or result.command:
        lines.append(f"rerun: {command_line(words)}")
    return lines


def known_reason(finding: Finding) -> str:
    """Return, as one line of text, the reason that the baseline gives for a known failure."""
    return one_line(" ".join((finding.reason or "no reason given").split()), 1000)


def _lead_up(actions: Sequence[str], label: str) -> list[str]:
    """List lines of text: a few earlier actions, and then the last one after `label`."""
    last = f"`{one_line(actions[-1], 60)}`" if actions else "the position as loaded"
    return [*_after(actions[:-1]), f"{label}, {last}:"]


def _after(actions: Sequence[str]) -> list[str]:
    """Return a list with one text, `after: ...`, of the last few actions; empty with no actions."""
    last = [one_line(action, 60) for action in actions[-_MOST_EARLIER_STEPS:]]
    if len(actions) > len(last):
        last.insert(0, "...")
    return [f"after: {'; '.join(last)}"] if last else []


def _wrong_step_lines(finding: Finding, with_table: bool) -> Iterator[str]:
    """Yield lines of text on what is wrong at a step, and what the rules make happen there.

    `with_table` adds a picture of the position, for a finding in a log.
    """
    wrong = [str(each) for each in finding.differences]
    if finding.message != "; ".join(wrong):  # A log's line may have a reason of its own.
        wrong = [one_line(finding.message, 1000)]
    yield from _at_most(_MOST_DIFFERENCES, [f"  {each}" for each in wrong])
    if finding.excerpt and with_table:
        yield from ("", *table_lines(finding.excerpt.table), "")
    if events := events_behind(finding.mismatch):
        yield "by the rules:"
        in_words = event_lines if len(events) <= _MOST_EVENTS else summed_lines
        yield from _at_most(_MOST_EVENTS, [f"  {line}" for line in in_words(events)])


def _leak_lines(leaks: Sequence[WrongView]) -> Iterator[str]:
    """Yield lines of text: the first leak with its two positions' differences, then the others."""
    first = leaks[0]
    yield from _after(first.shared_actions)
    yield f"{first}."
    for one, other in zip(*first.actions, strict=True):
        if one != other:
            yield from (f"one request has `{one}`,", f"and the other `{other}`.")
    when = f" at step {first.step}" if first.step else ""
    if first.is_stale:
        yield "The positions before and after differ here:"
    else:
        yield f"The two positions{when} differ only here:"
    for field, ours, theirs in contradictions(first.game, *first.positions):
        yield f"  {field}: {plain(ours)}"
        yield f"  {'or'.rjust(len(str(field)))}: {plain(theirs)}"
    yield from (f"Also: {leak}." for leak in leaks[1:])


def _at_most(limit: int, lines: Sequence[str]) -> Sequence[str]:
    """Return at most `limit` lines of text, cutting the middle, as a step's outcome comes last."""
    if len(lines) <= limit:
        return lines
    first = limit // 2
    return [*lines[:first], f"  ... {len(lines) - limit + 1} more", *lines[first + 1 - limit :]]
