"""What a report in a file says of the run as a whole, whatever its format."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from cardlaw import spec
from cardlaw.checks.causes import Cause
from cardlaw.checks.run import Run
from cardlaw.checks.verdicts import Verdict
from cardlaw.reports import causes, sentences
from cardlaw.text import counted, one_line
from cardlaw.version import VERSION


class Note(NamedTuple):
    """A line in three parts, any of which may be empty. Only `words` is surely the kit's own."""

    subject: str = ""
    words: str = ""
    quote: str = ""

    def __str__(self) -> str:
        return ": ".join(part for part in self if part)


class Overview(NamedTuple):
    outcome: str
    summary: str
    ok: bool
    seconds: float
    date: datetime
    facts: dict[str, str]
    sections: dict[str, list[Note]]
    """The notes under each heading that has any, what needs action first."""


def of(run: Run) -> Overview:
    summary = sentences.summary_line(run)
    return Overview(
        _outcome(run), summary, run.ok, run.seconds, run.date, _facts(run), _sections(run)
    )


def date_and_kit(date: datetime) -> dict[str, str]:
    return {"Date": f"{date:%Y-%m-%d %H:%M:%S} UTC", "Kit": f"cardlaw {VERSION}"}


def _facts(run: Run) -> dict[str, str]:
    known = {
        "Engine": run.engine and sentences.engine_line(run),
        **date_and_kit(run.date),
        "Suite": f"{counted(len(run.suite), 'scenario')}, hash {run.suite_hash}" * bool(run.suite),
    }
    return {name: fact for name, fact in known.items() if fact}


def foremost(run: Run, limit: int) -> list[Verdict]:
    """So many of each cause's failures, the simplest first, and as many of the known ones."""
    known = [each for each in run.verdicts if each.status == "known"]
    return [each for group in (*(c.verdicts for c in run.causes), known) for each in group[:limit]]


def _outcome(run: Run) -> str:
    if run.interrupted:
        return "Interrupted"
    if run.summary["skipped"] == len(run.verdicts):
        return "Nothing was checked"
    if run.error:
        return "Incomplete"
    return "Passed" if run.ok else "Failed"


def _sections(run: Run) -> dict[str, list[Note]]:
    known = (verdict for verdict in run.verdicts if verdict.status == "known")
    by_heading = {
        "Error": [Note(quote=one_line(line)) for line in (run.error or "").splitlines()],
        "Causes": [note for cause in run.causes for note in _cause(cause)],
        "Most likely misread": [
            Note(rule, "its simplest failure", each.id) for rule, each in run.diagnosis.items()
        ],
        "Stale in the baseline": [
            Note(one_line(name), quote=one_line(flaw)) for name, flaw in run.stale.items()
        ],
        "Readings": [Note(words=line) for line in _readings(run)],
        "Known failures": [Note(verdict.id, quote=reason(verdict)) for verdict in known],
        "Skipped": [
            Note(words=counted(count, "scenario"), quote=one_line(why))
            for why, count in run.skips.items()
        ],
        "Not checked": [Note(words=line) for line in sentences.coverage_lines(run)],
        "What was checked": [Note(words=line) for line in sentences.proof_lines(run)],
        "Warnings": [Note(quote=one_line(warning)) for warning in run.warnings],
    }
    return {heading: notes for heading, notes in by_heading.items() if notes}


def _cause(cause: Cause) -> Iterator[Note]:
    yield Note(words=f"{causes.title(cause)}. The simplest", quote=cause.results[0])
    lines = causes.unlisted_lines(cause) if cause.kind == "unlisted" else causes.grounds(cause)
    yield from (Note(quote=" ".join(line.split())) for line in lines)


def reason(verdict: Verdict) -> str:
    """Why the baseline puts up with a known failure."""
    return one_line(" ".join((verdict.reason or "no reason given").split()), 1000)


def _readings(run: Run) -> Iterator[str]:
    if not run.has_checked:
        return
    yield from sentences.reading_lines(run)
    register = spec.all_rulings()
    for basis in ("learnt", "declared", "pinned"):
        names = [n for n in run.readings.with_basis(basis) if run.rulings[n] == register[n].default]
        if names:
            yield f"{basis}, and the default: {', '.join(names)}"
