"""Asking an engine for the scores on which a round was decided, which no report has.

The step is tried again with a move still to come, so that the table is not cleared.
"""

from cardlaw.games.fields import Field
from cardlaw.games.game import Scores
from cardlaw.referee.bounds import fair_scores, moment
from cardlaw.referee.comparison import Difference, contradictions
from cardlaw.referee.mismatches import Claim
from cardlaw.referee.replay import Line, Step

KEY = "final_scores"


def fair_final_scores(step: Step, claimed: Scores) -> Scores | None:
    """Return the step's final scores, with each claimed one that an own answer may have given.

    Returns None if the step decides no round.
    """
    due = step.final_scores
    if due is None or due == claimed or not step.referee.own:
        return due
    return fair_scores(step.referee.game.tracker().last_table(moment(step)), due, claimed)


def untrue_final_scores(step: Step, claimed: Scores) -> list[Difference]:
    """List where the final scores that a scenario expects are not those of the rules."""
    game, due = step.referee.game, fair_final_scores(step, claimed)
    if due is None:
        return [Difference(Field(KEY), claimed, None)]
    return list(contradictions(game, {KEY: claimed}, game.dump(step.position) | {KEY: due}))


def why_no_final_scores(step: Step) -> str | None:
    noun = step.referee.game.display.round_name
    if step.final_scores is None:
        return f"no {noun} is decided here, so there are no `{KEY}`; `scores` has those so far"
    if step.before and not _can_be_asked(step):
        return f"no engine can be asked for the `{KEY}` of this {noun}"
    return None


def questions(step: Step, claimed: Scores) -> list[tuple[Line, tuple[Claim, ...]]]:
    """Lines whose `scores` are as claimed here just if the step's final scores are."""
    game, again = step.referee.game, replay_before_scoring(step)
    assert again
    assert again.before
    assert step.before
    real, altered = step.before.report, again.before.report
    expected = claimed
    found: list[tuple[Line, tuple[Claim, ...]]] = []
    if real["scores"] != altered["scores"]:
        # A seat gave up a card so as to have a move. Its whole score shows before the step.
        found.append((Line(game, real["position"]), (Claim("", {"scores": real["scores"]}),)))
        terms = zip(claimed, altered["scores"], real["scores"], strict=True)
        expected = [final + less - whole for final, less, whole in terms]
    claims = Claim("", {}), Claim(step.action, {"scores": expected})
    return [*found, (Line(game, altered["position"], (step.action,)), claims)]


def how_it_is_asked(step: Step, claimed: Scores, claim: Claim) -> str:
    """For the reader of a failure, who wrote no such line of play."""
    lead, scores = f"For the `{KEY}` of step {step.number},", claim.expect["scores"]
    if not claim.action:
        return f"{lead} the `scores` just before it were asked for."
    held_back = f" One card is held back for that, so {claimed} becomes {scores}."
    how = f"{lead} it was tried with a move still to come, so that `scores` shows them."
    return how + held_back if scores != claimed else how


def replay_before_scoring(step: Step) -> Step | None:
    """The step played again, with a card lent so that a move is still to come."""
    referee = step.referee
    if not (position := step.before and referee.game.judging.postponed(step.before.position)):
        return None
    again = referee.play(referee.at(position), step.action)
    return None if again.refusal or again.position.to_move is None else again


def _can_be_asked(step: Step) -> bool:
    """An engine is sent only well-formed positions."""
    referee, again = step.referee, replay_before_scoring(step)
    if not (again and again.before):
        return False
    return not referee.game.reference.flaws(again.before.position, referee.rulings)
