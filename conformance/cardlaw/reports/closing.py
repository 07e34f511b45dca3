"""What a report says after any failures: the readings, and what was and was not checked."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from enum import IntEnum

from cardlaw import spec
from cardlaw.results.result import Coverage, Result, strain
from cardlaw.settings import rulings_line
from cardlaw.text import counted, one_line

_MOST_LINES_IN_A_PASS = 19


class Detail(IntEnum):
    """How much a report says. Each level adds to the one before."""

    LEAST = 0
    MEANINGS = 1
    """What each option means that is not the default."""
    NOTES = 2
    """The notes on what was covered of each game."""
    ALL = 3
    """The reasons for skips, the rules at work, and the pins."""


def fitted(result: Result, write: Callable[[Detail], str]) -> str:
    """Write a report in as much detail as is due: all if asked, and for a pass what will fit."""
    if result.is_verbose:
        return write(Detail.ALL)
    if not result.ok:
        return write(Detail.NOTES if result.check in ("fuzz", "perft") else Detail.MEANINGS)
    texts = (write(detail) for detail in (Detail.NOTES, Detail.MEANINGS))
    fitting = (text for text in texts if len(text.splitlines()) <= _MOST_LINES_IN_A_PASS)
    return next(fitting, None) or write(Detail.LEAST)


def reading_lines(result: Result, detail: Detail = Detail.ALL) -> Iterator[str]:
    """Yield a sentence on each option that the engine plays, or seems to, that is no default."""
    if detail >= Detail.MEANINGS:
        yield from _meanings(result)
    for name, option in result.strained.items():
        yield f"{name} = {option} is strained. {strain(name, option)}"
    is_whole = any(each.is_whole for each in result.coverage)
    if result.ok and is_whole and result.readings.with_basis("learnt") and detail < Detail.ALL:
        yield "Pin the learnt options, or a bug could pass as another. -v prints the line for that."


def _meanings(result: Result) -> Iterator[str]:
    """Yield a sentence on what each option means that the engine plays in place of the default."""
    games = {each.game.name for each in result.coverage}
    unlisted = {cause.ruling for cause in result.causes if cause.kind == "unlisted"}
    for name, reading in result.readings.reported.items():
        ruling, option = spec.all_rulings()[name], next(iter(reading.options), None)
        if not option or option in (ruling.default, ruling.own) or ruling.game not in games:
            continue
        if reading.basis != "unfit":
            # A slip can happen to be an option, so the author is asked about one not stated.
            query = "Did you mean that?" if reading.basis == "learnt" else ""
            known = f"{name} = {option} ({reading.basis}; the default is {ruling.default})."
            parts = known, ruling.question, ruling.options[option], query, reading.caveat
            yield " ".join(filter(None, parts))
        elif name not in unlisted:
            yield f"{name} looks like {option}, but a fault could make it look so."


def pin_lines(result: Result) -> Iterator[str]:
    """Yield, after a whole pass, lines of text that hold the engine to the reading learnt.

    They have the defaults too, or a later slip in one of those would pass as a new reading.
    """
    readings, house = result.readings, result.readings.house
    is_whole = any(each.is_whole for each in result.coverage)
    if not (result.ok and is_whole and readings.with_basis("learnt")):
        return
    known = readings.with_basis("learnt", "pinned")
    pins = {name: known[name].options[0] for name in sorted(known, key=lambda n: n not in house)}
    yield "To hold the engine to all of this reading, put this line in cardlaw.toml:"
    yield f"  {rulings_line(pins)}"
    yield "Or give these options:"
    yield f"  {' '.join(f'--ruling {name}={option}' for name, option in pins.items())}"
    offers = readings.with_basis("learnt", "pinned", "declared")
    for game in spec.game_names():
        if own := {name: offers[name].options for name in spec.rulings(game) if name in offers}:
            yield f'Or declare it in hello, under "{game}":'
            yield f'  "rulings": {json.dumps(own)}'
    if still_open := readings.with_basis("open"):
        yield f"No scenario tells this engine's reading of {', '.join(still_open)}."


def skip_lines(result: Result) -> Iterator[str]:
    """Yield a line of text for each reason why scenarios were skipped, the commonest first."""
    return (f"Skipped {count:,}: {one_line(why)}" for why, count in result.skips.items())


def game_line(result: Result, coverage: Coverage) -> str:
    """Return a sentence with one game's verdict, how much was checked, and under what reading."""
    verb = "Conforms" if result.ok and coverage.is_whole else "Checked"
    known = Counter(finding.line.game for finding in result.known)[coverage.game]
    if result.ok and known:
        verb = f"Passed, but for {counted(known, 'known failure')}"
    seats = ", ".join(map(str, sorted(coverage.players)))
    counts = ", ".join(counted(n, unit.removesuffix("s")) for unit, n in coverage.counts.items())
    game = f"{coverage.game.name} for {seats} seats" if seats else coverage.game.name
    return f"{verb}: {game}, {counts}, {_reading(result, coverage)}."


def game_notes(result: Result, coverage: Coverage, detail: Detail = Detail.ALL) -> Iterator[str]:
    """Yield the further sentences on what was covered of a game. They may quote a user's text."""
    if detail >= Detail.ALL and result.check in ("fuzz", "audit"):
        met = ", ".join(f"{rule} {count:,}" for rule, count in coverage.rules.items() if count)
        yield f"Rules at work, in so many {list(result.play)[-1]}: {met or 'none'}."
    if detail >= Detail.NOTES:
        broken = {rule for each in result.findings if each.clue for rule in each.clue.at_work}
        unmet = (rule for rule, count in coverage.rules.items() if result.play and not count)
        if idle := [rule for rule in unmet if coverage.game.rules[rule].id not in broken]:
            yield f"Never at work: {', '.join(idle)}."
        yield from coverage.notes


def _reading(result: Result, coverage: Coverage) -> str:
    """Return a phrase on the options under which a game was checked, and any left to the engine."""
    rulings, readings = coverage.game.rulings, result.readings.reported
    own = [name for name in result.readings.own if name in rulings]
    house = {name: option for name, option in result.readings.house.items() if name in rulings}
    if len(own) > len(rulings) / 2:
        held = {n: readings[n].options[0] for n in rulings if n not in own and readings[n].options}
        others = f" and {spec.spelled(held)}" if held else ""
        return f"by the source alone{others}; all else is left to the engine"
    phrase = "under the defaults"
    if any(len(readings[name].options) > 1 for name in rulings):
        phrase = "under every option that the engine declares"
        pins = {n: readings[n].options[0] for n in rulings if readings[n].basis == "pinned"}
        if pins := {name: option for name, option in pins.items() if name not in own}:
            phrase = f"under {spec.spelled(pins)}, and the declared options that go with that"
        house = {}
    if exceptions := {name: option for name, option in house.items() if name not in own}:
        phrase += f" but for {spec.spelled(exceptions)}"
    unsettled = [name for name in rulings if readings[name].basis == "unfit" and not result.ok]
    unsettled += [n for n in rulings if readings[n].basis == "open" and readings[n].options]
    if unsettled:
        phrase += f"; not settled: {', '.join(unsettled)}"
    return f"{phrase}; left to the engine: {', '.join(own)}" if own else phrase
