"""The rulings with their figures, as text and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict

from cardlaw import spec
from cardlaw.reports.paragraphs import heading, inset, wrapped
from cardlaw.reports.text_table import table_lines
from cardlaw.rulebook.rulings import tables
from cardlaw.rulebook.rulings.figures import Figures
from cardlaw.rulebook.rulings.findings import NOTHING_TO_MEASURE
from cardlaw.rulebook.rulings.outcomes import Witness, witness
from cardlaw.spec import Ruling
from cardlaw.suite.witnesses import first, leans_on
from cardlaw.text import Json, one_line, plain


def largest_first(figures: Figures) -> list[Ruling]:
    rulings = spec.rulings(figures.game).values()
    return sorted(rulings, key=lambda ruling: figures.weight(ruling.name), reverse=True)


def overview(figures: Figures) -> Iterator[str]:
    yield heading(f"The rulings of {figures.game.title()}, the weightiest first")
    rulings = largest_first(figures)
    for ruling in rulings:
        if len(ruling.options) > 1:
            yield from ["", *_lead(figures, ruling)]
    if settled := [ruling for ruling in rulings if len(ruling.options) == 1]:
        yield from ["", NOTHING_TO_MEASURE]
        yield from (f"  {heading(ruling.name)}: {ruling.question}" for ruling in settled)
    yield from ["", heading(f"{figures.game.title()} under the default rulings")]
    yield from tables.under_the_defaults(figures)


def in_full(figures: Figures, ruling: Ruling) -> Iterator[str]:
    yield from [*_lead(figures, ruling), "", *_options(ruling)]
    yield from wrapped(f"The source: {ruling.source}", 2, 2)
    yield f"  The rule: {ruling.game}/{ruling.rule}"
    yield from ["", heading("An answer that is not listed"), *_own_answer(ruling)]
    if (found := witness(ruling)).scenarios:
        yield from ["", heading("A table where it matters"), *_witness(ruling, found)]
    if figures.other_options(ruling.name):
        yield from ["", heading("How much it matters"), *tables.of_ruling(figures, ruling.name)]


def ruling_json(figures: Figures, ruling: Ruling) -> Json:
    scenarios, outcomes = witness(ruling)
    effects = [
        {
            "option": option,
            "players": sample.players,
            "player": sample.player,
            "games": sample.games,
        }
        | {k: v for k, v in asdict(sample.effect(ruling.name, option)).items() if k != "ruling"}
        for option in figures.other_options(ruling.name)
        for sample in figures.samples
    ]
    return ruling._asdict() | {
        "rule": f"{ruling.game}/{ruling.rule}",
        "own": ruling.own,
        "finding": figures.finding(ruling.name),
        "witness": {
            "scenarios": {option: scenario.id for option, scenario in scenarios.items()},
            "outcomes": [outcome._asdict() for outcome in outcomes],
        },
        "effects": effects,
    }


def game_json(figures: Figures) -> Json:
    """The game's measurements.json, without what each ruling has."""
    fields = asdict(figures)
    for sample in fields["samples"]:
        del sample["effects"]
    return fields


def _lead(figures: Figures, ruling: Ruling) -> Iterator[str]:
    yield f"{heading(ruling.name)}: {ruling.question}"
    yield from wrapped(figures.finding(ruling.name), 2)


def _options(ruling: Ruling) -> Iterator[str]:
    for option, meaning in ruling.options.items():
        yield from wrapped(
            f"- {option}{' (default)' * (option == ruling.default)}: {meaning}", 2, 2
        )
    yield from wrapped(f"Why {ruling.default}: {ruling.why}", 2, 2)


def _own_answer(ruling: Ruling) -> Iterator[str]:
    yield from wrapped(f"Arises: {ruling.arises}", 2, 2)
    yield from wrapped(f"Decides: {ruling.decides}", 2, 2)
    yield from wrapped(f"Bounds: {ruling.bounds}", 2, 2)
    yield f"  To accept any answer within them: --ruling {ruling.name}={ruling.own}"


def _witness(ruling: Ruling, found: Witness) -> Iterator[str]:
    scenarios, outcomes = found
    shown = first(scenarios)
    if others := leans_on(ruling, scenarios):
        yield f"  With {spec.spelled(others)}:"
    yield from inset(table_lines(shown.line.game.display.table(shown.position, None)))
    yield from [""] * bool(shown.actions)
    yield from (f"  Step {n}: {one_line(each, 70)}" for n, each in enumerate(shown.actions, 1))
    rows = [
        [f"step {step}, {field}" if shown.actions else field, *map(plain, by_option.values())]
        for step, field, by_option in outcomes
    ]
    yield from ["", *tables.columns(["", *scenarios], rows), ""]
    yield from (f"  cardlaw explain {scenario.id}" for scenario in scenarios.values())
