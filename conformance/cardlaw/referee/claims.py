"""Holding what a log claims to the step that is due."""

from cardlaw.games.fields import Field
from cardlaw.games.game import Position, Scores
from cardlaw.games.onlooker import Onlooker
from cardlaw.referee.comparison import Difference, contradictions, gains
from cardlaw.referee.latitude import fair_legal, fair_scores, moment
from cardlaw.referee.replay import Step
from cardlaw.text import Json


def last_action(step: Step, is_by_a_seat: bool = False) -> Step:
    """The step of the last action that was logged; or of the last that was not chance's."""
    verbs = step.referee.game.chance_verbs
    while step.before and (
        step.before.position.to_move is None if is_by_a_seat else step.action in verbs
    ):
        step = step.before
    return step


def untrue_claims(
    step: Step, onlooker: Onlooker[Position, object], claims: Json
) -> list[Difference]:
    """Only what is claimed is worked out, since that is most of the cost of an audit."""
    game, position = step.referee.game, step.position
    is_over = position.phase == "over"
    if is_over and len(position.out) + 1 < position.seats and "phase" not in claims:
        is_over = False  # Or any wrong claim could be excused by a reading that ends the game.
    if is_over and not game.is_compared("scores", "over") and any(claims.get("scores", ())):
        claims = {"final_scores": claims["scores"]} | claims  # The table may be left as it was.
    due = {key: _fact(step, onlooker, key, value) for key, value in claims.items()}
    if due == claims:
        return []
    if due.get("final_scores", ()) is None:
        return [Difference(Field("final_scores"), None, claims["final_scores"])]
    phase = {"phase": ""} if position.phase == "over" and not is_over else {}
    found = contradictions(game, claims, _position(step) | due | phase)
    return [Difference(each.field, each.actual, each.expected) for each in found]


def untrue_final_scores(step: Step, claimed: Scores) -> list[Difference]:
    """For a scenario, whose claim is what is expected."""
    key, game = "final_scores", step.referee.game
    due = step.final_scores and _scores(step, game.onlooker(), key, claimed)
    if due is None:
        return [Difference(Field(key), claimed, None)]
    return list(contradictions(game, {key: claimed}, _position(step) | {key: due}))


def _position(step: Step) -> Json:
    return step.referee.game.dump(step.position)


def _fact(step: Step, onlooker: Onlooker[Position, object], key: str, claimed: object) -> object:
    """What is due; or what is claimed, as far as that is within the bounds of an own answer."""
    referee, game = step.referee, step.referee.game
    if key in ("scores", "final_scores"):
        assert isinstance(claimed, list | dict)
        return _scores(step, onlooker, key, claimed)
    if key == "legal":
        assert isinstance(claimed, list)
        return fair_legal(moment(step), step.legal, claimed) if referee.own else step.legal
    if key == "out":
        return list(step.position.out)
    if key in game.step_keys:
        acted = last_action(step)
        return gains(game, _position(acted.before or acted), _position(acted))[key]
    return (onlooker.facts(step.position) if key in game.log_keys else _position(step))[key]


def _scores(
    step: Step, onlooker: Onlooker[Position, object], key: str, claimed: Scores
) -> Scores | None:
    referee, is_final = step.referee, key == "final_scores"
    if is_final:
        step = last_action(step, is_by_a_seat=True)
    due = (
        step.final_scores
        if is_final
        else referee.game.reference.scores(step.position, referee.rulings)
    )
    if due is None or due == claimed or not referee.own:
        return due
    return fair_scores(
        onlooker.last_table(moment(step)) if is_final else moment(step), due, claimed
    )
