"""Ranking the rules that an engine most likely misreads.

A failing answer is compared in full with the reference's, since it often goes wrong earlier, or in
more ways, than its scenario looks for. Each rule is then scored on five signs.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from statistics import mean
from typing import NamedTuple

from cardlaw import spec
from cardlaw.checks.judge import events_behind
from cardlaw.checks.verdicts import Suspect, Verdict
from cardlaw.games import game_named
from cardlaw.games.symptoms import rules_deciding
from cardlaw.referee import replay as oracle
from cardlaw.referee.comparison import Mismatch, differences
from cardlaw.referee.readings import Readings

_MOST_SUSPECTS = 5
_FEWEST_SUSPECTS = 3


class Clue(NamedTuple):
    """What one failure says, in rules' full names."""

    verdict: Verdict
    involved: Collection[str]
    """Listed by the scenario, or at work in the first step that goes wrong."""
    deciding: Collection[str]
    """Able to put wrong the field that goes wrong there."""


class Signs(NamedTuple):
    """Each from 0 to 1."""

    involved: float
    """The share of the failures in which the rule is involved."""
    deciding: float
    """The share in which it decides the field that is wrong."""
    caught: float
    """Whether a scenario written for this rule fails in a field that the rule decides."""
    isolated: float
    """How few other rules are listed beside it, in the failure that lists fewest."""
    failing: float
    """The share of the scenarios written for it that fail. Each pass speaks for the rule."""


# Fitted to the mistakes in tests/mistakes, and rounded.
_WEIGHTS = Signs(involved=4, deciding=3, caught=2, isolated=2, failing=1)


def diagnose(verdicts: Sequence[Verdict], readings: Readings) -> list[Suspect]:
    """First the rules that between them account for the failures, then the runners-up.

    Known failures are left out: the question is what is newly wrong.
    """
    clues = [_clue(verdict, readings) for verdict in verdicts if verdict.status == "failed"]
    passes = Counter(verdict.scenario.rule for verdict in verdicts if verdict.status == "passed")
    if not clues:
        # An engine that throws now and then has a rule at fault. One that mostly does has not.
        errors = [verdict for verdict in verdicts if _is_error_in_play(verdict)]
        clues = [_error_clue(each, readings) for each in errors if len(errors) < passes.total()]
    rules: list[str] = []
    unexplained = clues
    while unexplained and len(rules) < _MOST_SUSPECTS:
        rules.append(_ranked(unexplained, passes)[0])
        unexplained = [clue for clue in unexplained if rules[-1] not in clue.involved]
    # A rule that only mops up a stray failure should not push a close second out of the top three.
    runners_up = [rule for rule in _ranked(clues, passes) if rule not in rules[:2]]
    rules = [*rules[:2], *runners_up[: _FEWEST_SUSPECTS - len(rules[:2])], *rules[2:]]
    return [Suspect(rule, _simplest(rule, clues)) for rule in dict.fromkeys(rules)][:_MOST_SUSPECTS]


def _clue(verdict: Verdict, readings: Readings) -> Clue:
    scenario = verdict.scenario
    assert verdict.failure
    assert verdict.exchange
    game, held = game_named(scenario.game), readings.held(scenario.game, scenario.rulings)
    due = oracle.reports(game, scenario.position, scenario.actions, oracle.rulings_for(game, held))
    departures = (
        Mismatch(step, found)
        for step, pair in enumerate(zip(due, verdict.exchange.reports, strict=True))
        if (found := differences(game, *pair))
    )
    first = next(departures, Mismatch(verdict.failure.step, list(verdict.failure.differences)))
    at_work = [event.rule for event in events_behind(scenario, held, first)]
    deciding = rules_deciding(game.name, {found.key for found in first.differences})
    return Clue(
        verdict,
        {f"{game.name}/{rule}" for rule in (*scenario.rules, *at_work)},
        {f"{game.name}/{rule}" for rule in deciding},
    )


def _is_error_in_play(verdict: Verdict) -> bool:
    fault = verdict.fault if verdict.status == "errored" else None
    return fault is not None and fault.kind not in ("adapter", "not-run")


def _error_clue(verdict: Verdict, readings: Readings) -> Clue:
    """With no reports to go by, any rule at work in any step may be the one."""
    scenario = verdict.scenario
    game = game_named(scenario.game)
    rulings = oracle.rulings_for(game, readings.held(scenario.game, scenario.rulings))
    rules = set(scenario.rules)
    for moment in oracle.replay(game, scenario.position, scenario.actions, rulings):
        events = moment.events + game.reference.reckoning(moment.position, rulings)
        rules.update(event.rule for event in events)
    involved = {f"{game.name}/{rule}" for rule in rules}
    return Clue(verdict, involved, involved)


def _ranked(clues: Sequence[Clue], passes: Mapping[str, int]) -> list[str]:
    def score(rule: str) -> float:
        return sum(w * sign for w, sign in zip(_WEIGHTS, _signs(rule, clues, passes), strict=True))

    involved = {rule for clue in clues for rule in clue.involved}
    return sorted((rule for rule in spec.all_rules() if rule in involved), key=score, reverse=True)


def _signs(rule: str, clues: Sequence[Clue], passes: Mapping[str, int]) -> Signs:
    own = [clue for clue in clues if clue.verdict.scenario.rule == rule]
    lists = [clue.verdict.scenario.rule_ids for clue in clues]
    return Signs(
        involved=mean(rule in clue.involved for clue in clues),
        deciding=mean(rule in clue.deciding for clue in clues),
        caught=any(rule in clue.deciding for clue in own),
        isolated=max((rule in listed) / len(listed) for listed in lists),
        failing=len(own) / (len(own) + passes[rule] or 1),
    )


def _simplest(rule: str, clues: Sequence[Clue]) -> Verdict:
    def distance(verdict: Verdict) -> tuple[bool, bool, tuple[int, int]]:
        scenario = verdict.scenario
        return rule != scenario.rule, rule not in scenario.rule_ids, scenario.size

    return min((clue.verdict for clue in clues if rule in clue.involved), key=distance)
