"""A comparison in words and rows, as the terminal, the Markdown and the page all have it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardlaw import spec
from cardlaw.compare.comparison import Comparison, Dispute, GameComparison
from cardlaw.compare.entries import Entry
from cardlaw.rulebook.rulings.outcomes import outcomes
from cardlaw.suite.scenario import Scenario
from cardlaw.suite.witnesses import first, other_rulings_of, witnesses
from cardlaw.text import counted, one_line, plain

Cell = str | list[str]
"""The kit's own words, or else the names of some engines, which come from the user."""

TERMS = (
    "A ruling is a question that a game's text leaves open, and an option is a listed answer to "
    "it. A strained option goes against the plain sense of the text. An engine's option is unknown "
    "if nothing showed it (open), if the engine was allowed an answer of its own (own), if no "
    "option fits (unlisted), or if it failed the option that it was held to (broken)."
)
_MOST_FIELDS = 3


class Section(NamedTuple):
    """One titled part of a comparison, with any of a paragraph, a card table and some rows."""

    title: str
    text: str = ""
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[Cell]] = ()
    example: Scenario | None = None
    """Its position is drawn after the text."""


def summary(comparison: Comparison) -> str:
    """Say in a sentence how many engines there are, and how many pairs can play each game."""
    parts = [counted(len(comparison.entries), "engine")]
    for each in comparison.games:
        able = sum(pair.can_play for pair in each.pairs)
        parts.append(f"{able:,} of {counted(len(each.pairs), 'pair')} can play {each.game.name}")
    return "; ".join(parts) + "."


def chapters(comparison: Comparison) -> Iterator[tuple[str, list[Section]]]:
    """Yield the title and the sections of each chapter: a game, or the engines with no game."""
    for each in comparison.games:
        disputes = map(_dispute, each.disputes)
        yield each.game.name.title(), [_engines(each), _groups(each), *disputes, _changes(each)]
    if unchecked := comparison.unchecked:
        rows: list[list[Cell]] = [[[each.name], each.outcome_in_words] for each in unchecked]
        yield "No game", [Section("Engines", columns=["engine", "outcome"], rows=rows)]


def _engines(compared: GameComparison) -> Section:
    """Give each engine's outcome, faults and strained options, and how much was checked."""
    rows = [_engine_row(each, compared.game.name) for each in compared.entries]
    return Section("Engines", "", ["engine", "outcome", "faults", "strained", "checked"], rows)


def _engine_row(entry: Entry, game: str) -> list[Cell]:
    """Give an engine's row for one game. Its outcome is that of its whole report."""
    record = entry.games[game]
    faults = [f"{rule} ({count:,})" for rule, count in record.faults.items()]
    faults += [f"unlisted answer to {n}" for n, why in record.unknown.items() if why == "unlisted"]
    if record.known_failures:
        faults.append(counted(record.known_failures, "known failure"))
    return [
        [entry.name],
        entry.outcome_in_words,
        ", ".join(faults) or f"none in {game}",
        spec.spelled(record.strained),
        f"{record.checked_in_words}; {', '.join(map(str, record.players))} seats",
    ]


def _groups(compared: GameComparison) -> Section:
    """Give the groups that can play each other, those that may be able to, and the rest."""
    rows: list[list[Cell]] = [[group, "can play each other"] for group in compared.groups]
    for group, unknown in compared.possible_groups:
        rows.append([group, f"can only if they agree on what is unknown: {', '.join(unknown)}"])
    if compared.alone:
        rows.append([compared.alone, "can play no other"])
    return Section("Who can play whom", "", ["engines", "verdict"], rows)


def _dispute(dispute: Dispute) -> Section:
    """Give who plays each option of a ruling, with a card table on which those options part."""
    ruling = dispute.ruling
    played = (
        {option: cases[option] for option in dispute.by_option if option in cases}
        for cases in witnesses(ruling)
    )
    cases = max(played, key=lambda cases: len(set(_outcomes_in_words(cases).values())))
    example, results = first(cases), _outcomes_in_words(cases)
    rows: list[list[Cell]] = [
        [f"{option}: {ruling.options[option]}", engines, results.get(option, "")]
        for option, engines in dispute.by_option.items()
    ]
    rows += [[f"unknown ({why})", engines, ""] for why, engines in dispute.unknown.items()]
    text = "Take this table"
    if others := other_rulings_of(ruling, cases):
        text += f", with {spec.spelled(others)}"
    if example.actions:
        steps = (f"{n}. {one_line(each, 40)}" for n, each in enumerate(example.actions, 1))
        text += f", and these steps: {'; '.join(steps)}"
    title = f"They differ on {ruling.name}: {ruling.question}"
    return Section(title, f"{text}.", ["option", "engines", "on this table"], rows, example)


def _outcomes_in_words(cases: dict[str, Scenario]) -> dict[str, str]:
    """Say for each option what comes of its case, in the first few fields that differ."""
    differing = list(outcomes(cases))[:_MOST_FIELDS] if len(cases) > 1 else []
    words = {}
    for option, case in cases.items():
        parts = []
        for each in differing:
            when = f"at step {each['step']}, " if len(case.actions) > 1 else ""
            parts.append(f"{when}{each['field']}: {plain(each['by_option'][option], 60)}")
        words[option] = "; ".join(parts)
    return words


def _changes(compared: GameComparison) -> Section:
    """Give the reading that needs the fewest changes, and what each engine would change."""
    defaults = compared.game.defaults
    house = {n: option for n, option in compared.common_reading.items() if option != defaults[n]}
    text = f"It is the defaults but for {spec.spelled(house)}." if house else "It is the defaults."
    rows: list[list[Cell]] = []
    for name in compared.records:
        changes = spec.spelled(compared.changes(name)) or "nothing known"
        rows.append([[name], changes, ", ".join(compared.doubts(name))])
    columns = ["engine", "must change to", "unknown"]
    return Section("The reading that needs the fewest changes", text, columns, rows)
