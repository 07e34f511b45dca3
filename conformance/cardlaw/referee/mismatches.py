"""Going through the reports for a line of play: against a scenario, or against the reference."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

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
        return next((key for key in self.due.referee.game.causes_first if key in wrong), wrong[0])

    @property
    def strays(self) -> bool:
        """Whether the engine has left the line, so that its later reports cannot be judged."""
        return any(each.key not in ("scores", "legal") for each in self.differences)


def unmet_claims(
    referee: Referee, line: Line, claims: Sequence[Claim], reports: Sequence[Json]
) -> Iterator[Mismatch]:
    """Each report that breaks its claim. The reference explains that, and does not decide it."""
    game = line.game
    for number, (claim, report) in enumerate(zip(claims, reports, strict=True)):
        before, expected = reports[max(number - 1, 0)], claim.expect
        if claim.illegal:
            expected = facts(game, before) | {"rejected": True}
        elif not all(game.is_compared(key, report["position"]["phase"]) for key in expected):
            # Only the true phase may excuse a key from the comparison.
            expected = {"phase": referee.replay(line)[number].position.phase} | expected
        if found := compare(game, expected, report, before):
            yield Mismatch(referee.replay(line)[number], report, found)


def departures(referee: Referee, line: Line, reports: Sequence[Json]) -> Iterator[Mismatch]:
    """Each report that is not the reference's."""
    return (each for each in judged(referee, line, reports) if each.differences)


def judged(referee: Referee, line: Line, reports: Sequence[Json]) -> Iterator[Mismatch]:
    """Every report, right or wrong, for as long as the engine keeps to the line.

    Any option is right for a ruling that the referee was not given.
    """
    game, held, last = line.game, referee.options, None
    for number, report in enumerate(reports):
        judge = partial(_beside_the_next_step, line, last, report)
        found = judge(referee)
        if found.differences and len(held) < len(game.rulings):
            readings = under_every_reading(game, held, judge)
            nearest, _ = min(readings, key=lambda each: (each[1].strays, len(each[1].differences)))
            found = judge(referee := Referee(game, {**held, **nearest}))
        if found.differences and found.due.refusal and report.get("rejected"):
            # What was wrong before a rejection is still wrong after it, and is not news.
            unchanged = reports[number - 1] | {"rejected": True}
            found = found._replace(differences=differences(game, unchanged, report))
        yield found
        if found.strays:
            return
        last = found.due


def _beside_the_next_step(
    line: Line, last: Step | None, report: Json, referee: Referee
) -> Mismatch:
    due = (
        referee.play(last, line.actions[last.number]) if last else referee.replay(line.until(0))[0]
    )
    return Mismatch(due, report, differences(line.game, due.report, report))
