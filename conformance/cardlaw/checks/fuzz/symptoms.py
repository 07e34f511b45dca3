"""One wrong answer, and what tells it apart from the answers that another mistake would give."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from cardlaw.checks.fuzz.lines import Case, Referee, Step
from cardlaw.engines.link import Fault
from cardlaw.games import Game
from cardlaw.games.fuzzing import first_at_work, fuzzing_of
from cardlaw.referee.comparison import Difference
from cardlaw.spec import Options
from cardlaw.text import Json

if TYPE_CHECKING:
    from cardlaw.checks.fuzz.sides import Side


class Signature(NamedTuple):
    """Symptoms that shrink to the same signature are reported as one fault."""

    side: str
    aspect: str
    cause: str


@dataclass
class Symptom:
    """What is wrong with the last report of a case."""

    side: "Side"
    case: Case
    options: Options
    """The reading under which the report was judged."""
    due: Step
    aspect: str
    """A kind of fault, or the part of the report that is wrong. Shrinking keeps it."""
    rule: str
    report: Json = field(default_factory=dict)
    differences: list[Difference] = field(default_factory=list)
    fault: Fault | None = None
    is_reading: bool = False
    """Whether two engines differ here although each is right by its own reading."""

    @property
    def breaks_link(self) -> bool:
        return self.fault is not None and self.fault.breaks_link

    @property
    def signature(self) -> Signature:
        cause = self.rule
        if self.aspect in ("adapter", "rejection", "flag"):
            cause = ""
        elif self.fault and self.aspect == "malformed":
            cause = re.sub(r"\d+", "", self.fault.message.partition(":")[0])
        return Signature("both" if self.is_reading else self.side.option, self.aspect, cause)


class Account(NamedTuple):
    aspect: str
    rule: str
    differences: list[Difference]


def accounts(
    referee: Referee, due: Step, report: Json, found: list[Difference]
) -> Iterator[Account]:
    """The separate things that are wrong with a report.

    Scores and legal actions follow from the position, so they count only if that is right.
    """
    game, part = referee.game, fuzzing_of(referee.game.name)
    keys = list(dict.fromkeys(each.key for each in found))
    if keys == ["rejected"]:
        stood_still = due.refusal and is_same_position(game, due.report, report)
        rule = due.refusal.rule if due.refusal else first_at_work(part.ACTION_RULES, due.events)
        yield Account("flag" if stood_still else "legal", rule, found)
    elif due.refusal:
        yield Account("rejection", due.refusal.rule, found)
    elif wrong := [key for key in keys if key not in ("scores", "legal")]:
        blame = part.blame_position(wrong, due.report["position"], report["position"], due.events)
        yield Account(*blame, [each for each in found if each.key in wrong])
    else:
        if "scores" in keys:
            rule = part.blame_scores(due.report["scores"], report["scores"], due.reckoning)
            yield Account("scores", rule, [each for each in found if each.key == "scores"])
        if "legal" in keys:
            rule = _blame_legal(referee, due, report["legal"])
            yield Account("legal", rule, [each for each in found if each.field == "legal"])


def is_same_position(game: Game, one: Json, other: Json) -> bool:
    first, second = one["position"], other["position"]
    return first == second or game.canonical(first) == game.canonical(second)


def main_rule(referee: Referee, step: Step) -> str:
    """The most particular rule at work; where none is, the one that says what may be done next."""
    if refusal := (step if step.rules else referee.play(step, "")).refusal:
        return refusal.rule
    return first_at_work(fuzzing_of(referee.game.name).RULES, step.events + step.reckoning)


def _blame_legal(referee: Referee, due: Step, listed: list[str]) -> str:
    """The plainest of the rules that forbid the extra actions, or else allow the missing ones."""
    part = fuzzing_of(referee.game.name)
    ours, theirs = Counter[str](due.report["legal"]), Counter(listed)
    rules = []
    for action in sorted(theirs - ours or ours - theirs)[:20]:
        step = referee.play(due, action)
        allowed_by = first_at_work(part.ACTION_RULES, step.events)
        rules.append(step.refusal.rule if step.refusal else allowed_by)
    return max(rules, key=part.RULES.index)
