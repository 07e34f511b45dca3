"""The report for a CI job's summary, or a comment on a pull request.

Text from an engine or a user stands only in code spans and fences. Escaping would not do, since
hosts make links of bare addresses and mentions after they have read the Markdown.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from cardlaw.reports import causes, closing, failures, overview, terms
from cardlaw.reports.closing import Detail
from cardlaw.reports.overview import Note
from cardlaw.results.result import Result
from cardlaw.text import one_line, printable

MARK = r"## cardlaw: [\w ]+\s+\*\*[\d,]+ (passed|games?|steps?|scenarios?)[, ]"
MAX_BYTES = 60_000
"""GitHub takes 65,536 characters in a comment."""
_MOST_BYTES_A_LIST = 4_000
_MOST_BYTES_A_CAUSE = 5_000
_MOST_BYTES_OF_CAUSES = 28_000


def render(result: Result) -> str:
    """Return a result as Markdown that is short enough for a comment on a pull request."""
    return closing.fitted(result, partial(_markdown, result))


def _markdown(result: Result, detail: Detail) -> str:
    """Return the whole report in this much detail."""
    blocks = [
        f"## cardlaw: {overview.headline(result)}",
        f"**{overview.summary_line(result)}** in {result.seconds:.1f} s",
        *_causes(result),
    ]
    if detail >= Detail.MEANINGS:
        for heading, notes in overview.troubles(result).items():
            blocks += [f"### {heading}", _list(map(_note, notes))]
    if blocks[2:]:
        blocks.append("### What was checked")
    blocks.append(_list(_closing(result, detail), 2 * _MOST_BYTES_A_LIST))
    if detail >= Detail.ALL and (skips := _list(map(span, closing.skip_lines(result)))):
        blocks += ["### Skipped", skips]
    if detail >= Detail.ALL and (pins := list(closing.pin_lines(result))):
        blocks.append(_fenced(pins))
    if result.outcome == "failed":
        blocks.append(terms.explained("\n".join(blocks)))
    return "\n\n".join(blocks) + "\n"


def _causes(result: Result) -> Iterator[str]:
    """Yield a heading and a block of text for each cause, as far as there is room."""
    blocks = []
    for cause in result.causes:
        body = _fenced(failures.cause_lines(result, cause))
        blocks.append(f"### {escaped(causes.title(cause))}\n\n{body}")
    yield from (shown := _as_many_as_fit(_MOST_BYTES_OF_CAUSES, blocks))
    if len(shown) < len(blocks):
        yield f"{len(shown)} of {len(blocks)} causes shown; the JSON report has them all."


def _closing(result: Result, detail: Detail) -> Iterator[str]:
    """Yield the items on what was and was not checked, and on what identifies the check."""
    facts = {label: f"{label}: {span(fact)}" for label, fact in overview.facts(result).items()}
    about_the_kit = [facts.pop(label) for label in ("Date", "Kit", "Suite") if label in facts]
    rerun = [facts.pop("Rerun")] if "Rerun" in facts else []
    yield from facts.values()
    for coverage in result.coverage:
        notes = map(span, closing.game_notes(result, coverage, detail))
        yield "\n  - ".join([escaped(closing.game_line(result, coverage)), *notes])
    yield from map(escaped, closing.reading_lines(result, detail))
    yield f"Not checked: {span('; '.join(result.not_checked), 2000)}"
    yield from (*rerun, "; ".join(about_the_kit))


def _list(items: Iterable[str], room: int = _MOST_BYTES_A_LIST) -> str:
    """Return a Markdown list of as many items as fit in `room` bytes, and count the others."""
    lines = [f"- {item}" for item in items]
    kept = _as_many_as_fit(room, lines)
    if len(kept) < len(lines):
        kept.append(f"- and {len(lines) - len(kept):,} more")
    return "\n".join(kept)


def _fenced(lines: Iterable[str]) -> str:
    """Return lines of text in a fence that nothing in them can close.

    If they are long their middle is cut, since the command and the advice come last.
    """
    text, half = _inert("\n".join(lines)).strip("\n"), _MOST_BYTES_A_CAUSE // 2
    if len(data := text.encode()) > _MOST_BYTES_A_CAUSE:
        text = (data[:half] + b"\n...\n" + data[-half:]).decode(errors="ignore")
    fence = _backticks(text, least=3)
    return f"{fence}text\n{text}\n{fence}"


def _note(note: Note) -> str:
    """Return a note as Markdown, with the kit's own words escaped and the rest in code spans."""
    parts = span(note.subject), escaped(note.words), span(note.quote)
    return ": ".join(filter(None, parts))


def escaped(words: str) -> str:
    """Return the kit's own words as Markdown."""
    return re.sub(r"[\\*\[\]<>&~]", r"\\\g<0>", words)


def span(text: str, width: int = 600) -> str:
    """Put text on one line in a code span that nothing in it can close."""
    text = one_line(_inert(text), width)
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
