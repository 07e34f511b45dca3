"""The report for a browser: one page that needs no other file, and runs no script."""

from collections import Counter, defaultdict
from collections.abc import Container
from typing import NamedTuple

from markupsafe import Markup

from cardlaw import spec
from cardlaw.checks.run import Run
from cardlaw.checks.verdicts import Verdict
from cardlaw.games.table import Table
from cardlaw.reports import overview, pages, sentences
from cardlaw.text import Json

MARK = r"(?s)\s*<!doctype html>.*<title>[\w ]+: .* · cardlaw</title>"
_MOST_DRAWN = 25
"""For each cause."""
MOST_LISTED = 200
"""Under each heading."""
_WORST_FIRST = ("failed", "errored", "known", "skipped", "passed")


class Drawing(NamedTuple):
    caption: str
    table: Table
    compared_with: Table | None = None


class Results(NamedTuple):
    """The scenarios of one main rule."""

    rule: spec.Rule
    verdicts: list[Verdict]
    counts: Counter[str]

    @property
    def is_broken(self) -> bool:
        return bool(self.counts["failed"] or self.counts["errored"])


def render(run: Run) -> str:
    foremost = (*overview.foremost(run, _MOST_DRAWN), *run.diagnosis.values())
    drawings = {each.id: _drawings(each) for each in foremost if each.exchange}
    games = dict.fromkeys(each.scenario.line.game for each in foremost)
    return pages.render(
        "reports/templates/report.html",
        run=run,
        top=overview.of(run),
        subject=run.name,
        results=_by_rule(run, drawings),
        most_listed=MOST_LISTED,
        drawings=drawings,
        overview=overview,
        sentences=sentences,
        style=Markup(pages.stylesheet(games, "reports/templates/report.css")),
    )


def _by_rule(run: Run, drawn: Container[str]) -> list[Results]:
    """The suspects first, then the other broken rules, then the rest in the rulebook's order."""
    groups = defaultdict(list)
    for verdict in sorted(
        run.verdicts,
        key=lambda each: (
            _WORST_FIRST.index(each.status),
            each.id not in drawn,
            each.scenario.size,
        ),
    ):
        groups[verdict.scenario.rule].append(verdict)
    results = [
        Results(rule, groups[name], Counter(verdict.status for verdict in groups[name]))
        for name, rule in spec.all_rules().items()
        if name in groups
    ]
    rank = {rule: place for place, rule in enumerate(run.suspects)}
    return sorted(results, key=lambda each: (not each.is_broken, rank.get(each.rule.id, len(rank))))


def _drawings(verdict: Verdict) -> list[Drawing]:
    """The table before the step that went wrong, then as it should be and as it was reported."""
    game, position, _ = verdict.scenario.line

    def table(report: Json) -> Table:
        return game.display.table(report["position"], report["scores"])

    for leak in verdict.leaks[:1]:
        one, other = (game.display.table(each, None) for each in leak.positions)
        return [Drawing("One position", one), Drawing("The other", other, one)]
    if not verdict.failure:
        return [Drawing("The position sent", game.display.table(position, None))]
    step, report, _ = verdict.failure.find_mismatch()
    due, actual = table(step.report), table(report)
    before = (
        [Drawing(f"Before step {step.number}", table(step.before.report))] if step.before else []
    )
    if due == actual:
        return [*before, Drawing("The reference and the engine alike", due)]
    return [*before, Drawing("The reference", due), Drawing("The engine", actual, due)]
