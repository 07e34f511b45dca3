"""A wrong line of a log, traced back to the step at which the engine went wrong."""

from dataclasses import dataclass, field

from cardlaw.checks.audit.claims import last_action
from cardlaw.games.tracker import Misplaced
from cardlaw.referee.comparison import Difference
from cardlaw.referee.replay import Step


@dataclass
class Breach(Exception):
    """A line that the rules do not allow."""

    line: int
    step: Step
    """Where the engine went wrong, which may be before the line. Its number is its own line."""
    key: str
    """The part of a report that would have been wrong there."""
    reason: str = ""
    differences: list[Difference] = field(default_factory=list)
    rule: str | None = None
    """The one that forbids the line, if the step does not say."""


def out_of_turn(last: Step, line: int, seat: int) -> Breach:
    position, cause = last.position, last_action(last, is_by_a_seat=True)
    if position.to_move is None:
        return Breach(line, last, "phase", f"seat {seat} moves, but `{position.phase}` is due")
    why = "it is out" if seat in position.out else f"it is seat {position.to_move}'s turn"
    key = "to_move"
    if cause.position.to_move is None:  # The last round's end has decided who begins this one.
        key = "out" if seat in position.out else last.referee.game.tracker.opener_key
    return Breach(line, cause, key, f"seat {seat} moves, but {why}")


def refused(step: Step) -> Breach:
    assert step.refusal
    assert step.before
    if isinstance(step.refusal, Misplaced):
        return misplaced(step.before, step.number, step.refusal)
    if step.position.phase == "over":
        reason = "play goes on, but the game is over"
        return Breach(step.number, step.before, "phase", reason, rule=step.refusal.rule)
    return Breach(step.number, step, "rejected", step.refusal.reason)


def misplaced(last: Step, line: int, refusal: Misplaced) -> Breach:
    """It goes back to the step that gave the card its owner."""
    step = last
    while step.before:
        ends_round = step.position.to_move is None
        if ends_round and any(refusal.card in event.cards for event in step.events):
            return Breach(line, step, "took", refusal.reason)
        step = step.before
    step = last_action(last, is_by_a_seat=True)
    return Breach(line, step, "counts", refusal.reason, rule=refusal.rule)
