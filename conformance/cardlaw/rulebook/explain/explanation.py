"""Replays a scenario on the reference, and again under each other option of each ruling."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from cardlaw import spec
from cardlaw.errors import CardlawError
from cardlaw.games import Game
from cardlaw.games.fields import Field
from cardlaw.games.words import NoVerdict
from cardlaw.referee.bounds import before_clearing
from cardlaw.referee.comparison import Difference, differences
from cardlaw.referee.endings import untrue_final_scores
from cardlaw.referee.replay import Referee, Step
from cardlaw.reports.events import refusal_line
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario
from cardlaw.text import printable
from cardlaw_reference import Event


class StepChange(NamedTuple):
    """How one step of a replay differs when a ruling has another option."""

    number: int
    differences: list[Difference]
    """In each, `expected` is what happens, and `actual` is what would under the other option."""
    events: list[Event]
    """The events that happen only under the other option."""
    lost_events: list[Event]
    """The events that would not happen under it."""


class Alternative(NamedTuple):
    """What becomes of a scenario when one ruling has another option."""

    ruling: str
    option: str
    flaws: list[str]
    """Why the position could not arise under this option."""
    changes: list[StepChange]
    verdict: list[str]
    is_decisive: bool
    """Whether it changes who wins or takes what, or whether a move is legal."""

    @property
    def is_slight(self) -> bool:
        """Whether the option changes only which moves are legal, and nothing that was played."""
        return not self.is_decisive and all(map(_alters_only_legal, self.changes))


@dataclass(frozen=True)
class Explanation:
    """A replayed scenario, with its verdict and the other options that would change it."""

    scenario: Scenario
    options: Options
    """The option that was played, for every ruling of the game."""
    steps: list[Step]
    unmet: list[list[Difference]]
    """By step, the expectations of the scenario that the replay does not meet."""
    verdict: list[str]
    alternatives: list[Alternative]
    is_as_given: bool
    """Whether the verdict is that of `steps`. If not, their arithmetic would mislead."""

    @property
    def game(self) -> Game:
        """The game that the scenario is of."""
        return self.scenario.line.game

    @property
    def why(self) -> str:
        """The scenario's `why`, on one line that is safe to print."""
        return printable(" ".join(self.scenario.why.split()))

    @property
    def last(self) -> Step:
        """The last step that was not refused."""
        return _last_legal_step(self.steps)

    @property
    def cautions(self) -> list[str]:
        """Warnings about what may mislead in the start of a user's scenario, which is exact."""
        if self.scenario.is_shipped or not self.scenario.checks:
            return []
        return self.game.words.cautions(self.steps[0].position)


def explain(scenario: Scenario, chosen: Options) -> Explanation:
    """Return the explanation of a scenario: its replay, and what each other option would change.

    `chosen` overrides the scenario's options. Raises `CardlawError` if the position cannot arise
    with them.
    """
    line = scenario.line
    referee = Referee(line.game, {**line.game.defaults, **scenario.rulings, **chosen})
    if flaws := referee.table_flaws(line.position):
        problem = f"the position cannot arise with {spec.spelled(chosen)}"
        raise CardlawError(f"{scenario.id}: {problem}: {'; '.join(flaws)}")
    steps = referee.replay(line)
    mismatches = scenario.unmet(referee, [step.report for step in steps])
    unmet = {mismatch.due.number: mismatch.differences for mismatch in mismatches}
    for step, claimed in scenario.final_scores(referee):
        unmet.setdefault(step.number, []).extend(untrue_final_scores(step, claimed))
    verdict, doubts = _verdict(scenario, steps), _doubts(scenario, steps)
    found = () if doubts else _alternatives(scenario, referee, steps, verdict)
    alternatives = sorted(found, key=lambda each: each.is_slight)
    by_step = [unmet.get(step.number, []) for step in steps]
    return Explanation(
        scenario, referee.options, steps, by_step, doubts or verdict, alternatives, not doubts
    )


def deciding_events(step: Step) -> list[Event]:
    """List the events that score and decide the round.

    They are the step's own if it ended the round, and otherwise those of a round that ended here.
    """
    if step.ends_round:
        reckoned = (n for n, event in enumerate(step.events) if event.points is not None)
        return list(step.events[next(reckoned, 0) :])
    return [*step.reckoning, *step.if_ended]


def _last_legal_step(steps: list[Step]) -> Step:
    """Return the last step that was not refused, which may be the start."""
    return next(step for step in reversed(steps) if not step.refusal)


def _verdict(scenario: Scenario, steps: list[Step]) -> list[str]:
    """Return the sentences that say how a replay came out.

    The first refused move leads, since it puts all that follows in question. Unless the scenario
    has expectations, nothing follows it.
    """
    last, game = _last_legal_step(steps), scenario.line.game
    refusals = [f"{refusal_line(step.action, step.refusal)}." for step in steps if step.refusal]
    if refusals and not scenario.checks:
        return refusals[:1]
    given = scenario.given if scenario.given and not scenario.checks else scenario.position
    events = _meaningful_events(scenario, last)
    told = game.words.verdict(before_clearing(last).position, last.referee.rulings, events, given)
    if not told:
        return [*refusals[:1], f"{game.display.table(last.report['position'], None).status}."]
    try:
        return [*refusals[:1], *_shortfall(scenario, last), *told]
    except NoVerdict as why:
        return [str(why)]


def _shortfall(scenario: Scenario, last: Step) -> list[str]:
    """List a sentence if the round is not over after its last step; or raise `NoVerdict`."""
    game, rulings = scenario.line.game, last.referee.rulings
    if not scenario.checks and (
        sentence := game.words.shortfall(before_clearing(last).position, rulings)
    ):
        return [sentence]
    if (scenario.checks or last.before) and last.position.to_move is not None:
        return [f"The {game.display.round_name} is not over. So far:"]
    return []


