"""What may have come of a logged action, where a ruling is left to the engine.

A report says what the engine did, and `bounds.py` holds that to the bounds. A log may not say, so
each fair answer is followed until a later line rules it out.
"""

from cardlaw.games.game import Position
from cardlaw.games.tracker import CardTracker
from cardlaw.referee.bounds import leaving_open, moment, under_other_options
from cardlaw.referee.replay import Step
from cardlaw.text import Json


def fair_steps(due: Step, tracker: CardTracker[Position, object]) -> list[Step]:
    """The usual one comes first. There is none if no listed option allows the action."""
    rulings = leaving_open(due) if due.refusal else _line_enders(due)
    steps = (due, *under_other_options(due, rulings))
    found: dict[Position, Step] = {}
    for step in steps:
        for each in () if step.refusal else _answers(step, tracker):
            found.setdefault(each.position, each)
    return list(found.values())


def _line_enders(step: Step) -> list[str]:
    now = moment(step)
    return [name for name, doubt in now.own.items() if doubt.ends_the_line and doubt.decides(now)]


def _answers(step: Step, tracker: CardTracker[Position, object]) -> list[Step]:
    moments = [moment(step)]
    for doubt in moments[0].own.values():
        for now in moments.copy() if not doubt.ends_the_line else ():
            guesses = tracker.guesses(now, keys) if (keys := doubt.decides(now)) else ()
            for position in (doubt.adopt(now, guess) for guess in guesses):
                if all(position != each.position for each in moments):
                    moments.append(now._replace(position=position))
    return [step, *(step.with_position(now.position) for now in moments[1:])]


def beyond_reach(due: Step, said: Json) -> str | None:
    """A ruling with a fair answer that fits what is said, and that the reference cannot follow."""
    if due.refusal:
        rulings = leaving_open(due)
        is_listed = any(not each.refusal for each in under_other_options(due, rulings))
        return rulings[0] if rulings and not is_listed else None
    if not (rulings := _line_enders(due)):
        return None
    game, now = due.referee.game, moment(due)
    theirs = game.load(
        game.dump(due.position) | {k: said[k] for k in said.keys() & {"phase", "out"}}
    )
    return next(
        (name for name in rulings if now.own[name].adopt(now, theirs) != now.position), None
    )
