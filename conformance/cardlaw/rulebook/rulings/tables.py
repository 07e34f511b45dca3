"""The figures as tables in a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from io import StringIO

from rich.console import Console
from rich.table import Table

from cardlaw.reports.paragraphs import WIDTH, inset, wrapped
from cardlaw.rulebook.rulings.figures import Figures
from cardlaw.rulebook.rulings.findings import Measured
from cardlaw.rulebook.rulings.records import Estimate


def of_ruling(figures: Figures, ruling: str) -> Iterator[str]:
    yield from wrapped(
        "Ranges are 95% intervals. A difference is from a control, with the same cards under the "
        "default. Among so many, some differ by chance: only one marked * stands out.",
        2,
    )
    for option in figures.other_options(ruling):
        measured = figures.effects(ruling, option)
        yield from _rounds(figures, option, measured)
        yield from _whole_games(figures, option, measured)


def under_the_defaults(figures: Figures) -> Iterator[str]:
    """A table for the bots. The rest is in the JSON, and in the book."""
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
    yield from columns(["", *(sample.label for sample in samples)], rows)


def _rounds(figures: Figures, option: str, measured: Measured) -> Iterator[str]:
    reached = [(sample, effect) for sample, effect in measured if effect.reach]
    if not reached:
        return
    words = figures.writer.headings(reached[0][1].kind)
    rows = [
        [
            sample.label,
            f"{effect.worth.rounds if effect.worth and effect.worth.used else sample.rounds:,}",
            effect.reach,
            _marked(effect.worth.gain) if effect.worth else "",
        ]
        for sample, effect in reached
    ]
    worth = words.worth if any(effect.worth for _, effect in reached) else ""
    yield from ["", *columns([option, f"{figures.round}s", words.reach, worth], rows)]


def _whole_games(figures: Figures, option: str, measured: Measured) -> Iterator[str]:
    rows = []
    for sample, effect in measured:
        if games := effect.whole_games:
            seen = "" if games.are_changed else "too small to see in "
            stopped = f", {games.capped} capped" if games.capped else ""
            wins = (f"{seat}: {_marked(each, 100)}" for seat, each in enumerate(games.wins))
            changes = [_marked(games.winner, 100), _marked(games.length), "\n".join(wins)]
            rows.append([sample.label, *changes, f"{seen}{games.games:,} games{stopped}"])
    names = ["other winner, %", f"length, {figures.round}s", "a seat's wins, %"]
    yield from ["", *columns([f"{option}, in games", *names, ""], rows)] if rows else []


def _marked(estimate: Estimate | None, scale: int = 1) -> str:
    return estimate.spelled(scale) + " *" * estimate.clear if estimate else "not compared"


def columns(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    table, text = Table(box=None, pad_edge=False), StringIO()
    for name in headings:
        table.add_column(name, overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    Console(file=text, width=WIDTH - 2, height=1, color_system=None, markup=False).print(table)
    return inset(line.rstrip() for line in text.getvalue().splitlines())
