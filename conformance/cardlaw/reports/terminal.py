"""The report for a person at a terminal: what is wrong first, the summary last."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from click import style

from cardlaw import spec
from cardlaw.checks.run import Run
from cardlaw.checks.verdicts import Verdict
from cardlaw.reports import causes, sentences
from cardlaw.reports.paragraphs import inset, wrapped
from cardlaw.text import counted, indented, one_line, printable, shown

_MOST_NAMED = 3
_MOST_CAUSES = 15
_MOST_STALE = 30
_MOST_RAW = 100_000


@dataclass
class Terminal:
    run: Run
    verbose: bool
    most_details: int

    def lines(self) -> Iterator[str]:
        yield f"Engine: {sentences.engine_line(self.run)}"
        for section in (self._causes, self._known, self._log, self._stale, self._readings):
            if lines := list(section()):
                yield ""
                yield from lines if lines[-1] else lines[:-1]
        yield ""
        reasons = (f"Skipped {n:,}: {printable(why)}" for why, n in self.run.skips.items())
        skips = reasons if self.verbose else sentences.skip_lines(self.run)
        for line in (*skips, *sentences.coverage_lines(self.run), *sentences.proof_lines(self.run)):
            yield from wrapped(line, 0, 2)
        summary = f"{sentences.summary_line(self.run)} in {self.run.seconds:.1f} s"
        summary += sentences.if_no_engine(self.run.engine)
        yield style(summary, fg="green" if self.run.ok else "red", bold=True)

    def _causes(self) -> Iterator[str]:
        found = self.run.causes
        faults = [
            cause.verdicts
            for cause in found
            if cause.kind == "fault" and cause.verdicts[0].was_sent
        ]
        # The errors of one cause all say the same.
        turns = sentences.by_turns(each[:1] if each[0].error else each for each in faults)
        detailed = {verdict.id for verdict in turns[: self.most_details]}
        for cause in found[:_MOST_CAUSES]:
            first = cause.verdicts[0]
            title = style(
                causes.title(cause), fg="red" if cause.kind == "fault" else "yellow", bold=True
            )
            if first.error and not first.was_sent:
                is_told = first.error.topic == "adapter" and faults
                why = "not run: the adapter is at fault" if is_told else printable(first.message)
                yield f"{counted(len(cause.verdicts), 'scenario')} errored, {why}"
            elif cause.kind == "unlisted":
                yield title
                setting = sentences.setting(first, with_rulings=False)
                yield from self._detail(first, [*setting, *causes.unlisted_lines(cause)])
                yield from _named(cause.verdicts[1:])
            elif first.id in detailed:
                yield title
                for line in causes.grounds(cause):
                    yield from wrapped(line, 2, 2)
                for verdict in cause.verdicts:
                    if verdict.id in detailed:
                        yield from self._detail(verdict, sentences.details(verdict))
                yield from _named(
                    [verdict for verdict in cause.verdicts if verdict.id not in detailed]
                )
            else:
                yield f"{title}, such as {first.id}: {one_line(first.change or first.message, 120)}"
            yield ""
        if rest := found[_MOST_CAUSES:]:
            yield f"And {counted(len(rest), 'more cause')}."
        named = {cause.rule for cause in found}
        if faults and (others := [rule for rule in self.run.suspects if rule not in named]):
            yield f"If that is not it, look next at {' and '.join(others[:2])}."
        if len(turns) > len(detailed) or rest:
            total = sum(map(len, faults))
            yield f"{len(detailed)} of {total} faulty answers shown; see --show and --report."

    def _known(self) -> Iterator[str]:
        """Whoever runs just a few scenarios is at work on them."""
        verdicts = self.run.verdicts if len(self.run.verdicts) <= self.most_details else ()
        for verdict in (each for each in verdicts if each.status == "known"):
            yield f"Known in the baseline: {one_line(verdict.reason or 'no reason is given')}"
            yield from self._detail(verdict, sentences.details(verdict))

    def _log(self) -> Iterator[str]:
        """An engine that broke has its log shown with the fault; this is for one that ran on."""
        wrong = (each for each in self.run.verdicts if each.status in ("failed", "errored"))
        if self.run.stderr and any(not (each.error and each.error.stderr) for each in wrong):
            yield f"The engine's standard error ends:\n{indented(self.run.stderr, 6)}"

    def _detail(self, verdict: Verdict, lines: Iterable[str]) -> Iterator[str]:
        scenario = verdict.scenario
        place = "" if scenario.is_shipped else f" ({one_line(str(scenario.path))})"
        yield ""
        yield f"  {style(scenario.id, bold=True)}{place}"
        yield from (f"    {line}" for line in lines)
        if self.verbose and verdict.exchange:
            yield f"    request: {shown(verdict.exchange.request, _MOST_RAW)}"
            yield f"    answer: {shown(verdict.exchange.answer, _MOST_RAW)}"
        yield from inset(sentences.rerun(self.run, verdict), 4)

    def _stale(self) -> Iterator[str]:
        for name, flaw in islice(self.run.stale.items(), _MOST_STALE):
            yield f"{style('Stale in the baseline:', fg='red')} {one_line(name)}: {flaw}"
        if len(self.run.stale) > _MOST_STALE:
            yield f"And {len(self.run.stale) - _MOST_STALE:,} more."
        if self.run.stale:
            yield sentences.UPDATE

    def _readings(self) -> Iterator[str]:
        if not self.run.has_checked:
            return
        if lines := list(sentences.reading_lines(self.run)):
            yield style("Readings that are not the default", bold=True)
        for line in lines:
            yield from wrapped(line, 2, 2)
        if self.run.ok and self.run.is_whole and self.run.readings.with_basis("learnt"):
            yield from self._pin()

    def _pin(self) -> Iterator[str]:
        """It has the defaults too, or a later slip in one of those would pass as a new reading."""
        known = self.run.readings.with_basis("learnt", "pinned")
        pins = {
            **self.run.house_readings,
            **{name: each.options[0] for name, each in known.items()},
        }
        pins = {name: pins[name] for name in pins if name in known}  # The house readings first.
        table = ", ".join(f'{name} = "{option}"' for name, option in pins.items())
        yield "To hold the engine to all of this reading, put this line in cardlaw.toml:"
        yield f"  rulings = {{ {table} }}"
        if still_open := self.run.readings.with_basis("open"):
            yield from wrapped(
                f"No scenario tells this engine's reading of {', '.join(still_open)}."
            )
        if self.verbose:
            yield "Or give these options:"
            yield f"  {' '.join(f'--ruling {name}={option}' for name, option in pins.items())}"
            offers = self.run.readings.with_basis("learnt", "pinned", "declared")
            for game in spec.game_names():
                if own := {
                    name: offers[name].options for name in spec.rulings(game) if name in offers
                }:
                    yield f'Or declare it in hello, under "{game}":\n  "rulings": {json.dumps(own)}'


def _named(verdicts: list[Verdict]) -> Iterator[str]:
    if verdicts:
        names = [verdict.id for verdict in verdicts[:_MOST_NAMED]]
        more = f", and {len(verdicts) - len(names)} more" if len(verdicts) > len(names) else ""
        yield ""
        yield from wrapped(f"also: {', '.join(names)}{more}", 2, 2)
