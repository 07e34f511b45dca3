"""Checking what a log claims, such as scores or who is out, against the step that is due."""

from cardlaw.games import Game
from cardlaw.games.fields import Field
from cardlaw.games.game import Position
from cardlaw.games.tracker import BoundedRound, CardTracker
from cardlaw.referee.bounds import fair_legal, fair_scores, moment_of
from cardlaw.referee.comparison import Difference, contradictions, gains
from cardlaw.referee.endings import fair_final_scores
from cardlaw.referee.replay import Step
from cardlaw.text import Json

Tracker = CardTracker[Position, object]


def last_logged(step: Step) -> Step:
    """Go back from a step to the last one that was logged, past any unlogged action of chance."""
    while step.before and step.action in step.referee.game.notation.chance_verbs:
        step = step.before
    return step


def last_move(step: Step) -> Step:
    """Go back from a step to the last one that a seat made, past any action of chance."""
    while step.before and step.before.position.to_move is None:
        step = step.before
    return step


def untrue_claims(step: Step, tracker: Tracker, claims: Json) -> list[Difference]:
    """List the claims that are not true after this step, each beside the right value.

    Only what is claimed is worked out, since that is most of the cost of an audit.
    """
    game, position = step.referee.game, step.position
    is_over = position.phase == "over"
    if is_over and len(position.out) + 1 < position.seats and "phase" not in claims:
        is_over = False  # Or any wrong claim could be excused by a reading that ends the game.
    if is_over and not game.layout.is_compared("scores", "over"):
        # The engine may have cleared its table, or left it as it was.
        if any(scores := claims.get("scores", ())):
            claims = {"final_scores": scores} | claims
            if scores != claims["final_scores"]:
                return [Difference(Field("scores"), claims["final_scores"], scores)]
        if step.action:  # Or else the round was held to the bounds, and so was its last table.
            last_table = tracker.bounded_round(tracker.last_table(moment_of(step)))
            if wrong := [each for each in untrue_piles(game, last_table, claims) if each.actual]:
                return wrong
    due = {key: _right_value(step, tracker, key, value) for key, value in claims.items()}
    if due == claims:
        return []
    if due.get("final_scores", ()) is None:
        return [Difference(Field("final_scores"), None, claims["final_scores"])]
    phase = {"phase": ""} if position.phase == "over" and not is_over else {}
    found = contradictions(game, claims, game.dump(position) | due | phase)
    return [Difference(each.field, each.actual, each.expected) for each in found]


def untrue_piles(
    game: Game, bounded: BoundedRound[Position, object], claims: Json
) -> list[Difference]:
    """List the claims on where cards lie that break the bounds, each beside a fair value."""
    in_play = {"phase": "play"}
    found = contradictions(game, claims | in_play, bounded.fair_piles(claims) | in_play)
    return [Difference(each.field, each.actual, each.expected) for each in found]


def _right_value(step: Step, tracker: Tracker, key: str, claimed: object) -> object:
    """Return the value due for a claim, or the claimed one where an own answer may give it."""
    referee, game = step.referee, step.referee.game
    if key in ("scores", "final_scores"):
        assert isinstance(claimed, list | dict)
        if key == "final_scores":
            return fair_final_scores(last_move(step), claimed)
        due = game.reference.scores(step.position, referee.rulings)
        return fair_scores(moment_of(step), due, claimed) if referee.own and due != claimed else due
    if key == "legal":
        assert isinstance(claimed, list)
        return fair_legal(moment_of(step), step.legal, claimed) if referee.own else step.legal
    if key == "out":
        return list(step.position.out)
    if key in game.layout.step_keys:
        acted = last_logged(step)
        before = (acted.before or acted).position
        return gains(game, game.dump(before), game.dump(acted.position))[key]
    if key in game.tracker.log_keys:
        return tracker.facts(step.position)[key]
    return game.dump(step.position)[key]
