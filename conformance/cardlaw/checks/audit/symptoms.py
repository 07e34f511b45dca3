"""What is wrong in a line of a log, as numbers, and the slips that could have made it so."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from cardlaw.checks.audit.wrong_lines import WrongLine
from cardlaw.games.game import Position
from cardlaw.games.slips import Slip, by_place, slips_between
from cardlaw.referee.bounds import before_clearing
from cardlaw.referee.replay import Referee, Step, WatchedReferee
from cardlaw_reference import Event
from cardlaw_reference.bounds import Place

_FACTORS = {"missing": -1, "counted twice": 1, "negated": -2}


@dataclass(eq=False)
class Symptom:
    """The key of a report that an engine has wrong at a step, and by how much."""

    step: Step
    key: str
    claim: str = ""
    """The log's own key for it, such as `final_scores`."""
    rule: str | None = None
    """The rule that forbids the line, if there is one."""
    excess: dict[Place, int] = field(default_factory=dict)
    """For each wrong number, what is claimed less what is due. A seat that is out counts as 1."""


def symptom_of(wrong: WrongLine) -> Symptom:
    """Return a wrong line's symptom."""
    step, game = wrong.step, wrong.step.referee.game
    numbered = {"scores": "scores", "final_scores": "scores", **game.tracker.log_keys}
    key = {**numbered, **game.layout.step_keys}.get(wrong.key, wrong.key)
    rule = step.refusal.rule if step.refusal else wrong.rule
    symptom = Symptom(step, key, wrong.key, rule)
    for (claim, zone, _), due, said in wrong.differences:
        if claim != wrong.key:
            continue
        if not (isinstance(due, list) and isinstance(said, list)):
            symptom.key = "phase" if claim == "final_scores" else key  # No round has ended.
        elif claim == "out":
            symptom.excess = {(None, seat): 1 if seat in said else -1 for seat in {*due} ^ {*said}}
        elif claim in numbered:
            for seat, (right, claimed) in enumerate(zip(due, said, strict=True)):
                if claimed != right:
                    symptom.excess[zone, seat] = claimed - right
    return symptom


def numbers_at(step: Step, key: str) -> dict[Place, int]:
    """Return the numbers that are due for a key: the scores, who is out, or the piles' sizes."""
    game, position = step.referee.game, step.position
    if key == "scores":
        return by_place(step.final_scores or game.reference.scores(position, step.referee.rulings))
    if key == "out":
        return by_place([int(seat in position.out) for seat in range(position.seats)])
    return by_place([len(pile) for pile in game.dump(position)[key]])


def slips_at(symptom: Symptom, has_numbers: bool) -> Iterator[Slip]:
    """Yield each slip that could put a symptom's key wrong at its step."""
    step, key, game = symptom.step, symptom.key, symptom.step.referee.game
    table, events = step.position, step.events
    if step.final_scores:
        table = before_clearing(step).position
    elif key == "scores":
        events = step.reckoning
    events = [each for each in events if key in game.judging.keys_by_rule[each.rule]]
    if symptom.rule:
        yield Slip(symptom.rule, "")
    yield from game.slips(key, table, step.action, _events_of_round(step), step.referee.rulings)
    for rule, zone, seat in dict.fromkeys((each.rule, each.zone, each.seat) for each in events):
        words, zone = f"where `{rule}` is at work", zone if key == "scores" else None
        yield Slip(rule, words)
        if zone:
            yield Slip(rule, f"{words} in the zone", zone)
        if has_numbers and seat is not None:
            yield Slip(rule, f"{words} for the seat", zone, seat)
    if has_numbers:
        yield from _in_terms(events, table.seats)
        yield from _in_options(step, table, key)


def _events_of_round(step: Step) -> list[Event]:
    """List the events from the end of the round before, up to and with those of this step."""
    events = list(step.events)
    while step.before and not step.before.final_scores:
        step = step.before
        events[:0] = step.events
    return events


def _in_terms(events: list[Event], seats: int) -> Iterator[Slip]:
    """Yield the slips that drop, double or negate a rule's points, or give them to another seat."""
    terms = defaultdict(list)
    for event in events:
        if event.points:
            terms[event.rule, event.zone, event.seat].append(event.points)
    for (rule, zone, seat), points in terms.items():
        total = sum(points)
        for change, factor in _FACTORS.items():
            words = f"as if the points for `{rule}` were {change}"
            yield Slip(rule, words, zone, seat, [factor * total])
            words = f"as if a term for `{rule}` were {change}"
            yield Slip(rule, words, zone, seat, [factor * each for each in points])
        for other in range(seats):
            words = f"as if the points for `{rule}` went to another seat"
            yield Slip(rule, words, zone, other, [-total if other == seat else total])


def _in_options(step: Step, table: Position, key: str) -> Iterator[Slip]:
    """Yield the slips that play another listed option of a ruling that decides this key."""
    game, before = step.referee.game, step.before or step

    def numbers_under(referee: Referee) -> dict[Place, int]:
        """Return the numbers that would be due by another referee."""
        if key == "scores":
            return by_place(game.reference.scores(table, referee.rulings))
        return numbers_at(referee.play(before, step.action), key)

    due = numbers_under(watched := WatchedReferee(game, step.referee.options))
    for name, played in watched.consulted.items():
        ruling = game.rulings[name]
        if key in game.judging.keys_by_rule[ruling.rule]:
            for option in (each for each in ruling.options if each != played):
                instead = numbers_under(watched.with_options({name: option}))
                yield from slips_between(ruling.rule, f"as under {name}={option}", due, instead)
