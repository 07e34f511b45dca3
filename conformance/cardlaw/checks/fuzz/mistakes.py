"""Turning a shrunk finding into one that can be reported: its rule, its scenario and its notes."""

from collections.abc import Iterator
from dataclasses import replace

from cardlaw.checks.fuzz.findings import aspect_of, why_unreachable
from cardlaw.checks.fuzz.shrinker import Shrinker
from cardlaw.checks.saving import scenario_of, write_up
from cardlaw.referee.bounds import decided_fields
from cardlaw.results.causes import rule_of
from cardlaw.results.finding import BOTH, Finding
from cardlaw.spec import Options
from cardlaw.text import one_line


def blame(shrinker: Shrinker, deadline: float) -> str:
    """Name the rule behind a shrunk finding: the one that the scenarios blame for those like it."""
    finding = shrinker.best
    if finding.unlisted:
        return rule_of(finding.unlisted[0][0])
    if aspect_of(finding) == "timeout" or finding.side == BOTH:
        deadline = 0  # The scenarios would only hang the engine again, or would show nothing.
    assert finding.clue
    survey = shrinker.target.side_of(finding).survey
    return survey.of(shrinker.game, deadline).evidence.blame(finding.clue)


def describe(shrinker: Shrinker, rule: str, step: int) -> Finding:
    """Return a shrunk finding with its rule, its notes, and a scenario that can be saved."""
    best = shrinker.best
    assert best.scenario
    draft = replace(
        best.scenario,
        why=_why(best),
        given=shrinker.short.given,
        rulings=_rulings_to_name(shrinker),
        has_views=best.scenario.has_views and bool(best.leaks or best.error),
    )
    finding = replace(best, scenario=draft, rule=rule, notes=list(_notes(shrinker, step)))
    finding.entry = write_up(finding, rule, "fuzz")
    finding.scenario = scenario_of(shrinker.game, finding.entry)
    assert finding.scenario
    finding.place, finding.size = finding.scenario.id, finding.scenario.size
    return finding


def _why(finding: Finding) -> str:
    """Write the `why` of a finding's scenario."""
    if finding.error:
        return f"Found by fuzzing, when no usable answer came ({one_line(finding.message)})."
    if finding.leaks:
        return f"Found by fuzzing, when {one_line(finding.message)}."
    is_fair = finding.side == BOTH or finding.unlisted
    what = "another reading differed" if is_fair else "an engine went wrong"
    place = "after the last action" if finding.line.actions else "in the position as loaded"
    first = next(each for each in finding.differences if each.key == finding.mismatch.key)
    return f"Found by fuzzing, when {what} {place} ({one_line(str(first))})."


def _rulings_to_name(shrinker: Shrinker) -> Options:
    """Return the options that a scenario must name, for the engine to be asked what it was."""
    finding, game, usual = shrinker.best, shrinker.game, shrinker.target.scope.usual
    assert finding.scenario
    due = finding.mismatch.due
    asked = finding.scenario.rulings.items()
    named = {name: due.referee.played[name] for name, option in asked if option != usual[name]}
    if finding.side == BOTH and due.reference_step:
        named |= {name: game.rulings[name].own for name, _ in decided_fields(due.reference_step)}
    return named


def _notes(shrinker: Shrinker, step: int) -> Iterator[str]:
    """Yield the sentences on how a finding was met, and on how far its scenario can be trusted."""
    finding = shrinker.best
    yield f"It first showed after {step:,} steps of fuzzing."
    if finding.side == BOTH:
        yield "Each engine is right by its own reading. The file sides with the --against engine."
    elif len(shrinker.target.sides) > 1 and (finding.unlisted or finding.is_from_state):
        yield f"This is the answer of the {finding.side} engine."
    elif len(shrinker.target.sides) > 1:
        yield f"The {finding.side} engine is at fault here, and the file fails on that engine."
    if reason := why_unreachable(finding):
        yield f"Real play may never reach this position: {reason}."
    if finding.is_from_state:
        return
    if not shrinker.recurs:
        yield "It did not happen again when the same was sent alone, so the file may pass."
        yield "Does the engine keep something between requests?"
    elif not shrinker.is_finished:
        yield "Shrinking was cut short, so a smaller case may show this too."
