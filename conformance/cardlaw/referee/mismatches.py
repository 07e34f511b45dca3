"""Checks an engine's reports for a line of play, against a scenario or against the reference."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cardlaw.referee.bounds import adopt_fair_answers, decided_fields
from cardlaw.referee.comparison import Difference, compare, differences, facts
from cardlaw.referee.replay import Line, Referee, Step, under_every_reading
from cardlaw.referee.unfollowed import hold_to_bounds, try_unfollowed
from cardlaw.text import Json


class Claim(NamedTuple):
    """What a scenario says of one step: the facts that follow its action, or that it is illegal."""

    action: str
    expect: Json
    illegal: bool = False


class JudgedReport(NamedTuple):
    """An engine's report, the step that was due, and their differences: none if it is right."""

    due: Step
    report: Json
    differences: list[Difference]

    @property
    def key(self) -> str:
        """The wrong key from which the others could follow. A right report has none, and raises."""
        wrong = [each.key for each in self.differences]
        causes_first = self.due.referee.game.layout.causes_first
        return next((key for key in causes_first if key in wrong), wrong[0])

    @property
    def leaves_the_line(self) -> bool:
        """Whether the engine has left the line, so that its later reports cannot be judged."""
        return any(each.key not in ("scores", "legal") for each in self.differences)


def unmet_claims(
    referee: Referee, line: Line, claims: Sequence[Claim], reports: Sequence[Json]
) -> Iterator[JudgedReport]:
    """Yield each report that breaks the scenario's claim for its step.

    The claims decide, and the reference only explains. So the line is replayed only if needed.
    """
    game = line.game
    steps: list[Step] = []

    def due_step(number: int) -> Step:
        """Return the reference's step, replaying the line on the first call."""
        if not steps:
            steps.extend(referee.replay(line))
        return steps[number]

    def due_position(number: int) -> Json:
        """Return the reference's position after a step."""
        return game.dump(due_step(number).position)

    for number, (claim, report) in enumerate(zip(claims, reports, strict=True)):
        before, expected = reports[max(number - 1, 0)], claim.expect
        if claim.illegal:
            expected = facts(game, before) | {"rejected": True}
        elif not all(game.layout.is_compared(key, report["position"]["phase"]) for key in expected):
            # Only the true phase may excuse a key from the comparison.
            expected = {"phase": due_position(number)["phase"]} | expected
        if found := compare(game, expected, report, before, partial(due_position, number)):
            yield JudgedReport(due_step(number), report, found)


def replay_as_claimed(referee: Referee, line: Line, claims: Sequence[Claim]) -> Iterator[Step]:
    """Yield the steps of a scenario, adopting each claim that is a fair answer to an own ruling."""
    step = None
    for claim in claims:
        step = _next_step(referee, line, step)
        if referee.own:
            step = adopt_fair_answers(step, _report_as_claimed(step, claim))
        yield step
        if step.ends_the_line:
            return


def _report_as_claimed(due: Step, claim: Claim) -> Json:
    """Return the report of an engine that meets the claim, and is like the reference otherwise."""
    game, before = due.referee.game, (due.before or due).report
    stated = facts(game, before if claim.illegal else due.report)
    for key, value in claim.expect.items():
        if piles := game.layout.step_keys.get(key):
            by_seat = zip(before["position"][piles], value, strict=True)
            stated[piles] = [old + gained for old, gained in by_seat]
        elif key in stated:
            stated[key] = stated[key] | value if isinstance(value, dict) else value
    return {
        "position": {key: stated[key] for key in game.layout.position_keys},
        "scores": stated["scores"],
        "legal": stated["legal"],
        "rejected": claim.illegal,
    }


def wrong_reports(referee: Referee, line: Line, reports: Sequence[Json]) -> Iterator[JudgedReport]:
    """Yield the reports that differ from the reference's, until the engine leaves the line."""
    return (each for each in judge_reports(referee, line, reports) if each.differences)


