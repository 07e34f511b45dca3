"""Ranks the rules that an engine has most likely misread, given its wrong answers.

Each wrong answer leaves a clue. A rule is scored on five signs over the clues, and each scenario
about it that passed counts in its favour. All rule names here are full, such as `flanga/king`.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from cardlaw import spec
from cardlaw.games import Game
from cardlaw.referee.comparison import Difference
from cardlaw.referee.mismatches import JudgedReport
from cardlaw.referee.replay import Step
from cardlaw_reference import Event

_MOST_SUSPECTS = 5
_FEWEST_SUSPECTS = 3
"""Runners-up are named until there are this many suspects."""
_MOST_ACTIONS_TRIED = 20
"""How many of the actions that are wrong in `legal` are played, to find the rules at work."""


class Clue(NamedTuple):
    """What one wrong answer or engine error says about the rules that may be behind it."""

    key: str
    """The key of the report that went wrong first; empty if no usable report came."""
    at_work: Collection[str]
    """The rules that acted in what went wrong."""
    deciding: Sequence[str]
    """The rules that can put that key wrong, the most particular first."""
    listed: Sequence[str] = ()
    """The rules that the scenario is written about, the main one first."""
    step: int = 0
    """The first step whose report is wrong."""

    def without_later_rules(self, steps: Sequence[Step]) -> "Clue":
        """Return the clue without the listed rules that, in these steps, act only after its own.

        A scenario's only rule stays if it decides the key: the engine may have let it act too soon.
        """
        if len(self.listed) == 1 and self.listed[0] in self.deciding:
            return self
        game = steps[0].referee.game
        so_far = {rule for each in steps[: self.step + 1] for rule in each.rules}
        later = {rule for each in steps[self.step + 1 :] for rule in each.rules} - so_far
        innocent = _full_names(game, later)
        listed = [rule for rule in self.listed if rule not in innocent]
        return self._replace(listed=listed) if listed or self.at_work else self

    def involves(self, rule: str) -> bool:
        """Say whether the rule was at work, or is listed by the scenario."""
        return rule in self.at_work or rule in self.listed

    def distance(self, rule: str) -> tuple[bool, ...]:
        """Return a sort key that is least for the clue that shows this rule best."""
        return (
            not self.involves(rule),
            not self.key,
            rule not in self.listed[:1],
            rule not in self.listed,
        )


def clue_from_report(mismatch: JudgedReport, listed: Sequence[str] = ()) -> Clue:
    """Return the clue in a wrong report. `listed` has its scenario's rules, if there is one."""
    due, game, key = mismatch.due, mismatch.due.referee.game, mismatch.key
    if due.refusal and due.refusal.rule == spec.OFFERS["seats"]:
        # An action out of turn points to the rule about seats, whatever else it was about.
        rules = _full_names(game, [due.refusal.rule])
        return Clue(key, rules, rules, rules)
    at_work = {event.rule for event in events_behind(mismatch)}
    if key == "legal":
        missing, extra = mismatch.differences[-1].items()
        for action in (extra or missing)[:_MOST_ACTIONS_TRIED]:
            tried = due.referee.play(due, action)
            at_work |= tried.rules if tried.refusal else {event.rule for event in tried.events}
    deciding = (rule for rule, keys in game.judging.keys_by_rule.items() if key in keys)
    return Clue(
        key, set(_full_names(game, at_work)), _full_names(game, deciding), listed, due.number
    )


def clue_from_error(steps: Sequence[Step], listed: Sequence[str] = ()) -> Clue:
    """Return the clue in an engine error, which points to every rule at work in these steps.

    If none is at work, it points to the rule that says which action comes next.
    """
    referee, game = steps[-1].referee, steps[-1].referee.game
    at_work = {rule for step in steps for rule in step.rules} or referee.play(steps[-1], "").rules
    rules = _full_names(game, (rule for rule in game.judging.keys_by_rule if rule in at_work))
    return Clue("", rules, [*rules, *listed], listed)


def clue_from_views(game: Game) -> Clue:
    """Return the clue in a wrong view, which points only to the game's rule about views."""
    rules = _full_names(game, [spec.OFFERS["views"]])
    return Clue("views", rules, rules, rules)


def _full_names(game: Game, rules: Iterable[str]) -> list[str]:
    """List the rules with their game's name in front."""
    return [game.rules[rule].id for rule in rules]


def events_behind(mismatch: JudgedReport) -> list[Event]:
    """List the events that explain a wrong report: the step's own, then each wrong score's."""
    due = mismatch.due
    events = list(due.events)
    if due.refusal:
        events.append(Event(due.refusal.rule, f"Illegal: {due.refusal.reason}"))
    wrong_scores = [each for each in mismatch.differences if each.key == "scores"]
    for term in due.reckoning:
        if any(_bears_on(term, each) for each in wrong_scores):
            events.append(term)
    return events


def _bears_on(term: Event, scores: Difference) -> bool:
    """Say whether a term of the arithmetic could be behind this difference in the scores.

    Any term of a wrong zone could, since there one seat's cards can change another's score.
    """
    field, expected, actual = scores
    if not expected:  # A log's breach of the bounds has no scores to compare.
        return False
    if field.zone or term.seat is None:
        return term.zone == field.zone
    assert isinstance(expected, list)
    assert isinstance(actual, list)
    return bool(expected[term.seat] != actual[term.seat])


