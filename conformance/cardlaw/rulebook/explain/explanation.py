"""Replaying a scenario on the reference, and again under each other option."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cardlaw import spec
from cardlaw.errors import CardlawError
from cardlaw.games.fields import Field
from cardlaw.referee.comparison import Difference, differences
from cardlaw.referee.replay import Line, Referee, Step
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario
from cardlaw_reference import Event


class Change(NamedTuple):
    """What another option does differently at one step."""

    number: int
    differences: list[Difference]
    """`expected` is what happens now, and `actual` what would."""
    events: list[Event]
    """What would happen that now does not."""
    lost_events: list[Event]


class Alternative(NamedTuple):
    ruling: str
    option: str
    flaws: list[str]
    """Why the position could not arise under this option."""
    changes: list[Change]

    @property
    def is_slight(self) -> bool:
        """Whether all that was played comes to the same."""
        return all(map(_is_only_legal, self.changes))


@dataclass(frozen=True)
class Explanation:
    scenario: Scenario
    options: Options
    """Of every ruling of the game."""
    steps: list[Step]
    unmet: list[list[Difference]]
    """By step, where the scenario is not true."""
    alternatives: list[Alternative]


def explain(scenario: Scenario, chosen: Options) -> Explanation:
    """The chosen options take the place of the scenario's own."""
    line = scenario.line
    referee = Referee(line.game, {**line.game.defaults, **scenario.rulings, **chosen})
    if flaws := referee.table_flaws(line.position):
        cause = f"the position cannot arise with {spec.spelled(chosen)}"
        raise CardlawError(f"{scenario.id}: {cause}: {'; '.join(flaws)}")
    steps = referee.replay(line)
    mismatches = scenario.unmet(referee, [step.report for step in steps])
    unmet = {mismatch.due.number: mismatch.differences for mismatch in mismatches}
    alternatives = sorted(_alternatives(referee, line, steps), key=lambda each: each.is_slight)
    by_step = [unmet.get(step.number, []) for step in steps]
    return Explanation(scenario, referee.options, steps, by_step, alternatives)


def _alternatives(referee: Referee, line: Line, steps: list[Step]) -> Iterator[Alternative]:
    for ruling, option, other in referee.alternatives():
        flaws = other.table_flaws(line.position)
        changes = [] if flaws else _changes(steps, other.replay(line))
        if flaws or changes:
            yield Alternative(ruling, option, flaws, changes)


def _changes(steps: list[Step], others: list[Step]) -> list[Change]:
    """Where the option first tells, and what that comes to before the two games part for good."""
    found = []
    for step, other in zip(steps, others, strict=True):
        if change := _change(step, other):
            found.append(change)
        position, other_position = step.report["position"], other.report["position"]
        leaves_another_game = position["to_move"] is None and change and position != other_position
        if leaves_another_game or bool(step.refusal) != bool(other.refusal):
            break
    if not (telling := [change for change in found if not _is_only_legal(change)]):
        return found[:1]
    first, last = telling[0], telling[-1]
    return [last] if first[1:] == last[1:] else [first, last]


def _change(step: Step, other: Step) -> Change | None:
    found = differences(step.referee.game, step.report, other.report)
    if bool(step.refusal) != bool(other.refusal):
        why = [Event(other.refusal.rule, other.refusal.reason)] if other.refusal else other.events
        return Change(step.number, found, list(why), [])
    if step.final_scores != other.final_scores:
        found.insert(0, Difference(Field("final scores"), step.final_scores, other.final_scores))
    if not found and _shares(step.if_ended) == _shares(other.if_ended):
        return None
    now, then = ([*s.events, *s.reckoning, *s.if_ended] for s in (step, other))
    gained, lost = [e for e in then if e not in now], [e for e in now if e not in then]
    return Change(step.number, found, gained, lost)


def _shares(events: list[Event]) -> list[object]:
    """Who comes away with what, whatever the words for it."""
    return [(event.seat, event.zone, event.cards) for event in events if event.seat is not None]


def _is_only_legal(change: Change) -> bool:
    return [each.key for each in change.differences] == ["legal"] and not change.lost_events
