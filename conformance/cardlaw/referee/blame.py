"""The one way to blame: from wrong answers to the rules most likely misread.

Each wrong answer leaves a clue. A rule is scored on five signs over the clues, and the scenarios
that passed speak for their rules. All names here are full ones, such as `flanga/king`.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, partial
from itertools import filterfalse
from typing import NamedTuple

from cardlaw import spec
from cardlaw.games import Game
from cardlaw.referee.comparison import Difference
from cardlaw.referee.mismatches import Mismatch
from cardlaw.referee.replay import Step
from cardlaw_reference import Event

_MOST_SUSPECTS = 5
_FEWEST_SUSPECTS = 3
_MOST_ACTIONS_TRIED = 20


class Clue(NamedTuple):
    key: str
    """The key of the report that went wrong first; empty if no usable report came."""
    at_work: Collection[str]
    """The rules behind what went wrong."""
    deciding: Sequence[str]
    """The rules that can put that key wrong, the most particular first."""
    listed: Sequence[str] = ()
    """The rules that a scenario is written about, the main one first."""

    def involves(self, rule: str) -> bool:
        return rule in self.at_work or rule in self.listed

    def distance(self, rule: str) -> tuple[bool, ...]:
        """Orders clues from the one that shows the rule best."""
        return (
            not self.involves(rule),
            not self.key,
            rule not in self.listed[:1],
            rule not in self.listed,
        )


def clue_in(mismatch: Mismatch, listed: Sequence[str] = ()) -> Clue:
    due, game, key = mismatch.due, mismatch.due.referee.game, mismatch.key
    if due.refusal and due.refusal.rule == spec.OFFERS["seats"]:
        rules = _in_full(game, [due.refusal.rule])  # Whatever else the action was about.
        return Clue(key, rules, rules, rules)
    at_work = {event.rule for event in events_behind(mismatch)}
    if key == "legal":
        lacks, extra = mismatch.differences[-1].items()
        for action in (extra or lacks)[:_MOST_ACTIONS_TRIED]:
            tried = due.referee.play(due, action)
            at_work |= tried.rules if tried.refusal else {event.rule for event in tried.events}
    deciding = (rule for rule, keys in game.judging.deciders.items() if key in keys)
    return Clue(key, set(_in_full(game, at_work)), _in_full(game, deciding), listed)


def clue_without_reports(steps: Sequence[Step], listed: Sequence[str] = ()) -> Clue:
    """Any rule at work in these steps may be the one; or else the one that says what is next."""
    referee = steps[-1].referee
    at_work = {rule for step in steps for rule in step.rules} or referee.play(steps[-1], "").rules
    rules = _in_full(
        referee.game, (rule for rule in referee.game.judging.deciders if rule in at_work)
    )
    return Clue("", rules, [*rules, *listed], listed)


def clue_in_views(game: Game) -> Clue:
    rules = _in_full(game, [spec.OFFERS["views"]])
    return Clue("views", rules, rules, rules)


def _in_full(game: Game, rules: Iterable[str]) -> list[str]:
    return [game.rules[rule].id for rule in rules]


def events_behind(mismatch: Mismatch) -> list[Event]:
    """What happened in the step, and the arithmetic of each score that is wrong."""
    due = mismatch.due
    refusal = [Event(due.refusal.rule, f"Illegal: {due.refusal.reason}")] if due.refusal else []
    scores = [each for each in mismatch.differences if each.key == "scores"]
    terms = (event for event in due.reckoning if any(_bears_on(event, each) for each in scores))
    return [*due.events, *refusal, *terms]


def _bears_on(event: Event, scores: Difference) -> bool:
    """Within a zone, one seat's cards can change another's score."""
    field, expected, actual = scores
    if field.zone or event.seat is None:
        return event.zone == field.zone
    assert isinstance(expected, list)
    assert isinstance(actual, list)
    return bool(expected[event.seat] != actual[event.seat])


class Evidence:
    """The clues that an engine left in the scenarios, and the main rules of those it passed."""

    def __init__(self, clues: Sequence[Clue] = (), passed: Iterable[str] = ()) -> None:
        self._passes = Counter(passed)
        wrong_answers = [clue for clue in clues if clue.key]
        # An engine that breaks now and then has a rule at fault. One that mostly does has not.
        self._clues = wrong_answers or (clues if len(clues) < self._passes.total() else [])

    @cached_property
    def causes(self) -> dict[str, list[Clue]]:
        """The rules that between them account for the clues, each with those that it explains."""
        causes: dict[str, list[Clue]] = {}
        left = self._clues
        while left and len(causes) < _MOST_SUSPECTS:
            ranked = _ranked(left, self._passes)
            rule = next(rule for rule in ranked if any(clue.involves(rule) for clue in left))
            explains = partial(_explains, rule, {c.key for c in left if rule in c.listed[:1]})
            causes[rule] = list(filter(explains, left))
            left = list(filterfalse(explains, left))
        return causes

    @property
    def suspects(self) -> list[str]:
        """The causes. One that only mops up a stray clue comes after a close runner-up."""
        chief, stray = list(self.causes)[:2], list(self.causes)[2:]
        runners_up = [rule for rule in _ranked(self._clues, self._passes) if rule not in chief]
        ranked = [*chief, *runners_up[: _FEWEST_SUSPECTS - len(chief)], *stray]
        return list(dict.fromkeys(ranked))[:_MOST_SUSPECTS]

    def accounts_for(self, clue: Clue) -> bool:
        """Whether some cause is involved in it, and spoils the same key or the scores behind it."""
        return any(
            clue.involves(rule) and any(other.key in (clue.key, "scores") for other in explained)
            for rule, explained in self.causes.items()
        )

    def blame(self, clue: Clue) -> str:
        """The rule behind one more wrong answer: the cause of others like it, or its own best."""
        alike = {}
        for rule, explained in self.causes.items():
            keys = {other.key for other in explained}
            if clue.key in keys or _explains(rule, keys, clue):
                alike[rule] = max(likeness(clue, other) for other in explained)
        return max(alike, key=alike.__getitem__, default=_ranked([clue], Counter())[0])


def _explains(rule: str, own_keys: Collection[str], clue: Clue) -> bool:
    """A rule that is at work in every step must not take the blame for all of them.

    So it is excused from a key that it decides, if its own scenarios go wrong only in others. Nor
    is it to blame for such a key merely because a long scenario lists it.
    """
    if not own_keys or clue.key in own_keys:
        return clue.involves(rule)
    return rule in clue.at_work and (rule in clue.listed or rule not in clue.deciding)


def likeness(one: Clue, other: Clue) -> float:
    signs, others = {one.key, *one.at_work}, {other.key, *other.at_work}
    return (one.key == other.key) + len(signs & others) / len(signs | others)


def _ranked(clues: Sequence[Clue], passes: Counter[str]) -> list[str]:
    """Between equal scores, the more particular rule comes first."""
    named = (
        rule for clue in clues for rule in (*clue.deciding, *clue.listed, *sorted(clue.at_work))
    )
    return sorted(dict.fromkeys(named), key=lambda rule: -_score(rule, clues, passes[rule]))


def _score(rule: str, clues: Sequence[Clue], passes: int) -> float:
    """Each sign runs from 0 to 1. The weights are fitted to tests/mistakes, and rounded."""
    own = [clue for clue in clues if rule in clue.listed[:1]]
    involved = sum(clue.involves(rule) for clue in clues) / len(clues)
    deciding = sum(rule in clue.deciding for clue in clues) / len(clues)
    caught_by_its_own = any(rule in clue.deciding for clue in own)
    listed_alone = max((1 / len(clue.listed) for clue in clues if rule in clue.listed), default=0)
    own_failing = len(own) / (len(own) + passes or 1)
    return 3 * involved + 2 * (deciding + caught_by_its_own + own_failing) + listed_alone
