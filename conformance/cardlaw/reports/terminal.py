"""The report for a person at a terminal: what is wrong first, the summary last."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from click import style

from cardlaw.reports import causes, closing, failures, findings, overview, terms
from cardlaw.reports.closing import Detail
from cardlaw.reports.paragraphs import inset, wrapped
from cardlaw.results.result import Result
from cardlaw.text import counted, indented, one_line, printable

_MOST_IN_FULL = 3
_MOST_CAUSES = 15
_MOST_STALE = 10


@dataclass
class Terminal:
    """A result as text for a terminal."""

    result: Result
    most_details: int | None = None
    """How many findings are shown in full. By default, one for each of the first few causes."""

    def text(self) -> str:
        """Return the whole report, with the verdict on its last line."""
        return closing.fitted(self.result, self._text)

    def _text(self, detail: Detail) -> str:
        """Return the whole report in this much detail."""
        result = self.result
        named = overview.subject(result).items()
        lines = [f"{label}: {text}" for label, text in named if label in ("Engine", "Against")]
        for section in (self._causes, self._known, self._stderr, self._stale):
            if section_lines := list(section()):
                lines += ["", *section_lines]
        ending = list(self._closing(detail))
        verdict = f"{overview.headline(result)}: {overview.summary_line(result)}"
        if result.outcome == "failed":
            lines += ["", *wrapped(terms.explained("\n".join([*lines, *ending, verdict])), 0, 2)]
        if lines:
            lines.append("")
        verdict += f" in {result.seconds:.1f} s"
        lines += [*ending, style(verdict, fg="green" if result.ok else "red", bold=True)]
        return "\n".join(lines).lstrip("\n")

    def _causes(self) -> Iterator[str]:
        """Yield lines of text: each cause with examples, other suspects, and what is left out."""
        found = self.result.causes
        faults = [each for each in found if each.kind != "unlisted" and each.findings[0].was_sent]
        most = min(len(faults), _MOST_IN_FULL) if self.most_details is None else self.most_details
        detailed = causes.examples(faults)[:most]
        for number, cause in enumerate(found[:_MOST_CAUSES]):
            if number:
                yield ""
            first, own = cause.findings[0], [each for each in detailed if each in cause.findings]
            colour = "red" if cause.kind == "fault" else "yellow"
            title = style(causes.title(cause), fg=colour, bold=True)
            if own or cause.kind == "unlisted":
                yield from (title, *inset(failures.cause_lines(self.result, cause, own)))
            elif first.was_sent:
                first = causes.examples([cause])[0]
                message = one_line(first.change or first.message, 120)
                yield f"{title}, such as {failures.name_of(first)}: {message}"
            else:
                is_told = faults and first.error and first.error.topic == "adapter"
                why = "not run: the adapter is at fault" if is_told else printable(first.message)
                yield f"{counted(len(cause.findings), 'scenario')} errored, {why}"
        if rest := found[_MOST_CAUSES:]:
            yield f"And {counted(len(rest), 'more cause')}."
        named = {cause.rule for cause in found}
        if faults and (others := [rule for rule in self.result.suspects if rule not in named]):
            yield f"The engine may instead have misread {' or '.join(others[:2])}."
        if len(faults) > len(detailed) or rest:
            total = sum(len(cause.findings) for cause in faults)
            yield f"{len(detailed)} of {total} faulty answers shown; see --show and --report."

    def _known(self) -> Iterator[str]:
        """Yield the baseline's known failures in full, as lines of text, if few scenarios ran.

        The user is then likely to be at work on them.
        """
        result = self.result
        if len(result.verdicts) <= (self.most_details or _MOST_IN_FULL):
            for finding in result.known:
                yield f"Known in the baseline: {findings.known_reason(finding)}"
                yield from inset(failures.finding_lines(result, finding, findings.details(finding)))

    def _stderr(self) -> Iterator[str]:
        """Yield the end of the engine's standard error, unless each finding has shown its own."""
        stderr = self.result.engine.stderr()
        if stderr and any(not (f.error and f.error.stderr) for f in self.result.findings):
            yield f"The engine's standard error ends:\n{indented(stderr, 6)}"

    def _stale(self) -> Iterator[str]:
        """Yield lines of text on the baseline's stale entries, and on how to update it."""
        stale = self.result.stale
        for name, why in islice(stale.items(), _MOST_STALE):
            yield f"{style('Stale in the baseline:', fg='red')} {one_line(name)}: {why}"
        if len(stale) > _MOST_STALE:
            yield f"And {len(stale) - _MOST_STALE:,} more."
        if stale:
            yield overview.UPDATE.format(check=self.result.check)

    def _closing(self, detail: Detail) -> Iterator[str]:
        """Yield lines of text on the engine's readings, and on what was and was not checked."""
        result = self.result
        for line in closing.reading_lines(result, detail):
            yield from wrapped(line, 0, 2)
        if detail >= Detail.ALL:
            yield from (*closing.pin_lines(result), *closing.skip_lines(result))
        yield from wrapped(f"Not checked: {printable('; '.join(result.not_checked))}.", 0, 2)
        for coverage in result.coverage:
            yield from wrapped(closing.game_line(result, coverage), 0, 2)
            for note in closing.game_notes(result, coverage, detail):
                yield from wrapped(note, 2, 2)
