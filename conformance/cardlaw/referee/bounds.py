"""Works out what is due from an engine that answers some rulings in its own way.

The reference states the bounds of each ruling. Here an engine's answer that keeps them takes the
place of the reference's, so that the usual comparison finds only what breaks them.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from cardlaw.games.fields import Field
from cardlaw.games.game import Game, Position, Scores
from cardlaw.referee.comparison import differences
from cardlaw.referee.replay import Referee, Step, under_every_reading
from cardlaw.text import Json
from cardlaw_reference.bounds import Moment, RulingBounds, score_changes

_MOST_READINGS = 12
"""How many combinations of listed options are tried on a report that breaks the bounds."""


def adopt_fair_answers(due: Step, report: Json, listed: Collection[str] | None = None) -> Step:
    """Return the step that is due, changed to agree with the report wherever the bounds allow.

    `listed` is the `legal` of the engine's previous report, if it had one. An action that is left
    to the engine must be accepted just if it is listed there.
    """
    game = due.referee.game
    is_rejected = bool(report.get("rejected"))
    must_reject = is_rejected if listed is None else due.move not in listed
    candidates = [
        _adopt_scores_and_legal(_adopt_position(outcome, report), report)
        for outcome in _possible_outcomes(due, report, must_reject)
    ]
    best = min(candidates, key=lambda each: len(differences(game, each.report, report)))
    if differences(game, best.report, report) and must_reject == is_rejected:
        best = _match_listed_options(due, report) or best
    return replace(best, reference_step=due) if differences(game, best.report, due.report) else due


def decided_fields(step: Step) -> Iterator[tuple[str, Field]]:
    """Yield (ruling, field) for each field of the step's report that an own ruling decides."""
    now, before = moment_of(step), step.before
    for name, bounds in now.own.items():
        if before and step.move in bounds.optional_actions(before.position, now.rulings):
            yield name, Field("rejected")
        if before and not step.refusal:
            yield from ((name, Field(key)) for key in bounds.decided_keys(now))
        if any(bounds.optional_actions(step.position, now.rulings)):
            yield name, Field("legal")
        for (zone, _), _, changes in bounds.score_ranges(now):
            if any(changes):
                yield name, Field("scores", zone)


def moment_of(step: Step) -> Moment[Position, object]:
    """Return the step in the form that the reference's bounds take, with the round's past."""
    referee = step.referee
    past = []
    earlier = step.before
    while earlier:
        past.append(earlier.position)
        if earlier.position.to_move is None:
            break  # No ruling's bounds look back beyond the round.
        earlier = earlier.before
    own = _bounds_of(referee.game, referee.own)
    return Moment(past[::-1], step.move, step.position, referee.rulings, own)


def before_clearing(step: Step) -> Step:
    """Return the step with its cards still on the table, if it ended a round; or else the step."""
    if not step.ends_round:
        return step
    return step.with_position(step.referee.game.tracker().last_table(moment_of(step)).position)


@lru_cache(maxsize=256)
def _bounds_of(game: Game, own: frozenset[str]) -> Mapping[str, RulingBounds[Position, object]]:
    """Return the bounds of these rulings, in the order in which they act."""
    return {name: bounds for name, bounds in game.judging.bounds.items() if name in own}


def rulings_on_legality(step: Step) -> list[str]:
    """List the own rulings that decide whether the step's action is legal."""
    if step.before is None:
        return []
    now = moment_of(step)
    return [
        name
        for name, bounds in now.own.items()
        if step.move in bounds.optional_actions(now.before, now.rulings)
    ]


def under_other_options(step: Step, rulings: Collection[str]) -> Iterator[Step]:
    """Yield the step's action played again under each other option of each of these rulings.

    It is also played under the options of other rulings that their bounds borrow.
    """
    assert step.before
    game = step.referee.game
    for name in rulings:
        choices = [{name: option} for option in game.rulings[name].options]
        for options in (*choices, dict(game.judging.bounds[name].allowing_options)):
            if not options.items() <= step.referee.played.items():
                other = step.referee.with_options(options)
                yield replace(other.play(step.before, step.action), number=step.number)


