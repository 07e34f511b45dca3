"""What may have come of a logged action, where a ruling is left to the engine.

A report says what the engine did, and the referee holds that to the bounds. A log may not say, so
each fair answer is followed until a later line rules it out.
"""

from cardlaw.checks.audit.claims import Tracker
from cardlaw.games.game import Position
from cardlaw.referee.bounds import moment_of, rulings_on_legality, under_other_options
from cardlaw.referee.replay import Step
from cardlaw.text import Json


def may_branch(due: Step, tracker: Tracker) -> bool:
    """Say whether a ruling that is left to the engine could give this action another outcome."""
    if due.refusal:
        return True
    now, has_guesses = moment_of(due), tracker.has_guesses(due.position)
    return any(
        bounds.decided_keys(now)
        for bounds in now.own.values()
        if has_guesses or bounds.ends_the_line
    )


def fair_steps(due: Step, tracker: Tracker) -> list[Step]:
    """List the outcomes of an action that a fair engine may reach, the reference's first.

    The list is empty if no listed option allows the action.
    """
    rulings = rulings_on_legality(due) if due.refusal else _unfollowable_rulings(due)
    found: dict[Position, Step] = {}
    for step in (due, *under_other_options(due, rulings)):
        if not step.refusal:
            for each in _with_own_answers(step, tracker):
                found.setdefault(each.position, each)
    return list(found.values())


def _unfollowable_rulings(step: Step) -> list[str]:
    """List the own rulings that arise in a step, and whose answers the reference cannot follow."""
    now = moment_of(step)
    return [
        name
        for name, bounds in now.own.items()
        if bounds.ends_the_line and bounds.decided_keys(now)
    ]


def _with_own_answers(step: Step, tracker: Tracker) -> list[Step]:
    """List a step, and each variant of it that an answer within some own ruling's bounds gives."""
    if not tracker.has_guesses(step.position):
        return [step]
    due = moment_of(step)
    moments = {due.position: due}
    for bounds in due.own.values():
        for now in list(moments.values()):
            guesses = tracker.guesses(now, keys) if (keys := bounds.decided_keys(now)) else ()
            for position in (bounds.adopt(now, guess) for guess in guesses):
                if position not in moments and bounds.can_follow(position):
                    moments[position] = now._replace(position=position)
    return [step, *map(step.with_position, list(moments)[1:])]


def ruling_beyond_reach(due: Step, said: Json) -> str | None:
    """Name a ruling left to the engine whose answer in the log the reference cannot play on from.

    `said` has what the log shows of the position after the step.
    """
    if due.refusal:
        rulings = rulings_on_legality(due)
        is_listed = any(not each.refusal for each in under_other_options(due, rulings))
        return rulings[0] if rulings and not is_listed else None
    for name in _unfollowable_rulings(due):
        game, now = due.referee.game, moment_of(due)
        bounds, told = (
            now.own[name],
            {k: said[k] for k in said.keys() & {"phase", "out", "to_move"}},
        )
        answer = bounds.adopt(now, game.load(game.dump(due.position) | told))
        # An answer that passes no turn can only end the game, which leaves nothing to follow.
        passes_turn = "to_move" in bounds.decided_keys(now)
        if passes_turn and answer != now.position and not bounds.can_follow(answer):
            return name
    return None
