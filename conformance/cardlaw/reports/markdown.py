"""The report for a CI job's summary, or a comment on a pull request.

Text from an engine or a user stands only in code spans and fences. Escaping would not do, since
hosts make links of bare addresses and mentions after they have read the Markdown.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from cardlaw.reports import causes, findings, overview
from cardlaw.reports.overview import Note
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result
from cardlaw.text import one_line, printable

MARK = r"## cardlaw: [\w ]+\s+\*\*[\d,]+ (passed|games?|steps?)[, ]"
MAX_BYTES = 60_000
"""GitHub takes 65,536 characters in a comment."""
_MOST_BYTES_A_LIST = 5_000
_MOST_BYTES_A_FINDING = 4_000
_MOST_FINDINGS = 20


def render(result: Result) -> str:
    """Return a result as Markdown that is short enough for a comment on a pull request."""
    blocks = [
        f"## cardlaw: {overview.headline(result)}",
        f"**{overview.summary_line(result)}** in {result.seconds:.1f} s",
        "\n".join(f"- {label}: {_span(fact)}" for label, fact in overview.facts(result).items()),
        *_table_by_rule(result),
    ]
    for heading, notes in overview.sections(result).items():
        items = _as_many_as_fit(_MOST_BYTES_A_LIST, [f"- {_note(note)}" for note in notes])
        if len(items) < len(notes):
            items.append(f"- and {len(notes) - len(items):,} more")
        blocks += [f"### {heading}", "\n".join(items)]

    if result.findings:
        room = MAX_BYTES - len("\n\n".join(blocks).encode()) - 200
        examples = causes.examples(result.causes)[:_MOST_FINDINGS]
        shown = _as_many_as_fit(room, [_folded(result, finding) for finding in examples])
        blocks += ["### Failures and errors", *shown]
        if len(shown) < len(result.findings):
            count = f"{len(shown)} of {len(result.findings)}"
            blocks.append(f"{count} shown; the JSON report has them all.")
    return "\n\n".join(blocks) + "\n"


def _table_by_rule(result: Result) -> Iterator[str]:
    """Yield a Markdown table that counts verdicts for each main rule with a failure, if any."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for verdict in result.verdicts:
        if verdict.scenario.rules:
            counts[verdict.scenario.rule][verdict.status] += 1
    statuses = [key for key in result.summary if key not in result.play]
    if rows := [
        f"| `{rule}` | {' | '.join(str(count[status]) for status in statuses)} |"
        for rule, count in counts.items()
        if count["failed"] or count["errored"]
    ]:
        yield "\n".join(
            [f"| rule | {' | '.join(statuses)} |", f"|---|{'--:|' * len(statuses)}", *rows]
        )


def _folded(result: Result, finding: Finding) -> str:
    """Return a finding as a collapsible `<details>` block. Its rerun command is never cut."""
    # An id has only letters, digits and hyphens after its game, but a log's name may have anything.
    title = "A finding in the logs" if result.logs else f"<code>{finding.place}</code>"
    whole = _inert("\n".join([finding.place, *findings.details(finding)]))
    text = whole.encode()[:_MOST_BYTES_A_FINDING].decode(errors="ignore")
    if text != whole:
        text += "..."
    text = "\n".join([text, *map(_inert, findings.next_steps(result, finding))])
    fence = _backticks(text, least=3)
    return f"<details>\n<summary>{title}</summary>\n\n{fence}text\n{text}\n{fence}\n\n</details>"


def _note(note: Note) -> str:
    """Return a note as Markdown, with the kit's own words escaped and the rest in code spans."""
    words = re.sub(r"[\\*\[\]<>&~]", r"\\\g<0>", note.words)
    return ": ".join(part for part in (_span(note.subject), words, _span(note.quote)) if part)


def _span(text: str) -> str:
    """Put text on one line in a code span that nothing in it can close."""
    text = one_line(_inert(text), 600)
    ticks = _backticks(text, least=1)
    padding = " " if "`" in text else ""
    return f"{ticks}{padding}{text}{padding}{ticks}" if text else ""


def _inert(text: str) -> str:
    """Return text made printable, with runs of backticks broken up if too long to be fenced."""
    return re.sub("`{8}(?=`)", r"\g<0> ", printable(text))


def _backticks(text: str, least: int) -> str:
    """Return a run of at least so many backticks that is longer than any in the text."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _as_many_as_fit(room: int, blocks: Sequence[str]) -> list[str]:
    """Return as many of the first blocks of text as fit in `room` bytes."""
    kept = []
    for block in blocks:
        room -= len(block.encode()) + 2
        if room < 0:
            break
        kept.append(block)
    return kept
