"""What every report says of a check as a whole: its outcome, its readings and its coverage."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cardlaw import spec
from cardlaw.reports import causes
from cardlaw.reports.findings import known_reason
from cardlaw.results.finding import Finding
from cardlaw.results.result import Coverage, Result, strain
from cardlaw.shell import command_line
from cardlaw.suite.scenario import suite_hash
from cardlaw.text import counted, one_line
from cardlaw.version import VERSION

UPDATE = "If that is as it should be, record it with `cardlaw {check} --update-baseline`."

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
    if result.outcome == "incomplete" and not (result.has_checked or result.findings):
        return "Nothing was checked"
    return result.outcome.capitalize()


def summary_line(result: Result) -> str:
    """Return the counts for the last line of a check.

    A run or perft counts its verdicts by status. Fuzzing or an audit counts play and causes.
    """
    if result.play:
        kinds = Counter[str](cause.kind for cause in result.causes)
        counts = [_count(number, unit) for unit, number in result.play.items()]
        if result.check == "audit":
            counts[0] += f" ({', '.join(f'{n:,} {way}' for way, n in result.endings.items())})"
        counts += result.asides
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


def _count(number: int, plural: str) -> str:
    """Spell a count of things that are named in the plural, as in `1 game` or `3 moves`."""
    return counted(number, plural.removesuffix("s"))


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
        "Gaps, which stop a pass": [Note(quote=one_line(str(gap), 1000)) for gap in result.gaps],
        "Most likely misread": [
            Note(rule, "its simplest failure", result.simplest_finding(rule).place)
            for rule in result.suspects
        ],
        "Stale in the baseline": [
            Note(one_line(name), quote=one_line(why)) for name, why in result.stale.items()
        ],
        "Readings": [Note(words=line) for line in reading_lines(result)],
        "Known failures": [Note(each.place, quote=known_reason(each)) for each in result.known],
        "Skipped": [
            Note("", counted(count, "scenario"), one_line(why))
            for why, count in result.skips.items()
        ],
        "Not checked": [Note(words=line) for line in result.not_checked],
        "What was checked": [Note(quote=line.strip()) for line in coverage_lines(result)],
        "Warnings": [Note(quote=one_line(warning)) for warning in result.warnings],
    }
    return {heading: notes for heading, notes in by_heading.items() if notes}


def foremost(result: Result, limit: int) -> list[Finding]:
    """List up to `limit` findings of each cause, the simplest first, and as many known failures."""
    groups = [*(cause.findings for cause in result.causes), result.known]
    return [finding for group in groups for finding in group[:limit]]


def reading_lines(result: Result) -> Iterator[str]:
    """Yield a sentence on each option that the engine plays, or seems to, that is no default."""
    games = {each.game.name for each in result.coverage}
    unlisted = {cause.ruling for cause in result.causes if cause.kind == "unlisted"}
    for name, reading in result.readings.reported.items():
        ruling, option = spec.all_rulings()[name], next(iter(reading.options), None)
        if option in (None, ruling.default, ruling.own) or ruling.game not in games:
            continue
        assert option
        if reading.basis != "unfit":
            # A slip can happen to be an option, so the author is asked about one not stated.
            query = "Did you mean that?" if reading.basis == "learnt" else ""
            known = f"{name} = {option} ({reading.basis}; the default is {ruling.default})."
            parts = known, ruling.question, ruling.options[option], query, reading.caveat
            yield " ".join(filter(None, parts))
        elif name not in unlisted:
            yield f"{name} looks like {option}, but a fault could make it look so."
    for name, option in result.strained.items():
        yield f"{name} = {option} is strained. {strain(name, option)}"


def coverage_lines(result: Result) -> Iterator[str]:
    """Yield a line of text for each game on how much was checked, with any notes indented below."""
    known = Counter(finding.line.game for finding in result.known)
    for each in result.coverage:
        verb = "Conforms" if result.ok and each.is_whole else "Checked"
        if result.ok and known[each.game]:
            verb = f"Passed, but for {counted(known[each.game], 'known failure')}"
        seats = ", ".join(map(str, sorted(each.players)))
        counts = ", ".join(_count(number, unit) for unit, number in each.counts.items())
        yield f"{verb}: {each.game.name} for {seats} seats, {counts}, {_reading(result, each)}."
        rule_lines = _rule_lines(result, each) if result.play else ()
        yield from (f"  {line}" for line in (*rule_lines, *each.notes))


def _rule_lines(result: Result, coverage: Coverage) -> Iterator[str]:
    """Yield lines of text on how often each rule was at work in play, and which never were."""
    met = ", ".join(f"{rule} {count:,}" for rule, count in coverage.rules.items() if count)
    yield f"Rules at work, in so many {list(result.play)[-1]}: {met or 'none'}."
    broken = {rule for finding in result.findings if finding.clue for rule in finding.clue.at_work}
    unmet = [rule for rule, count in coverage.rules.items() if not count]
    if idle := [rule for rule in unmet if coverage.game.rules[rule].id not in broken]:
        yield f"Never at work: {', '.join(idle)}."


def _reading(result: Result, coverage: Coverage) -> str:
    """Return a phrase on the options under which a game was checked, and any left to the engine."""
    rulings, readings = coverage.game.rulings, result.readings.reported
    own = [name for name in result.readings.own if name in rulings]
    house = {name: option for name, option in result.readings.house.items() if name in rulings}
    if len(own) > len(rulings) / 2:
        held = {n: readings[n].options[0] for n in rulings if n not in own and readings[n].options}
        others = f" and {spec.spelled(held)}" if held else ""
        return f"by the source alone{others}; all else is left to the engine"
    phrase = "under the defaults"
    if any(len(readings[name].options) > 1 for name in rulings):
        phrase = "under every option that the engine declares"
        pins = {n: readings[n].options[0] for n in rulings if readings[n].basis == "pinned"}
        if pins := {name: option for name, option in pins.items() if name not in own}:
            phrase = f"under {spec.spelled(pins)}, and the declared options that go with that"
        house = {}
    if exceptions := {name: option for name, option in house.items() if name not in own}:
        phrase += f" but for {spec.spelled(exceptions)}"
    unsettled = [name for name in rulings if readings[name].basis == "unfit" and not result.ok]
    unsettled += [n for n in rulings if readings[n].basis == "open" and readings[n].options]
    if unsettled:
        phrase += f"; not settled: {', '.join(unsettled)}"
    return f"{phrase}; left to the engine: {', '.join(own)}" if own else phrase