class Evidence:
    """Blames rules for the clues that an engine left in the scenarios.

    `passed` has the main rule of each scenario that passed. Engine errors count only if there is
    no wrong answer and they are fewer than the passes: an engine that breaks now and then has
    misread a rule, and one that mostly breaks has not.
    """

    def __init__(self, clues: Sequence[Clue] = (), passed: Iterable[str] = ()) -> None:
        self._passes = Counter(passed)
        self._clues = [clue for clue in clues if clue.key]
        if not self._clues and len(clues) < self._passes.total():
            self._clues = list(clues)

    @cached_property
    def causes(self) -> dict[str, list[Clue]]:
        """The blamed rules, each with the clues that it explains.

        The best rule comes first, then the best for the clues that are left, and so on.
        """
        causes: dict[str, list[Clue]] = {}
        left = self._clues
        while left and len(causes) < _MOST_SUSPECTS:
            ranked = _rank_rules(left, self._passes)
            rule = next(rule for rule in ranked if any(clue.involves(rule) for clue in left))
            own_keys = {clue.key for clue in left if rule in clue.listed[:1]}
            causes[rule] = [clue for clue in left if _explains(rule, own_keys, clue)]
            left = [clue for clue in left if not _explains(rule, own_keys, clue)]
        return causes

    @property
    def suspects(self) -> list[str]:
        """The rules to name to the user, the likeliest first.

        A cause after the second only mops up stray clues, so it follows the closest runner-up.
        """
        chief, minor = list(self.causes)[:2], list(self.causes)[2:]
        runners_up = [rule for rule in _rank_rules(self._clues, self._passes) if rule not in chief]
        ranked = [*chief, *runners_up[: _FEWEST_SUSPECTS - len(chief)], *minor]
        return list(dict.fromkeys(ranked))[:_MOST_SUSPECTS]

    def accounts_for(self, clue: Clue) -> bool:
        """Say whether a blamed rule is involved in the clue, and spoils its key or the scores."""
        return any(
            clue.involves(rule) and any(other.key in (clue.key, "scores") for other in explained)
            for rule, explained in self.causes.items()
        )

    def blame(self, clue: Clue) -> str:
        """Return the rule to blame for one more clue.

        That is the cause of the clues most like it, if possible one that can put its key wrong; or
        else the best rule for this clue alone.
        """
        likeness_by_rule = {}
        for rule, explained in self.causes.items():
            keys = {other.key for other in explained}
            if clue.key in keys or _explains(rule, keys, clue):
                likeness_by_rule[rule] = max(likeness(clue, other) for other in explained)
        if likeness_by_rule:
            able = [rule for rule in likeness_by_rule if rule in clue.deciding] or likeness_by_rule
            return max(able, key=lambda rule: likeness_by_rule[rule])
        return _rank_rules([clue], Counter())[0]


def _explains(rule: str, own_keys: Collection[str], clue: Clue) -> bool:
    """Say whether a rule explains a clue, given the keys that go wrong in its own scenarios.

    A rule that is at work in every step must not take the blame for all of them. So a key that its
    own scenarios got right needs stronger evidence.
    """
    if rule in clue.deciding and not any(map(clue.involves, clue.deciding)):
        return True  # It can put the key wrong, and no rule that the clue involves can.
    if rule in clue.listed and len(clue.listed) <= 2:
        return True  # The scenario is about little else.
    if not own_keys or clue.key in own_keys:
        return clue.involves(rule)
    return rule in clue.at_work and (rule in clue.listed or rule not in clue.deciding)


def likeness(one: Clue, other: Clue) -> float:
    """Rate from 0 to 2 how alike two clues are: 1 for the same key, and up to 1 for their rules."""
    signs, other_signs = {one.key, *one.at_work}, {other.key, *other.at_work}
    overlap = len(signs & other_signs) / len(signs | other_signs)
    return 1 + overlap if one.key == other.key else overlap


def _rank_rules(clues: Sequence[Clue], passes: Counter[str]) -> list[str]:
    """List the rules that the clues name, the likeliest first, and in a tie the narrower first."""
    named: list[str] = []
    for clue in clues:
        named += [*clue.deciding, *clue.listed, *sorted(clue.at_work)]
    return sorted(dict.fromkeys(named), key=lambda rule: -_score_rule(rule, clues, passes[rule]))


def _score_rule(rule: str, clues: Sequence[Clue], passes: int) -> float:
    """Rate how likely the rule is behind the clues, given how many of its own scenarios passed.

    Each sign runs from 0 to 1. The weights are fitted to tests/mistakes, and rounded.
    """
    own = [clue for clue in clues if rule in clue.listed[:1]]
    involved = sum(clue.involves(rule) for clue in clues) / len(clues)
    deciding = sum(rule in clue.deciding for clue in clues) / len(clues)
    caught_by_its_own = 1 if any(rule in clue.deciding for clue in own) else 0
    listed_alone = max((1 / len(clue.listed) for clue in clues if rule in clue.listed), default=0)
    own_failing = len(own) / (len(own) + passes) if own else 0
    return 3 * involved + 2 * (deciding + caught_by_its_own + own_failing) + listed_alone