def _possible_outcomes(due: Step, report: Json, must_reject: bool) -> list[Step]:
    """List the steps that the action may lead to, given that own rulings may allow or forbid it."""
    game, before, rulings = due.referee.game, due.before, rulings_on_legality(due)
    if before is None or not rulings:
        return [due]
    if must_reject:
        refusal = due.referee.own_refusal(rulings[0])
        return [replace(due, position=before.position, events=(), refusal=refusal)]
    if accepted := [step for step in (due, *under_other_options(due, rulings)) if not step.refusal]:
        return accepted
    # No listed option allows the action, so any result will do that keeps the same cards.
    cards_before = Counter(game.layout.cards(before.report["position"]))
    if Counter(game.layout.cards(report["position"])) != cards_before:
        return [due]
    own_answers = report | {"rejected": False}
    return [replace(due, refusal=None, own_answers=own_answers, unfollowed_ruling=rulings[0])]


def _adopt_position(step: Step, report: Json) -> Step:
    """Return the step with each part of the report's position that an own ruling allows."""
    if step.before is None or step.refusal or step.ends_the_line:
        return step
    game, now = step.referee.game, moment_of(step)
    theirs = game.load(report["position"])
    # An answer that can be followed is tried first, since it keeps the rest of the line checked.
    for name, bounds in sorted(now.own.items(), key=lambda each: each[1].ends_the_line):
        if not differences(game, report | {"position": game.dump(now.position)}, report):
            break
        if bounds.decided_keys(now):
            position = bounds.adopt(now, theirs)
            if position != now.position and not bounds.can_follow(position):
                answers = report | {"position": game.dump(position)}
                return replace(step, position=position, own_answers=answers, unfollowed_ruling=name)
            now = now._replace(position=position)
    return replace(step, position=now.position)


def _adopt_scores_and_legal(step: Step, report: Json) -> Step:
    """Return the step with each of the report's scores and legal actions that the bounds allow.

    These are judged on the position that the engine is in, so that must be adopted first.
    """
    if step.ends_the_line:
        return step
    now, due = moment_of(step), step.report
    own_answers: Json = {}
    if "legal" in report and report["legal"] != due["legal"]:
        own_answers["legal"] = fair_legal(now, due["legal"], report["legal"])
    if report["scores"] != due["scores"]:
        own_answers["scores"] = fair_scores(now, due["scores"], report["scores"])
    return replace(step, own_answers=own_answers)


def _match_listed_options(due: Step, report: Json) -> Step | None:
    """Return the step under some listed options of the own rulings that give just this report.

    An option of one ruling can act through another's, beyond what its own bounds foresee.
    """
    referee = due.referee
    fixed = {name: option for name, option in referee.played.items() if name not in referee.own}

    def play_again(other: Referee) -> tuple[Step, Json]:
        """Return the step with its report, since the scores consult rulings too."""
        step = other.play(due.before, due.action) if due.before else other.at(due.position)
        return step, step.report

    readings = under_every_reading(referee.game, fixed, play_again)
    for _, (step, step_report) in islice(readings, _MOST_READINGS):
        if not differences(referee.game, step_report, report):
            return replace(step, referee=referee, number=due.number, own_answers=step_report)
    return None


def fair_legal(now: Moment[Position, object], due: list[str], theirs: Collection[str]) -> list[str]:
    """Return the legal actions that are due, following the engine in those that are left to it.

    It may not refuse them all, and so leave a seat with no move.
    """
    free: set[str] = set()
    for bounds in now.own.values():
        free.update(bounds.optional_actions(now.position, now.rulings))
    fair = [action for action in due if action not in free] + sorted(free.intersection(theirs))
    return fair or due


def fair_scores(now: Moment[Position, object], due: Scores, theirs: Scores) -> Scores:
    """Return the scores that are due, with the engine's in place of each that keeps the bounds."""
    changes = score_changes(now)

    def in_zone(zone: str | None, due: list[int], theirs: list[int]) -> list[int]:
        """Return the fair scores of one zone, by seat."""
        return [
            reported if reported - score in changes.get((zone, seat), ()) else score
            for seat, (score, reported) in enumerate(zip(due, theirs, strict=True))
        ]

    if isinstance(due, dict):
        assert isinstance(theirs, dict)
        return {zone: in_zone(zone, ours, theirs.get(zone, ours)) for zone, ours in due.items()}
    assert isinstance(theirs, list)
    return in_zone(None, due, theirs)