def _doubts(scenario: Scenario, steps: list[Step]) -> list[str]:
    """Return a verdict for a table that cannot lie just as it is given, or else an empty list.

    The table is replayed in each way that it could lie. A scenario with expectations is exact.
    """
    if scenario.checks:
        return []
    referee, position, words = steps[0].referee, steps[0].position, scenario.line.game.words
    try:
        shortfall = _shortfall(scenario, _last_legal_step(steps))
        ways = words.ways(position, referee.rulings)
    except NoVerdict as why:
        return [str(why)]
    if ways == [position]:
        return []
    replays = [
        [*accumulate(scenario.line.actions, referee.play, initial=referee.at(way))] for way in ways
    ]
    legal = [each for each in replays if not any(step.refusal for step in each)]
    if not legal:
        return _verdict(scenario, replays[0])
    endings = [(each[0].position, deciding_events(each[-1])) for each in legal]
    return [*shortfall, *words.outcomes(position, endings)]


def _meaningful_events(scenario: Scenario, step: Step) -> list[Event]:
    """List the events that decide the round, less results that rest on cards nobody specified."""
    made_up, given = scenario.line.game.words.left_to_spare_cards, scenario.given
    idle = [rule for rule, keys in made_up.items() if given and given.keys().isdisjoint(keys)]
    return [event for event in deciding_events(step) if event.rule not in idle]


def _outcome(scenario: Scenario, steps: list[Step]) -> object:
    """Return a value for comparing replays: which moves were refused, and who wins or takes what.

    Winning a zone that has no card counts for nothing.
    """
    refused = [bool(step.refusal) for step in steps]
    if any(refused) and not scenario.checks:
        return refused.index(True)
    results = scenario.line.game.words.result_rules
    shares = [
        (rule, seat, zone, set(cards))
        for rule, _, seat, zone, cards, _ in _meaningful_events(scenario, _last_legal_step(steps))
        if rule in results and seat is not None and (cards or not zone)
    ]
    return refused, shares


def _alternatives(
    scenario: Scenario, referee: Referee, steps: list[Step], usual: list[str]
) -> Iterator[Alternative]:
    """Yield an `Alternative` for each other option that would make a difference to the scenario.

    Such an option changes the replay `steps` or its verdict `usual`, or makes the position
    impossible.
    """
    line, outcome = scenario.line, _outcome(scenario, steps)
    for ruling, option, other in referee.alternatives():
        if flaws := other.table_flaws(line.position):
            yield Alternative(ruling, option, flaws, [], [], False)
            continue
        others = other.replay(line)
        changes = _compare_replays(steps, others)
        verdict = _other_turn(steps, others) or _verdict(scenario, others)
        # A table that lacks something has a verdict for each case, and no event tells of those.
        differs_in_a_case = not changes and verdict != usual
        if changes or differs_in_a_case:
            is_decisive = differs_in_a_case or _outcome(scenario, others) != outcome
            yield Alternative(ruling, option, [], changes, verdict, is_decisive)


def _other_turn(steps: list[Step], others: list[Step]) -> list[str]:
    """List a sentence if `others` first refuses a move because it is then another seat's turn.

    That move need not be illegal, since typed moves do not say whose they are.
    """
    number = next((other.number for other in others if other.refusal), None)
    if number is None or steps[number].refusal:
        return []
    seat, other_seat = (each[number - 1].position.to_move for each in (steps, others))
    if other_seat in (seat, None) or seat is None:
        return []
    return [f"Move {number} is seat {other_seat}'s, and not seat {seat}'s."]


def _compare_replays(steps: list[Step], others: list[Step]) -> list[StepChange]:
    """List the changes at the first and the last step where two replays differ, until they part.

    A step that differs only in its legal moves is listed only if nothing else differs.
    """
    found = []
    for step, other in zip(steps, others, strict=True):
        if change := _compare_step(step, other):
            found.append(change)
        position, other_position = step.report["position"], other.report["position"]
        leaves_another_game = position["to_move"] is None and change and position != other_position
        if leaves_another_game or bool(step.refusal) != bool(other.refusal):
            break
    if not (telling := [change for change in found if not _alters_only_legal(change)]):
        return found[:1]
    first, last = telling[0], telling[-1]
    return [last] if first[1:] == last[1:] else [first, last]


def _compare_step(step: Step, other: Step) -> StepChange | None:
    """Return how `other`, the same step under another option, differs; None if it does not."""
    found = differences(step.referee.game, step.report, other.report)
    if bool(step.refusal) != bool(other.refusal):
        why = [Event(other.refusal.rule, other.refusal.reason)] if other.refusal else other.events
        return StepChange(step.number, found, list(why), [])
    if step.before and step.final_scores != other.final_scores:
        found.insert(0, Difference(Field("final scores"), step.final_scores, other.final_scores))
    if not found and _shares(step.if_ended) == _shares(other.if_ended):
        return None
    now, then = ([*s.events, *s.reckoning, *s.if_ended] for s in (step, other))
    gained, lost = [e for e in then if e not in now], [e for e in now if e not in then]
    return StepChange(step.number, found, gained, lost)


def _shares(events: list[Event]) -> list[object]:
    """List the seat, zone and cards of each event that has a seat, to compare without wording."""
    return [(event.seat, event.zone, event.cards) for event in events if event.seat is not None]


def _alters_only_legal(change: StepChange) -> bool:
    """Say whether a change touches nothing but the list of legal moves."""
    return [each.key for each in change.differences] == ["legal"] and not change.lost_events
