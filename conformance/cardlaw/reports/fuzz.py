"""What the fuzzer tells a person at a terminal."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from click import style

from cardlaw import spec
from cardlaw.checks.fuzz.campaign import Campaign, Tally
from cardlaw.checks.fuzz.contest import Contest
from cardlaw.checks.fuzz.record import Record
from cardlaw.checks.fuzz.symptoms import Side
from cardlaw.checks.fuzz.triage import Finding
from cardlaw.reports import causes, overview
from cardlaw.reports.online import leak_lines, not_offered
from cardlaw.reports.paragraphs import inset, wrapped
from cardlaw.reports.sentences import after, engine_named, fault_lines, if_no_engine
from cardlaw.shell import command_line
from cardlaw.suite.writer import scenario_file
from cardlaw.text import counted, one_line, plain, printable

_MOST_DIFFERENCES = 4
_FAULTS = {
    "crash": "the engine crashes",
    "timeout": "the engine hangs",
    "refused": "the engine answers with an error",
    "adapter": "a fault of the adapter, and not of a rule",
}


def opening(contests: Sequence[Contest], left_out: Sequence[str], seed: int) -> Iterator[str]:
    sides = contests[0].sides
    yield f"Engine: {_named(sides[0])}"
    yield f"Against: {_named(sides[1]) if sides[1:] else 'the reference'}, with seed {seed}"
    yield from (f"Left out: {note}" for note in left_out)
    for contest in contests:
        for line in _reading_lines(contest):
            yield from wrapped(f"{contest.game.name}: {line}", 0, 2)
    yield from not_offered(
        [each.offers[0]._replace(parts=tuple(each.scope.parts)) for each in contests]
    )


def _named(side: Side) -> str:
    hello = side.session.hello
    return engine_named(hello.name, hello.version, side.session.engine.description)


def _reading_lines(contest: Contest) -> Iterator[str]:
    game, defaults = contest.game.name, contest.game.defaults
    house = {
        n: o[0] for n, o in contest.scope.choices.items() if len(o) == 1 and o[0] != defaults[n]
    }
    house = {n: o for n, o in house.items() if n not in contest.sides[0].session.readings.own}
    if house:
        yield f"held to {spec.spelled(house)}"
    if varied := sum(len(options) > 1 for options in contest.scope.choices.values()):
        yield f"played under every option declared for {counted(varied, 'ruling')}"
    still_open, unfit, own = [], [], []
    for name in defaults:
        readings = [side.session.readings.as_told[name] for side in contest.sides]
        unfit += [name] * any(reading.basis == "unfit" for reading in readings)
        if any(name in side.session.readings.own for side in contest.sides):
            own.append(name)
        elif not all(reading.options for reading in readings):
            still_open.append(name)
        elif readings[1:] and not set(readings[0].options) & set(readings[1].options):
            first, second = (reading.options[0] for reading in readings)
            yield f"the engines read {name} differently: --engine as {first}, --against as {second}"
    if own:
        names = "every other ruling" if 2 * len(own) > len(defaults) else ", ".join(own)
        yield f"left to the engine: {names}"
    if unfit:
        yield f"no option fits, so held to the default: {', '.join(unfit)}"
    if still_open:
        yield f"no scenario tells their options apart, so any is right: {', '.join(still_open)}"
    if any(side.session.hello.games[game].omits_legal for side in contest.sides):
        yield "`legal` is omitted, so legality is checked only by trying actions"


def finding_lines(
    finding: Finding, path: Path | None, reruns: Mapping[str, list[str]]
) -> Iterator[str]:
    """`reruns` has the start of a `cardlaw run` command for each engine, by its option."""
    symptom, entry = finding.symptom, finding.entry
    fault, side, (due, _, differences) = symptom.error, symptom.side, symptom.mismatch
    game, position, actions = symptom.trial.line
    title = game.name if symptom.aspect == "adapter" else finding.rule
    if symptom.unlisted:
        title += f": an unlisted answer to {' and '.join(symptom.unlisted)}"
    if fault:
        title += f": {_FAULTS.get(fault.kind, 'the answer cannot be used')}"
    yield ""
    yield (
        style(title, fg="yellow" if symptom.unlisted else "red", bold=True)
        + f" (found at step {finding.step:,})"
    )
    if "rulings" in entry:
        yield f"  rulings: {spec.spelled(entry['rulings'])}"
    start = f"the start of a game for {game.layout.players(position)} seats"
    yield f"  given: {plain(entry['given'], 400) if 'given' in entry else start}"
    if leak := symptom.leak:
        yield from inset([*after(leak.shared_actions), *leak_lines([leak])])
    else:
        yield from inset([*after(actions), *map(str, differences[:_MOST_DIFFERENCES])])
    if fault:
        yield from inset(fault_lines(fault))
    elif due.refusal and not symptom.leak:
        yield f"  It is illegal: {printable(due.refusal.reason)}."
    for name in symptom.unlisted:
        yield from inset(causes.comparison(name, symptom.trial.line, symptom.mismatch))
    for note in _notes(finding, is_against=len(reruns) > 1):
        yield from wrapped(note, 2)

    if path is None:
        yield from [
            "  It could not be saved:",
            *inset(scenario_file(game.name, [entry]).splitlines(), 4),
        ]
        return
    held = side.referee(symptom.trial).options
    pins = [
        f"{n}={o}"
        for n, o in entry.get("rulings", {}).items()
        if held.get(n) not in (o, game.rulings[n].own)
    ]
    words = [*reruns[side.option], *(word for pin in pins for word in ("--ruling", pin))]
    name = f"./{path}" if str(path).startswith("-") else str(path)
    yield f"  rerun: {command_line([*words, name])}"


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
    if oddity := symptom.oddity:
        yield f"Real play may never reach this position: {oddity}."
    if not finding.recurs:
        yield (
            "It did not happen again when the same was sent alone, so the file may pass. "
            "Does the engine keep something between requests?"
        )
    elif not finding.is_shrunk:
        yield "Shrinking was cut short, so a smaller case may show this too."


def changes(record: Record) -> Iterator[str]:
    """What the engine does that its baseline does not say, apart from what play has shown."""
    yield from (f"Stale in the baseline: {name}: {flaw}" for name, flaw in record.stale.items())
    if news := [each for each in record.held.verdicts if each.status in ("failed", "errored")]:
        what = f"{news[0].id}: {one_line(news[0].change or news[0].message)}"
        yield f"Not as in the baseline: {counted(len(news), 'scenario')}, such as {what}"


def closing(
    campaign: Campaign, folder: Path, changes: Sequence[str], is_clean: bool
) -> Iterator[str]:
    for tally in campaign.tallies:
        yield ""
        yield from _tally_lines(tally)
    yield from [""] * bool(campaign.known or changes)
    for finding in campaign.known:
        assert finding.known
        like = f"like {finding.known.id} ({overview.reason(finding.known)})"
        yield from wrapped(f"Known: {finding.rule}, met at step {finding.step:,}, {like}", 0, 2)
    yield from (line for change in changes for line in wrapped(change, 0, 2))

    unlisted = sum(bool(each.symptom.unlisted) for each in campaign.findings)
    counts = {"fault": len(campaign.findings) - unlisted, "unlisted answer": unlisted}
    faults = " and ".join(counted(count, kind) for kind, count in counts.items() if count)
    found = "no verdict" if not is_clean else "no new fault" if campaign.known else "no fault"
    found = "a change from the baseline" if changes else found
    found = f"{faults}, saved in {one_line(str(folder))}" if faults else found
    found += f"; {len(campaign.known)} known" * bool(campaign.known)
    summary = f"{counted(campaign.compared, 'step')} compared in {campaign.seconds:.1f} s: {found}"
    summary += " (interrupted)" * campaign.interrupted
    summary += if_no_engine(campaign.tallies[0].contest.sides[0].session.engine.description)
    yield ""
    yield style(summary, fg="green" if is_clean else "red", bold=True)


def _tally_lines(tally: Tally) -> Iterator[str]:
    seats = ", ".join(map(str, tally.contest.scope.players))
    heading = f"{counted(tally.compared, 'step')}, drawn from tables of {seats} seats"
    yield f"{style(tally.game.name, bold=True)}: {heading}. Steps with each rule at work:"
    rules = tally.game.rules_under(tally.contest.scope.parts)
    cells = [f"{rule:<14}{tally.rules[rule]:>9,}" for rule in rules]
    yield from (f"  {'    '.join(cells[at : at + 3])}" for at in range(0, len(cells), 3))
    if tally.triage.avoided:
        avoided = ", ".join(tally.triage.avoided)
        yield from wrapped(f"Play was kept clear of what breaks the engine: {avoided}.", 2)
    if tally.stopped:
        yield from wrapped(f"Stopped early: {printable(tally.stopped)}", 2)
