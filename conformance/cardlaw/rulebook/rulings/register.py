"""What `cardlaw rulings` prints: the rulings with their figures, as text and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict

from cardlaw import spec
from cardlaw.reports.paragraphs import columns, heading, inset, wrapped
from cardlaw.reports.text_table import table_lines
from cardlaw.rulebook.rulings.figures import NOTHING_TO_MEASURE, Figures, shipped
from cardlaw.rulebook.rulings.outcomes import outcomes, witness
from cardlaw.spec import Ruling
from cardlaw.suite.witnesses import first, other_rulings_of
from cardlaw.text import Json, one_line, plain


def overview(figures: Figures) -> Iterator[str]:
    """Yield lines of text that list a game's rulings, then its measurements under the defaults."""
    yield heading(f"The rulings of {figures.game.title()}, the weightiest first")
    rulings = figures.weightiest_rulings()
    for ruling in rulings:
        if len(ruling.options) > 1:
            yield from ["", *_question_lines(ruling)]
        if ruling.strained:
            marks = (f"{option} (statement {number})" for option, number in ruling.strained.items())
            yield f"  Against the plain sense of the text: {', '.join(marks)}."
    if settled := [ruling for ruling in rulings if len(ruling.options) == 1]:
        yield from ["", NOTHING_TO_MEASURE]
        yield from (f"  {heading(ruling.name)}: {ruling.question}" for ruling in settled)
    yield from ["", heading(f"{figures.game.title()} under the default rulings")]
    yield from _defaults_table(figures)


def in_full(ruling: Ruling) -> Iterator[str]:
    """Yield lines of text on one ruling: its options, bounds, witness and measurements."""
    yield from [*_question_lines(ruling), ""]
    for option, meaning in ruling.options.items():
        mark = " (default)" if option == ruling.default else ""
        yield from wrapped(f"- {option}{mark}: {meaning}", 2, 2)
        if option in ruling.strained:
            statement = spec.source_statement(ruling.game, ruling.strained[option])
            yield from wrapped(f"Strained: it goes against {statement}", 4)
    yield from wrapped(f"Why {ruling.default}: {ruling.why}", 2, 2)
    yield from wrapped(f"The source: {ruling.source}", 2, 2)
    yield f"  The rule: {ruling.game}/{ruling.rule}"

    yield from ["", heading("An answer that is not listed")]
    yield from wrapped(f"Arises: {ruling.arises}", 2, 2)
    yield from wrapped(f"Decides: {ruling.decides}", 2, 2)
    yield from wrapped(f"Bounds, which any fair answer keeps: {ruling.bounds}", 2, 2)
    yield f"  To accept any answer within them: --ruling {ruling.name}={ruling.own}"

    yield from _witness_lines(ruling)
    figures = shipped(ruling.game)
    if options := figures.other_options(ruling.name):
        yield from ["", heading("How much it matters"), "  Ranges are 95% intervals."]
    for option in options:
        _, words, shares = figures.frequency(ruling.name, option)
        rows = [[sample.label, f"{share.of:,}", share] for sample, share in shares]
        yield from ["", *columns([option, f"{figures.round}s", f"it {words}"], rows)]


def ruling_json(ruling: Ruling) -> Json:
    """Return one ruling's entry, with its measurements, for `cardlaw rulings --json`."""
    figures, scenarios = shipped(ruling.game), witness(ruling)
    effects = []
    for option in figures.other_options(ruling.name):
        for sample, effect in figures.effects(ruling.name, option):
            played = {"players": sample.players, "player": sample.player, "games": sample.games}
            effects.append({"option": option} | played | asdict(effect))
            del effects[-1]["ruling"]
    return ruling._asdict() | {
        "rule": f"{ruling.game}/{ruling.rule}",
        "own": ruling.own,
        "strained": dict(ruling.strained),
        "finding": figures.summary(ruling.name),
        "witness": {
            "scenarios": {option: scenario.id for option, scenario in scenarios.items()},
            "outcomes": list(outcomes(scenarios)),
        },
        "effects": effects,
    }


def game_json(figures: Figures) -> Json:
    """Return a game's measurements for `cardlaw rulings --json`, without the options' effects."""
    entry = asdict(figures)
    for sample in entry["samples"]:
        del sample["effects"]
    return entry


def _question_lines(ruling: Ruling) -> Iterator[str]:
    """Yield lines of text: a ruling's name and question, and how much it matters."""
    yield f"{heading(ruling.name)}: {ruling.question}"
    yield from wrapped(shipped(ruling.game).summary(ruling.name), 2)


def _witness_lines(ruling: Ruling) -> Iterator[str]:
    """Yield lines of text that compare a ruling's options on one position, if one is known."""
    scenarios = witness(ruling)
    if not scenarios:
        return
    yield from ["", heading("A table where it matters")]
    shown = first(scenarios)
    if others := other_rulings_of(ruling, scenarios):
        yield f"  With {spec.spelled(others)}:"
    yield from inset(table_lines(shown.line.game.display.table(shown.position, None)))
    if shown.actions:
        yield ""
    yield from (f"  Step {n}: {one_line(each, 70)}" for n, each in enumerate(shown.actions, 1))
    rows = []
    for each in outcomes(scenarios):
        label = f"step {each['step']}, {each['field']}" if shown.actions else each["field"]
        rows.append([label, *map(plain, each["by_option"].values())])
    yield from ["", *columns(["", *scenarios], rows), ""]
    yield from (f"  cardlaw explain {scenario.id}" for scenario in scenarios.values())


def _defaults_table(figures: Figures) -> list[str]:
    """Return the lines of a text table on the bots' games under the defaults.

    The JSON and the book have the other measurements.
    """
    samples, noun = [each for each in figures.samples if each.player == "bot"], figures.round
    lengths = [sample.length for sample in samples]
    rows: list[list[object]] = [
        ["games", *(f"{sample.games:,}" for sample in samples)],
        [f"capped at {figures.cap} {noun}s", *(sample.capped for sample in samples)],
        [f"{noun}s a game", *(f"{n.mean:g} ({n.low:g}-{n.high:g})" for n in lengths)],
    ]
    for seat in range(max((sample.players for sample in samples), default=0)):
        wins = (sample.wins[seat] if seat < sample.players else "" for sample in samples)
        rows.append([f"seat {seat} wins", *wins])
    for label in dict.fromkeys(label for sample in samples for label in sample.incidents):
        rows.append([label, *(sample.incidents.get(label, "") for sample in samples)])
    rows.append(["one bot beats random players", *(each.wins for each in figures.contests)])
    return columns(["", *(sample.label for sample in samples)], rows)
