"""The report for a person at a terminal: what is wrong first, the summary last."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from click import style

from cardlaw import spec
from cardlaw.reports import causes, findings, overview
from cardlaw.reports.paragraphs import heading, inset, wrapped
from cardlaw.results.causes import Cause
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result
from cardlaw.text import counted, indented, one_line, printable, shown

_MOST_NAMED = 3
_MOST_CAUSES = 15
_MOST_STALE = 30
_MOST_RAW = 100_000
_SKIPS = {
    "other seats": "for other seat counts",
    "other options": "for other options",
    "not offered": "for servers",
    "left to the engine": "in which the engine's own answers leave nothing to check",
}


@dataclass
class Terminal:
    """A result as text for a terminal, with at most `most_details` findings shown in full."""

    result: Result
    most_details: int
    verbose: bool = False

    def lines(self) -> Iterator[str]:
        """Yield the whole report, a section at a time, with the verdict on its last line."""
        result = self.result
        sections = self._causes, self._known, self._stderr, self._stale, self._readings
        for section in (self._subject, *sections):
            if lines := list(section()):
                yield from lines
                if lines[-1]:
                    yield ""
        not_checked = (f"Not checked: {phrase}." for phrase in result.not_checked)
        for line in (*self._skips(), *not_checked, *overview.coverage_lines(result)):
            yield from wrapped(line, 0, 4 if line.startswith(" ") else 2)
        counts = overview.summary_line(result)
        verdict = f"{overview.headline(result)}: {counts} in {result.seconds:.1f} s"
        yield style(verdict, fg="green" if result.ok else "red", bold=True)

    def _subject(self) -> Iterator[str]:
        """Yield lines of text that name the engine, and what it was compared with."""
        named = overview.subject(self.result).items()
        return (f"{label}: {text}" for label, text in named if label != "Logs")

    def _causes(self) -> Iterator[str]:
        """Yield lines of text: each cause with examples, other suspects, and what is left out."""
        found = self.result.causes
        faults = [each for each in found if each.kind != "unlisted" and each.findings[0].was_sent]
        examples = causes.examples(faults)
        detailed = examples[: self.most_details]
        for cause in found[:_MOST_CAUSES]:
            first = cause.findings[0]
            if first.was_sent:
                yield from self._cause(cause, [each for each in detailed if each in cause.findings])
            else:
                is_told = faults and first.error and first.error.topic == "adapter"
                why = "not run: the adapter is at fault" if is_told else printable(first.message)
                yield f"{counted(len(cause.findings), 'scenario')} errored, {why}"
            yield ""
        if rest := found[_MOST_CAUSES:]:
            yield f"And {counted(len(rest), 'more cause')}."
        named = {cause.rule for cause in found}
        if faults and (others := [rule for rule in self.result.suspects if rule not in named]):
            yield f"If that is not it, look next at {' and '.join(others[:2])}."
        if len(examples) > len(detailed) or rest:
            total = sum(len(cause.findings) for cause in faults)
            yield f"{len(detailed)} of {total} faulty answers shown; see --show and --report."

    def _cause(self, cause: Cause, detailed: Sequence[Finding]) -> Iterator[str]:
        """Yield lines of text on a cause, with the findings `detailed` in full.

        If there are none, the cause takes one line.
        """
        title = style(
            causes.title(cause), fg="red" if cause.kind == "fault" else "yellow", bold=True
        )
        grounds, first = causes.grounds(self.result, cause), causes.examples([cause])[0]
        if cause.kind == "unlisted":
            yield title
            lines = findings.details(first) if first.excerpt else findings.setting(first)
            yield from self._finding(first, [*lines, *grounds])
            detailed = [first]
        elif detailed:
            yield title
            yield from (part for line in grounds for part in wrapped(line, 2, 2))
            for finding in detailed:
                yield from self._finding(finding, findings.details(finding))
        else:
            message = one_line(first.change or first.message, 120)
            yield f"{title}, such as {_name(first)}: {message}"
            return
        if others := [each for each in cause.findings if each not in detailed]:
            names = ", ".join(map(_name, others[:_MOST_NAMED]))
            more = f", and {len(others) - _MOST_NAMED} more" if len(others) > _MOST_NAMED else ""
            yield from ("", *wrapped(f"also: {names}{more}", 2, 2))

    def _finding(self, finding: Finding, lines: Iterable[str]) -> Iterator[str]:
        """Yield lines of text: a finding's place, the given `lines`, and how to rerun it."""
        scenario = finding.scenario
        is_users = scenario and scenario.path.name and not scenario.is_shipped
        file = f" ({one_line(str(scenario.path))})" if scenario and is_users else ""
        yield from ("", f"  {heading(one_line(finding.place))}{file}", *inset(lines, 4))
        if self.verbose and finding.exchange:
            yield f"    request: {shown(finding.exchange.request, _MOST_RAW)}"
            yield f"    answer: {shown(finding.exchange.answer, _MOST_RAW)}"
        yield from inset(findings.next_steps(self.result, finding), 4)

    def _known(self) -> Iterator[str]:
        """Yield the baseline's known failures in full, as lines of text, if few scenarios ran.

        The user is then likely to be at work on them.
        """
        if len(self.result.verdicts) <= self.most_details:
            for finding in self.result.known:
                yield f"Known in the baseline: {findings.known_reason(finding)}"
                yield from self._finding(finding, findings.details(finding))

    def _stderr(self) -> Iterator[str]:
        """Yield the end of the engine's standard error, unless each finding has shown its own."""
        result = self.result
        if result.stderr and any(not (f.error and f.error.stderr) for f in result.findings):
            yield f"The engine's standard error ends:\n{indented(result.stderr, 6)}"

    def _stale(self) -> Iterator[str]:
        """Yield lines of text on the baseline's stale entries, and on how to update it."""
        stale = self.result.stale
        for name, why in islice(stale.items(), _MOST_STALE):
            yield f"{style('Stale in the baseline:', fg='red')} {one_line(name)}: {why}"
        if len(stale) > _MOST_STALE:
            yield f"And {len(stale) - _MOST_STALE:,} more."
        if stale:
            yield overview.UPDATE.format(check=self.result.check)

    def _readings(self) -> Iterator[str]:
        """Yield lines of text on the engine's non-default options, and how to pin them.

        The advice on pinning comes only after a whole pass.
        """
        result = self.result
        if lines := list(overview.reading_lines(result)):
            yield heading("Readings that are not the default")
            yield from (part for line in lines for part in wrapped(line, 2, 2))
        is_whole = any(each.is_whole for each in result.coverage)
        if result.ok and is_whole and result.readings.with_basis("learnt"):
            yield from self._how_to_pin()

    def _how_to_pin(self) -> Iterator[str]:
        """Yield lines of text with the settings that hold the engine to its reading.

        They have the defaults too, or a later slip in one of those would pass as a new reading.
        """
        readings = self.result.readings
        known, house = readings.with_basis("learnt", "pinned"), readings.house
        pins = {
            name: known[name].options[0] for name in sorted(known, key=lambda n: n not in house)
        }
        table = ", ".join(f'{name} = "{option}"' for name, option in pins.items())
        yield "To hold the engine to all of this reading, put this line in cardlaw.toml:"
        yield f"  rulings = {{ {table} }}"
        if still_open := readings.with_basis("open"):
            yield from wrapped(
                f"No scenario tells this engine's reading of {', '.join(still_open)}."
            )
        if self.verbose:
            yield "Or give these options:"
            yield f"  {' '.join(f'--ruling {name}={option}' for name, option in pins.items())}"
            offers = readings.with_basis("learnt", "pinned", "declared")
            for game in spec.game_names():
                if own := {n: offers[n].options for n in spec.rulings(game) if n in offers}:
                    yield f'Or declare it in hello, under "{game}":\n  "rulings": {json.dumps(own)}'

    def _skips(self) -> Iterator[str]:
        """Yield lines of text that count the skipped scenarios, by kind or if verbose by reason."""
        kinds, reasons = Counter[str](), Counter[str]()
        for verdict in self.result.verdicts:
            if verdict.skip is None:
                continue
            if self.verbose or verdict.skip not in _SKIPS:
                reasons[verdict.note] += 1
            elif verdict.scenario.game not in self.result.engine.hello.games:
                kinds[f"of {verdict.scenario.game}, which it does not play"] += 1
            else:
                kinds[_SKIPS[verdict.skip]] += 1
        if kinds:
            yield f"Skipped for this engine: {'; '.join(f'{n:,} {k}' for k, n in kinds.items())}."
        yield from (f"Skipped {count:,}: {one_line(why)}" for why, count in reasons.most_common())


def _name(finding: Finding) -> str:
    """Name a finding by its place, with the file that it was saved in."""
    saved = f" (saved as {finding.saved})" if finding.saved else ""
    return one_line(finding.place + saved)
