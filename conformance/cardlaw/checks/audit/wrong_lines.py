"""A wrong line of a log, traced back to the step at which the engine went wrong."""

from dataclasses import dataclass, field

from cardlaw.checks.audit.claims import last_move
from cardlaw.games.tracker import Misplaced
from cardlaw.referee.comparison import Difference
from cardlaw.referee.replay import Step
from cardlaw.text import Json


@dataclass
class WrongLine(Exception):
    """A line of a log that the rules do not allow. The replay raises it to end a branch."""

    line: int
    step: Step
    """Where the engine went wrong, which may be before the line. Its number is its own line."""
    key: str
    """The part of a report that would have been wrong there."""
    reason: str = ""
    differences: list[Difference] = field(default_factory=list)
    rule: str | None = None
    """The one that forbids the line, if the step does not say."""
    is_breach: bool = False
    """Whether the bounds alone found it. Its step is then the last that the reference followed."""

    @property
    def kind(self) -> tuple[str, str | None, bool]:
        """What it shares with like lines: its key, any rule it breaks, and if a round has ended."""
        rule = self.step.refusal.rule if self.step.refusal else self.rule
        return self.key, rule, self.step.position.to_move is None


def out_of_turn(last: Step, line: int, seat: int, said: Json) -> WrongLine:
    """Describe a line on which a seat moves out of turn, tracing it to what decided the turn.

    `said` has what was claimed of the move before.
    """
    position, cause = last.position, last_move(last)
    if position.to_move is None:
        return WrongLine(line, last, "phase", f"seat {seat} moves, but `{position.phase}` is due")
    why = "it is out" if seat in position.out else f"it is seat {position.to_move}'s turn"
    key = "to_move"
    if cause.position.to_move is None:  # The last round's end has decided who begins this one.
        may_think_it_in = seat in position.out and "out" not in said
        key = "out" if may_think_it_in else last.referee.game.tracker.opener_key
    return WrongLine(line, cause, key, f"seat {seat} moves, but {why}")


def illegal_action(step: Step) -> WrongLine:
    """Describe a line whose action the reference refuses in this step."""
    assert step.refusal
    assert step.before
    if isinstance(step.refusal, Misplaced):
        return misplaced_card(step.before, step.number, step.refusal)
    if step.position.phase == "over":
        reason = "play goes on, but the game is over"
        return WrongLine(step.number, step.before, "phase", reason, rule=step.refusal.rule)
    return WrongLine(step.number, step, "rejected", step.refusal.reason)


def misplaced_card(last: Step, line: int, refusal: Misplaced) -> WrongLine:
    """Describe a line that shows a card with the wrong seat, tracing it to where the card was won.

    A card that was never won shows that the seat holds more cards than it should.
    """
    step, game = last, last.referee.game
    [gains], [counts] = game.layout.step_keys, game.tracker.log_keys
    while step.before:
        ends_round = step.position.to_move is None
        if ends_round and any(refusal.card in event.cards for event in step.events):
            return WrongLine(line, step, gains, refusal.reason)
        step = step.before
    return WrongLine(line, last_move(last), counts, refusal.reason, rule=refusal.rule)
