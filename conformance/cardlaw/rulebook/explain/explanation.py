"""Replaying a scenario on the reference, and again under each other option."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cardlaw import spec
from cardlaw.errors import CardlawError
from cardlaw.games.fields import Field
from cardlaw.referee.comparison import Difference, differences
from cardlaw.referee.endings import untrue_final_scores
from cardlaw.referee.replay import Referee, Step
from cardlaw.reports.events import refusal_line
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
    verdict: list[str]
    is_decisive: bool
    """Whether it changes who wins or takes what, or whether a move is legal."""

    @property
    def is_slight(self) -> bool:
        """Whether all that was played comes to the same."""
        return not self.is_decisive and all(map(_is_only_legal, self.changes))


@dataclass(frozen=True)
class Explanation:
    scenario: Scenario
    options: Options
    """Of every ruling of the game."""
    steps: list[Step]
    unmet: list[list[Difference]]
    """By step, where the scenario is not true."""
    verdict: list[str]
    alternatives: list[Alternative]

    @property
    def last(self) -> Step:
        return _last_made(self.steps)

    @property
    def is_unfinished(self) -> bool:
        """Whether there is play to come that its author has in mind."""
        position, words = self.last.position, self.scenario.line.game.words
        has_stated_play = self.steps[1:] or self.scenario.checks or not words.may_be_final(position)
        return bool(has_stated_play) and position.to_move is not None

    @property
    def cautions(self) -> list[str]:
        first = self.steps[0]
        return [] if self.scenario.is_shipped else first.referee.game.words.cautions(first.position)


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
    for step, claimed in scenario.final_scores(referee):
        unmet.setdefault(step.number, []).extend(untrue_final_scores(step, claimed))
    verdict = _verdict(scenario, steps)
    found = _alternatives(scenario, referee, steps, verdict)
    alternatives = sorted(found, key=lambda each: each.is_slight)
    by_step = [unmet.get(step.number, []) for step in steps]
    return Explanation(scenario, referee.options, steps, by_step, verdict, alternatives)


def deciding_events(step: Step) -> list[Event]:
    """The arithmetic and the results of the round: as the step decided it, or as it stands."""
    if step.before and step.position.to_move is None and step.before.position.to_move is not None:
        reckoned = (n for n, event in enumerate(step.events) if event.points is not None)
        return list(step.events[next(reckoned, 0) :])
    return [*step.reckoning, *step.if_ended]


def _last_made(steps: list[Step]) -> Step:
    return next(step for step in reversed(steps) if not step.refusal)


def _verdict(scenario: Scenario, steps: list[Step]) -> list[str]:
    """A refused move comes first, since all that follows it is in doubt."""
    last, game = _last_made(steps), scenario.line.game
    refusals = [f"{refusal_line(step.action, step.refusal)}." for step in steps if step.refusal]
    table = last.before.position if last.before and last.final_scores else last.position
    told = game.words.verdict(table, last.referee.rulings, _meaningful(scenario, last))
    return refusals[:1] + (told or [f"{game.display.table(last.report['position'], None).status}."])


def _meaningful(scenario: Scenario, step: Step) -> list[Event]:
    made_up, given = scenario.line.game.words.made_up, scenario.given
    idle = [rule for rule, keys in made_up.items() if given and given.keys().isdisjoint(keys)]
    return [event for event in deciding_events(step) if event.rule not in idle]


def _outcome(scenario: Scenario, steps: list[Step]) -> object:
    """Winning a zone that has no card comes to nothing."""
    results = scenario.line.game.words.results
    shares = [
        (rule, seat, zone, set(cards))
        for rule, _, seat, zone, cards, _ in _meaningful(scenario, _last_made(steps))
        if rule in results and seat is not None and (cards or not zone)
    ]
    return [bool(step.refusal) for step in steps], shares


def _alternatives(
    scenario: Scenario, referee: Referee, steps: list[Step], usual: list[str]
) -> Iterator[Alternative]:
    line, outcome = scenario.line, _outcome(scenario, steps)
    for ruling, option, other in referee.alternatives():
        if flaws := other.table_flaws(line.position):
            yield Alternative(ruling, option, flaws, [], [], False)
            continue
        changes, verdict = _changes(steps, others := other.replay(line)), _verdict(scenario, others)
        # A table that lacks something has a verdict for each case, and no event tells of those.
        differs_in_a_case = not changes and verdict != usual
        if changes or differs_in_a_case:
            is_decisive = differs_in_a_case or _outcome(scenario, others) != outcome
            yield Alternative(ruling, option, [], changes, verdict, is_decisive)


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
    if step.before and step.final_scores != other.final_scores:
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
