"""The report for a browser: one page that needs no other file, and runs no script."""

from collections import Counter, defaultdict
from typing import NamedTuple

from markupsafe import Markup

from cardlaw.games import Game
from cardlaw.games.table import Table
from cardlaw.reports import causes, findings, overview, pages, terms
from cardlaw.results.finding import Finding
from cardlaw.results.result import Result
from cardlaw.results.verdict import Verdict

MARK = r"(?s)\s*<!doctype html>.*<title>[\w ]+: .* · cardlaw</title>"
_MOST_DRAWN = 25
"""For each cause."""
_MOST_LISTED = 200
"""Under each heading."""


class Drawing(NamedTuple):
    """A captioned picture of a position, with its differences from `compared_with` marked."""

    caption: str
    game: Game
    table: Table
    compared_with: Table | None = None


def render(result: Result) -> str:
    """Return a result as one self-contained HTML page, with pictures of the main findings."""
    drawn = [
        *overview.foremost(result, _MOST_DRAWN),
        *map(result.simplest_finding, result.suspects),
    ]
    drawings = {finding: _drawings(finding) for finding in drawn if finding.was_sent}
    games = dict.fromkeys(drawing.game for each in drawings.values() for drawing in each)
    by_rule: dict[str, list[Verdict]] = defaultdict(list)
    for verdict in result.verdicts:
        by_rule["/".join([verdict.scenario.game, *verdict.scenario.rules[:1]])].append(verdict)
    notes = overview.sections(result)
    return pages.render(
        "reports/templates/report.html",
        result=result,
        terms=terms.explained(" ".join(str(note) for each in notes.values() for note in each)),
        sections=notes,
        drawings=drawings,
        linked={finding.place for finding in drawings},
        by_rule={rule: (each, Counter(v.status for v in each)) for rule, each in by_rule.items()},
        most_listed=_MOST_LISTED,
        causes=causes,
        findings=findings,
        overview=overview,
        style=Markup(pages.stylesheet(games, "reports/templates/report.css")),
    )


def _drawings(finding: Finding) -> list[Drawing]:
    """List the pictures of a finding: before the wrong step, by the rules, and by the engine."""
    if finding.excerpt:
        return [Drawing("By the rules", finding.excerpt.game, finding.excerpt.table)]
    if not finding.scenario:
        return []
    game, position, _ = finding.line
    draw = game.display.table
    if finding.leaks:
        one, other = (draw(each, None) for each in finding.leaks[0].positions)
        return [Drawing("One position", game, one), Drawing("The other", game, other, one)]
    if finding.step is None:
        return [Drawing("The position sent", game, draw(position, None))]
    step, report, _ = finding.mismatch
    before, due, actual = (
        draw(each["position"], each["scores"])
        for each in ((step.before or step).report, step.report, report)
    )
    drawings = [Drawing(f"Before step {step.number}", game, before)] if step.before else []
    if due == actual:
        return [*drawings, Drawing("The reference and the engine alike", game, due)]
    return [
        *drawings,
        Drawing("The reference", game, due),
        Drawing("The engine", game, actual, due),
    ]
