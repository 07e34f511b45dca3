"""Replaying a scenario on the reference, and again under each other option."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from cardlaw import spec
from cardlaw.errors import CardlawError
from cardlaw.games import game_named
from cardlaw.games.playing import playing
from cardlaw.referee import replay as oracle
from cardlaw.referee.comparison import Difference, differences, first_mismatch
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario, Step
from cardlaw.text import Json
from cardlaw_reference import Event, Illegal


class Stage(NamedTuple):
    """The position as given, which is number 0, or after a step."""

    number: int
    step: Step
    report: Json
    events: list[Event]
    refusal: Illegal | None
    reckoning: list[Event]
    """The arithmetic of the scores in the report."""
    if_ended: list[Event]
    final_scores: object
    """Those of the round that the step ended, if it did."""


class Change(NamedTuple):
    """What another option does differently at one stage."""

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
    stages: list[Stage]
    unmet: list[list[Difference]]
    """By stage, where the scenario is not true."""
    alternatives: list[Alternative]


def explain(scenario: Scenario, chosen: Options) -> Explanation:
    """The chosen options take the place of the scenario's own."""
    options = {**spec.defaults(scenario.game), **scenario.rulings, **chosen}
    if flaws := _flaws(scenario, options):
        cause = f"the position cannot arise with {spec.spelled(chosen)}"
        raise CardlawError(f"{scenario.id}: {cause}: {'; '.join(flaws)}")
    stages = list(replay(scenario, options))
    unmet = [_unmet(scenario, stages, stage) for stage in stages]
    alternatives = sorted(_alternatives(scenario, options, stages), key=lambda a: a.is_slight)
    return Explanation(scenario, options, stages, unmet, alternatives)


def replay(scenario: Scenario, options: Options) -> Iterator[Stage]:
    game, own = game_named(scenario.game), playing(scenario.game)
    rulings = oracle.rulings_for(game, options)
    moments = oracle.replay(game, scenario.position, scenario.actions, rulings)
    steps = [Step("", scenario.expect), *scenario.steps]
    for number, (step, moment) in enumerate(zip(steps, moments, strict=True)):
        position, events, refusal = moment
        is_reckoned = any(event.points is not None for event in events)
        yield Stage(
            number,
            step,
            oracle.report(game, moment, rulings),
            events,
            refusal,
            game.reference.reckoning(position, rulings),
            own.if_ended(position, rulings),
            own.result(events, position)["scores"] if is_reckoned else None,
        )


def _flaws(scenario: Scenario, options: Options) -> list[str]:
    game = game_named(scenario.game)
    rulings = oracle.rulings_for(game, options)
    return playing(game.name).table_flaws(game.load(scenario.position), rulings)


def _unmet(scenario: Scenario, stages: list[Stage], stage: Stage) -> list[Difference]:
    """Each step is judged by itself, so that one that fails does not hide the next."""
    if stage.number:
        alone = replace(scenario, expect={}, steps=(stage.step,))
        before = {k: v for k, v in stages[stage.number - 1].report.items() if k != "rejected"}
        reports = [before, stage.report]
    else:
        alone, reports = replace(scenario, steps=()), [stage.report]
    mismatch = first_mismatch(alone, reports, lambda step: reports[step]["position"]["phase"])
    return mismatch.differences if mismatch else []


def _alternatives(
    scenario: Scenario, options: Options, stages: list[Stage]
) -> Iterator[Alternative]:
    for ruling in spec.rulings(scenario.game).values():
        for option in ruling.options:
            if option == options[ruling.name]:
                continue
            other = {**options, ruling.name: option}
            flaws = _flaws(scenario, other)
            changes = [] if flaws else _changes(scenario, stages, replay(scenario, other))
            if flaws or changes:
                yield Alternative(ruling.name, option, flaws, changes)


def _changes(scenario: Scenario, stages: list[Stage], others: Iterator[Stage]) -> list[Change]:
    """Where the option first tells, and what that comes to before the two games part for good."""
    found = []
    for stage, other in zip(stages, others, strict=True):
        if change := _change(scenario, stage, other):
            found.append(change)
        position, other_position = stage.report["position"], other.report["position"]
        leaves_another_game = position["to_move"] is None and change and position != other_position
        if leaves_another_game or bool(stage.refusal) != bool(other.refusal):
            break
    if not (telling := [change for change in found if not _is_only_legal(change)]):
        return found[:1]
    first, last = telling[0], telling[-1]
    return [last] if first[1:] == last[1:] else [first, last]


def _change(scenario: Scenario, stage: Stage, other: Stage) -> Change | None:
    found = differences(game_named(scenario.game), stage.report, other.report)
    if bool(stage.refusal) != bool(other.refusal):
        why = [Event(other.refusal.rule, other.refusal.reason)] if other.refusal else other.events
        return Change(stage.number, found, why, [])
    if stage.final_scores != other.final_scores:
        found.insert(0, Difference("final scores", stage.final_scores, other.final_scores))
    if not found and _shares(stage.if_ended) == _shares(other.if_ended):
        return None
    now, then = ([*s.events, *s.reckoning, *s.if_ended] for s in (stage, other))
    gained, lost = [e for e in then if e not in now], [e for e in now if e not in then]
    return Change(stage.number, found, gained, lost)


def _shares(events: list[Event]) -> list[Any]:
    """Who comes away with what, whatever the words for it."""
    return [(event.seat, event.zone, event.cards) for event in events if event.seat is not None]


def _is_only_legal(change: Change) -> bool:
    return [each.field for each in change.differences] == ["legal"] and not change.lost_events
