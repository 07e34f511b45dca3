"""The rulings with their figures, as text and as JSON."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from io import StringIO

from rich.console import Console
from rich.table import Table

from cardlaw import spec
from cardlaw.reports.paragraphs import WIDTH, heading, inset, wrapped
from cardlaw.reports.text_table import table_lines
from cardlaw.rulebook.rulings.figures import Figures, Sample
from cardlaw.rulebook.rulings.outcomes import Witness, witness
from cardlaw.spec import Ruling
from cardlaw.suite.witnesses import first, leans_on
from cardlaw.text import Json, one_line, plain


def largest_first(figures: Figures) -> list[Ruling]:
    rulings = spec.rulings(figures.game).values()
    return sorted(rulings, key=lambda ruling: figures.weight(ruling.name), reverse=True)


def overview(figures: Figures) -> Iterator[str]:
    yield heading(f"The rulings of {figures.game.title()}, largest effect first")
    yield from _key(figures)
    for ruling in largest_first(figures):
        yield from ["", *_question(ruling), *_own_answer(ruling)]
        if figures.other_options(ruling.name):
            yield from ["", *_effects(figures, ruling)]
    yield from ["", heading(f"{figures.game.title()} under the default rulings")]
    yield from _habits(figures)


def in_full(figures: Figures, ruling: Ruling) -> Iterator[str]:
    yield from _question(ruling)
    yield from wrapped(f"The source: {ruling.source}", 2, 2)
    yield f"  The rule: {ruling.game}/{ruling.rule}"
    yield from ["", heading("An answer that is not listed"), *_own_answer(ruling)]
    if (found := witness(ruling)).scenarios:
        yield from ["", heading("A table where it matters"), *_witness(ruling, found)]
    if measured := figures.other_options(ruling.name):
        yield from ["", heading("How much it matters"), *_key(figures)]
    for option in measured:
        effects = [sample.effect(ruling.name, option) for sample in figures.samples]
        rows = [["play", *(e.play for e in effects)], ["outcome", *(e.outcome for e in effects)]]
        for aspect, words in figures.aspects.items():
            if any(effect.aspects[aspect].hits for effect in effects):
                rows.append([words, *(effect.aspects[aspect] for effect in effects)])
        yield from ["", *_columns([f"{option} changes", *map(_label, figures.samples)], rows)]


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


def _label(sample: Sample) -> str:
    return f"{sample.players} seats, {sample.player}"


def _key(figures: Figures) -> list[str]:
    *some, last = (figures.aspects[aspect] for aspect in figures.decisive)
    sizes = "; ".join(
        f"{sample.rounds:,} {figures.round}s in {sample.games:,} games with {sample.label}"
        for sample in figures.samples
    )
    return wrapped(
        f"Each figure is the share of {figures.round}s that an option changes, with its 95% "
        f"interval. Play is the legal actions or a final score. Outcome is {', '.join(some)} or "
        f"{last}. Random play takes up any move that an option adds, and the bot only one that it "
        f"prefers. Samples: {sizes}.",
        2,
    )


def _question(ruling: Ruling) -> Iterator[str]:
    yield f"{heading(ruling.name)}: {ruling.question}"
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


def _effects(figures: Figures, ruling: Ruling) -> list[str]:
    rows = []
    for option in figures.other_options(ruling.name):
        for sample in figures.samples:
            effect = sample.effect(ruling.name, option)
            aspect, share = max(effect.aspects.items(), key=lambda pair: pair[1].hits)
            mainly = figures.aspects[aspect] if share.hits else "-"
            name = option if sample is figures.samples[0] else ""
            rows.append([name, _label(sample), effect.play, effect.outcome, mainly])
    return _columns(["", "", "play", "outcome", "changes most often"], rows)


def _habits(figures: Figures) -> Iterator[str]:
    samples, noun = figures.samples, figures.round
    lengths = [sample.length for sample in samples]
    rows: list[list[object]] = [
        ["games", *(f"{sample.games:,}" for sample in samples)],
        [f"capped at {figures.cap} {noun}s", *(sample.capped for sample in samples)],
        [f"{noun}s a game: mean", *(f"{n.mean:g} ({n.low:g}-{n.high:g})" for n in lengths)],
        ["median, longest", *(f"{n.median}, {n.longest}" for n in lengths)],
    ]
    for seat in range(max(sample.players for sample in samples)):
        wins = (sample.wins[seat] if seat < sample.players else "" for sample in samples)
        rows.append([f"seat {seat} wins", *wins])
    for label in samples[0].incidents:
        rows.append([label, *(sample.incidents[label] for sample in samples)])
    yield from _columns(["", *map(_label, samples)], rows)
    for contest in figures.contests:
        yield from wrapped(
            f"At {contest.players} seats, one bot among random players wins {contest.wins} of "
            f"{contest.wins.of:,} games ({contest.capped} capped); its fair share is "
            f"{1 / contest.players:.0%}.",
            2,
            2,
        )


def _witness(ruling: Ruling, found: Witness) -> Iterator[str]:
    scenarios, outcomes = found
    shown = first(scenarios)
    if others := leans_on(ruling, scenarios):
        yield f"  With {spec.spelled(others)}:"
    yield from inset(table_lines(shown.line.game.table(shown.position, None)))
    yield from [""] * bool(shown.actions)
    yield from (f"  Step {n}: {one_line(each, 70)}" for n, each in enumerate(shown.actions, 1))
    rows = [
        [f"step {step}, {field}" if shown.actions else field, *map(plain, by_option.values())]
        for step, field, by_option in outcomes
    ]
    yield from ["", *_columns(["", *scenarios], rows), ""]
    yield from (f"  cardlaw explain {scenario.id}" for scenario in scenarios.values())


def _columns(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    table, text = Table(box=None, pad_edge=False), StringIO()
    for name in headings:
        table.add_column(name, overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    Console(file=text, width=WIDTH - 2, height=1, color_system=None, markup=False).print(table)
    return inset(line.rstrip() for line in text.getvalue().splitlines())
