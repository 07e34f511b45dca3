"""The report for a browser: one page that needs no other file, and runs no script."""

from collections import Counter, defaultdict
from typing import NamedTuple

from markupsafe import Markup

from cardlaw import spec
from cardlaw.checks.verdicts import Run, Verdict
from cardlaw.games import game_named
from cardlaw.games.table import Table, layout
from cardlaw.referee import replay as oracle
from cardlaw.reports import overview, pages, sentences
from cardlaw.text import Json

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
    drawings = {each.id: _drawings(run, each) for each in run.verdicts if each.exchange}
    games = sorted({each.scenario.game for each in run.verdicts if each.id in drawings})
    return pages.render(
        "reports/templates/report.html",
        run=run,
        results=_by_rule(run),
        drawings=drawings,
        overview=overview,
        sentences=sentences,
        style=Markup(pages.stylesheet(games, "reports/templates/report.css")),
    )


def _by_rule(run: Run) -> list[Results]:
    """The suspects first, then the other broken rules, then the rest in the rulebook's order."""
    groups = defaultdict(list)
    for verdict in sorted(
        run.verdicts, key=lambda each: (_WORST_FIRST.index(each.status), each.scenario.size)
    ):
        groups[verdict.scenario.rule].append(verdict)
    results = [
        Results(rule, groups[name], Counter(verdict.status for verdict in groups[name]))
        for name, rule in spec.all_rules().items()
        if name in groups
    ]
    rank = {rule: place for place, rule in enumerate(run.suspects)}
    return sorted(results, key=lambda each: (not each.is_broken, rank.get(each.rule.id, len(rank))))


def _drawings(run: Run, verdict: Verdict) -> list[Drawing]:
    """The table before the step that went wrong, then as it should be and as it was reported."""
    scenario = verdict.scenario

    def table(report: Json) -> Table:
        return layout(scenario.game).table(report["position"], report["scores"])

    if not (verdict.failure and verdict.exchange):
        return [Drawing("The position sent", layout(scenario.game).table(scenario.position, None))]
    game, step = game_named(scenario.game), verdict.failure.step
    rulings = oracle.rulings_for(game, run.readings.held(scenario.game, scenario.rulings))
    reports = oracle.reports(game, scenario.position, scenario.actions[:step], rulings)
    due, actual = table(reports[step]), table(verdict.exchange.reports[step])
    before = [Drawing(f"Before step {step}", table(reports[step - 1]))] if step else []
    if due == actual:
        return [*before, Drawing("The reference and the engine alike", due)]
    return [*before, Drawing("The reference", due), Drawing("The engine", actual, due)]