def judge_reports(referee: Referee, line: Line, reports: Sequence[Json]) -> Iterator[JudgedReport]:
    """Yield every report, right or wrong, compared with the reference's step.

    Stops once the engine leaves the line. Any option is right for a ruling that the referee was
    not given. After an answer to an own ruling, play goes on from the engine's position: by the
    rules where the reference can follow it, and otherwise by the bounds that always hold.
    """
    game, given = line.game, referee.options
    last = None
    for number, report in enumerate(reports):
        judge = partial(_compare_with_next_step, line, last, report)
        found = judge(referee)
        if found.differences and len(given) < len(game.rulings):
            # Go on under the options that fit best, for the rulings that were not given.
            readings = under_every_reading(game, given, judge)
            options, _ = min(
                readings, key=lambda each: (each[1].leaves_the_line, len(each[1].differences))
            )
            referee = referee.with_options({**game.defaults, **given, **options})
            found = judge(referee)
        may_differ = found.differences or (last and last.reference_step)
        if referee.own and may_differ and not found.due.ends_the_line:
            listed = reports[number - 1].get("legal") if number else None
            step = adopt_fair_answers(found.due, report, listed)
            found = _compare_with_step(step, report)
        if found.differences and found.due.refusal and report.get("rejected"):
            # What was wrong before a rejection is still wrong after it, and is not news.
            unchanged = reports[number - 1] | {"rejected": True}
            found = found._replace(differences=differences(game, unchanged, report))
        yield found
        if found.leaves_the_line:
            return
        last = found.due


def _next_step(referee: Referee, line: Line, last: Step | None) -> Step:
    """Return the line's step after `last`, or step 0 if there is no last step."""
    if last is None:
        return referee.at(line.game.load(line.position))
    return referee.play(last, line.actions[last.number])


def _compare_with_next_step(
    line: Line, last: Step | None, report: Json, referee: Referee
) -> JudgedReport:
    """Play the line's next action after `last`, and compare the engine's report of it with that."""
    if last and not last.can_play_on:
        due = try_unfollowed(referee, last, line.actions[last.number], report)
    else:
        due = _next_step(referee, line, last)
    return _compare_with_step(due, report)


def _compare_with_step(due: Step, report: Json) -> JudgedReport:
    """Compare a report with a step, or with the bounds alone if the reference cannot follow."""
    found = differences(due.referee.game, due.report, report)
    if due.ends_the_line and not due.refusal and not found:
        due, found = hold_to_bounds(due, report)
    return JudgedReport(due, report, found)


def excusing_rulings(
    referee: Referee, line: Line, reports: Sequence[Json], among: Collection[str]
) -> Iterator[frozenset[str]]:
    """Yield the smallest sets of these rulings that would make every report right if made own.

    Each ruling that is enough alone is a set. If none is, one larger set is looked for.
    """

    def is_enough(names: Collection[str]) -> bool:
        """Say whether every report is right once these rulings are own too."""
        return not any(wrong_reports(referee.with_own({*referee.own, *names}), line, reports))

    if not among:
        return
    with_all_own = list(judge_reports(referee.with_own({*referee.own, *among}), line, reports))
    if any(each.differences for each in with_all_own):
        return
    own_answers: list[Step] = []
    for each in with_all_own:
        if each.due.reference_step:
            own_answers += [each.due.reference_step, each.due]
    if not own_answers:
        return
    arising: set[tuple[str, str]] = set()
    for step in own_answers:
        if not step.ends_the_line:
            arising.update((name, field.key) for name, field in decided_fields(step))
    wrong_keys: set[str] = set()
    for each in wrong_reports(referee, line, reports):
        wrong_keys.update(difference.key for difference in each.differences)
    # One ruling can act through another's, but the likelier one decides a wrong key itself.
    direct = {name for name, key in arising if key in wrong_keys}
    indirect = {name for name, _ in arising} - direct
    narrow_first = sorted(among, key=lambda name: line.game.judging.bounds[name].ends_the_line)
    likely = [name for name in narrow_first if name in direct]
    likely += [name for name in narrow_first if name in indirect]
    yield from smallest_sufficient_sets(is_enough, likely, among)


def smallest_sufficient_sets(
    is_enough: Callable[[Collection[str]], bool], likely: list[str], among: Collection[str]
) -> Iterator[frozenset[str]]:
    """Yield each likely ruling that is enough alone; or else one set with no ruling to spare.

    All the rulings of `among` must be enough together.
    """
    is_found = False
    for name in likely:
        if is_enough([name]):
            is_found = True
            yield frozenset([name])
    if is_found:
        return
    needed = likely if is_enough(likely) else list(among)
    for name in reversed(needed):
        fewer = [other for other in needed if other != name]
        if is_enough(fewer):
            needed = fewer
    if needed:
        yield frozenset(needed)
