"""Tells a player the rules, under the options in force."""

from collections.abc import Iterator

from cardlaw.referee.replay import Referee
from cardlaw.reports.paragraphs import rule_lines, wrapped
from cardlaw.text import unknown


def in_brief(referee: Referee) -> Iterator[str]:
    """Yield lines of text: a summary of the rules, then each option in force that is no default."""
    game = referee.game
    for sentences in game.words.in_brief:
        yield from wrapped(f"- {sentences}", 0, 2)
    departures = [name for name, option in referee.played.items() if option != game.defaults[name]]
    yield "At this table, though:" if departures else "Rulings: the defaults"
    for name in departures:
        yield from _ruling_lines(referee, name)


def in_full(referee: Referee, typed: str) -> Iterator[str]:
    """Yield lines of text: the rule named `typed`, and the option in force for its rulings.

    For an unknown name they say so instead.
    """
    game, rule = referee.game, "-".join(typed.split())
    if rule not in game.rules:
        yield from wrapped(f"Not understood: {unknown('rule', typed, game.rules)}")
        return
    yield from rule_lines(game, rule)
    for name, ruling in game.rulings.items():
        if ruling.rule == rule:
            yield from _ruling_lines(referee, name)


def _ruling_lines(referee: Referee, name: str) -> list[str]:
    """Return lines of text with a ruling's question, and the answer that is in force."""
    ruling, option = referee.game.rulings[name], referee.played[name]
    return wrapped(f"{ruling.question} {ruling.options[option]} ({name}={option})", 2, 2)
