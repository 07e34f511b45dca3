"""What is due from an engine that answers some rulings in its own way."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice

from cardlaw.games.fields import Field
from cardlaw.games.game import Position, Scores
from cardlaw.referee.comparison import differences
from cardlaw.referee.replay import Referee, Step, under_every_reading
from cardlaw.text import Json
from cardlaw_reference import Illegal
from cardlaw_reference.bounds import Moment, score_changes

_MOST_READINGS = 12

Now = Moment[Position, object]


def nearest(due: Step, report: Json, listed: Collection[str] | None = None) -> Step:
    """The step that is due, with each answer in the report that is within its ruling's bounds.

    `listed` has the actions that the engine called legal before this one, if it says.
    """
    game = due.referee.game
    is_rejected = bool(report.get("rejected"))
    must_reject = is_rejected if listed is None else due.move not in listed
    tries = _tries(due, report, must_reject)
    candidates = [_with_standing(_moved(each, report), report) for each in tries]
    best = min(candidates, key=lambda each: len(differences(game, each.report, report)))
    if differences(game, best.report, report) and must_reject == is_rejected:
        best = _by_listed_options(due, report) or best
    return replace(best, reference_step=due) if differences(game, best.report, due.report) else due


def decided(step: Step) -> Iterator[tuple[str, Field]]:
    """Each ruling left to the engine that arises in the step, with each field that it decides."""
    now, before = moment(step), step.before
    for name, doubt in now.own.items():
        if before and step.move in doubt.actions(before.position, now.rulings):
            yield name, Field("rejected")
        if before and not step.refusal:
            yield from ((name, Field(key)) for key in doubt.decides(now))
        if any(doubt.actions(step.position, now.rulings)):
            yield name, Field("legal")
        for (zone, _), _, changes in doubt.points(now):
            if any(changes):
                yield name, Field("scores", zone)


def moment(step: Step) -> Now:
    referee, past, earlier = step.referee, [], step.before
    while earlier:
        past.append(earlier.position)
        # No doubt looks back beyond the round.
        earlier = None if earlier.position.to_move is None else earlier.before
    own = {
        name: doubt for name, doubt in referee.game.judging.bounds.items() if name in referee.own
    }
    return Moment(past[::-1], step.move, step.position, referee.rulings, own)


def _by_listed_options(due: Step, report: Json) -> Step | None:
    """An option of one ruling can tell through another's, beyond what its own bounds foresee."""
    referee = due.referee
    fixed = {name: option for name, option in referee.played.items() if name not in referee.own}

    def again(other: Referee) -> tuple[Step, Json]:
        step = other.play(due.before, due.action) if due.before else other.at(due.position)
        return step, step.report

    for _, (step, theirs) in islice(
        under_every_reading(referee.game, fixed, again), _MOST_READINGS
    ):
        if not differences(referee.game, theirs, report):
            return replace(step, referee=referee, number=due.number, granted=theirs)
    return None


def leaving_open(step: Step) -> list[str]:
    """The rulings left to the engine that say whether the step's action is legal."""
    now, before = moment(step), step.before
    bounds = now.own.items() if before else ()
    return [name for name, doubt in bounds if step.move in doubt.actions(now.before, now.rulings)]


def under_other_options(step: Step, rulings: Collection[str]) -> Iterator[Step]:
    """The same action, with one of these rulings changed."""
    assert step.before
    for name in rulings:
        for option in step.referee.game.rulings[name].options:
            if option != step.referee.played[name]:
                other = step.referee.under({name: option})
                yield replace(other.play(step.before, step.action), number=step.number)


def _tries(due: Step, report: Json, must_reject: bool) -> list[Step]:
    """What may come of an action, if a ruling left to the engine says whether it is legal."""
    referee, before, rulings = due.referee, due.before, leaving_open(due)
    if before is None or not rulings:
        return [due]
    if must_reject:
        refusal = Illegal(referee.game.rulings[rulings[0]].rule, "by the engine's own reading")
        return [replace(due, position=before.position, events=(), refusal=refusal)]
    steps = [each for each in (due, *under_other_options(due, rulings)) if not each.refusal]
    cards = (
        Counter(referee.game.layout.cards(each["position"])) for each in (before.report, report)
    )
    if steps or next(cards) != next(cards):
        return steps or [due]
    return [replace(due, refusal=None, granted=report | {"rejected": False}, is_last=True)]


def _moved(step: Step, report: Json) -> Step:
    if step.before is None or step.refusal or step.is_last:
        return step
    game, now = step.referee.game, moment(step)
    theirs = game.load(report["position"])
    for doubt in now.own.values():
        if differences(game, _with_position(report, game.dump(now.position)), report):
            position = doubt.adopt(now, theirs) if doubt.decides(now) else now.position
            if doubt.ends_the_line and position != now.position:
                granted = _with_position(report, game.dump(position))
                return replace(step, position=position, granted=granted, is_last=True)
            now = now._replace(position=position)
    return replace(step, position=now.position)


def _with_position(report: Json, position: Json) -> Json:
    return report | {"position": position}


def _with_standing(step: Step, report: Json) -> Step:
    """The scores and the legal actions are judged on the position that the engine is in."""
    if step.is_last:
        return step
    now, due = moment(step), step.report
    granted: Json = {}
    if "legal" in report and report["legal"] != due["legal"]:
        granted["legal"] = fair_legal(now, due["legal"], report["legal"])
    if report["scores"] != due["scores"]:
        granted["scores"] = fair_scores(now, due["scores"], report["scores"])
    return replace(step, granted=granted)


def fair_legal(now: Now, due: list[str], theirs: Collection[str]) -> list[str]:
    """The actions that are due, with their choice among those that are left to them."""
    free = {each for doubt in now.own.values() for each in doubt.actions(now.position, now.rulings)}
    return [action for action in due if action not in free] + sorted(free.intersection(theirs))


def fair_scores(now: Now, due: Scores, theirs: Scores) -> Scores:
    """The scores that are due, with each of theirs that is within the bounds."""
    changes = score_changes(now)

    def by_seat(zone: str | None, due: list[int], theirs: list[int]) -> list[int]:
        pairs = enumerate(zip(due, theirs, strict=True))
        return [b if b - a in changes.get((zone, seat), ()) else a for seat, (a, b) in pairs]

    if isinstance(due, dict):
        assert isinstance(theirs, dict)
        return {zone: by_seat(zone, ours, theirs.get(zone, ours)) for zone, ours in due.items()}
    assert isinstance(theirs, list)
    return by_seat(None, due, theirs)
