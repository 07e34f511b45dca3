"""Going through the reports for a line of play: against a scenario, or against the reference."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cardlaw.referee.bounds import decided, nearest
from cardlaw.referee.comparison import Difference, compare, differences, facts
from cardlaw.referee.replay import Line, Referee, Step, under_every_reading
from cardlaw.text import Json


class Claim(NamedTuple):
    """What a scenario says of one step."""

    action: str
    expect: Json
    illegal: bool = False


class Mismatch(NamedTuple):
    """A report beside the step that is due, with what is wrong in it."""

    due: Step
    report: Json
    differences: list[Difference]

    @property
    def key(self) -> str:
        """The wrong key from which the others could follow."""
        wrong = [each.key for each in self.differences]
        return next(
            (key for key in self.due.referee.game.layout.causes_first if key in wrong), wrong[0]
        )

    @property
    def strays(self) -> bool:
        """Whether the engine has left the line, so that its later reports cannot be judged."""
        return any(each.key not in ("scores", "legal") for each in self.differences)


def unmet_claims(
    referee: Referee, line: Line, claims: Sequence[Claim], reports: Sequence[Json]
) -> Iterator[Mismatch]:
    """Each report that breaks its claim. The reference explains that, and does not decide it."""
    game, steps = line.game, list[Step]()

    def replayed(number: int) -> Step:
        if not steps:
            steps.extend(referee.replay(line))
        return steps[number]

    def due(number: int) -> Json:
        return game.dump(replayed(number).position)

    for number, (claim, report) in enumerate(zip(claims, reports, strict=True)):
        before, expected = reports[max(number - 1, 0)], claim.expect
        if claim.illegal:
            expected = facts(game, before) | {"rejected": True}
        elif not all(game.layout.is_compared(key, report["position"]["phase"]) for key in expected):
            # Only the true phase may excuse a key from the comparison.
            expected = {"phase": due(number)["phase"]} | expected
        if found := compare(game, expected, report, before, partial(due, number)):
            yield Mismatch(replayed(number), report, found)


def nearest_to_claims(referee: Referee, line: Line, claims: Sequence[Claim]) -> Iterator[Step]:
    """The replay, with each claim in it that is a fair answer to a ruling left to the engine."""
    step = None
    for claim in claims:
        due = referee.play(step, claim.action) if step else referee.replay(line.until(0))[0]
        step = nearest(due, _as_claimed(due, claim)) if referee.own else due
        yield step
        if step.is_last:
            return


def _as_claimed(due: Step, claim: Claim) -> Json:
    game, before = due.referee.game, (due.before or due).report
    stated = facts(game, before if claim.illegal else due.report)
    for key, value in claim.expect.items():
        if pile := game.layout.step_keys.get(key):
            stated[pile] = [
                old + new for old, new in zip(before["position"][pile], value, strict=True)
            ]
        elif key in stated:
            stated[key] = stated[key] | value if isinstance(value, dict) else value
    position = {key: stated[key] for key in game.layout.position_keys}
    return {
        "position": position,
        "scores": stated["scores"],
        "legal": stated["legal"],
        "rejected": claim.illegal,
    }


def departures(referee: Referee, line: Line, reports: Sequence[Json]) -> Iterator[Mismatch]:
    """Each report that is not the reference's."""
    return (each for each in judged(referee, line, reports) if each.differences)


def judged(referee: Referee, line: Line, reports: Sequence[Json]) -> Iterator[Mismatch]:
    """Every report, right or wrong, for as long as the engine keeps to the line.

    Any option is right for a ruling that the referee was not given. Where a ruling is left to the
    engine, play goes on from the engine's position.
    """
    game, held, last = line.game, referee.options, None
    for number, report in enumerate(reports):
        judge = partial(_beside_the_next_step, line, last, report)
        found = judge(referee)
        if found.differences and len(held) < len(game.rulings):
            readings = under_every_reading(game, held, judge)
            options, _ = min(readings, key=lambda each: (each[1].strays, len(each[1].differences)))
            found = judge(referee := referee.under(options))
        if referee.own and (found.differences or (last and last.reference_step)):
            listed = reports[number - 1].get("legal") if number else None
            step = nearest(found.due, report, listed)
            found = Mismatch(step, report, differences(game, step.report, report))
        if found.differences and found.due.refusal and report.get("rejected"):
            # What was wrong before a rejection is still wrong after it, and is not news.
            unchanged = reports[number - 1] | {"rejected": True}
            found = found._replace(differences=differences(game, unchanged, report))
        yield found
        if found.strays or found.due.is_last:
            return
        last = found.due


def _beside_the_next_step(
    line: Line, last: Step | None, report: Json, referee: Referee
) -> Mismatch:
    due = (
        referee.play(last, line.actions[last.number]) if last else referee.replay(line.until(0))[0]
    )
    return Mismatch(due, report, differences(line.game, due.report, report))


def rulings_behind(
    referee: Referee, line: Line, reports: Sequence[Json], among: Collection[str]
) -> Iterator[frozenset[str]]:
    """The least sets of these rulings that, if left to the engine too, make all its reports right.

    Each ruling that is enough alone is a set. If none is, one larger set is looked for.
    """

    def is_enough(names: Collection[str]) -> bool:
        return not any(departures(referee.leaving({*referee.own, *names}), line, reports))

    hearing = list(judged(referee.leaving({*referee.own, *among}), line, reports)) if among else []
    if any(each.differences for each in hearing) or not any(
        each.due.reference_step for each in hearing
    ):
        return
    steps = (
        step
        for each in hearing
        if each.due.reference_step
        for step in (each.due.reference_step, each.due)
    )
    arising = [each for step in steps if not step.is_last for each in decided(step)]
    wrong = {d.key for each in departures(referee, line, reports) for d in each.differences}
    # One ruling can tell through another's, but the likelier one decides the wrong key itself.
    direct = {name for name, field in arising if field.key in wrong}
    likely = sorted(
        (name for name in among if name in dict(arising)), key=lambda n: n not in direct
    )
    yield from least_sets(is_enough, likely, among)


def least_sets(
    is_enough: Callable[[Collection[str]], bool], likely: list[str], among: Collection[str]
) -> Iterator[frozenset[str]]:
    """Each likely ruling that is enough alone; or else one set, given that all together are."""
    needed, is_found = likely, False
    for name in needed:
        if is_enough([name]):
            is_found = True
            yield frozenset([name])
    if not is_found:
        needed = needed if is_enough(needed) else list(among)
        for name in reversed(needed):
            if is_enough(fewer := [other for other in needed if other != name]):
                needed = fewer
        yield from [frozenset(needed)] * bool(needed)
