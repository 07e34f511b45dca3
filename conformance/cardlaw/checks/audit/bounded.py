"""A branch of a logged game that the reference cannot follow, and that the bounds alone check."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cardlaw.checks.audit.claims import Tracker, untrue_piles
from cardlaw.checks.audit.wrong_lines import WrongLine
from cardlaw.games import Game
from cardlaw.referee.bounds import moment_of
from cardlaw.referee.replay import Step
from cardlaw.text import Json
from cardlaw_reference import Illegal


class Stretch(NamedTuple):
    """The moves of one round that the reference could not follow."""

    reason: str
    """The ruling whose own answer left the reference behind, or `TOO_MANY_WAYS`."""
    moves: range
    """Their indices in the log."""
    unchecked_lines: tuple[int, ...] = ()
    """The lines of those that the bounds could not check in full either."""


class BoundedBranch:
    """Checks the rest of a round against the bounds, from the last step that was followed."""

    def __init__(self, step: Step, tracker: Tracker, reason: str, index: int) -> None:
        self.step, self.tracker = step, tracker
        self.stretch = Stretch(reason, range(index, index))
        self.round = tracker.bounded_round(moment_of(step))

    def play(self, line: int, seat: int | None, action: str) -> None:
        """Check the next move, and add it to the stretch. Raises `WrongLine`."""
        reason, moves, unchecked = self.stretch
        try:
            if not self.round.play(seat, action):
                unchecked += (line,)
        except Illegal as refusal:
            raise self._breach(line, "rejected", refusal.reason, refusal.rule) from None
        self.stretch = Stretch(reason, range(moves.start, moves.stop + 1), unchecked)

    def check_claims(self, line: int, claims: Json) -> None:
        """Raise `WrongLine` if a line's claims are impossible while the round goes on."""
        position, game = self.step.position, self.step.referee.game
        twice = [card for card, times in Counter(game.layout.cards(claims)).items() if times > 1]
        has_ended = "final_scores" in claims or claims.get("phase") == "over"
        if twice:
            raise self._breach(line, "rejected", f"{twice[0]} is in two places")
        if has_ended or sorted(claims.get("out", position.out)) != sorted(position.out):
            noun = game.display.round_name
            raise self._breach(line, "out", f"the {noun} is said to have ended, but has not")
        if claims.get("to_move") in position.out:
            raise self._breach(line, "to_move", "a seat that is out is said to be in turn")
        self.check_table(line, claims, may_be_cleared=False)

    def check_table(self, line: int, claims: Json, may_be_cleared: bool) -> None:
        """Raise `WrongLine` if a line's piles, scores or loot do not follow from the moves."""
        for wrong in untrue_piles(self.step.referee.game, self.round, claims):
            if wrong.actual or not may_be_cleared:
                raise self._breach(line, wrong.key, str(wrong))
        try:
            self.round.check_totals(claims)
        except Illegal as refusal:
            raise self._breach(line, "scores", refusal.reason, refusal.rule) from None

    def endings(self, line: int) -> Iterator[tuple[Step, Tracker]]:
        """Yield each step and tracker with which play may go on, if the round ends here."""
        for position, tracker in self.round.endings():
            yield Step(self.step.referee, position, line, before=self.step), tracker

    def _breach(self, line: int, key: str, reason: str, rule: str | None = None) -> WrongLine:
        """Describe a line that breaks the bounds."""
        return WrongLine(line, self.step, key, reason, rule=rule, is_breach=True)


def split_totals(game: Game, claims: Json) -> tuple[Json, Json]:
    """Split the claims at a round's end into those for the bounds, and those for the reference.

    The reference knows the position that follows, but not the cards that decided the round.
    """
    of_the_table = {"final_scores", *game.layout.step_keys}
    scores = claims.get("scores", ())
    if any(map(any, scores.values())) if isinstance(scores, dict) else any(scores):
        of_the_table.add("scores")  # Otherwise they are those of the cleared table.
    others = {key: claims[key] for key in claims if key not in of_the_table}
    return {key: claims[key] for key in claims if key != "scores" or key in of_the_table}, others
