"""What the fuzzer tells a person at a terminal."""

import shlex
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from click import style

from cardlaw import spec
from cardlaw.checks.fuzz.campaign import Campaign, Tally
from cardlaw.checks.fuzz.contest import Bench
from cardlaw.checks.fuzz.sides import Side
from cardlaw.checks.fuzz.triage import Finding
from cardlaw.games import game_named
from cardlaw.reports.paragraphs import wrapped
from cardlaw.text import counted, indented, one_line, plain, printable

_MOST_DIFFERENCES = 4
_MOST_ACTIONS = 4
_FAULTS = {
    "crash": "the engine crashes",
    "timeout": "the engine hangs",
    "refused": "the engine answers with an error",
    "adapter": "a fault of the adapter, and not of a rule",
}


def opening(benches: Sequence[Bench], left_out: Sequence[str], seed: int) -> Iterator[str]:
    sides = benches[0].sides
    yield f"Engine: {_named(sides[0])}"
    yield f"Against: {_named(sides[1]) if sides[1:] else 'the reference'}, with seed {seed}"
    yield from (f"Left out: {note}" for note in left_out)
    for bench in benches:
        for line in _reading_lines(bench):
            yield from wrapped(f"{bench.game.name}: {line}", 0, 2)


def _named(side: Side) -> str:
    hello = side.session.hello
    return one_line(f"{hello.name} {hello.version}".strip() + f" ({side.engine.description})", 600)


def _reading_lines(bench: Bench) -> Iterator[str]:
    game, defaults = bench.game.name, spec.defaults(bench.game.name)
    house = {n: o[0] for n, o in bench.choices.items() if len(o) == 1 and o[0] != defaults[n]}
    if house:
        yield f"held to {spec.spelled(house)}"
    if varied := sum(len(options) > 1 for options in bench.choices.values()):
        yield f"played under every option declared for {counted(varied, 'ruling')}"
    still_open, unfit = [], []
    for name in defaults:
        readings = [side.readings.by_ruling[name] for side in bench.sides]
        unfit += [name] * any(reading.basis == "unfit" for reading in readings)
        if not all(reading.options for reading in readings):
            still_open.append(name)
        elif name not in bench.choices:
            first, second = (reading.options[0] for reading in readings)
            yield f"the engines read {name} differently: --engine as {first}, --against as {second}"
    if unfit:
        yield f"no option fits, so held to the default: {', '.join(unfit)}"
    if still_open:
        yield f"open, so any option is taken as right: {', '.join(still_open)}"
    if any(side.session.hello.games[game].omits_legal for side in bench.sides):
        yield "`legal` is omitted, so legality is checked only by trying actions"


def finding_lines(finding: Finding, path: Path, reruns: Mapping[str, list[str]]) -> Iterator[str]:
    """`reruns` has the start of a `cardlaw run` command for each engine, by its option."""
    symptom, entry = finding.symptom, finding.entry
    fault, side = symptom.fault, symptom.side
    title = finding.game if symptom.aspect == "adapter" else f"{finding.game}/{symptom.rule}"
    if fault:
        title += f": {_FAULTS.get(fault.kind, 'the answer cannot be used')}"
    yield ""
    yield style(title, fg="red", bold=True) + f" (found at step {finding.step:,})"
    if "rulings" in entry:
        yield f"  rulings: {spec.spelled(entry['rulings'])}"
    start = f"the start of a game for {entry.get('players', 2)} seats"
    yield f"  given: {plain(entry['given'], 400) if 'given' in entry else start}"
    actions = [one_line(action, 60) for action in symptom.case.actions]
    if actions:
        cut = ["..."] * (len(actions) > _MOST_ACTIONS)
        yield f"  after: {'; '.join(cut + actions[-_MOST_ACTIONS:])}"
    yield from (f"  {each}" for each in symptom.differences[:_MOST_DIFFERENCES])
    if symptom.due.refusal and not fault:
        yield f"  It is illegal: {printable(symptom.due.refusal.reason)}."
    if fault:
        yield f"  {printable(fault.message)}"
    if fault and fault.stderr:
        yield textwrap.indent(f"its standard error ends:\n{indented(fault.stderr)}", "  ")
    for note in _notes(finding, is_against=len(reruns) > 1):
        yield from wrapped(note, 2)

    held = side.held(game_named(finding.game), symptom.case.options)
    pins = [f"{n}={o}" for n, o in entry.get("rulings", {}).items() if held.get(n) != o]
    words = [*reruns[side.option], *(word for pin in pins for word in ("--ruling", pin))]
    name = f"./{path}" if str(path).startswith("-") else str(path)
    yield f"  rerun: {printable(shlex.join([*words, name]))}"


def _notes(finding: Finding, is_against: bool) -> Iterator[str]:
    symptom = finding.symptom
    if symptom.is_reading:
        yield (
            "Each engine is right by its own reading. The file sides with the --against engine, "
            "and names its option."
        )
    elif is_against:
        yield (
            f"The {symptom.side.option} engine is at fault here. "
            "The file sides with the reference, and fails on that engine."
        )
    if not finding.recurs:
        yield (
            "It did not happen again when the same was sent alone, so the file may pass. "
            "Does the engine keep something between requests?"
        )
    elif not finding.is_shrunk:
        yield "Shrinking was cut short, so a smaller case may show this too."


def closing(campaign: Campaign, folder: Path) -> Iterator[str]:
    for tally in campaign.tallies:
        yield ""
        yield from _tally_lines(tally)
    faults = len(campaign.findings)
    found = (
        f"{counted(faults, 'fault')}, saved in {one_line(str(folder))}" if faults else "no fault"
    )
    if not faults and not campaign.is_clean:
        found = "no verdict"
    summary = f"{counted(campaign.compared, 'step')} compared in {campaign.seconds:.1f} s: {found}"
    summary += " (interrupted)" * campaign.interrupted
    yield ""
    yield style(summary, fg="green" if campaign.is_clean else "red", bold=True)


def _tally_lines(tally: Tally) -> Iterator[str]:
    seats = ", ".join(map(str, tally.bench.players))
    heading = f"{counted(tally.compared, 'step')}, drawn from tables of {seats} seats"
    yield f"{style(tally.game, bold=True)}: {heading}. Steps with each rule at work:"
    cells = [f"{rule:<14}{tally.rules[rule]:>9,}" for rule in spec.rules(tally.game)]
    yield from (f"  {'    '.join(cells[at : at + 3])}" for at in range(0, len(cells), 3))
    if tally.triage.avoided:
        rules = ", ".join(tally.triage.avoided)
        yield from wrapped(f"Play was kept clear of what breaks the engine: {rules}.", 2)
    if tally.stopped:
        yield from wrapped(f"Stopped early: {printable(tally.stopped)}", 2)
