"""Judges play that the reference cannot follow, by the bounds that hold under every reading.

No card is in two places, no seat moves when it is out or the game is over, a seat plays only what
it can hold, laid cards stay as the source says, and the scores follow from the cards.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from cardlaw.games.fields import Field
from cardlaw.referee.bounds import fair_scores, moment_of
from cardlaw.referee.comparison import Difference, contradictions, differences
from cardlaw.referee.replay import Referee, Step
from cardlaw.referee.seats import split_seat
from cardlaw.text import Json
from cardlaw_reference import Event, Illegal
from cardlaw_reference.table import check_turn, seats_in


def try_unfollowed(referee: Referee, last: Step, action: str, report: Json) -> Step:
    """Return the step after one that the reference cannot follow, with the report as its answer.

    If the action must be rejected, the step has a refusal and the last report instead.
    """
    assert last.unfollowed_ruling
    before = last.before if last.refusal else last
    step = Step(referee, last.position, last.number + 1, action, before=before)
    step.unfollowed_ruling = last.unfollowed_ruling
    is_accepted = not report.get("rejected")
    if "legal" in last.report and last.position.to_move is not None and " by " not in step.move:
        is_accepted = step.move in last.report["legal"]
    step.refusal = _why_impossible(last, action)
    if not (step.refusal or is_accepted):
        step.refusal = referee.own_refusal(last.unfollowed_ruling)
    step.own_answers = (last.report if step.refusal else report) | {"rejected": bool(step.refusal)}
    return step


def hold_to_bounds(step: Step, report: Json) -> tuple[Step, list[Difference]]:
    """Return the step in the engine's position, and where its report breaks the bounds."""
    game, ruling = step.referee.game, step.unfollowed_ruling
    assert ruling
    event = Event(game.rulings[ruling].rule, f"The engine answers `{ruling}` in its own way")
    step = replace(step, position=game.load(report["position"]), events=(event,))
    if found := list(_impossible_fields(step)) or _against_the_source(step):
        return step, found
    scores, _ = game.judging.reckon(step.position, step.referee.rulings)
    due = report | {"scores": fair_scores(moment_of(step), scores, report["scores"])}
    if "legal" in report:
        listed = dict.fromkeys(report["legal"] if step.position.to_move is not None else ())
        due["legal"] = [action for action in listed if not _why_impossible(step, action)]
    return replace(step, own_answers=due), differences(game, due, report)


def _why_impossible(last: Step, attempt: str) -> Illegal | None:
    """Return the refusal of an action that no reading allows after this step, or else None."""
    judging, position = last.referee.game.judging, last.position
    action, seat = split_seat(attempt)
    try:
        if seat is not None:
            position = judging.with_turn(position, seat) or position
            check_turn(position.to_move, seat)
        if last.unfollowed_ruling and position.to_move is not None:
            judging.bounds[last.unfollowed_ruling].check_move(position, action)
    except Illegal as refusal:
        return refusal.with_traceback(None)
    return None


def _against_the_source(step: Step) -> list[Difference]:
    """List the fields in which a seat's action has changed the table as the source forbids."""
    assert step.before
    assert step.unfollowed_ruling
    game, before = step.referee.game, step.before.position
    if before.to_move is None:
        return []
    bounds = game.judging.bounds[step.unfollowed_ruling]
    action, seat = split_seat(step.action)
    if seat is not None:
        before = game.judging.with_turn(before, seat) or before
    due = bounds.keep_to_source(before, action, step.position, step.referee.rulings)
    return list(contradictions(game, game.dump(due), game.dump(step.position)))


def _impossible_fields(step: Step) -> Iterator[Difference]:
    """Yield each field of a step's position that no reading can make of the one before."""
    assert step.before
    game, before, after = step.referee.game, step.before.position, step.position
    had, has = (game.layout.cards(game.dump(each)) for each in (before, after))
    # A beaten seat's cards may leave the game with it.
    is_lost = Counter(had) - Counter(has) and set(after.out) == set(before.out)
    if game.layout.is_dealt(game.dump(after)) and (is_lost or Counter(has) - Counter(had)):
        yield Difference(Field("cards"), had, has)
    if not set(before.out) <= set(after.out):
        yield Difference(Field("out"), sorted({*before.out, *after.out}), list(after.out))
    if after.phase in (*game.notation.chance_verbs, "over"):
        if after.to_move is not None:
            yield Difference(Field("to_move"), None, after.to_move)
    elif after.to_move not in seats_in(after.seats, after.out):
        yield Difference(Field("to_move"), "a seat that is still in", after.to_move)
