"""Tells a player the rules, under the options in force."""

from collections.abc import Iterator

from cardlaw.referee.replay import Referee
from cardlaw.reports.paragraphs import rule_lines, wrapped
from cardlaw.text import unknown


def in_brief(referee: Referee) -> Iterator[str]:
    """Yield the game in a few lines, and then each option in force that is not the default."""
    game = referee.game
    for sentences in game.words.in_brief:
        yield from wrapped(f"- {sentences}", 0, 2)
    departures = [name for name, option in referee.played.items() if option != game.defaults[name]]
    yield "At this table, though:" if departures else "Rulings: the defaults"
    for name in departures:
        yield from _ruling_lines(referee, name)


def in_full(referee: Referee, typed: str) -> Iterator[str]:
    """Yield the rule whose name was typed, with the option in force for each of its rulings."""
    game, rule = referee.game, "-".join(typed.split())
    if rule not in game.rules:
        yield from wrapped(f"Not understood: {unknown('rule', typed, game.rules)}")
        return
    yield from rule_lines(game, rule)
    for name, ruling in game.rulings.items():
        if ruling.rule == rule:
            yield from _ruling_lines(referee, name)


def _ruling_lines(referee: Referee, name: str) -> list[str]:
    """Return a ruling's question, with the answer that is in force."""
    ruling, option = referee.game.rulings[name], referee.played[name]
    return wrapped(f"{ruling.question} {ruling.options[option]} ({name}={option})", 2, 2)
