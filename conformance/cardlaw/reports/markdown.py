"""The report for a CI job's summary, or a comment on a pull request.

Text from an engine or a user stands only in code spans and fences. Escaping would not do, since
hosts make links of bare addresses and mentions after they have read the Markdown.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from cardlaw.checks.run import Run
from cardlaw.reports import overview, sentences
from cardlaw.reports.overview import Note, Overview
from cardlaw.text import one_line, printable

MARK = r"## cardlaw: [\w ]+\s+\*\*[\d,]+ (passed|games?), "
MAX_BYTES = 60_000
"""GitHub takes 65,536 characters in a comment."""
_MOST_BYTES_A_LIST = 5_000
_MOST_BYTES_A_FAILURE = 4_000
_MOST_FAILURES = 20


def render(run: Run) -> str:
    faults = sentences.by_turns(cause.verdicts for cause in run.causes)
    shown = (
        # An id has only letters, digits and hyphens after its game.
        folded(
            f"<code>{one_line(v.id)}</code> {v.status}",
            sentences.details(v),
            sentences.rerun(run, v),
        )
        for v in faults
    )
    return page(overview.of(run), shown, len(faults), _by_rule(run))


def page(top: Overview, faults: Iterable[str], count: int, tables: Iterable[str] = ()) -> str:
    blocks = [
        f"## cardlaw: {top.outcome}",
        f"**{top.summary}** in {top.seconds:.1f} s",
        "\n".join(f"- {name}: {_span(fact)}" for name, fact in top.facts.items()),
        *tables,
    ]
    for heading, notes in top.sections.items():
        items = _within(_MOST_BYTES_A_LIST, [f"- {_note(note)}" for note in notes])
        more = [f"- and {len(notes) - len(items):,} more"] * (len(items) < len(notes))
        blocks += [f"### {heading}", "\n".join(items + more)]

    if count:
        room = MAX_BYTES - len("\n\n".join(blocks).encode()) - 200
        shown = _within(room, list(islice(faults, _MOST_FAILURES)))
        blocks += ["### Failures and errors", *shown]
        if len(shown) < count:
            blocks.append(f"{len(shown)} of {count} shown; the JSON report has them all.")
    return "\n\n".join(blocks) + "\n"


def _by_rule(run: Run) -> Iterator[str]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for verdict in run.verdicts:
        counts[verdict.scenario.rule][verdict.status] += 1
    if rows := [
        f"| `{rule}` | {' | '.join(str(count[status]) for status in run.summary)} |"
        for rule, count in counts.items()
        if count["failed"] or count["errored"]
    ]:
        heading = f"| rule | {' | '.join(run.summary)} |\n|---|{'--:|' * len(run.summary)}"
        yield "\n".join([heading, *rows])


def folded(title: str, details: Iterable[str], last: Iterable[str] = ()) -> str:
    """The title is HTML, and must be the kit's own. The last lines are never cut."""
    whole = _inert("\n".join(details))
    text = whole.encode()[:_MOST_BYTES_A_FAILURE].decode(errors="ignore")
    text = "\n".join([text + "..." * (text != whole), *map(_inert, last)])
    fence = _backticks(text, least=3)
    return f"<details>\n<summary>{title}</summary>\n\n{fence}text\n{text}\n{fence}\n\n</details>"


def _note(note: Note) -> str:
    words = re.sub(r"[\\*\[\]<>&~]", r"\\\g<0>", note.words)
    return ": ".join(part for part in (_span(note.subject), words, _span(note.quote)) if part)


def _span(text: str) -> str:
    text = one_line(_inert(text), 600)
    ticks = _backticks(text, least=1)
    padding = " " if "`" in text else ""
    return f"{ticks}{padding}{text}{padding}{ticks}" if text else ""


def _inert(text: str) -> str:
    """Long runs of backticks are broken up, as parsers limit the length of a delimiter."""
    return re.sub("`{8}(?=`)", r"\g<0> ", printable(text))


def _backticks(text: str, least: int) -> str:
    """A run of backticks that nothing in the text can close."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _within(room: int, blocks: Sequence[str]) -> list[str]:
    """As many of the first blocks as fit in so many bytes."""
    kept = []
    for block in blocks:
        room -= len(block.encode()) + 2
        if room < 0:
            break
        kept.append(block)
    return kept
