"""Holding what a log claims to the step that is due."""

from cardlaw.games.fields import Field
from cardlaw.games.game import Position, Scores
from cardlaw.games.tracker import CardTracker
from cardlaw.referee.bounds import fair_legal, fair_scores, moment
from cardlaw.referee.comparison import Difference, contradictions, gains
from cardlaw.referee.endings import fair_final_scores
from cardlaw.referee.replay import Step
from cardlaw.text import Json


def last_action(step: Step, is_by_a_seat: bool = False) -> Step:
    """The step of the last action that was logged; or of the last that was not chance's."""
    verbs = step.referee.game.notation.chance_verbs
    while step.before and (
        step.before.position.to_move is None if is_by_a_seat else step.action in verbs
    ):
        step = step.before
    return step


def untrue_claims(
    step: Step, tracker: CardTracker[Position, object], claims: Json
) -> list[Difference]:
    """Only what is claimed is worked out, since that is most of the cost of an audit."""
    game, position = step.referee.game, step.position
    is_over = position.phase == "over"
    if is_over and len(position.out) + 1 < position.seats and "phase" not in claims:
        is_over = False  # Or any wrong claim could be excused by a reading that ends the game.
    if is_over and not game.layout.is_compared("scores", "over") and any(claims.get("scores", ())):
        claims = {"final_scores": claims["scores"]} | claims  # The table may be left as it was.
    due = {key: _fact(step, tracker, key, value) for key, value in claims.items()}
    if due == claims:
        return []
    if due.get("final_scores", ()) is None:
        return [Difference(Field("final_scores"), None, claims["final_scores"])]
    phase = {"phase": ""} if position.phase == "over" and not is_over else {}
    found = contradictions(game, claims, _position(step) | due | phase)
    return [Difference(each.field, each.actual, each.expected) for each in found]


def _position(step: Step) -> Json:
    return step.referee.game.dump(step.position)


def _fact(step: Step, tracker: CardTracker[Position, object], key: str, claimed: object) -> object:
    """What is due; or what is claimed, as far as that is within the bounds of an own answer."""
    referee, game = step.referee, step.referee.game
    if key in ("scores", "final_scores"):
        assert isinstance(claimed, list | dict)
        if key == "scores":
            return _scores(step, claimed)
        return fair_final_scores(last_action(step, is_by_a_seat=True), claimed)
    if key == "legal":
        assert isinstance(claimed, list)
        return fair_legal(moment(step), step.legal, claimed) if referee.own else step.legal
    if key == "out":
        return list(step.position.out)
    if key in game.layout.step_keys:
        acted = last_action(step)
        return gains(game, _position(acted.before or acted), _position(acted))[key]
    return (tracker.facts(step.position) if key in game.tracker.log_keys else _position(step))[key]


def _scores(step: Step, claimed: Scores) -> Scores:
    referee = step.referee
    due = referee.game.reference.scores(step.position, referee.rulings)
    return due if due == claimed or not referee.own else fair_scores(moment(step), due, claimed)
