"""Turning a shrunk finding into one that can be reported: its rule, its scenario and its notes."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from cardlaw.checks.fuzz.findings import aspect_of
from cardlaw.checks.fuzz.known import KnownMistakes
from cardlaw.checks.fuzz.shrinker import Shrinker
from cardlaw.checks.saving import scenario_of, write_up
from cardlaw.referee.bounds import decided_fields
from cardlaw.results.causes import rule_of
from cardlaw.results.finding import BOTH, Finding
from cardlaw.results.verdict import Verdict
from cardlaw.spec import Options
from cardlaw.text import one_line


class Mistakes:
    """The mistakes found in one game: a verdict for each new one, and a note for each known one."""

    def __init__(self, known: KnownMistakes, on_new: Callable[[Finding], None]) -> None:
        self.verdicts: list[Verdict] = []
        self.known_notes: list[str] = []
        self._target, self._known, self._on_new = known.target, known, on_new

    def add(self, shrinker: Shrinker, step: int, deadline: float) -> bool:
        """Add a shrunk finding, which first showed at this step, and say whether it is known."""
        best, rule = shrinker.best, self._blame(shrinker.best, deadline)
        if (known := self._known.match(best)) and shrinker.recurs:
            entry = f"{known.place} ({one_line(known.reason or 'no reason given')})"
            note = f"Known: {rule} went wrong again, and the baseline has it as {entry}."
            self.known_notes.append(note)
            return True
        checker = self._target.side_of(best).state_checker
        is_state_told = checker.has_found_state
        best.is_from_state = checker.is_from_state(best)
        if not (best.is_from_state and is_state_told):
            finding = _describe(shrinker, self._known.blame(best) or rule, step)
            assert finding.scenario
            self.verdicts.append(Verdict(finding.scenario, finding))
            if not finding.is_from_state:  # Its file would pass.
                self._on_new(finding)
        return False

    def _blame(self, finding: Finding, deadline: float) -> str:
        """Name the rule behind a finding: its ruling's, or else as the scenarios would."""
        if finding.unlisted:
            return rule_of(finding.unlisted[0][0])
        if aspect_of(finding) == "timeout" or finding.side == BOTH:
            deadline = 0  # The scenarios would only hang the engine again, or would show nothing.
        return self._target.side_of(finding).survey.blame(finding, deadline)


def _describe(shrinker: Shrinker, rule: str, step: int) -> Finding:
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
    entry = write_up(replace(best, scenario=draft), rule, "fuzz")
    scenario, notes = scenario_of(shrinker.game, entry), list(_notes(shrinker, step))
    assert scenario
    finding = replace(best, scenario=scenario, rule=rule, notes=notes, entry=entry)
    return replace(finding, place=scenario.id, size=scenario.size)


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
    if finding.is_from_state:
        return
    if not shrinker.recurs:
        yield "It did not happen again when the same was sent alone, so the file may pass."
        yield "Does the engine keep something between requests?"
    elif not shrinker.is_finished:
        yield "Shrinking was cut short, so a smaller case may show this too."
