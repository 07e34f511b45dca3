"""The report for a person at a terminal: what is wrong first, the summary last."""

import json
import shlex
from collections.abc import Iterator
from dataclasses import dataclass

from click import style

from cardlaw import spec
from cardlaw.checks.verdicts import Run, Verdict
from cardlaw.reports import sentences
from cardlaw.reports.paragraphs import wrapped
from cardlaw.text import counted, indented, one_line, printable, shown

_MOST_NAMED = 3
_MOST_SKIPS = 4
_MOST_RAW = 100_000


@dataclass
class Terminal:
    run: Run
    command: list[str]
    """The command that repeats this run, without its filters."""
    verbose: bool
    most_details: int

    def lines(self) -> Iterator[str]:
        yield f"Engine: {sentences.engine_line(self.run)}"
        faults = self._errors, self._failures, self._log, self._stale
        for section in (*faults, self._readings, self._suspects):
            if lines := list(section()):
                yield ""
                yield from lines if lines[-1] else lines[:-1]
        yield ""
        yield from self._skips()
        for line in sentences.coverage_lines(self.run):
            yield from wrapped(line, 0, 2)
        summary = f"{sentences.summary_line(self.run)} in {self.run.seconds:.1f} s"
        yield style(summary, fg="green" if self.run.ok else "red", bold=True)

    def _errors(self) -> Iterator[str]:
        groups = sentences.errors_by_cause(self.run)
        for place, (fault, (first, *others)) in enumerate(groups):
            count = counted(len(others) + 1, "scenario")
            if fault.kind == "not-run":
                is_told = fault.topic == "adapter" and groups[0][0].kind != "not-run"
                why = "not run: the adapter is at fault" if is_told else printable(first.message)
                yield f"{style(f'{count} errored', fg='red', bold=True)}, {why}"
            elif place < self.most_details:
                is_adapter = fault.kind == "adapter"
                cause = ", by a fault of the adapter and not of a rule" if is_adapter else ""
                yield style(f"{count} errored{cause}", fg="red", bold=True)
                yield from self._detail(first)
                yield from _named(others)
            elif place < self.most_details + 10:
                yield f"{count} errored, such as {first.id}: {one_line(first.message, 120)}"

    def _failures(self) -> Iterator[str]:
        groups = sentences.failures_by_rule(self.run)
        turns = sentences.by_turns(groups.values())
        detailed = {verdict.id for verdict in turns[: self.most_details]}
        others = []
        for rule, verdicts in groups.items():
            if verdicts[0].id not in detailed:
                others.append(f"{rule} ({len(verdicts)})")
                continue
            yield style(f"{rule}: {len(verdicts)} failed", fg="red", bold=True)
            yield from wrapped(spec.all_rules()[rule].statement, 2)
            for verdict in verdicts:
                if verdict.id in detailed:
                    yield from self._detail(verdict)
            yield from _named([verdict for verdict in verdicts if verdict.id not in detailed])
            yield ""
        if others:
            yield from wrapped(f"Also failed: {', '.join(others)}", 0, 2)
        if len(turns) > len(detailed):
            yield f"{len(detailed)} of {len(turns)} failures shown; see --show and --report."

    def _log(self) -> Iterator[str]:
        """An engine that broke has its log shown with the fault; this is for one that ran on."""
        wrong = (each for each in self.run.verdicts if each.status in ("failed", "errored"))
        if self.run.stderr and any(not (each.fault and each.fault.stderr) for each in wrong):
            yield f"The engine's standard error ends:\n{indented(self.run.stderr, 6)}"

    def _detail(self, verdict: Verdict) -> Iterator[str]:
        scenario = verdict.scenario
        place = "" if scenario.is_shipped else f" ({one_line(str(scenario.path))})"
        yield ""
        yield f"  {style(scenario.id, bold=True)}{place}"
        yield from (f"    {line}" for line in sentences.details(verdict))
        if self.verbose and verdict.exchange:
            yield f"    request: {shown(verdict.exchange.request, _MOST_RAW)}"
            yield f"    answer: {shown(verdict.exchange.answer, _MOST_RAW)}"
        yield f"    rerun: {printable(shlex.join([*self.command, '--id', scenario.id]))}"

    def _stale(self) -> Iterator[str]:
        for name, flaw in self.run.stale.items():
            yield f"{style('Stale in the baseline:', fg='red')} {one_line(name)}: {flaw}"
        if self.run.stale:
            yield "Remove stale entries with --update-baseline."

    def _readings(self) -> Iterator[str]:
        learnt = self.run.readings.with_basis("learnt")
        house = {name: option for name, option in self.run.house_readings.items() if name in learnt}
        lines = list(sentences.reading_lines(self.run))
        if as_default := [name for name in learnt if name not in house]:
            lines.append(f"learnt, and the default: {', '.join(as_default)}")
        if not lines or not self.run.has_checked:
            return
        yield style("Readings", bold=True)
        for line in lines:
            yield from wrapped(line, 2, 2)
        if house:
            yield from self._lines_to_paste(house)

    def _lines_to_paste(self, house: spec.Options) -> Iterator[str]:
        """Each `rulings` takes the place of any that is there, so it repeats what that one says."""
        readings = self.run.readings
        yield "  To pin what was learnt, use any one of these:"
        yield f"    options:       {' '.join(f'--ruling {n}={o}' for n, o in house.items())}"
        pins = {name: each.options[0] for name, each in readings.with_basis("pinned").items()}
        table = ", ".join(f'{name} = "{option}"' for name, option in {**pins, **house}.items())
        yield f"    cardlaw.toml:  rulings = {{ {table} }}"
        offers = {name: each.options for name, each in readings.with_basis("declared").items()}
        offers |= {name: (option,) for name, option in house.items()}
        for game in spec.game_names():
            if house.keys() & spec.rulings(game).keys():
                own = {name: offers[name] for name in spec.rulings(game) if name in offers}
                yield f'    hello, under "{game}":  "rulings": {json.dumps(own)}'

    def _suspects(self) -> Iterator[str]:
        if self.run.diagnosis:
            yield style("Most likely misread", bold=True)
        for place, (rule, simplest) in enumerate(self.run.diagnosis.items(), 1):
            yield f"  {place}. {rule:<22} simplest failure: {simplest.id}"

    def _skips(self) -> Iterator[str]:
        skips = list(self.run.skips.items())
        most = len(skips) if self.verbose or len(skips) <= _MOST_SKIPS else _MOST_SKIPS - 1
        for reason, count in skips[:most]:
            yield f"Skipped {count}: {printable(reason)}"
        if rest := skips[most:]:
            yield f"Skipped {sum(n for _, n in rest)} for {len(rest)} other reasons; -v lists them"


def _named(verdicts: list[Verdict]) -> Iterator[str]:
    if verdicts:
        names = [verdict.id for verdict in verdicts[:_MOST_NAMED]]
        more = f", and {len(verdicts) - len(names)} more" if len(verdicts) > len(names) else ""
        yield ""
        yield from wrapped(f"also: {', '.join(names)}{more}", 2, 2)
