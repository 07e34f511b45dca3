"""What every report says of a check as a whole: its outcome, and what identifies it."""

from collections import Counter
from typing import NamedTuple

from cardlaw.reports import causes, closing
from cardlaw.reports.findings import known_reason
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result
from cardlaw.shell import command_line
from cardlaw.suite.scenario import suite_hash
from cardlaw.text import counted, one_line
from cardlaw.version import VERSION

UPDATE = "If that is as it should be, add --update-baseline to your `cardlaw {check}` command."

_CAUSES = {
    "fault": "fault",
    "unlisted": "unlisted answer",
    "reading": "different reading",
    "state": "sign of kept state",
}


class Note(NamedTuple):
    """One item of a report file, in three parts of text, any of which may be empty.

    Only `words` is surely the kit's own text; the others may come from a user or an engine.
    """

    subject: str = ""
    words: str = ""
    quote: str = ""

    def __str__(self) -> str:
        """Return the parts that are not empty, with colons between them."""
        return ": ".join(part for part in self if part)


def headline(result: Result) -> str:
    """Give the outcome in a word or three, such as `Passed` or `Nothing was checked`."""
    if result.interrupted:
        return "Interrupted"
    has_checked = any(each.has_checked for each in (result, *result.parts.values()))
    if result.outcome == "incomplete" and not has_checked:
        return "Nothing was checked"
    return result.outcome.capitalize()


def summary_line(result: Result) -> str:
    """Return the counts for the last line of a check.

    A run or perft counts its verdicts by status. Any other counts play and causes.
    """
    if result.play:
        kinds = Counter[str](cause.kind for cause in result.causes)
        amounts = {unit: counted(n, unit.removesuffix("s")) for unit, n in result.play.items()}
        if "games" in amounts:
            endings = ", ".join(f"{count:,} {way}" for way, count in result.endings.items())
            amounts["games"] += f" ({endings})"
        counts = [*amounts.values(), *result.asides]
        if (ran := result.parts.get("scenarios")) is not None:
            counts.insert(0, counted(sum(each.was_checked for each in ran.verdicts), "scenario"))
        counts += [counted(kinds[kind], noun) for kind, noun in _CAUSES.items() if kinds[kind]]
        if not kinds:
            counts.append("no new fault" if result.known else "no fault")
    else:
        always = ("passed", "failed")
        counts = [f"{n} {status}" for status, n in result.summary.items() if n or status in always]
    if result.stale:
        counts.append(f"{len(result.stale)} stale in the baseline")
    if result.strained:
        counts.append(counted(len(result.strained), "strained option"))
    if result.gaps:
        counts.append(counted(len(result.gaps), "gap"))
    return ", ".join(counts)


def subject(result: Result) -> dict[str, str]:
    """Return what was checked, as texts by label: `Engine` and `Against`, or `Logs`."""
    engine = str(result.engine) if result.engine.description else ""
    logs = one_line(", ".join(map(str, result.logs)))
    if result.group_by:
        logs += f", grouped by {one_line(result.group_by, 80)}"
    named = {"Engine": engine, "Against": result.against, "Logs": logs}
    return {label: text for label, text in named.items() if text}


def facts(result: Result) -> dict[str, str]:
    """Return all that identifies a check, as texts by label: subject, date, kit, suite, command."""
    known = subject(result)
    known |= {"Date": f"{result.date:%Y-%m-%d %H:%M:%S} UTC", "Kit": f"cardlaw {VERSION}"}
    if result.suite:
        known["Suite"] = (
            f"{counted(len(result.suite), 'scenario')}, hash {suite_hash(result.suite)}"
        )
    if result.command:
        known["Rerun"] = command_line(result.command)
    return known


def sections(result: Result) -> dict[str, list[Note]]:
    """Return a report file's notes by heading, what needs action first, with no empty heading."""
    cause_notes = []
    for cause in result.causes:
        cause_notes.append(Note("", f"{causes.title(cause)}. The simplest", cause.results[0]))
        cause_notes += [
            Note(quote=" ".join(line.split())) for line in causes.grounds(result, cause)
        ]
    by_heading = {
        "Causes": cause_notes,
        **troubles(result),
        "Most likely misread": [
            Note(rule, "its simplest failure", result.simplest_finding(rule).place)
            for rule in result.suspects
        ],
        "Readings": [Note(words=line) for line in closing.reading_lines(result)],
        "Skipped": [
            Note("", counted(count, "scenario"), one_line(why))
            for why, count in result.skips.items()
        ],
        "Not checked": [Note(words=line) for line in result.not_checked],
        "What was checked": [
            Note(quote=line)
            for each in result.coverage
            for line in (closing.game_line(result, each), *closing.game_notes(result, each))
        ],
    }
    return {heading: notes for heading, notes in by_heading.items() if notes}


def troubles(result: Result) -> dict[str, list[Note]]:
    """Return the notes on what is amiss besides the causes, with no empty heading."""
    by_heading = {
        "Gaps, which stop a pass": [Note(quote=one_line(str(gap), 1000)) for gap in result.gaps],
        "Stale in the baseline": [
            Note(one_line(name), quote=one_line(why)) for name, why in result.stale.items()
        ],
        "Known failures": [Note(each.place, quote=known_reason(each)) for each in result.known],
        "Warnings": [Note(quote=one_line(warning)) for warning in result.warnings],
    }
    return {heading: notes for heading, notes in by_heading.items() if notes}


def foremost(result: Result, limit: int) -> list[Finding]:
    """List up to `limit` findings of each cause, the simplest first, and as many known failures."""
    groups = [*(cause.findings for cause in result.causes), result.known]
    return [finding for group in groups for finding in group[:limit]]
