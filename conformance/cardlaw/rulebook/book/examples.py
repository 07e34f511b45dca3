"""Finds the options under which a scenario, or an example in a rule, is as the book shows it."""

from functools import cache

from cardlaw import spec
from cardlaw.games import Game
from cardlaw.referee.replay import Referee
from cardlaw.rulebook.book.conditions import Condition, Referees, as_by_default
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario


@cache
def written_for(game: str, page: str) -> list[Scenario]:
    """Return a game's example scenarios for `rules`, `sheet` or `game`. No engine gets them."""
    return loader.load([spec.ROOT / game / "examples" / f"{page}.yaml"], check=lambda each: ())


@cache
def as_drawn(scenario: Scenario) -> Condition:
    """Return the options under which the generated rulebook's pictures of a scenario are true.

    A drawing shows more than its scenario checks, so more rulings may bear on it.
    """

    def drawing(referee: Referees) -> object:
        """Return all that the book would show of the scenario under one reading."""
        steps = referee(scenario.rulings).replay(scenario.line)
        return [(step.position, step.events, step.reckoning, str(step.refusal)) for step in steps]

    return as_by_default(scenario.line.game, drawing).within(scenario.rulings)


def claims_of(rule: spec.Rule, example: str) -> list[Scenario]:
    """List the scenarios that check the text `example`, which is an example in a rule."""
    written = written_for(rule.game, "rules")
    return [each for each in written if each.rule == rule.id and each.why in example]


@cache
def as_written(game: Game, rule: spec.Rule, example: str) -> Condition:
    """Return the condition on the options under which the text `example` of a rule is true."""
    claims = claims_of(rule, example)
    return as_by_default(
        game, lambda referee: all(is_true(each, referee(each.rulings)) for each in claims)
    )


def is_true(scenario: Scenario, referee: Referee) -> bool:
    """Say whether all that a scenario expects, with its final scores, holds under this referee."""
    return not any(
        any(each.unmet(referee, [step.report for step in referee.replay(each.line)]))
        for each in (scenario, *scenario.replay_before_scoring(referee))
    )
