"""Checks a scenario's `final_scores`: the scores that decided a round, which no report has.

To ask an engine for them, the round's last action is tried again with a move still to come. The
table is then not cleared, and `scores` shows them.
"""

from cardlaw.games.fields import Field
from cardlaw.games.game import Scores
from cardlaw.referee.bounds import fair_scores, moment_of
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
    return fair_scores(step.referee.game.tracker().last_table(moment_of(step)), due, claimed)


def untrue_final_scores(step: Step, claimed: Scores) -> list[Difference]:
    """List where the final scores that a scenario expects are not those of the rules."""
    game, due = step.referee.game, fair_final_scores(step, claimed)
    if due is None:
        return [Difference(Field(KEY), claimed, None)]
    return list(contradictions(game, {KEY: claimed}, game.dump(step.position) | {KEY: due}))


def why_no_final_scores(step: Step) -> str | None:
    """Say why a scenario may not expect final scores of this step, or return None if it may."""
    noun = step.referee.game.display.round_name
    if step.final_scores is None:
        return f"no {noun} is decided here, so there are no `{KEY}`; `scores` has those so far"
    if step.before and not _can_be_asked(step):
        return f"no engine can be asked for the `{KEY}` of this {noun}"
    return None


def lines_to_ask(step: Step, claimed: Scores) -> list[tuple[Line, tuple[Claim, ...]]]:
    """List the lines, with their claims, that ask an engine for the step's final scores.

    An engine meets all the claims just if its final scores are the claimed ones.
    """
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
        by_seat = zip(claimed, altered["scores"], real["scores"], strict=True)
        expected = [final + reduced - whole for final, reduced, whole in by_seat]
    claims = Claim("", {}), Claim(step.action, {"scores": expected})
    return [*found, (Line(game, altered["position"], (step.action,)), claims)]


def explain_asking(step: Step, claimed: Scores, claim: Claim) -> str:
    """Explain how a claim was derived from the final scores, since the user wrote no such line."""
    lead, scores = f"For the `{KEY}` of step {step.number},", claim.expect["scores"]
    if not claim.action:
        return f"{lead} the `scores` just before it were asked for."
    text = f"{lead} it was tried with a move still to come, so that `scores` shows them."
    if scores != claimed:
        text += f" One card is held back for that, so {claimed} becomes {scores}."
    return text


def replay_before_scoring(step: Step) -> Step | None:
    """Play the step's action again with a card moved, so that the round does not end yet.

    Returns None if that cannot be done.
    """
    referee = step.referee
    if step.before is None:
        return None
    position = referee.game.judging.without_round_end(step.before.position)
    if position is None:
        return None
    again = referee.play(referee.at(position), step.action)
    return None if again.refusal or again.position.to_move is None else again


def _can_be_asked(step: Step) -> bool:
    """Say whether the round's end can be put off from a position that is well-formed."""
    referee, again = step.referee, replay_before_scoring(step)
    if not (again and again.before):
        return False
    return not referee.game.reference.flaws(again.before.position, referee.rulings)
